import { expect, test } from 'vitest';
import { minimise } from '../../server/src/ml/lbfgs';

test("it follows Rosenbrock's curved valley to the minimum", () => {
  const [x, y] = minimise(
    ([a, b], gradient) => {
      gradient.set([-2 * (1 - a) - 400 * a * (b - a * a), 200 * (b - a * a)]);
      return (1 - a) ** 2 + 100 * (b - a * a) ** 2;
    },
    2,
    { iterations: 100, tolerance: 1e-12 },
  );
  expect([x, y]).toEqual([expect.closeTo(1, 5), expect.closeTo(1, 5)]);
});

test('it solves a badly scaled problem in far fewer steps than gradient descent needs', () => {
  const scales = Array.from({ length: 50 }, (_, index) => 1000 ** (index / 49));
  const objective = (point, gradient) => {
    scales.forEach((scale, i) => (gradient[i] = 2 * scale * (point[i] - i)));
    return scales.reduce((sum, scale, i) => sum + scale * (point[i] - i) ** 2, 0);
  };
  minimise(objective, 50, { iterations: 400, tolerance: 0 }).forEach((value, i) => expect(value).toBeCloseTo(i, 4));
});

test('it stays at a start that is the minimum', () => {
  expect([...minimise(() => 3, 2, { iterations: 10, tolerance: 0 })]).toEqual([0, 0]);
});
