import { basename, extname } from 'node:path';
import type { Conversion } from '../convert/conversion';
import { createConverter } from '../convert/converter';
import { learn } from '../convert/learn';
import type { Example, Lessons } from '../convert/lessons';
import { type Problem, UptagError } from '../document/problem';
import type { SourceDocument } from '../document/source';
import { dealFolds, type Fold } from '../ml/folds';
import { seededRandom, shuffle } from '../ml/random';

const FOLDS = 4;

/** Examples to learn from, and others to be scored on. */
export type Trial = Fold<Example>;

/** Is told how much is done, and may throw to stop. */
export type OnProgress = (fraction: number) => void;

/** A held-out example, with its conversion or with the reason why it has none. */
export type Outcome = { example: Example } & ({ conversion: Conversion; failure?: undefined } | { conversion?: undefined; failure: Problem });

/** Sources that share their XML are one document, and stay in one fold. There are no trials with fewer than two documents. */
export function crossValidation(examples: readonly Example[]): Trial[] {
  const files = [...new Set(examples.map(({ file }) => file))];
  if (files.length < 2) return [];
  const roots = [...new Set(examples.map(({ target }) => target.name))];
  const rootOf = new Map(examples.map(({ file, target }) => [file, roots.indexOf(target.name)]));
  return dealFolds(files, FOLDS, (file) => rootOf.get(file) as number).map((fold) => {
    const heldOut = new Set(fold.heldOut);
    return { training: examples.filter(({ file }) => !heldOut.has(file)), heldOut: examples.filter(({ file }) => heldOut.has(file)) };
  });
}

/** The same trials, each with only `count` of its examples to learn from. A larger count keeps those of a smaller one. */
export function withFewerExamples(trials: readonly Trial[], count: number): Trial[] {
  return trials.map(({ training, heldOut }, seed) => {
    const drawn = [...training];
    shuffle(drawn, seededRandom(seed));
    return { training: drawn.slice(0, count), heldOut };
  });
}

/** Learns a model for each trial, from its examples and the rest of the lessons, and converts what the trial holds out. */
export async function* convertHeldOut(lessons: Lessons, trials: readonly Trial[], onProgress: OnProgress): AsyncGenerator<Outcome> {
  for (const [index, { training, heldOut }] of trials.entries()) {
    const progress = (fraction: number) => onProgress((index + fraction) / trials.length);
    // Decisions on a source that is also an example would give its answer away.
    const hidden = new Set(heldOut.map(({ source }) => wordingOf(source)));
    const reviewed = lessons.reviewed?.filter(({ source }) => !hidden.has(wordingOf(source)));
    const root = lessons.root ?? onlyRootOf(training);
    const model = await learn({ ...lessons, examples: training, reviewed, root }, (fraction) => progress(0.8 * fraction));
    const converter = await createConverter(model, lessons.schemas);
    for (const [done, example] of heldOut.entries()) {
      progress(0.8 + (0.2 * done) / heldOut.length);
      yield attempt(example, () => converter.convert(example.source, { name: basename(example.file, extname(example.file)) }));
    }
  }
}

/** Spares a trial from having no root where its few examples all align too badly to be learned from. */
function onlyRootOf(examples: readonly Example[]): string | undefined {
  const roots = new Set(examples.map(({ target }) => target.name));
  return roots.size === 1 ? [...roots][0] : undefined;
}

function attempt(example: Example, convert: () => Conversion): Outcome {
  try {
    return { example, conversion: convert() };
  } catch (error) {
    if (!(error instanceof UptagError)) throw error;
    const message = `The source of this example could not be converted, and counts as wholly wrong. ${error.problem.message}`;
    return { example, failure: { code: error.problem.code, severity: 'warning', message, file: example.file } };
  }
}

function wordingOf({ leaves }: SourceDocument): string {
  return leaves.map(({ text }) => text).join('\n');
}
