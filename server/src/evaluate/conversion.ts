import type { Lessons } from '../convert/lessons';
import { parseXml } from '../document/parse-xml';
import type { Problem } from '../document/problem';
import { validate } from '../schema/validate';
import { type ConversionScores, Scorecard } from './scorecard';
import { convertHeldOut, type OnProgress, type Trial, withFewerExamples } from './trials';

const CURVE_SIZES = [1, 3, 10, 30, 100];

/** Scores the converter on what the trials hold out. The problems name the examples that could not be converted. */
export async function evaluateConversion(lessons: Lessons, trials: readonly Trial[], onProgress: OnProgress): Promise<ConversionScores & { problems: Problem[] }> {
  const scorecard = new Scorecard();
  const problems: Problem[] = [];
  for await (const { example, conversion, failure } of convertHeldOut(lessons, trials, onProgress)) {
    if (failure) {
      problems.push(failure);
      scorecard.add(example);
      continue;
    }
    const { xml, schema } = conversion;
    // What is scored is the file as it would be written.
    scorecard.add(example, { root: parseXml(xml, { prefixes: schema.prefixes }).root, valid: (await validate(xml, schema)).length === 0 });
  }
  return { ...scorecard.scores(), problems };
}

/** The scores on the same held-out examples with ever more to learn from. The last point is that of the trials as they are. */
export async function learningCurve(lessons: Lessons, trials: readonly Trial[], onProgress: OnProgress): Promise<{ examples: number; scores: ConversionScores }[]> {
  const most = Math.round(trials.reduce((sum, { training }) => sum + training.length, 0) / trials.length);
  const sizes = [...CURVE_SIZES.filter((size) => size < most), most];
  const curve = [];
  for (const [index, examples] of sizes.entries()) {
    const smaller = examples < most ? withFewerExamples(trials, examples) : trials;
    curve.push({ examples, scores: await evaluateConversion(lessons, smaller, (fraction) => onProgress((index + fraction) / sizes.length)) });
  }
  return curve;
}
