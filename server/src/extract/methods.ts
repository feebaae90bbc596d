import { indexOfMax } from '../ml/calibration';
import { type Crf, loadCrf, trainCrf } from '../ml/crf';
import { emissionsOf, type Hmm, viterbi } from '../ml/hmm';
import { gatherEvidence } from './evidence';
import { learnWordLists, type Sample, type WordLists } from './generalise';
import { type LineSvm, loadLineSvm, trainLineSvm } from './line-svm';
import { leanToParagraphs } from './paragraphs';
import type { Passage, Token } from './passage';
import { loadSvmBihmm, type SvmBihmm, symbolsOf, trainSvmBihmm, trainWordHmm } from './svm-bihmm';
import { type Examiner, loadExaminer } from './word-kinds';

export const EXTRACTOR_METHODS = ['hmm', 'bihmm', 'svm', 'svm-bihmm', 'default'] as const;
export type ExtractorMethod = (typeof EXTRACTOR_METHODS)[number];

export type TaggerModel =
  | { method: 'hmm' | 'bihmm'; lists: WordLists; hmm: Hmm }
  | { method: 'svm'; lists: WordLists; svm: LineSvm }
  | ({ method: 'svm-bihmm' } & SvmBihmm)
  | { method: 'default'; crf: Crf };

interface Lesson {
  passage: Passage;
  tokens: Token[];
  truth: number[];
}

/** With fewer examples than this, even a feature that only one of them has is worth keeping. */
const MANY_EXAMPLES = 100;
const MANY_WORDS = 20_000;

export async function trainTagger(lessons: Lesson[], fields: number, method: ExtractorMethod): Promise<TaggerModel> {
  const examine = await loadExaminer();
  if (method === 'default') {
    const chains = lessons.map(({ passage, tokens, truth }) => ({ chain: gatherEvidence(passage, tokens, examine), truth }));
    const words = lessons.reduce((sum, { tokens }) => sum + tokens.length, 0);
    const schedule = { epochs: words < MANY_WORDS ? 20 : 14, minimumChains: lessons.length < MANY_EXAMPLES ? 1 : 2 };
    return { method, crf: trainCrf(chains, fields, schedule) };
  }
  const samples = lessons.map(({ tokens, truth }) => sampleOf(tokens, examine, truth));
  if (method === 'svm-bihmm') return { method, ...trainSvmBihmm(samples, fields) };
  const lists = learnWordLists(samples);
  return method === 'svm' ? { method, lists, svm: trainLineSvm(samples, lists, fields) } : { method, lists, hmm: trainWordHmm(samples, lists) };
}

/** The function gives the number of each token's field. */
export async function loadTagger(model: TaggerModel): Promise<(passage: Passage, tokens: Token[]) => number[]> {
  const examine = await loadExaminer();
  if (model.method === 'default') {
    const marginals = loadCrf(model.crf);
    return (passage, tokens) => {
      const probabilities = marginals(gatherEvidence(passage, tokens, examine));
      return leanToParagraphs(probabilities, passage, tokens, examine).map(indexOfMax);
    };
  }
  const tag = loadPublished(model);
  return (_passage, tokens) => tag(sampleOf(tokens, examine));
}

function loadPublished(model: Exclude<TaggerModel, { method: 'default' }>): (sample: Sample) => number[] {
  if (model.method === 'svm-bihmm') return loadSvmBihmm(model);
  if (model.method === 'svm') {
    const score = loadLineSvm(model.svm, model.lists);
    return (sample) => score(sample).map(indexOfMax);
  }
  return (sample) => viterbi(model.hmm, emissionsOf(model.hmm, symbolsOf(sample, model.lists), model.method === 'bihmm'));
}

function sampleOf(tokens: Token[], examine: Examiner, truth: number[] = []): Sample {
  return { tokens, words: tokens.map(({ text }) => examine(text)), truth };
}
