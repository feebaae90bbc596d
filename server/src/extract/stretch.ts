import type { WordFacts } from './word-kinds';

/** A row of tokens taken as a whole: a phrase, a line or a paragraph. */
export interface Stretch {
  start: number;
  end: number;
  first: string;
  /** The kinds of its words. A kind that two words have is also here as `kind+`. */
  kinds: string[];
  /** Its letter case, length and last sign, in one of a few hundred forms. */
  outline: string;
  /** Running text, as against a name, a heading or an address. */
  isProse: boolean;
  traits: string[];
}

const LENGTHS = [1, 2, 3, 5, 8, 12, Infinity];

export function describeStretch(all: WordFacts[], start: number, end: number): Stretch {
  const words = all.slice(start, end);
  const [first, last] = [words[0], words[words.length - 1]];
  const kinds = new Set<string>();
  const gists = new Map<string, number>();
  for (const word of words) {
    for (const kind of word.kinds) kinds.add(kinds.has(kind) ? `${kind}+` : kind);
    gists.set(word.gist, (gists.get(word.gist) ?? 0) + 1);
  }
  const [commonest] = [...gists].reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  const length = LENGTHS.find((limit) => words.length <= limit);
  const isProse = words.length >= 6 && words.filter(isPlainWord).length >= 0.35 * words.length;
  const pattern = words.slice(0, 4).map((word) => word.gist);
  const traits = [
    `length ${length}`,
    `mostly ${commonest} ${length}`,
    `first ${first.core}`,
    `first two ${first.core} ${words[1]?.core}`,
    `first as ${first.shape}`,
    `last ${last.core}`,
    `last as ${last.shape}`,
    `pattern ${pattern.join()}`,
    ...first.kinds.map((kind) => `first is ${kind}`),
    ...last.kinds.map((kind) => `last is ${kind}`),
    ...[...gists].map(([gist, count]) => `share ${gist} ${Math.round((3 * count) / words.length)}`),
  ];
  const outline = `${commonest} ${words.length <= 3 ? 'short' : words.length <= 8 ? 'medium' : 'long'} ${last.closing.slice(-1)}`;
  return { start, end, first: first.core, kinds: [...kinds], outline, isProse, traits };
}

/** In lower case, in whatever language, and not an address. */
export function isPlainWord({ shape }: WordFacts): boolean {
  return /^x(-x)?[.,;]?$/.test(shape);
}
