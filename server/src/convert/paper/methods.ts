import type { SourceDocument } from '../../document/source';
import { indexOfMax } from '../../ml/calibration';
import { addScores, Instances, logPartition, type MaxEnt } from '../../ml/maxent';
import { trainByLbfgs } from '../../ml/maxent-lbfgs';
import { trainNaiveBayes } from '../../ml/naive-bayes';
import type { ElementType } from '../../schema/model';
import { readingOf } from '../features/reading';
import { REMOVE } from '../model';
import { type Annotation, branchesOf } from './annotation';
import { type LabelCosts, parseExactly } from './exact';
import { type FeatureKind, paperFeatures } from './features';
import { Pcfg } from './pcfg';

/** The rows of the table in Fuselier and Chidlovskii (2005). */
export const PAPER_METHODS = ['bayes-content', 'bayes-structure', 'maxent', 'paper'] as const;
export type PaperMethod = (typeof PAPER_METHODS)[number];

export interface AnnotatedSource extends Required<Annotation> {
  source: SourceDocument;
}

const MAXENT = { kinds: ['content', 'structure', 'attributes'], train: trainByLbfgs } as const;
const CLASSIFIERS: Record<PaperMethod, { kinds: readonly FeatureKind[]; train(instances: Instances, classCount: number): MaxEnt }> = {
  'bayes-content': { kinds: ['content'], train: trainNaiveBayes },
  'bayes-structure': { kinds: ['structure', 'attributes'], train: trainNaiveBayes },
  maxent: MAXENT,
  paper: MAXENT,
};

/** One of the paper's methods, learned from examples. */
export class Annotator {
  readonly pcfg: Pcfg;
  private readonly labels: string[];
  private readonly classifier: MaxEnt;

  constructor(private readonly method: PaperMethod, examples: readonly AnnotatedSource[]) {
    const { kinds, train } = CLASSIFIERS[method];
    this.labels = [...new Set([REMOVE, ...examples.flatMap(({ labels }) => labels.filter((label) => label !== undefined))])];
    const instances = new Instances();
    for (const { source, labels } of examples) {
      for (const leaf of leavesWithWords(source)) {
        const features = paperFeatures(readingOf(source), leaf, kinds);
        instances.add(features, features.length, this.labels.indexOf(labels[leaf] ?? REMOVE));
      }
    }
    this.classifier = train(instances, this.labels.length);
    this.pcfg = new Pcfg(examples.map(({ tree }) => tree));
  }

  /** Only `paper` makes a tree. The paper has one type of document, so the root is given. */
  annotate(source: SourceDocument, root: ElementType): Annotation {
    const leaves = leavesWithWords(source);
    const costs = this.labelCosts(source, leaves);
    const labels: Annotation['labels'] = source.leaves.map(() => undefined);
    if (this.method !== 'paper') {
      const columns = [...costs.values()];
      leaves.forEach((leaf, index) => (labels[leaf] = this.labels[indexOfMax(columns.map((column) => -column[index]))]));
      return { labels };
    }
    const { tree } = parseExactly(this.pcfg.nonterminals(root), costs, leaves.length);
    for (const leaf of leaves) labels[leaf] = REMOVE;
    for (const branch of branchesOf(tree)) {
      branch.children = branch.children.map((child) => (typeof child === 'number' ? leaves[child] : child));
      for (const child of branch.children) if (typeof child === 'number') labels[child] = branch.name;
    }
    return { labels, tree };
  }

  labelCosts(source: SourceDocument, leaves: readonly number[]): LabelCosts {
    const classes = [...this.labels.keys()];
    const columns = classes.map(() => new Float64Array(leaves.length));
    const scores = new Float64Array(classes.length);
    leaves.forEach((leaf, index) => {
      const features = paperFeatures(readingOf(source), leaf, CLASSIFIERS[this.method].kinds);
      addScores(this.classifier, features, features.length, scores.fill(0));
      const partition = logPartition(scores, classes);
      for (const label of classes) columns[label][index] = partition - scores[label];
    });
    return new Map(this.labels.map((label, index) => [label, columns[index]]));
  }
}

export function leavesWithWords(source: SourceDocument): number[] {
  const reading = readingOf(source);
  return [...source.leaves.keys()].filter((leaf) => reading.hasWords(leaf));
}
