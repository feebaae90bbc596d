import { seededRandom, shuffle } from './random';

export interface SparseVector {
  indices: Int32Array;
  values: Float32Array;
}

/** A hyperplane: one weight per feature, then the bias. */
export type Svm = Float32Array;

export interface SvmOptions {
  /** The price of a margin error, C. */
  cost?: number;
  /** Gives both sides the same total price, however few examples one of them has. */
  balanced?: boolean;
}

const MAX_EPOCHS = 100;
const TOLERANCE = 0.05;

/** A linear SVM with squared hinge loss, by dual coordinate descent with shrinking (Hsieh and others, 2008). */
export function trainSvm(vectors: SparseVector[], positive: boolean[], dimension: number, { cost = 1, balanced = false }: SvmOptions = {}): Svm {
  const count = vectors.length;
  const positives = positive.filter(Boolean).length;
  const ridge = positive.map((side) => (balanced ? (2 * (side ? positives : count - positives)) / count : 1) / (2 * cost));
  const curvature = vectors.map(({ values }, i) => squaredLength(values) + 1 + ridge[i]);
  const weights = new Float32Array(dimension + 1);
  const alpha = new Float64Array(count);
  const order = Int32Array.from(vectors.keys());
  const random = seededRandom(1);
  let active = count;
  let shrinkAbove = Infinity;
  for (let epoch = 0; epoch < MAX_EPOCHS; epoch++) {
    shuffle(order.subarray(0, active), random);
    let worst = 0;
    for (let at = 0; at < active; at++) {
      const i = order[at];
      const sign = positive[i] ? 1 : -1;
      const gradient = sign * svmScore(weights, vectors[i]) - 1 + ridge[i] * alpha[i];
      if (alpha[i] === 0 && gradient >= 0) {
        if (gradient > shrinkAbove) {
          order[at--] = order[--active];
          order[active] = i;
        }
        continue;
      }
      worst = Math.max(worst, Math.abs(gradient));
      const next = Math.max(0, alpha[i] - gradient / curvature[i]);
      addScaled(weights, vectors[i], sign * (next - alpha[i]));
      alpha[i] = next;
    }
    if (worst > TOLERANCE) shrinkAbove = worst;
    else if (active === count) break;
    else [active, shrinkAbove] = [count, Infinity];
  }
  return weights;
}

/** Above 0 on the positive side, and about 1 on its margin. */
export function svmScore(svm: Svm, { indices, values }: SparseVector): number {
  let score = svm[svm.length - 1];
  for (let i = 0; i < indices.length; i++) score += svm[indices[i]] * values[i];
  return score;
}

export function squaredLength(values: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < values.length; i++) sum += values[i] * values[i];
  return sum;
}

function addScaled(svm: Svm, { indices, values }: SparseVector, factor: number): void {
  for (let i = 0; i < indices.length; i++) svm[indices[i]] += factor * values[i];
  svm[svm.length - 1] += factor;
}
