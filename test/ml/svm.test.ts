import { describe, expect, it } from 'vitest';
import { fitSharpness, fitSigmoid, sigmoid, softmax } from '../../server/src/ml/calibration';
import { dealFolds } from '../../server/src/ml/folds';
import { seededRandom } from '../../server/src/ml/random';
import { svmScore, trainSvm } from '../../server/src/ml/svm';
import { frequentFeatures, Vocabulary } from '../../server/src/ml/vocabulary';

const point = (...values) => ({ indices: Int32Array.from(values.keys()), values: Float32Array.from(values) });

describe('the SVM', () => {
  it('reaches the optimum that can be worked out for two points', () => {
    // w²/2 + 2C(1 - w)² is least at w = 4C / (1 + 4C).
    const [weight, bias] = trainSvm([point(1), point(-1)], [true, false], 1, { cost: 1 });
    expect(weight).toBeCloseTo(0.8, 1);
    expect(bias).toBeCloseTo(0, 1);
  });

  it('finds a plane that misses the origin', () => {
    const random = seededRandom(3);
    const side = ({ values: [x, y] }) => 2 * x - y - 0.4;
    const points = Array.from({ length: 400 }, () => point(random(), random(), random())).filter((item) => Math.abs(side(item)) > 0.1);
    const training = points.slice(100);
    const svm = trainSvm(training, training.map((item) => side(item) > 0), 3, { cost: 10 });
    expect(points.slice(0, 100).filter((item) => svmScore(svm, item) * side(item) < 0)).toEqual([]);
  });

  it('keeps a small class from being outvoted when it is balanced', () => {
    const points = [point(0.3, 0), ...Array(50).fill(point(0, 0.3))];
    const score = (balanced) => svmScore(trainSvm(points, points.map((_, i) => i === 0), 2, { balanced }), points[0]);
    expect([score(false) > 0, score(true) > 0]).toEqual([false, true]);
  });
});

describe('calibration', () => {
  const random = seededRandom(5);
  const scores = Array.from({ length: 5000 }, () => 4 * random() - 2);

  it('recovers the sigmoid that made the labels', () => {
    const { a, b } = fitSigmoid(scores, scores.map((score) => random() < sigmoid({ a: -2, b: 0.5 }, score)));
    expect(Math.hypot(a + 2, b - 0.5)).toBeLessThan(0.2);
  });

  it('recovers the sharpness that made the labels', () => {
    const heldOut = scores.map((score) => ({ scores: [score, 0], truth: random() < softmax([score, 0], 3)[0] ? 0 : 1 }));
    expect(Math.abs(fitSharpness(heldOut) - 3)).toBeLessThan(0.3);
  });

  it('is not sure after two right answers', () => {
    const sharpness = fitSharpness([{ scores: [1, -1], truth: 0 }, { scores: [-1, 1], truth: 1 }]);
    expect(softmax([1, -1], sharpness)[0]).toBeCloseTo(0.75, 2);
    expect(sigmoid(fitSigmoid([1, -1], [true, false]), 1)).toBeCloseTo(2 / 3, 2);
  });
});

describe('folds', () => {
  it('hold each item out once, and give each class its share', () => {
    const items = [...Array(30).keys()];
    const folds = dealFolds(items, 5, (item) => Number(item < 10));
    expect(folds.flatMap(({ heldOut }) => heldOut).sort((a, b) => a - b)).toEqual(items);
    for (const { training, heldOut } of folds) {
      expect(heldOut.filter((item) => item < 10)).toHaveLength(2);
      expect(training).toEqual(items.filter((item) => !heldOut.includes(item)));
    }
  });

  it('are never empty', () => {
    expect(dealFolds(['a', 'b'], 10).map(({ heldOut }) => heldOut.length)).toEqual([1, 1]);
  });
});

describe('a vocabulary', () => {
  it('keeps its numbers as it grows and when it is restored', () => {
    const hashes = Array.from({ length: 1000 }, (_, i) => (i - 500) << 16);
    const restored = new Vocabulary(new Vocabulary([...hashes, ...hashes]).toArray());
    expect([...hashes, 7].map((hash) => restored.find(hash))).toEqual([...hashes.keys(), -1]);
  });

  it('counts a feature once in a document', () => {
    expect([...frequentFeatures([[[1, 2], [1]], [[2, 3]]], 2).toArray()]).toEqual([2]);
  });
});
