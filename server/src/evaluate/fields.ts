import { loadExtractor, trainExtractor } from '../extract/extractor';
import type { ExtractorMethod } from '../extract/methods';
import { type FieldExample, namesOf, needsFineTokens, tokenise } from '../extract/passage';
import { dealFolds } from '../ml/folds';
import { type LabelScores, LabelTally } from './tally';

export const FIELD_FOLDS = 4;

/** Scores a method word by word on `test`, or without it by cross-validation, which needs two examples. */
export async function evaluateFields(examples: FieldExample[], method: ExtractorMethod, test?: FieldExample[]): Promise<LabelScores> {
  const fine = needsFineTokens(test ?? examples);
  const tally = new LabelTally();
  for (const { training, heldOut } of test ? [{ training: examples, heldOut: test }] : dealFolds(examples, FIELD_FOLDS)) {
    const extractor = await loadExtractor(await trainExtractor(training, method));
    for (const { passage, fields } of heldOut) {
      const tokens = tokenise(passage, fine);
      const given = namesOf(tokens, extractor.cut(passage));
      namesOf(tokens, fields).forEach((name, t) => tally.add(name, given[t]));
    }
  }
  return tally.scores();
}
