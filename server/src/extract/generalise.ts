import { hashText } from '../ml/hash';
import type { Token } from './passage';
import type { WordFacts } from './word-kinds';

/** A passage as the paper's models see it. `truth` is empty outside learning. */
export interface Sample {
  tokens: Token[];
  words: WordFacts[];
  truth: number[];
}

/** The words that at least three examples have, each with the field whose word list it is on, or -1. */
export type WordLists = Map<string, number>;

export const MINIMUM_DOCUMENTS = 3;
const PATTERNS = ['email', 'url', 'doi', 'year', 'numericDate', 'phoneNumber', 'postcode', 'range', 'initial', 'month', 'code'];
/** A word is on a field's list if that field has this share of its occurrences. */
const LIST_SHARE = 0.6;

export function learnWordLists(samples: Sample[]): WordLists {
  const seen = new Map<string, { documents: Set<Sample>; byField: Map<number, number>; total: number }>();
  for (const sample of samples) {
    sample.words.forEach(({ core }, t) => {
      const word = seen.get(core) ?? { documents: new Set<Sample>(), byField: new Map<number, number>(), total: 0 };
      word.documents.add(sample);
      word.byField.set(sample.truth[t], (word.byField.get(sample.truth[t]) ?? 0) + 1);
      word.total++;
      seen.set(core, word);
    });
  }
  const lists: WordLists = new Map();
  for (const [core, { documents, byField, total }] of seen) {
    if (documents.size >= MINIMUM_DOCUMENTS) lists.set(core, [...byField].find(([, count]) => count >= LIST_SHARE * total)?.[0] ?? -1);
  }
  return lists;
}

/** A word's pattern; else the word itself, if it is frequent; else its gazetteer; else its letter case. */
export function generalise({ core, kinds, gist, letterCase }: WordFacts, lists: WordLists): number {
  const pattern = PATTERNS.find((kind) => kinds.includes(kind));
  return hashText(pattern ? `:${pattern}` : lists.has(core) ? `${core} ${letterCase}` : `:${kinds[0] ?? gist}`);
}
