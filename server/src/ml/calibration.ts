/** Turns SVM scores into probabilities. Fit on scores of held-out items: those of training items are too good. */

export interface Sigmoid {
  a: number;
  b: number;
}

export function sigmoid({ a, b }: Sigmoid, score: number): number {
  return 1 / (1 + Math.exp(a * score + b));
}

/** Platt's fit of 1 / (1 + exp(A·v + B)), by Newton's method. His softened targets keep it finite on separable scores. */
export function fitSigmoid(scores: number[], positive: boolean[]): Sigmoid {
  const positives = positive.filter(Boolean).length;
  const negatives = scores.length - positives;
  const targets = positive.map((side) => (side ? (positives + 1) / (positives + 2) : 1 / (negatives + 2)));
  const loss = ({ a, b }: Sigmoid) => scores.reduce((sum, v, i) => sum + softplus(a * v + b) - (1 - targets[i]) * (a * v + b), 0);
  let fit = { a: 0, b: Math.log((negatives + 1) / (positives + 1)) };
  for (let round = 0, current = loss(fit); round < 50; round++) {
    let [slopeA, slopeB, curveA, curveB, cross] = [0, 0, 1e-6, 1e-6, 0];
    scores.forEach((v, i) => {
      const p = sigmoid(fit, v);
      slopeA += (targets[i] - p) * v;
      slopeB += targets[i] - p;
      curveA += p * (1 - p) * v * v;
      curveB += p * (1 - p);
      cross += p * (1 - p) * v;
    });
    const determinant = curveA * curveB - cross * cross;
    const stepA = (cross * slopeB - curveB * slopeA) / determinant;
    const stepB = (cross * slopeA - curveA * slopeB) / determinant;
    const moved = (length: number) => ({ a: fit.a + length * stepA, b: fit.b + length * stepB });
    let length = 1;
    let next = loss(moved(length));
    while (next > current && length > 1e-6) next = loss(moved((length /= 2)));
    if (!(current - next > 1e-4)) break;
    [fit, current] = [moved(length), next];
  }
  return fit;
}

export function softmax(scores: number[], sharpness: number): number[] {
  const top = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(sharpness * (score - top)));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

/**
 * The sharpness at which the softmax of the scores best predicts the true classes. One factor for all classes never changes
 * their order, and can be fitted where a class has too few items for a sigmoid. The targets are softened as Platt's are.
 */
export function fitSharpness(heldOut: { scores: number[]; truth: number }[]): number {
  if (heldOut.length === 0) return 1;
  const doubt = 1 / (heldOut.length + 2);
  let [low, high] = [0.05, 50];
  for (let round = 0; round < 20; round++) {
    const middle = Math.sqrt(low * high);
    let slope = 0;
    for (const { scores, truth } of heldOut) {
      softmax(scores, middle).forEach((p, i) => (slope += scores[i] * (p - (i === truth ? 1 - doubt : doubt / (scores.length - 1)))));
    }
    if (slope > 0) high = middle;
    else low = middle;
  }
  return low;
}

export function indexOfMax(values: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) if (values[i] > values[best]) best = i;
  return best;
}

function softplus(x: number): number {
  return x > 30 ? x : Math.log1p(Math.exp(x));
}
