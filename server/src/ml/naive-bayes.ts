import { type Instances, type MaxEnt, packMaxEnt } from './maxent';

/** Added to every count. A whole count, as in Laplace's rule, would drown the rare classes. */
const SMOOTHING = 0.1;

/**
 * Multinomial naive Bayes. Its log probabilities are a sum of weights, so it has the form of a MaxEnt model and is scored as one.
 * Every instance must begin with the same feature, which is given the priors of the classes.
 */
export function trainNaiveBayes({ table, starts, labels, weights, rows }: Instances, classCount: number): MaxEnt {
  const counts = new Float64Array(table.size * classCount).fill(SMOOTHING);
  const featureTotals = new Float64Array(classCount).fill(SMOOTHING * (table.size - 1));
  labels.forEach((label, instance) => {
    for (let i = starts[instance]; i < starts[instance + 1]; i++) counts[rows[i] * classCount + label] += weights[instance];
    featureTotals[label] += weights[instance] * (starts[instance + 1] - starts[instance] - 1);
  });
  return packMaxEnt(table, classCount, (row, add) => {
    for (let label = 0; label < classCount; label++) add(label, Math.log(counts[row * classCount + label] / (row === 0 ? 1 : featureTotals[label])));
  });
}
