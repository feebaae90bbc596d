import { type Instances, logPartition, type MaxEnt, packMaxEnt } from './maxent';
import { seededRandom, shuffle } from './random';

export interface AdaGradOptions {
  epochs: number;
  rate: number;
  /** The share of an instance's features that each visit leaves out, so that no single one is relied on. */
  dropout: number;
}

/** Gradients below this change nothing, which keeps rows short and lets settled instances pass with no update. */
const NEGLIGIBLE = 0.02;
/** A feature gets a weight for a class once the gradient reaches this. */
const NEW_WEIGHT = 0.2;
const SMALLEST_WEIGHT = 0.1;
/** The right class has to win by this much (Gimpel and Smith's softmax margin). A surer model leaves the decoder less to try. */
const MARGIN = 2;
/** How much faster a stressed feature learns. */
const STRESS = 3;
const INITIAL_SQUARE = 0.3;
/** Small sets are visited more often, up to this many updates, since an epoch of them teaches little. */
const MIN_VISITS = 12_000;

/** Among more features than this, those that occur once add nothing, and would make the model too large for the processor's cache. */
const MANY_FEATURES = 80_000;
/** Among few instances, the order of the visits decides much. Their model is the mean of several, as many as this many instances pay for. */
const AVERAGED_INSTANCES = 16_000;
const MOST_AVERAGED = 5;

/** Stochastic gradient descent with a rate per weight (Duchi, Hazan and Singer, 2011). Seeded, so always the same. */
export function trainByAdaGrad(instances: Instances, classCount: number, options: AdaGradOptions): MaxEnt {
  const rates = new Float32Array(instances.table.size).fill(options.rate);
  for (const row of instances.stressed) rates[row] *= STRESS;
  if (rates.length > MANY_FEATURES) silenceSingles(instances, rates);
  const count = Math.max(1, Math.min(MOST_AVERAGED, Math.floor(AVERAGED_INSTANCES / instances.labels.length)));
  const [sum, ...others] = Array.from({ length: count }, (_, index) => descend(instances, classCount, options, rates, index + 1));
  for (const other of others) sum.add(other);
  return packMaxEnt(instances.table, classCount, (row, add) => {
    sum.visit(row, (label, weight) => Math.abs(weight) >= SMALLEST_WEIGHT * count && add(label, (weight / count) * (1 - options.dropout)));
  });
}

function descend(instances: Instances, classCount: number, options: AdaGradOptions, rates: Float32Array, seed: number): GrowingRows {
  const { starts, labels, weights, candidates, rows } = instances;
  const store = new GrowingRows(rates);
  const everyClass = Array.from({ length: classCount }, (_, label) => label);
  const order = Int32Array.from(labels.keys());
  const scores = new Float64Array(classCount);
  const gradients = new Float64Array(classCount);
  const active = new Int32Array(labels.reduce((longest, _, i) => Math.max(longest, starts[i + 1] - starts[i]), 0));
  const random = seededRandom(seed);
  const epochs = Math.max(options.epochs, Math.min(3 * options.epochs, Math.ceil(MIN_VISITS / order.length)));
  const dropBelow = options.dropout * 2 ** 32 - 2 ** 31;
  let noise = seed;
  let visits = 0;

  for (let epoch = 0; epoch < epochs; epoch++) {
    shuffle(order, random);
    for (const instance of order) {
      let count = 0;
      // Steps shrink to nothing, so that the last instances visited do not have the last word.
      const decay = 1 - visits++ / (epochs * order.length);
      for (let i = starts[instance], end = starts[instance + 1]; i < end; i++) {
        noise = (Math.imul(noise, 1664525) + 1013904223) | 0;
        if (noise >= dropBelow) active[count++] = rows[i];
      }
      scores.fill(0);
      store.addScores(active, count, scores);
      scores[labels[instance]] -= MARGIN;
      const rivals = candidates[instance] ?? everyClass;
      const partition = logPartition(scores, rivals);
      if (partition - scores[labels[instance]] < NEGLIGIBLE) continue;
      const moving: number[] = [];
      for (const label of rivals) {
        const gradient = Number(label === labels[instance]) - Math.exp(scores[label] - partition);
        if (Math.abs(gradient) < NEGLIGIBLE) continue;
        gradients[label] = gradient;
        moving.push(label);
      }
      for (const label of moving) store.update(active, count, label, gradients[label], weights[instance], decay);
    }
  }
  return store;
}

function silenceSingles({ rows, starts, labels }: Instances, rates: Float32Array): void {
  const uses = new Int32Array(rates.length);
  for (let i = 0; i < starts[labels.length]; i++) uses[rows[i]]++;
  for (let row = 0; row < rates.length; row++) if (uses[row] === 1) rates[row] = 0;
}

/** Rows of (class, weight, sum of squared gradients) in one pool. A row that fills up moves to the pool's end. */
class GrowingRows {
  private readonly starts: Int32Array;
  private readonly lengths: Uint16Array;
  private classes = new Uint16Array(1 << 14);
  private values = new Float32Array(2 << 14);
  private used = 0;

  constructor(private readonly rates: Float32Array) {
    this.starts = new Int32Array(rates.length);
    this.lengths = new Uint16Array(rates.length);
  }

  addScores(rows: Int32Array, count: number, scores: Float64Array): void {
    const { starts, lengths, classes, values } = this;
    for (let i = 0; i < count; i++) {
      const start = starts[rows[i]];
      for (let entry = start, end = start + lengths[rows[i]]; entry < end; entry++) scores[classes[entry]] += values[2 * entry];
    }
  }

  update(rows: Int32Array, count: number, label: number, gradient: number, weight: number, decay: number): void {
    const mayAdd = Math.abs(gradient) >= NEW_WEIGHT;
    const step = gradient * weight;
    for (let i = 0; i < count; i++) {
      let entry = this.find(rows[i], label);
      if (entry < 0) {
        if (!mayAdd) continue;
        entry = this.append(rows[i], label);
      }
      const square = (this.values[2 * entry + 1] += step * step);
      this.values[2 * entry] += (this.rates[rows[i]] * step * decay) / Math.sqrt(INITIAL_SQUARE + square);
    }
  }

  visit(row: number, visit: (label: number, weight: number) => unknown): void {
    for (let entry = this.starts[row], end = entry + this.lengths[row]; entry < end; entry++) visit(this.classes[entry], this.values[2 * entry]);
  }

  add(other: GrowingRows): void {
    for (let row = 0; row < this.starts.length; row++) {
      other.visit(row, (label, weight) => {
        const found = this.find(row, label);
        const entry = found < 0 ? this.append(row, label) : found;
        this.values[2 * entry] += weight;
      });
    }
  }

  private find(row: number, label: number): number {
    for (let entry = this.starts[row], end = entry + this.lengths[row]; entry < end; entry++) if (this.classes[entry] === label) return entry;
    return -1;
  }

  /** A row's capacity is the next power of two, and at least 2. */
  private append(row: number, label: number): number {
    const length = this.lengths[row]++;
    if (length !== 1 && (length & (length - 1)) === 0) {
      const capacity = Math.max(2, 2 * length);
      if (this.used + capacity > this.classes.length) this.grow(2 * (this.used + capacity));
      const from = this.starts[row];
      for (let i = 0; i < length; i++) this.classes[this.used + i] = this.classes[from + i];
      for (let i = 0; i < 2 * length; i++) this.values[2 * this.used + i] = this.values[2 * from + i];
      this.starts[row] = this.used;
      this.used += capacity;
    }
    this.classes[this.starts[row] + length] = label;
    return this.starts[row] + length;
  }

  private grow(capacity: number): void {
    const { classes, values } = this;
    (this.classes = new Uint16Array(capacity)).set(classes);
    (this.values = new Float32Array(2 * capacity)).set(values);
  }
}
