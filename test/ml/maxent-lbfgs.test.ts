import LogisticRegression from 'ml-logistic-regression';
import { Matrix } from 'ml-matrix';
import { expect, test } from 'vitest';
import { addScores, Instances, logPartition } from '../../server/src/ml/maxent';
import { trainByLbfgs } from '../../server/src/ml/maxent-lbfgs';
import { trainNaiveBayes } from '../../server/src/ml/naive-bayes';
import { seededRandom } from '../../server/src/ml/random';

const UNREGULARISED = { variance: 1e9, iterations: 200, tolerance: 1e-12 };

/** Each row is the features, the label, and perhaps a weight and the competing classes. */
function instancesOf(rows) {
  const instances = new Instances();
  for (const [features, ...rest] of rows) instances.add(Int32Array.from(features), features.length, ...rest);
  return instances;
}

function probabilities(model, features, classes = [...Array(model.classCount).keys()]) {
  const scores = new Float64Array(model.classCount);
  addScores(model, Int32Array.from(features), features.length, scores);
  return classes.map((label) => Math.exp(scores[label] - logPartition(scores, classes)));
}

const near = (...values) => values.map((value) => expect.closeTo(value, 4));

test('with two classes, MaxEnt gives the probabilities of ml-logistic-regression', () => {
  const random = seededRandom(1);
  const dense = Array.from({ length: 120 }, () => [1, ...Array.from({ length: 4 }, () => Number(random() < 0.5))]);
  const labels = dense.map(([, a, b, c]) => Number(random() < 1 / (1 + Math.exp(0.5 - 2 * a + b - 0.5 * c))));
  const sparse = dense.map((row) => [...row.keys()].filter((feature) => row[feature]));
  const oracle = new LogisticRegression({ numSteps: 1500, learningRate: 0.02 });
  oracle.train(new Matrix(dense), Matrix.columnVector(labels));

  const model = trainByLbfgs(instancesOf(sparse.map((features, index) => [features, labels[index]])), 2, UNREGULARISED);
  // Its first classifier gives the probability of not being in class 0.
  expect(sparse.map((features) => probabilities(model, features)[1])).toEqual(near(...oracle.classifiers[0].testScores(new Matrix(dense))));
});

test('MaxEnt matches the weighted frequencies of several classes', () => {
  const model = trainByLbfgs(instancesOf([[[7], 0, 1], [[7], 1, 2], [[7], 2, 5]]), 3, UNREGULARISED);
  expect(probabilities(model, [7])).toEqual(near(1 / 8, 2 / 8, 5 / 8));
});

test('a class loses nothing where it does not compete', () => {
  const model = trainByLbfgs(instancesOf([[[7], 0], [[7], 1], [[7], 2, 2], [[7], 0, 5, [0, 1]], [[7], 1, 5, [0, 1]]]), 3, UNREGULARISED);
  expect(probabilities(model, [7])).toEqual(near(1 / 4, 1 / 4, 1 / 2));
});

test('the prior keeps MaxEnt from certainty on separable data', () => {
  const [right] = probabilities(trainByLbfgs(instancesOf([[[1], 0], [[2], 1]]), 2), [1]);
  expect(right).toBeGreaterThan(0.7);
  expect(right).toBeLessThan(0.95);
});

test('naive Bayes multiplies the prior by the smoothed likelihoods, and passes over unknown features', () => {
  const model = trainNaiveBayes(instancesOf([[[0, 1, 2], 0], [[0, 1], 0], [[0, 2], 1]]), 2);
  const joint = [2.1 * (1.1 / 3.2), 1.1 * (1.1 / 1.2)];
  expect(probabilities(model, [0, 2, 99])).toEqual(near(...joint.map((value) => value / (joint[0] + joint[1]))));
});
