import { type LbfgsOptions, minimise } from './lbfgs';
import { type Instances, logPartition, type MaxEnt, packMaxEnt } from './maxent';

export interface MaxEntOptions extends LbfgsOptions {
  /** Of the Gaussian prior on each weight. */
  variance: number;
}

const DEFAULTS: MaxEntOptions = { variance: 10, iterations: 100, tolerance: 1e-5 };

/**
 * The model of greatest entropy (Berger, Della Pietra and Della Pietra, 1996), fitted to its optimum. A feature has a weight for
 * each class that some instance shows it with.
 */
export function trainByLbfgs(instances: Instances, classCount: number, options: MaxEntOptions = DEFAULTS): MaxEnt {
  const { starts, labels, rows, candidates } = instances;
  const { rowStarts, classes } = observedPairs(instances);
  const everyClass = Array.from({ length: classCount }, (_, label) => label);
  const scores = new Float64Array(classCount);
  const errors = new Float64Array(classCount);

  const penalisedLoss = (weights: Float64Array, gradient: Float64Array): number => {
    let loss = 0;
    for (let entry = 0; entry < weights.length; entry++) {
      gradient[entry] = weights[entry] / options.variance;
      loss += (weights[entry] * gradient[entry]) / 2;
    }
    labels.forEach((label, instance) => {
      const [from, to] = [starts[instance], starts[instance + 1]];
      scores.fill(0);
      for (let i = from; i < to; i++) {
        for (let entry = rowStarts[rows[i]], end = rowStarts[rows[i] + 1]; entry < end; entry++) scores[classes[entry]] += weights[entry];
      }
      const rivals = candidates[instance] ?? everyClass;
      const partition = logPartition(scores, rivals);
      const weight = instances.weights[instance];
      loss += weight * (partition - scores[label]);
      errors.fill(0);
      for (const rival of rivals) errors[rival] = weight * (Math.exp(scores[rival] - partition) - Number(rival === label));
      for (let i = from; i < to; i++) {
        for (let entry = rowStarts[rows[i]], end = rowStarts[rows[i] + 1]; entry < end; entry++) gradient[entry] += errors[classes[entry]];
      }
    });
    return loss;
  };
  const weights = minimise(penalisedLoss, classes.length, options);
  return packMaxEnt(instances.table, classCount, (row, add) => {
    for (let entry = rowStarts[row]; entry < rowStarts[row + 1]; entry++) add(classes[entry], weights[entry]);
  });
}

function observedPairs({ table, starts, labels, rows }: Instances): { rowStarts: Int32Array; classes: Uint16Array } {
  const seen = Array.from({ length: table.size }, (): number[] => []);
  labels.forEach((label, instance) => {
    for (let i = starts[instance]; i < starts[instance + 1]; i++) if (!seen[rows[i]].includes(label)) seen[rows[i]].push(label);
  });
  const rowStarts = new Int32Array(table.size + 1);
  seen.forEach((classes, row) => (rowStarts[row + 1] = rowStarts[row] + classes.length));
  return { rowStarts, classes: Uint16Array.from(seen.flat()) };
}
