import { createConverter } from '../convert/converter';
import { goldReadings } from '../convert/gold';
import { learn } from '../convert/learn';
import type { Example, Lessons } from '../convert/lessons';
import type { Model } from '../convert/model';
import { sampleOf } from '../convert/sample';
import { UptagError } from '../document/problem';
import type { Schema } from '../schema/model';
import { type Calibration, calibrationFrom, type Observation } from './calibration';
import { scanReadings } from './signs';
import { judge } from './truth';

/** How much of the examples, in characters, the trial learns from and is tried on. Bounded, so that it adds a fixed time. */
const TAUGHT = 100_000;
const HELD_OUT = 80_000;
const MODEL_SHARE = 0.8;

/** A trial does not depend on decisions, so the last one serves again until the examples change. */
const latest = new WeakMap<readonly Schema[], { examples: readonly Example[]; calibration: Calibration }>();

/** Learns a model, and how far its readings can be trusted. `onProgress` may throw to stop. */
export async function learnCalibrated(lessons: Lessons, onProgress: (fraction: number) => void = () => {}): Promise<{ model: Model; calibration: Calibration }> {
  const model = await learn(lessons, (fraction) => onProgress(MODEL_SHARE * fraction));
  const poor = new Set(model.problems.map(({ file }) => file));
  const examples = lessons.examples.filter(({ file }) => !poor.has(file));
  if (examples.length < 2) return { model, calibration: {} };

  let trial = latest.get(lessons.schemas);
  if (!trial || !areSame(trial.examples, examples)) {
    const observations = await observeHeldOut({ ...lessons, examples }, (fraction) => onProgress(MODEL_SHARE + (1 - MODEL_SHARE) * fraction));
    latest.set(lessons.schemas, (trial = { examples, calibration: calibrationFrom(observations) }));
  }
  return { model, calibration: trial.calibration };
}

function areSame(first: readonly Example[], second: readonly Example[]): boolean {
  return first.length === second.length && first.every(({ source, target }, index) => source === second[index].source && target === second[index].target);
}

/** What a model of some examples makes of others. */
async function observeHeldOut({ schemas, examples, starters }: Lessons, onProgress: (fraction: number) => void): Promise<Observation[]> {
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
