import { type ClassExample, scoreHeldOut } from '../classify/classifier';
import { type ClassifierMethod, loadDescriber } from '../classify/methods';
import { indexOfMax } from '../ml/calibration';
import { dealFolds } from '../ml/folds';
import { type LabelScores, LabelTally } from './tally';

export const CLASS_FOLDS = 10;

interface Trial {
  /** Without it, the method is scored by stratified cross-validation. */
  test?: ClassExample[];
  /** For `paper` and `tf-idf`: the only tags that the summary tree keeps. */
  tags?: string[];
}

export async function evaluateClasses(examples: ClassExample[], method: ClassifierMethod, { test, tags }: Trial = {}): Promise<LabelScores> {
  const known = [...new Set(examples.map(({ label }) => label))].sort();
  const labels = [...new Set([...known, ...(test ?? []).map(({ label }) => label)])];
  const describe = await loadDescriber(method, tags);
  const described = (documents: ClassExample[]) => documents.map(({ document, label }) => ({ views: describe(document), truth: labels.indexOf(label) }));
  const all = described(examples);
  const tally = new LabelTally();
  for (const { training, heldOut } of test ? [{ training: all, heldOut: described(test) }] : dealFolds(all, CLASS_FOLDS, ({ truth }) => truth)) {
    for (const { scores, truth } of scoreHeldOut(training, heldOut, known.length, method)) tally.add(labels[truth], labels[indexOfMax(scores)]);
  }
  return tally.scores();
}
