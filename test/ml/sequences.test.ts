import { describe, expect, it } from 'vitest';
import { indexOfMax } from '../../server/src/ml/calibration';
import { JOINTS, Lattice } from '../../server/src/ml/chain';
import { loadCrf, trainCrf } from '../../server/src/ml/crf';
import { emissionsOf, trainHmm, viterbi } from '../../server/src/ml/hmm';
import { seededRandom } from '../../server/src/ml/random';
import { mergeStates } from '../../server/src/ml/state-merging';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const sum = (values) => values.reduce((total, value) => total + value, 0);

function allPaths(states, length) {
  return length === 0 ? [[]] : allPaths(states, length - 1).flatMap((path) => [...Array(states).keys()].map((state) => [...path, state]));
}

describe('state merging', () => {
  it('makes one state of neighbours with one label', () => {
    expect(mergeStates([[0, 0, 1, 1, 1]])).toEqual({ labels: [0, 1], paths: [[0, 0, 1, 1, 1]] });
  });

  it('merges branches with a common predecessor or successor', () => {
    const { paths: [first, second] } = mergeStates([[0, 1, 3], [0, 2, 3]]);
    expect(first.map((state, i) => state === second[i])).toEqual([true, false, true]);
  });

  it('keeps apart states of one label that share no neighbour', () => {
    expect(mergeStates([[0, 1, 0]]).labels).toEqual([0, 1, 0]);
  });
});

describe('the HMM', () => {
  it.each(SEEDS)('finds the path that trying all paths finds (seed %i)', (seed) => {
    const random = seededRandom(seed);
    const draw = (length) => Float64Array.from({ length }, random);
    const hmm = { labels: [0, 1, 2], transitions: draw(16).map(Math.log), contexts: new Map() };
    const emissions = { entering: draw(15), staying: draw(15) };
    const emission = (path, t) => (path[t] === path[t - 1] ? emissions.staying : emissions.entering)[3 * t + path[t]];
    const score = (path) =>
      sum(path.map((state, t) => hmm.transitions[4 * (path[t - 1] ?? 3) + state] + Math.log(emission(path, t)))) + hmm.transitions[4 * path[4] + 3];
    const paths = allPaths(3, 5);
    expect(viterbi(hmm, emissions)).toEqual(paths[indexOfMax(paths.map(score))]);
  });

  it('needs bigrams to tell fields that differ only in the order of their words', () => {
    const lessons = [{ symbols: [1, 2, 3], truth: [0, 0, 0] }, { symbols: [3, 2, 1], truth: [1, 1, 1] }];
    const hmm = trainHmm(lessons);
    const tag = (bigrams) => lessons.map(({ symbols }) => viterbi(hmm, emissionsOf(hmm, symbols, bigrams)));
    expect(tag(true)).toEqual([[0, 0, 0], [1, 1, 1]]);
    expect(tag(false)[0]).toEqual(tag(false)[1]);
  });

  it('shares a probability of 1 among the known symbols and an unknown one', () => {
    const hmm = trainHmm([{ symbols: [1, 2, 2, 3], truth: [0, 0, 0, 1] }]);
    for (const kind of ['entering', 'staying']) {
      expect(sum([1, 2, 3, 99].map((symbol) => emissionsOf(hmm, [1, symbol], true)[kind][2]))).toBeCloseTo(1);
    }
  });
});

describe('the CRF', () => {
  it.each(SEEDS)('gives the marginals that summing over all paths gives (seed %i)', (seed) => {
    const random = seededRandom(seed);
    const draw = (length) => Float32Array.from({ length }, () => 2 * random() - 1);
    const weights = { state: draw(3 * 3), border: draw(2 * 7), transition: draw(JOINTS * 16) };
    const bundles = [{ start: 0, end: 3, value: 0.5, features: [0, 1] }, { start: 2, end: 4, value: 1, features: [2] }];
    const chain = { joints: Uint8Array.of(0, 1, 3, 2), bundles, borders: [[], [0], [], [0, 1]] };
    const states = (path) =>
      bundles.flatMap(({ start, end, value, features }) => path.slice(start, end).flatMap((y) => features.map((f) => value * weights.state[3 * f + y])));
    const steps = (path) => [...path, 3].map((y, t) => weights.transition[16 * (chain.joints[t] ?? 0) + 4 * (path[t - 1] ?? 3) + y]);
    const changes = (path) =>
      chain.borders.flatMap((features, t) =>
        path[t] === path[t - 1] ? [] : features.flatMap((f) => [path[t], 3 + path[t - 1], 6].map((column) => weights.border[7 * f + column])),
      );
    const mass = (paths) => sum(paths.map((path) => Math.exp(sum([...states(path), ...steps(path), ...changes(path)]))));
    const paths = allPaths(3, 4);

    const lattice = new Lattice(3);
    lattice.run(chain, weights);
    for (const t of chain.joints.keys()) {
      for (const y of [0, 1, 2]) {
        const through = paths.filter((path) => path[t] === y);
        expect(lattice.marginals[3 * t + y]).toBeCloseTo(mass(through) / mass(paths), 5);
        expect(lattice.begins[3 * t + y]).toBeCloseTo(mass(through.filter((path) => path[t - 1] !== y)) / mass(paths), 5);
      }
    }
  });

  it('learns a label that only an earlier position tells', () => {
    const chainOf = (cue) => ({
      joints: new Uint8Array(4),
      bundles: [cue, 9, 9, 9].map((feature, t) => ({ start: t, end: t + 1, value: 1, features: [feature] })),
      borders: [[], [], [], []],
    });
    const lessons = Array.from({ length: 20 }, (_, i) => ({ chain: chainOf(i % 2), truth: Array(4).fill(i % 2) }));
    const marginals = loadCrf(trainCrf(lessons, 2, { epochs: 10, minimumChains: 1 }));
    expect([0, 1].map((cue) => marginals(chainOf(cue)).map(indexOfMax))).toEqual([[0, 0, 0, 0], [1, 1, 1, 1]]);
  });
});
