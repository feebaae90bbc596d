// Scores the document classifier's three methods, and times the learning of the default one.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { type ClassExample, loadClassifier, trainClassifier } from '../server/src/classify/classifier';
import { CLASSIFIER_METHODS } from '../server/src/classify/methods';
import { evaluateClasses } from '../server/src/evaluate/classes';
import { readClasses } from '../server/src/migration/classes';
import { readSource } from '../server/src/read/read';
import { corporaFolder, timed } from './measure';

const SURE = 0.95;
const corpora = corporaFolder('bench/classify.ts');

for (const corpus of ['news', 'dita-types']) {
  const [training, test] = [await readPart(corpus, 'train'), await readPart(corpus, 'test')];
  const isCrossValidated = corpus === 'news';
  const examples = isCrossValidated ? [...training, ...test] : training;
  const { seconds } = await timed(() => trainClassifier(examples));
  console.log(`${corpus}: ${examples.length} examples learned in ${seconds.toFixed(1)} s of CPU time`);
  for (const method of CLASSIFIER_METHODS) {
    const { accuracy, precision, recall, f1 } = await evaluateClasses(examples, method, isCrossValidated ? {} : { test });
    console.log(`  ${method.padEnd(8)} accuracy ${accuracy}, precision ${precision}, recall ${recall}, F ${f1}`);
  }
  await reportCalibration(training, test);
}

function readPart(corpus: string, part: string): Promise<ClassExample[]> {
  const resolver = { read: () => undefined };
  return readClasses(path.join(corpora, corpus, part), (file) => readSource({ file, content: readFileSync(file), resolver }));
}

async function reportCalibration(training: ClassExample[], test: ClassExample[]): Promise<void> {
  const classify = await loadClassifier(await trainClassifier(training));
  const answers = test.map(({ document, label }) => ({ truth: label, ...classify(document)[0] }));
  for (const sure of [true, false]) {
    const group = answers.filter(({ probability }) => probability >= SURE === sure);
    const percent = (count: number) => ((100 * count) / group.length).toFixed(1);
    const confidence = percent(group.reduce((sum, { probability }) => sum + probability, 0));
    const right = percent(group.filter(({ label, truth }) => label === truth).length);
    console.log(`  confidence ${sure ? 'from' : 'under'} ${SURE}: ${group.length} of test/, ${confidence}% on average, ${right}% right`);
  }
}
