import { bisect } from '../../document/lists';
import type { Leaf, Run } from '../../document/source';
import { scanWords } from '../../document/words';
import { HASH_PRIME, HASH_SEED } from '../../ml/hash';

/** Bits of `Words.flags`. */
export const SPACE_BEFORE = 1;
export const LINE_START = 2;
export const RUN_START = 4;
export const IN_MARKER = 8;
export const IS_OBJECT = 16;

/** The shapes of words. That of a sign is its character code, which is larger than these. */
export enum Shape { Lower = 1, Capitalised, Upper, Initial, MixedCase, WithDigits, Digit, TwoDigits, ThreeDigits, FourDigits, Digits }

/** The words of a document, numbered through all its leaves. A change of run also ends a word. */
export class Words {
  readonly count: number;
  /** Leaf i has the words from `first[i]` up to `first[i + 1]`. */
  readonly first: Int32Array;
  readonly leaf: Int32Array;
  /** The index among its leaf's runs. */
  readonly run: Int32Array;
  /** Offsets into the leaf's text. */
  readonly start: Int32Array;
  readonly end: Int32Array;
  /** Blind to letter case. */
  readonly hash: Int32Array;
  readonly shape: Uint16Array;
  readonly flags: Uint8Array;

  constructor(readonly leaves: readonly Leaf[]) {
    let count = 0;
    const countWord = () => count++;
    for (const { text, runs } of leaves) for (const run of runs) scanWords(text, run.start, run.end, countWord);
    this.count = count;
    this.first = new Int32Array(leaves.length + 1);
    this.leaf = new Int32Array(count);
    this.run = new Int32Array(count);
    this.start = new Int32Array(count);
    this.end = new Int32Array(count);
    this.hash = new Int32Array(count);
    this.shape = new Uint16Array(count);
    this.flags = new Uint8Array(count);
    leaves.forEach((leaf, index) => this.addLeaf(leaf, index));
  }

  runOf(word: number): Run {
    return this.leaves[this.leaf[word]].runs[this.run[word]];
  }

  /** The text from the start of one word to the end of another in the same leaf. */
  text(from: number, to = from): string {
    return this.leaves[this.leaf[from]].text.slice(this.start[from], this.end[to]);
  }

  isSign(word: number): boolean {
    return this.shape[word] > Shape.Digits;
  }

  /** The first word of the leaf that ends after the offset, or the next leaf's first word. */
  at(leaf: number, offset: number): number {
    return bisect(this.first[leaf], this.first[leaf + 1], (word) => this.end[word] > offset);
  }

  private addLeaf({ text, runs, typedMarker = 0, box }: Leaf, index: number): void {
    const first = this.first[index];
    let word = first;
    let run = 0;
    const add = (start: number, end: number) => {
      const gap = word === first ? -1 : this.end[word - 1];
      let flags = start < typedMarker ? IN_MARKER : 0;
      if (gap < start) flags |= SPACE_BEFORE;
      if (gap < 0 || (box.preformatted && gap < start && text.slice(gap, start).includes('\n'))) flags |= LINE_START;
      if (gap < 0 || this.run[word - 1] !== run) flags |= RUN_START;
      if (runs[run].object) flags |= IS_OBJECT;
      this.leaf[word] = index;
      this.run[word] = run;
      this.start[word] = start;
      this.end[word] = end;
      this.spell(word, text, start, end);
      this.flags[word++] = flags;
    };
    for (; run < runs.length; run++) scanWords(text, runs[run].start, runs[run].end, add);
    this.first[index + 1] = word;
  }

  /** Its hash, as `hashWord` gives it, and its shape, in one pass over the characters. */
  private spell(word: number, text: string, start: number, end: number): void {
    let hash = HASH_SEED;
    let digits = 0;
    let capitals = 0;
    for (let i = start; i < end; i++) {
      const code = text.charCodeAt(i);
      const lower = lowerCases[code] || lowerCase(code);
      hash = Math.imul(hash ^ lower, HASH_PRIME);
      if (lower !== code) capitals++;
      else if (code >= 48 && code <= 57) digits++;
    }
    this.hash[word] = hash;
    this.shape[word] = digits || capitals || end - start === 1 ? shapeOf(text[start], end - start, digits, capitals) : Shape.Lower;
  }
}

export function hashWord(text: string, start = 0, end = text.length): number {
  let hash = HASH_SEED;
  for (let i = start; i < end; i++) hash = Math.imul(hash ^ lowerCase(text.charCodeAt(i)), HASH_PRIME);
  return hash;
}

const lowerCases = new Uint16Array(0x10000);

function lowerCase(code: number): number {
  return (lowerCases[code] ||= String.fromCharCode(code).toLowerCase().charCodeAt(0));
}

function shapeOf(first: string, length: number, digits: number, capitals: number): number {
  if (digits) return digits < length ? Shape.WithDigits : Shape.Digit + Math.min(length, 5) - 1;
  const initial = first.charCodeAt(0);
  if (capitals === length) return length === 1 ? Shape.Initial : Shape.Upper;
  if (capitals) return capitals === 1 && lowerCase(initial) !== initial ? Shape.Capitalised : Shape.MixedCase;
  const isLetter = initial < 128 ? initial >= 97 && initial <= 122 : /[\p{L}\p{N}]/u.test(first);
  return isLetter ? Shape.Lower : Math.max(initial, 32);
}
