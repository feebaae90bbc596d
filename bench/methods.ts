// Sets the converter's decoder beside the exact algorithm, and our MaxEnt beside ml-logistic-regression. Times are CPU times.
import LogisticRegression from 'ml-logistic-regression';
import { Matrix } from 'ml-matrix';
import { DEFAULT_BEAM } from '../server/src/convert/decode/decode';
import { readingOf } from '../server/src/convert/features/reading';
import { goldReadings } from '../server/src/convert/gold';
import { annotationOf } from '../server/src/convert/paper/annotation';
import { MOST_EXACT_LEAVES, parseExactly } from '../server/src/convert/paper/exact';
import { paperFeatures } from '../server/src/convert/paper/features';
import { type AnnotatedSource, Annotator, leavesWithWords } from '../server/src/convert/paper/methods';
import { documentType } from '../server/src/convert/roots';
import { indexOfMax } from '../server/src/ml/calibration';
import { addScores, Instances, type MaxEnt } from '../server/src/ml/maxent';
import { trainByAdaGrad } from '../server/src/ml/maxent-adagrad';
import { trainByLbfgs } from '../server/src/ml/maxent-lbfgs';
import type { ElementType } from '../server/src/schema/model';
import { loadPairs, loadSchemas } from './corpora';
import { parseByBeam } from './paper-scorer';

/** ml-logistic-regression holds a dense matrix, so all three learners get only the commonest features. */
const FEATURES = 500;
const STEPS = 100;

const [corpora] = process.argv.slice(2);
if (!corpora) {
  console.error('Usage: tsx bench/methods.ts CORPORA_DIR');
  process.exit(2);
}
compareDecoders(await load('shakespeare'));
compareLearners(await load('docbook'));

interface Corpus {
  root: ElementType;
  train: AnnotatedSource[];
  test: AnnotatedSource[];
}

async function load(corpus: string): Promise<Corpus> {
  const schemas = loadSchemas(corpora, corpus);
  const annotate = async (part: string) => {
    const pairs = await loadPairs(corpora, corpus, part, schemas);
    return goldReadings(pairs, schemas).map((leaves, index) => ({ source: pairs[index].source, ...annotationOf(pairs[index].target.name, leaves) }));
  };
  const train = await annotate('train');
  return { root: documentType(schemas, train[0].tree.name).type, train, test: await annotate('test') };
}

/** Both get the same classifier and grammar. The inputs grow by running the test scenes together. */
function compareDecoders({ root, train, test }: Corpus): void {
  const annotator = new Annotator('paper', train);
  const parsers = (source: AnnotatedSource['source']) => {
    const leaves = leavesWithWords(source);
    const costs = annotator.labelCosts(source, [...source.leaves.keys()]);
    return {
      exact: () => parseExactly(annotator.pcfg.nonterminals(root), costs, leaves.length).cost,
      beam: () => parseByBeam(annotator.pcfg, root, costs, source, DEFAULT_BEAM).cost,
    };
  };
  const sources = test.map(({ source }) => ({ ...source, leaves: leavesWithWords(source).map((leaf) => source.leaves[leaf]) }));
  const same = sources.map(parsers).filter(({ exact, beam }) => beam() < exact() + 1e-6);
  console.log(`The beam of ${DEFAULT_BEAM.width} finds the exact optimum in ${same.length} of ${sources.length} scenes.\n`);

  console.log('| leaves | exact, ms | beam, ms |\n|---|---|---|');
  const leaves = sources.flatMap((source) => source.leaves);
  for (const count of [125, 250, 500, 1000, 8000]) {
    const { exact, beam } = parsers({ ...sources[0], leaves: leaves.slice(0, count) });
    console.log(`| ${count} | ${count <= MOST_EXACT_LEAVES ? timed(exact).milliseconds : ''} | ${timed(beam).milliseconds} |`);
  }
}

function compareLearners(corpus: Corpus): void {
  const [train, test] = [corpus.train, corpus.test].map(labelledLeaves);
  const labels = [...new Set(train.map(({ label }) => label))];
  const counts = new Map<number, number>();
  for (const { features } of train) for (const feature of features) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, FEATURES).map(([feature]) => feature);
  const dense = (leaves: typeof train) => new Matrix(leaves.map(({ features }) => commonest.map((feature) => Number(features.includes(feature)))));

  const instances = new Instances();
  for (const { features, label } of train) {
    const kept = features.filter((feature) => commonest.includes(feature));
    instances.add(kept, kept.length, labels.indexOf(label));
  }
  const predictor = (model: MaxEnt) => () =>
    test.map(({ features }) => {
      const scores = new Float64Array(labels.length);
      addScores(model, features, features.length, scores);
      return indexOfMax(scores);
    });
  const [matrix, classes] = [dense(train), Matrix.columnVector(instances.labels)];
  const learners: Record<string, () => () => number[]> = {
    'MaxEnt by L-BFGS': () => predictor(trainByLbfgs(instances, labels.length)),
    'MaxEnt by AdaGrad': () => predictor(trainByAdaGrad(instances, labels.length, { epochs: 4, rate: 0.3, dropout: 0 })),
    [`ml-logistic-regression, ${STEPS} steps`]: () => {
      const regression = new LogisticRegression({ numSteps: STEPS, learningRate: 1e-3 });
      regression.train(matrix, classes);
      return () => regression.predict(dense(test));
    },
  };
  console.log(`\n${train.length} leaves, ${commonest.length} features, ${labels.length} classes.\n\n| learner | ms | leaves right, % |\n|---|---|---|`);
  for (const [name, learner] of Object.entries(learners)) {
    const { result: predict, milliseconds } = timed(learner);
    const right = predict().filter((label, index) => labels[label] === test[index].label).length;
    console.log(`| ${name} | ${milliseconds} | ${((100 * right) / test.length).toFixed(1)} |`);
  }
}

function labelledLeaves(sources: AnnotatedSource[]): { features: Int32Array; label: string | undefined }[] {
  return sources.flatMap(({ source, labels }) =>
    leavesWithWords(source).map((leaf) => ({ features: paperFeatures(readingOf(source), leaf, ['content', 'structure', 'attributes']), label: labels[leaf] })),
  );
}

function timed<Result>(work: () => Result): { result: Result; milliseconds: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, milliseconds: Math.round((user + system) / 1000) };
}
