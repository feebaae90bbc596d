import { fitSigmoid, type Sigmoid, sigmoid } from '../ml/calibration';
import { dealFolds } from '../ml/folds';
import { type Emissions, emissionsOf, type Hmm, trainHmm, viterbi } from '../ml/hmm';
import { generalise, learnWordLists, type Sample, type WordLists } from './generalise';
import { type LineSvm, loadLineSvm, trainLineSvm } from './line-svm';
import { runsOf } from './passage';

/** How the SVM and the BiHMM are combined. */
export interface Blend {
  sigmoids: Sigmoid[];
  /** Emissions are c · p(q | word) + d · P_BiHMM, where c = 1 - d. */
  d: number;
}

export interface SvmBihmm extends Blend {
  lists: WordLists;
  hmm: Hmm;
  svm: LineSvm;
}

const FOLDS = 4;
/** A word's probability is far smaller than a field's, so the useful weights lie near 1. */
const D_CHOICES = [0.5, 0.1, 0.9, 0.99, 0.999, 0.9999];

/** One cross-validation gives the held-out scores from which both the sigmoids and the weights are fitted. */
export function trainSvmBihmm(samples: Sample[], fields: number): SvmBihmm {
  const folds = samples.length > 1 ? dealFolds(samples, FOLDS) : [{ training: samples, heldOut: samples }];
  const trials = folds.flatMap(({ training, heldOut }) => {
    const { lists, hmm, svm } = trainParts(training, fields);
    const score = loadLineSvm(svm, lists);
    return heldOut.map((sample) => ({ hmm, truth: sample.truth, scores: score(sample), emissions: emissionsOf(hmm, symbolsOf(sample, lists), true) }));
  });
  // The words of a line share their scores, and count once.
  const decisions = trials.flatMap(({ scores, truth }) => runsOf(scores, (a, b) => a === b).map(({ start }) => ({ scores: scores[start], truth: truth[start] })));
  const sigmoids = Array.from({ length: fields }, (_, field) =>
    fitSigmoid(decisions.map(({ scores }) => scores[field]), decisions.map(({ truth }) => truth === field)),
  );
  const rightWords = D_CHOICES.map((d) =>
    trials.reduce((sum, { hmm, truth, scores, emissions }) => {
      return sum + decodeBlend(hmm, emissions, scores, { sigmoids, d }).filter((field, t) => field === truth[t]).length;
    }, 0),
  );
  return { ...trainParts(samples, fields), sigmoids, d: D_CHOICES[rightWords.indexOf(Math.max(...rightWords))] };
}

export function loadSvmBihmm(model: SvmBihmm): (sample: Sample) => number[] {
  const score = loadLineSvm(model.svm, model.lists);
  return (sample) => decodeBlend(model.hmm, emissionsOf(model.hmm, symbolsOf(sample, model.lists), true), score(sample), model);
}

export function trainWordHmm(samples: Sample[], lists: WordLists): Hmm {
  return trainHmm(samples.map((sample) => ({ symbols: symbolsOf(sample, lists), truth: sample.truth })));
}

export function symbolsOf({ words }: Sample, lists: WordLists): number[] {
  return words.map((word) => generalise(word, lists));
}

function trainParts(samples: Sample[], fields: number): Omit<SvmBihmm, keyof Blend> {
  const lists = learnWordLists(samples);
  return { lists, hmm: trainWordHmm(samples, lists), svm: trainLineSvm(samples, lists, fields) };
}

function decodeBlend(hmm: Hmm, emissions: Emissions, scores: number[][], { sigmoids, d }: Blend): number[] {
  const entering = new Float64Array(emissions.entering.length);
  const staying = new Float64Array(entering.length);
  let at = 0;
  for (const score of scores) {
    for (const field of hmm.labels) {
      const fromSvm = (1 - d) * sigmoid(sigmoids[field], score[field]);
      entering[at] = fromSvm + d * emissions.entering[at];
      staying[at] = fromSvm + d * emissions.staying[at++];
    }
  }
  return viterbi(hmm, { entering, staying });
}
