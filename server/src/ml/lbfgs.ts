/** Returns the value at `point`, and writes the gradient there into `gradient`. */
export type Objective = (point: Float64Array, gradient: Float64Array) => number;

export interface LbfgsOptions {
  iterations: number;
  /** The search ends when a step gains less than this share of the value. */
  tolerance: number;
}

/** One earlier step, and how the gradient changed over it. */
interface Correction {
  step: Float64Array;
  change: Float64Array;
  curvature: number;
}

const CORRECTIONS = 6;
const SUFFICIENT_DECREASE = 1e-4;
const SHORTEST_STEP = 1e-12;

/** Minimises a smooth function from the origin, by limited-memory BFGS (Liu and Nocedal, 1989) with a backtracking line search. */
export function minimise(objective: Objective, size: number, { iterations, tolerance }: LbfgsOptions): Float64Array {
  const corrections: Correction[] = [];
  let point = new Float64Array(size);
  let gradient = new Float64Array(size);
  let value = objective(point, gradient);
  for (let iteration = 0; iteration < iterations; iteration++) {
    const direction = descent(gradient, corrections);
    const slope = dot(direction, gradient);
    if (!(slope < 0)) break;

    const [next, nextGradient] = [new Float64Array(size), new Float64Array(size)];
    let nextValue: number;
    for (let length = corrections.length ? 1 : 1 / Math.sqrt(-slope); ; length /= 2) {
      if (length < SHORTEST_STEP) return point;
      next.set(point);
      addScaled(next, direction, length);
      nextValue = objective(next, nextGradient);
      if (nextValue <= value + SUFFICIENT_DECREASE * length * slope) break;
    }
    if (value - nextValue <= tolerance * Math.abs(value)) return next;

    const [step, change] = [difference(next, point), difference(nextGradient, gradient)];
    const curvature = dot(step, change);
    // Where the function is not convex, a correction would spoil the next direction, and the old ones no longer describe it.
    if (curvature > 0) corrections.push({ step, change, curvature });
    else corrections.length = 0;
    if (corrections.length > CORRECTIONS) corrections.shift();
    [point, gradient, value] = [next, nextGradient, nextValue];
  }
  return point;
}

/** The negative gradient times the estimated inverse Hessian, by the two-loop recursion. */
function descent(gradient: Float64Array, corrections: Correction[]): Float64Array {
  const direction = new Float64Array(gradient.length);
  addScaled(direction, gradient, -1);
  const latest = corrections.at(-1);
  if (!latest) return direction;
  const shares: number[] = [];
  for (const { step, change, curvature } of corrections.toReversed()) {
    shares.unshift(dot(step, direction) / curvature);
    addScaled(direction, change, -shares[0]);
  }
  const scale = latest.curvature / dot(latest.change, latest.change);
  for (let i = 0; i < direction.length; i++) direction[i] *= scale;
  corrections.forEach(({ step, change, curvature }, index) => addScaled(direction, step, shares[index] - dot(change, direction) / curvature));
  return direction;
}

function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function addScaled(target: Float64Array, other: Float64Array, factor: number): void {
  for (let i = 0; i < target.length; i++) target[i] += factor * other[i];
}

function difference(a: Float64Array, b: Float64Array): Float64Array {
  const result = a.slice();
  addScaled(result, b, -1);
  return result;
}
