import { bisect } from '../document/lists';
import type { Leaf, SourceDocument } from '../document/source';
import { scanWords, splitWords } from '../document/words';
import { type Excerpts, excerptsOf, keyOf } from './excerpts';

/** Finds a leaf again by what it says and what stands around it, never by a place in the file. */
export interface Anchor {
  text: string;
  at: {
    /** The leaf's index when it was decided. It only orders the file. */
    leaf: number;
    /** The end of the leaf before, and the start of the one after. */
    before: string;
    after: string;
    /** Where the text is repeated: this is `copy` (from 1) `of` so many, and the `nth` since the unrepeated leaf `under`. */
    copy?: number;
    of?: number;
    under?: string;
    nth?: number;
  };
}

/** Finds words again inside their leaf. Where they occur more than once: the words `before` them, and which occurrence (from 1). */
export interface WordsAnchor {
  words: string;
  before?: string;
  nth?: number;
}

/** Offsets into a leaf's text. */
export interface Range {
  start: number;
  end: number;
}

const indexes = new WeakMap<SourceDocument, LeafIndex>();

/** The leaves of a source by their text. Built once, in linear time. */
export class LeafIndex {
  readonly excerpts: Excerpts[];
  private readonly keys: string[];
  private readonly copies = new Map<string, number[]>();
  /** For each leaf, the last unrepeated one before it, or -1. */
  private readonly landmarks: Int32Array;
  private readonly copiesByContext = new Map<string, Map<string, number[]>>();

  static of(source: SourceDocument): LeafIndex {
    const index = indexes.get(source) ?? new LeafIndex(source);
    indexes.set(source, index);
    return index;
  }

  private constructor({ leaves }: SourceDocument) {
    this.excerpts = leaves.map(excerptsOf);
    this.keys = this.excerpts.map(({ text }) => keyOf(text));
    this.keys.forEach((key, leaf) => append(this.copies, key, leaf));
    this.landmarks = new Int32Array(leaves.length).fill(-1);
    for (let leaf = 1; leaf < leaves.length; leaf++) {
      this.landmarks[leaf] = this.copiesOf(this.keys[leaf - 1]).length === 1 ? leaf - 1 : this.landmarks[leaf - 1];
    }
  }

  anchorOf(leaf: number): Anchor {
    const { text } = this.excerpts[leaf];
    const at = { leaf, before: this.excerpts[leaf - 1]?.last ?? '', after: this.excerpts[leaf + 1]?.first ?? '' };
    const copies = this.copiesOf(this.keys[leaf]);
    if (copies.length === 1) return { text, at };
    const landmark = this.landmarks[leaf];
    const copy = firstFrom(copies, leaf) + 1;
    return { text, at: { ...at, copy, of: copies.length, under: this.excerpts[landmark]?.text ?? '', nth: copy - firstFrom(copies, landmark) } };
  }

  /** The leaf with the anchor's text, if it is clear which. A decision never moves to a twin of a leaf that is gone. */
  find({ text, at }: Anchor): number | undefined {
    const key = keyOf(text);
    const copies = this.copiesOf(key);
    if (copies.length === 0 || (copies.length === 1 && at.of === undefined)) return copies[0];

    const [before, after, under] = [at.before, at.after, at.under ?? ''].map(keyOf);
    const landmark = this.copiesOf(under);
    const byCount = copies[Math.min(at.copy ?? 1, copies.length) - 1];
    const byLandmark: number | undefined = copies[firstFrom(copies, under ? (landmark[0] ?? Infinity) : 0) + (at.nth ?? 1) - 1];
    const expected = byLandmark ?? byCount;
    const contexts = this.contextsOf(key);
    const byContext = [`${before}\n${after}`, `${before}\n*`, `*\n${after}`].flatMap((context) => {
      const leaves = contexts.get(context) ?? [];
      const next = firstFrom(leaves, expected);
      return leaves.slice(Math.max(0, next - 1), next + 1);
    });

    const mayBeGone = copies.length < (at.of ?? 1);
    const scored = [...new Set([expected, byCount, ...byContext])].map((leaf) => {
      const now = this.anchorOf(leaf).at;
      const sides = Number(keyOf(now.before) === before) + Number(keyOf(now.after) === after);
      const sameLandmark = at.under !== undefined && keyOf(this.excerpts[this.landmarks[leaf]]?.text ?? '') === under;
      const sameNth = sameLandmark && (now.nth ?? 1) === at.nth;
      const sameCount = at.of !== undefined && now.of === at.of && now.copy === at.copy;
      const credible = !mayBeGone || (sameLandmark && sides + Number(sameNth) >= 2);
      return { leaf, score: credible ? sides + Number(sameLandmark) * 0.5 + Number(sameNth) + Number(sameCount) * 1.25 : 0 };
    });
    const [best, second] = scored.sort((first, other) => other.score - first.score);
    return best.score >= 1 && (best.score >= 2 || best.score > (second?.score ?? 0)) ? best.leaf : undefined;
  }

  private copiesOf(key: string): number[] {
    return this.copies.get(key) ?? [];
  }

  /** The copies of one text, by both their neighbours and by each alone. */
  private contextsOf(key: string): Map<string, number[]> {
    const known = this.copiesByContext.get(key);
    if (known) return known;
    const contexts = new Map<string, number[]>();
    for (const leaf of this.copiesOf(key)) {
      const before = keyOf(this.excerpts[leaf - 1]?.last ?? '');
      const after = keyOf(this.excerpts[leaf + 1]?.first ?? '');
      for (const context of [`${before}\n${after}`, `${before}\n*`, `*\n${after}`]) append(contexts, context, leaf);
    }
    this.copiesByContext.set(key, contexts);
    return contexts;
  }
}

const CONTEXT_WORDS = 3;
const wordIndexes = new WeakMap<Leaf, WordIndex>();

/** The words of one leaf's text, by which spans and splits are anchored. */
export class WordIndex {
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private readonly keys: string[] = [];
  private readonly places = new Map<string, number[]>();

  static of(leaf: Leaf): WordIndex {
    const index = wordIndexes.get(leaf) ?? new WordIndex(leaf.text);
    wordIndexes.set(leaf, index);
    return index;
  }

  private constructor(private readonly text: string) {
    scanWords(text, 0, text.length, (start, end) => {
      const key = wordKey(text.slice(start, end));
      append(this.places, key, this.keys.length);
      this.starts.push(start);
      this.ends.push(end);
      this.keys.push(key);
    });
  }

  /** The whole words that the range touches. Undefined if there are none. */
  snap({ start, end }: Range): Range | undefined {
    const first = firstFrom(this.ends, start + 1);
    const last = firstFrom(this.starts, end) - 1;
    return first <= last ? { start: this.starts[first], end: this.ends[last] } : undefined;
  }

  /** The range must be one of whole words. */
  anchorOf({ start, end }: Range): WordsAnchor {
    const words = this.text.slice(start, end).replace(/\s+/g, ' ');
    const occurrences = this.occurrences(splitWords(words).map(wordKey));
    if (occurrences.length === 1) return { words };
    const first = firstFrom(this.starts, start);
    const before = this.text.slice(this.starts[Math.max(0, first - CONTEXT_WORDS)], start).replace(/\s+/g, ' ').trim();
    return { words, before, nth: occurrences.indexOf(first) + 1 };
  }

  /** The anchor for the place where a word begins: that word and the next few. */
  anchorFrom(start: number): WordsAnchor {
    const last = Math.min(firstFrom(this.starts, start) + CONTEXT_WORDS, this.ends.length) - 1;
    return this.anchorOf({ start, end: this.ends[last] });
  }

  find({ words, before, nth = 1 }: WordsAnchor): Range | undefined {
    const keys = splitWords(words).map(wordKey);
    const occurrences = this.occurrences(keys);
    const context = splitWords(before ?? '').map(wordKey);
    const inContext = (first: number) => (context.length === 0 ? first === 0 : this.holds(context, first - context.length));
    const counted: number | undefined = occurrences[nth - 1];
    const first = before === undefined || (counted !== undefined && inContext(counted)) ? counted : (occurrences.find(inContext) ?? counted);
    return first === undefined ? undefined : { start: this.starts[first], end: this.ends[first + keys.length - 1] };
  }

  private occurrences(keys: string[]): number[] {
    const places = this.places.get(keys[0]) ?? [];
    return keys.length === 1 ? places : places.filter((first) => this.holds(keys, first));
  }

  private holds(keys: string[], first: number): boolean {
    return keys.every((key, index) => this.keys[first + index] === key);
  }
}

export function append<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** The index of the first of the ascending numbers that is at least `value`. */
export function firstFrom(numbers: ArrayLike<number>, value: number): number {
  return bisect(0, numbers.length, (index) => numbers[index] >= value);
}

/** Editors swap straight and curly quotation marks, and hyphens and dashes. */
function wordKey(word: string): string {
  return word.normalize('NFKC').toLowerCase().replace(/['‘’“”„«»]/, '"').replace(/\p{Pd}/u, '-');
}
