import { type Chain, type CrfWeights, type Features, JOINTS, Lattice } from './chain';
import { seededRandom, shuffle } from './random';
import { frequentFeatures, Vocabulary } from './vocabulary';

/** A linear-chain conditional random field. Plain data. */
export interface Crf {
  labels: number;
  stateHashes: Int32Array;
  borderHashes: Int32Array;
  weights: CrfWeights;
}

export interface LabelledChain {
  chain: Chain;
  truth: number[];
}

export interface CrfOptions {
  epochs: number;
  /** A feature must occur in this many chains. */
  minimumChains: number;
}

const RATE = 0.1;
/** Added to AdaGrad's sum of squares, so that a feature's first slight gradient does not make a full step. */
const DAMPING = 0.1;
/** The share of a chain's features that each visit hides, so that no label leans on a single one. */
const DROPOUT = 0.4;
const MARGIN = 3;
/** Gradients below this are not worth a write to every feature's weights. */
const SMALL_GRADIENT = 0.003;

/** Learns by AdaGrad with feature dropout, and averages the weights after each epoch of the second half. Chains must not be empty. */
export function trainCrf(examples: LabelledChain[], labels: number, options: CrfOptions): Crf {
  const state = frequentFeatures(examples.map(({ chain }) => chain.bundles.map((bundle) => bundle.features)), options.minimumChains);
  const border = frequentFeatures(examples.map(({ chain }) => chain.borders), options.minimumChains);
  const numbered = examples.map(({ chain, truth }) => ({ chain: numberFeatures(chain, state, border), truth }));
  const zeros = (): CrfWeights => ({
    state: new Float32Array(state.size * labels),
    border: new Float32Array(border.size * (2 * labels + 1)),
    transition: new Float32Array(JOINTS * (labels + 1) ** 2),
  });
  const average = zeros();
  const averaged = Math.ceil(options.epochs / 2);
  const random = seededRandom(1);
  const learner = new Learner(labels, zeros(), zeros());
  for (let left = options.epochs; left > 0; left--) {
    shuffle(numbered, random);
    for (const { chain, truth } of numbered) learner.step(thin(chain, random), truth);
    if (left > averaged) continue;
    // Tagging sees all the features, where learning saw only some of them.
    addShare(average.state, learner.weights.state, (1 - DROPOUT) / averaged);
    addShare(average.border, learner.weights.border, (1 - DROPOUT) / averaged);
    addShare(average.transition, learner.weights.transition, 1 / averaged);
  }
  return { labels, stateHashes: state.toArray(), borderHashes: border.toArray(), weights: average };
}

/** The function gives the probability of each label at each position of a chain that is not empty. */
export function loadCrf({ labels, stateHashes, borderHashes, weights }: Crf): (chain: Chain) => Float64Array[] {
  const state = new Vocabulary(stateHashes);
  const border = new Vocabulary(borderHashes);
  const lattice = new Lattice(labels);
  return (chain) => {
    lattice.run(numberFeatures(chain, state, border), weights);
    return Array.from(chain.joints, (_, t) => lattice.marginals.slice(t * labels, (t + 1) * labels));
  };
}

class Learner {
  private readonly lattice: Lattice;
  private readonly gradient: Float64Array;

  constructor(
    private readonly labels: number,
    readonly weights: CrfWeights,
    private readonly squares: CrfWeights,
  ) {
    this.lattice = new Lattice(labels);
    this.gradient = new Float64Array(2 * labels + 1);
  }

  step(chain: Chain, truth: number[]): void {
    const { labels, lattice, gradient } = this;
    lattice.run(chain, this.weights, truth, MARGIN);
    const { marginals, begins, ends, transitions } = lattice;
    for (const { start, end, value, features } of chain.bundles) {
      for (let y = 0; y < labels; y++) gradient[y] = 0;
      for (let t = start; t < end; t++) {
        for (let y = 0; y < labels; y++) gradient[y] += value * marginals[t * labels + y];
        gradient[truth[t]] -= value;
      }
      this.descend(this.weights.state, this.squares.state, features, gradient, labels);
    }
    const side = labels + 1;
    for (let t = 0; t < truth.length; t++) {
      const before = t > 0 ? truth[t - 1] : labels;
      transitions[((t > 0 ? chain.joints[t] : 0) * side + before) * side + truth[t]]--;
      if (chain.borders[t].length === 0) continue;
      let change = 0;
      for (let y = 0; y < labels; y++) {
        change += gradient[y] = begins[t * labels + y];
        gradient[labels + y] = ends[t * labels + y];
      }
      gradient[2 * labels] = change;
      if (before !== truth[t]) {
        gradient[truth[t]]--;
        gradient[2 * labels]--;
        if (t > 0) gradient[labels + before]--;
      }
      this.descend(this.weights.border, this.squares.border, chain.borders[t], gradient, 2 * labels + 1);
    }
    transitions[truth[truth.length - 1] * side + labels]--;
    this.descend(this.weights.transition, this.squares.transition, [0], transitions, transitions.length);
  }

  private descend(weights: Float32Array, squares: Float32Array, features: Features, gradient: Float64Array, width: number): void {
    for (let y = 0; y < width; y++) {
      const slope = gradient[y];
      if (Math.abs(slope) < SMALL_GRADIENT) continue;
      for (let i = 0; i < features.length; i++) {
        const at = features[i] * width + y;
        squares[at] += slope * slope;
        weights[at] -= (RATE * slope) / Math.sqrt(squares[at] + DAMPING);
      }
    }
  }
}

function numberFeatures({ joints, bundles, borders }: Chain, state: Vocabulary, border: Vocabulary): Chain {
  const known = (hashes: Features, vocabulary: Vocabulary) => hashes.map((hash) => vocabulary.find(hash)).filter((feature) => feature >= 0);
  return {
    joints,
    bundles: bundles.map(({ start, end, value, features }) => ({ start, end, value, features: known(features, state) })),
    borders: borders.map((hashes) => known(hashes, border)),
  };
}

/** Hides a random share of the features, each from the whole chain: one that recurs on every line would otherwise never be missed. */
function thin({ joints, bundles, borders }: Chain, random: () => number): Chain {
  const salt = Math.floor(random() * 2 ** 32) | 1;
  const limit = DROPOUT * 2 ** 16;
  const isShown = (feature: number) => Math.imul(Math.imul(feature + 1, 0x9e3779b1) ^ salt, salt) >>> 16 >= limit;
  return {
    joints,
    bundles: bundles.map(({ start, end, value, features }) => ({ start, end, value, features: features.filter(isShown) })),
    borders: borders.map((features) => features.filter(isShown)),
  };
}

function addShare(sum: Float32Array, values: Float32Array, share: number): void {
  for (let i = 0; i < sum.length; i++) sum[i] += share * values[i];
}
