import { type ClassExample, scoreHeldOut } from '../classify/classifier';
import { type ClassifierMethod, loadDescriber } from '../classify/methods';
import { indexOfMax } from '../ml/calibration';
import { dealFolds } from '../ml/folds';
import { type LabelScores, LabelTally } from './tally';

export const CLASS_FOLDS = 10;

/** Scores a method on `test`, or without it by stratified cross-validation. */
export async function evaluateClasses(examples: ClassExample[], method: ClassifierMethod, test?: ClassExample[]): Promise<LabelScores> {
  const known = [...new Set(examples.map(({ label }) => label))].sort();
  const labels = [...new Set([...known, ...(test ?? []).map(({ label }) => label)])];
  const describe = await loadDescriber(method);
  const described = (documents: ClassExample[]) => documents.map(({ document, label }) => ({ views: describe(document), truth: labels.indexOf(label) }));
  const all = described(examples);
  const tally = new LabelTally();
  for (const { training, heldOut } of test ? [{ training: all, heldOut: described(test) }] : dealFolds(all, CLASS_FOLDS, ({ truth }) => truth)) {
    for (const { scores, truth } of scoreHeldOut(training, heldOut, known.length, method)) tally.add(labels[truth], labels[indexOfMax(scores)]);
  }
  return tally.scores();
}
