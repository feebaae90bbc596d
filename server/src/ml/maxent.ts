import { createFeatureTable, ensureRow, featuresOf, type FeatureTable, findRows, slotsFor } from './feature-table';

/** A sparse multinomial logistic model: each feature has weights for only the classes that it speaks for or against. */
export interface MaxEnt {
  classCount: number;
  /** Of a FeatureTable whose rows are offsets into `entries`. */
  slots: Int32Array;
  /** For each feature its count of weights, then each weight, with its class in the lowest bits. Side by side, they cost one trip to memory. */
  entries: Int32Array;
}

/** Weights are multiples of this, which keeps them within ±32. */
const STEP = 2 ** -26;
const HEAVIEST = 31;
let [rows, ends] = [new Int32Array(0), new Int32Array(0)];

/** Adds the weights of the first `count` features to the scores, which are indexed by class. */
export function addScores({ classCount, slots, entries }: MaxEnt, features: Int32Array, count: number, scores: Float64Array): void {
  if (count > rows.length) [rows, ends] = [new Int32Array(2 * count), new Int32Array(2 * count)];
  const from = rows;
  const to = ends;
  const mask = classMask(classCount);
  findRows(slots, features, count, from);
  for (let i = 0; i < count; i++) to[i] = from[i] < 0 ? -1 : from[i] + entries[from[i]];
  for (let i = 0; i < count; i++) {
    for (let entry = from[i] + 1, last = to[i]; entry <= last; entry++) scores[entries[entry] & mask] += (entries[entry] & ~mask) * STEP;
  }
}

/** Makes a model from the weights that `weightsOf` gives each row of the table. A feature without any is left out. */
export function packMaxEnt(table: FeatureTable, classCount: number, weightsOf: (row: number, add: (label: number, weight: number) => void) => void): MaxEnt {
  const [features, offsets, entries]: number[][] = [[], [], []];
  const add = (label: number, weight: number) => entries.push(((Math.max(-HEAVIEST, Math.min(HEAVIEST, weight)) / STEP) & ~classMask(classCount)) | label);
  featuresOf(table).forEach((feature, row) => {
    const offset = entries.push(0) - 1;
    weightsOf(row, add);
    entries[offset] = entries.length - offset - 1;
    if (entries[offset] === 0) {
      entries.pop();
    } else {
      features.push(feature);
      offsets.push(offset);
    }
  });
  return { classCount, slots: slotsFor(features, offsets), entries: new Int32Array(entries) };
}

function classMask(classCount: number): number {
  return (1 << (32 - Math.clz32(classCount))) - 1;
}

/** The logarithm of the sum of exp(score) over the candidates. A class's cost, -log p, is this less its score. */
export function logPartition(scores: Float64Array, candidates: readonly number[]): number {
  let best = -Infinity;
  for (let i = 0; i < candidates.length; i++) if (scores[candidates[i]] > best) best = scores[candidates[i]];
  let sum = 0;
  for (let i = 0; i < candidates.length; i++) {
    const gap = scores[candidates[i]] - best;
    if (gap > -14) sum += Math.exp(gap);
  }
  return best + Math.log(sum);
}

/** Labelled instances, each with binary features and the classes that compete for it. */
export class Instances {
  readonly table = createFeatureTable();
  /** Instance i has the feature rows from `starts[i]` up to `starts[i + 1]`. */
  rows = new Int32Array(4096);
  readonly starts = [0];
  readonly labels: number[] = [];
  readonly weights: number[] = [];
  /** Undefined where all classes compete. */
  readonly candidates: (readonly number[] | undefined)[] = [];

  /** The rows of the features that are known to carry over well, and so should learn faster than the rest. */
  readonly stressed = new Set<number>();

  add(features: Int32Array, count: number, label: number, weight = 1, candidates?: readonly number[]): void {
    const start = this.starts[this.labels.length];
    if (start + count > this.rows.length) {
      const larger = new Int32Array((start + count) * 2);
      larger.set(this.rows);
      this.rows = larger;
    }
    for (let i = 0; i < count; i++) this.rows[start + i] = ensureRow(this.table, features[i]);
    this.starts.push(start + count);
    this.labels.push(label);
    this.weights.push(weight);
    this.candidates.push(candidates);
  }

  stress(features: Int32Array, from: number, to: number): void {
    for (let i = from; i < to; i++) this.stressed.add(ensureRow(this.table, features[i]));
  }
}
