import { createConverter } from '../convert/converter';
import { goldReadings } from '../convert/gold';
import { learn } from '../convert/learn';
import type { Lessons } from '../convert/lessons';
import type { Model } from '../convert/model';
import { sampleOf } from '../convert/sample';
import { UptagError } from '../document/problem';
import { BUILT_IN, type Calibration, fitWeights, type Observation } from './calibration';
import { scanReadings } from './signs';
import { judge } from './truth';

/** How much of the examples, in characters, the trial learns from and is tried on. Bounded, so that it adds a fixed time. */
const TAUGHT = 200_000;
const HELD_OUT = 200_000;
const MODEL_SHARE = 0.7;

/** Learns a model, and how far its readings can be trusted. `onProgress` may throw to stop. */
export async function learnCalibrated(lessons: Lessons, onProgress: (fraction: number) => void = () => {}): Promise<{ model: Model; calibration: Calibration }> {
  const hasTrial = lessons.examples.length > 1;
  const model = await learn(lessons, (fraction) => onProgress(hasTrial ? MODEL_SHARE * fraction : fraction));
  const poor = new Set(model.problems.map(({ file }) => file));
  const examples = lessons.examples.filter(({ file }) => !poor.has(file));
  if (examples.length < 2) return { model, calibration: BUILT_IN };
  const observations = await observeHeldOut({ ...lessons, examples }, (fraction) => onProgress(MODEL_SHARE + (1 - MODEL_SHARE) * fraction));
  return { model, calibration: fitWeights(observations) };
}

/** What a model of some examples makes of others. */
export async function observeHeldOut({ schemas, examples, starters }: Lessons, onProgress?: (fraction: number) => void): Promise<Observation[]> {
  const taught = sampleOf(examples.filter((_, index) => index % 2 === 0), ({ source }) => source, TAUGHT);
  const heldOut = sampleOf(examples.filter((_, index) => index % 2 === 1), ({ source }) => source, HELD_OUT);
  // The root is given, which saves learning a classifier.
  const converter = await createConverter(await learn({ schemas, starters, examples: taught, root: taught[0].target.name }, onProgress), schemas);
  const gold = goldReadings([...heldOut, ...taught], schemas);
  const observations: Observation[] = [];
  heldOut.forEach(({ source, target }, index) => {
    try {
      const conversion = converter.convert(source, { name: 'example', pins: { root: target.name, leaves: new Map() } });
      const isWrong = judge(conversion, gold[index]);
      scanReadings(source, conversion, (reading) => observations.push({ kind: reading.kind, signs: reading.signs, wrong: isWrong(reading) }));
    } catch (error) {
      // An example that the lesser model cannot convert shows nothing about doubt.
      if (!(error instanceof UptagError)) throw error;
    }
  });
  return observations;
}
