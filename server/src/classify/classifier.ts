import { UptagError } from '../document/problem';
import type { SourceDocument } from '../document/source';
import { fitSharpness, softmax } from '../ml/calibration';
import { dealFolds } from '../ml/folds';
import { type SparseVector, type Svm, svmScore, trainSvm } from '../ml/svm';
import { type ClassifierMethod, loadDescriber, VIEWS } from './methods';
import { fitSpace, vectoriser, type ViewSpace } from './space';
import type { Terms } from './terms';

export interface ClassExample {
  document: SourceDocument;
  label: string;
}

/** Plain data: it survives structuredClone and v8.serialize. */
export interface ClassifierModel extends Separator {
  labels: string[];
  sharpness: number;
}

export interface ClassGuess {
  label: string;
  probability: number;
}

/** An example as the SVM sees it. `truth` is the number of its class. */
interface DescribedExample {
  views: Terms[];
  truth: number;
}

interface Separator {
  spaces: ViewSpace[];
  /** One against the rest, for each class. */
  svms: Svm[];
}

const CALIBRATION_FOLDS = 5;
const COST = 2;

/** With a single class among the examples, the model always answers that class. */
export async function trainClassifier(examples: ClassExample[]): Promise<ClassifierModel> {
  if (examples.length === 0) throw new UptagError('no-examples', 'There are no examples to learn the classes from.');
  const labels = [...new Set(examples.map((example) => example.label))].sort();
  if (labels.length === 1) return { labels, sharpness: 1, spaces: [], svms: [] };
  const describe = await loadDescriber('default');
  const described = examples.map(({ document, label }) => ({ views: describe(document), truth: labels.indexOf(label) }));
  return { labels, sharpness: calibrate(described, labels.length), ...separate(described, labels.length, 'default') };
}

/** The function gives every class, likeliest first, with calibrated probabilities that add up to 1. */
export async function loadClassifier(model: ClassifierModel): Promise<(document: SourceDocument) => ClassGuess[]> {
  if (model.labels.length === 1) return () => [{ label: model.labels[0], probability: 1 }];
  const describe = await loadDescriber('default');
  const score = scorer(model);
  return (document) =>
    softmax(score(describe(document)), model.sharpness)
      .map((probability, i) => ({ label: model.labels[i], probability }))
      .sort((a, b) => b.probability - a.probability);
}

/** Learns from `training` alone, and scores each class for each of `heldOut`. */
export function scoreHeldOut(training: DescribedExample[], heldOut: DescribedExample[], classes: number, method: ClassifierMethod) {
  const score = scorer(separate(training, classes, method));
  return heldOut.map(({ views, truth }) => ({ scores: score(views), truth }));
}

function calibrate(examples: DescribedExample[], classes: number): number {
  // A class's only example is never held out, since nothing could be learned about it from the others.
  const sizes = new Int32Array(classes);
  for (const { truth } of examples) sizes[truth]++;
  const alone = examples.filter(({ truth }) => sizes[truth] === 1);
  const folds = dealFolds(examples.filter(({ truth }) => sizes[truth] > 1), CALIBRATION_FOLDS, ({ truth }) => truth);
  return fitSharpness(folds.flatMap(({ training, heldOut }) => scoreHeldOut([...training, ...alone], heldOut, classes, 'default')));
}

function separate(examples: DescribedExample[], classes: number, method: ClassifierMethod): Separator {
  const spaces = VIEWS[method].map((settings, view) => fitSpace(examples.map(({ views }) => views[view]), settings));
  const dimension = spaces.reduce((sum, space) => sum + space.hashes.length, 0);
  const vectorise = vectoriser(spaces);
  const vectors = examples.map(({ views }) => vectorise(views));
  const against = (label: number) => trainSvm(vectors, examples.map(({ truth }) => truth === label), dimension, { cost: COST, balanced: true });
  return { spaces, svms: Array.from({ length: classes }, (_, label) => against(label)) };
}

function scorer({ spaces, svms }: Separator): (views: Terms[]) => number[] {
  const vectorise = vectoriser(spaces);
  return (views) => {
    const vector: SparseVector = vectorise(views);
    return svms.map((svm) => svmScore(svm, vector));
  };
}
