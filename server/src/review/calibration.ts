import { type Kind, type Sign, SIGNS } from './signs';

/** For each kind of reading, the weights of a logistic model of its being wrong, in the order of SIGNS. Plain data. */
export type Calibration = Record<Kind, number[]>;

/** A reading of a held-out example. */
export interface Observation {
  kind: Kind;
  signs: number[];
  wrong: boolean;
}

const weights = (chosen: Partial<Record<Sign, number>>) => SIGNS.map((sign) => chosen[sign] ?? 0);

/**
 * For a migration with no examples, and the prior for one with some. The converter's odds are tempered, a look that
 * nobody has confirmed is suspect, and so is a reading that its look-alikes do not share.
 */
export const BUILT_IN: Calibration = {
  block: weights({ bias: 0.5, steps: 1.5, label: 1, margin: 0.5, drop: 0.25, novel: 1, contradicted: 2, confirmed: -1, dissent: 1, rare: 0.5, before: 0.25, split: 0.5, type: 1 }),
  'dropped-leaf': weights({ bias: -1, label: 3, drop: 1, novel: 1, contradicted: 2, confirmed: -1, dissent: 1, length: 0.5 }),
  span: weights({ bias: 0.5, steps: 2, label: 0.5, novel: 1, contradicted: 2, confirmed: -0.5, dissent: 1, opens: 0.5 }),
  'plain-words': weights({ bias: -0.5, steps: 2, novel: 1, contradicted: 2, confirmed: -0.5, dissent: 1 }),
  'dropped-words': weights({ bias: -1, steps: 2, novel: 1, contradicted: 2, confirmed: -1, dissent: 1, length: 0.5 }),
};

export function chanceOfError(weights: readonly number[], signs: readonly number[]): number {
  let score = 0;
  for (let i = 0; i < signs.length; i++) score += weights[i] * signs[i];
  return 1 / (1 + Math.exp(-score));
}

/** The most probable weights under a Gaussian prior around the built-in ones, so that few observations change little. */
export function fitWeights(observations: readonly Observation[]): Calibration {
  const fit = (kind: Kind) => [kind, fitLogistic(observations.filter((observation) => observation.kind === kind), BUILT_IN[kind])];
  return Object.fromEntries((Object.keys(BUILT_IN) as Kind[]).map(fit));
}

/** The inverse variance of the prior. */
const SHRINKAGE = 2;
const BIAS_SHRINKAGE = 0.5;
const ROUNDS = 25;

/** Newton's method. Long steps are shortened, which keeps it from overshooting when it starts far away. */
function fitLogistic(observations: readonly Observation[], prior: readonly number[]): number[] {
  const shrinkage = SIGNS.map((sign) => (sign === 'bias' ? BIAS_SHRINKAGE : SHRINKAGE));
  let fitted = [...prior];
  for (let round = 0; round < ROUNDS; round++) {
    const slope = fitted.map((weight, i) => shrinkage[i] * (weight - prior[i]));
    const curvature = fitted.map((_, i) => fitted.map((_weight, j) => (i === j ? shrinkage[i] : 0)));
    for (const { signs, wrong } of observations) {
      const chance = chanceOfError(fitted, signs);
      for (let i = 0; i < signs.length; i++) {
        slope[i] += (chance - Number(wrong)) * signs[i];
        for (let j = 0; j < signs.length; j++) curvature[i][j] += chance * (1 - chance) * signs[i] * signs[j];
      }
    }
    const step = solve(curvature, slope);
    const length = Math.hypot(...step);
    fitted = fitted.map((weight, i) => weight - step[i] / Math.max(1, length));
    if (length < 1e-4) break;
  }
  return fitted;
}

/** Gauss-Jordan elimination, in place. The matrix is positive definite, so it needs no pivoting. */
function solve(matrix: number[][], values: number[]): number[] {
  matrix.forEach((pivot, i) => {
    matrix.forEach((row, j) => {
      if (j === i) return;
      const factor = row[i] / pivot[i];
      for (let k = i; k < row.length; k++) row[k] -= factor * pivot[k];
      values[j] -= factor * values[i];
    });
  });
  return values.map((value, i) => value / matrix[i][i]);
}
