/** A sequence as a CRF sees it. Features are hashes; learning and tagging replace them by their numbers. */
export interface Chain {
  /** For each position, which table of transitions leads into it. */
  joints: Uint8Array;
  /** Evidence for the label of each position that a bundle covers. What holds for a whole line is scored once. */
  bundles: Bundle[];
  /** For each position, evidence that one run of a label ends before it and another begins. */
  borders: Features[];
}

export interface Bundle {
  start: number;
  end: number;
  value: number;
  features: Features;
}

export type Features = number[];

/** The scores of a CRF. Label `count`, one past the last, stands for the start and the end of the sequence. */
export interface CrfWeights {
  /** By feature, then label. */
  state: Float32Array;
  /** By feature: one weight for each label that begins, one for each label that ends, and one for any change. */
  border: Float32Array;
  /** By joint, then label before, then label after. */
  transition: Float32Array;
}

export const JOINTS = 5;

/** The forward-backward algorithm on one chain at a time, in buffers that are kept between chains. */
export class Lattice {
  /** By position, then label: its probability there, the probability that it begins there, and that it ends just before. */
  marginals = new Float64Array(0);
  begins = new Float64Array(0);
  ends = new Float64Array(0);
  /** The expected count of each transition. */
  readonly transitions: Float64Array;
  private potentials = new Float64Array(0);
  private forward = new Float64Array(0);
  private readonly factors: Float64Array;
  private readonly sums: Float64Array;

  constructor(private readonly count: number) {
    this.transitions = new Float64Array(JOINTS * (count + 1) ** 2);
    this.factors = new Float64Array(this.transitions.length);
    this.sums = new Float64Array(2 * count + 1);
  }

  /** In learning, each label but the one in `truth` gets `margin` added to its score (softmax-margin, Gimpel and Smith, 2010). */
  run(chain: Chain, weights: CrfWeights, truth?: ArrayLike<number>, margin = 0): void {
    const size = chain.joints.length * this.count;
    if (size > this.marginals.length) {
      [this.marginals, this.begins, this.ends, this.potentials, this.forward] = Array.from({ length: 5 }, () => new Float64Array(2 * size));
    }
    for (let i = 0; i < this.factors.length; i++) this.factors[i] = Math.exp(weights.transition[i]);
    this.scoreStates(chain, weights.state, truth, margin);
    this.scoreBorders(chain, weights.border);
    this.passForward(chain.joints);
    this.passBackward(chain.joints);
  }

  private scoreStates({ joints, bundles }: Chain, weights: Float32Array, truth: ArrayLike<number> | undefined, margin: number): void {
    const { count, potentials, sums } = this;
    potentials.fill(0, 0, joints.length * count);
    for (const { start, end, value, features } of bundles) {
      sumRows(weights, features, count, sums);
      for (let row = start * count; row < end * count; row += count) for (let y = 0; y < count; y++) potentials[row + y] += value * sums[y];
    }
    for (let t = 0, row = 0; t < joints.length; t++, row += count) {
      if (truth) potentials[row + truth[t]] -= margin;
      let top = -Infinity;
      for (let y = 0; y < count; y++) top = Math.max(top, potentials[row + y]);
      for (let y = 0; y < count; y++) potentials[row + y] = Math.exp(Math.max(potentials[row + y] - top, -50));
    }
  }

  /** Leaves the factors for beginning and ending in `begins` and `ends`, where the backward pass turns them into probabilities. */
  private scoreBorders({ borders }: Chain, weights: Float32Array): void {
    const { count, begins, ends, sums } = this;
    for (let t = 0, row = 0; t < borders.length; t++, row += count) {
      if (borders[t].length === 0) {
        for (let y = 0; y < count; y++) begins[row + y] = ends[row + y] = 1;
        continue;
      }
      sumRows(weights, borders[t], 2 * count + 1, sums);
      for (let y = 0; y < count; y++) {
        begins[row + y] = Math.exp(sums[y] + sums[2 * count]);
        ends[row + y] = Math.exp(sums[count + y]);
      }
    }
  }

  private passForward(joints: Uint8Array): void {
    const { count, potentials, begins, ends, forward, factors, sums } = this;
    const side = count + 1;
    for (let y = 0; y < count; y++) forward[y] = factors[count * side + y] * begins[y] * potentials[y];
    normalise(forward, 0, count);
    for (let t = 1, row = count; t < joints.length; t++, row += count) {
      const table = joints[t] * side * side;
      for (let x = 0; x < count; x++) sums[x] = forward[row - count + x] * ends[row + x];
      for (let y = 0; y < count; y++) {
        let entering = 0;
        for (let x = 0; x < count; x++) if (x !== y) entering += sums[x] * factors[table + x * side + y];
        forward[row + y] = (entering * begins[row + y] + forward[row - count + y] * factors[table + y * side + y]) * potentials[row + y];
      }
      normalise(forward, row, count);
    }
  }

  /** Shares each position's marginals out among the labels before it, in proportion to the forward terms. */
  private passBackward(joints: Uint8Array): void {
    const { count, marginals, begins, ends, forward, factors, transitions, sums } = this;
    const side = count + 1;
    const last = (joints.length - 1) * count;
    transitions.fill(0);
    marginals.fill(0, 0, last);
    for (let y = 0; y < count; y++) marginals[last + y] = forward[last + y] * factors[y * side + count];
    normalise(marginals, last, count);
    for (let y = 0; y < count; y++) transitions[y * side + count] = marginals[last + y];
    for (let t = joints.length - 1, row = last; t > 0; t--, row -= count) {
      const table = joints[t] * side * side;
      const before = row - count;
      for (let x = 0; x < count; x++) {
        sums[x] = forward[before + x] * ends[row + x];
        ends[row + x] = 0;
      }
      for (let y = 0; y < count; y++) {
        const opening = begins[row + y];
        begins[row + y] = 0;
        if (marginals[row + y] < NEGLIGIBLE) continue;
        const staying = forward[before + y] * factors[table + y * side + y];
        let entering = 0;
        for (let x = 0; x < count; x++) if (x !== y) entering += sums[x] * factors[table + x * side + y];
        const share = marginals[row + y] / (staying + entering * opening);
        begins[row + y] = share * entering * opening;
        for (let x = 0; x < count; x++) {
          const flow = share * (x === y ? staying : sums[x] * factors[table + x * side + y] * opening);
          transitions[table + x * side + y] += flow;
          marginals[before + x] += flow;
          if (x !== y) ends[row + x] += flow;
        }
      }
    }
    for (let y = 0; y < count; y++) {
      transitions[count * side + y] = begins[y] = marginals[y];
      ends[y] = 0;
    }
  }
}

const NEGLIGIBLE = 1e-6;

function sumRows(weights: Float32Array, features: Features, width: number, sums: Float64Array): void {
  for (let y = 0; y < width; y++) sums[y] = 0;
  for (let i = 0; i < features.length; i++) {
    const row = features[i] * width;
    for (let y = 0; y < width; y++) sums[y] += weights[row + y];
  }
}

function normalise(values: Float64Array, start: number, count: number): void {
  let total = 0;
  for (let i = start; i < start + count; i++) total += values[i];
  for (let i = start; i < start + count; i++) values[i] /= total;
}
