import { mix } from '../../ml/hash';
import { termKey } from './memory';
import type { Reading } from './reading';
import { hashWord, RUN_START, Shape, SPACE_BEFORE, type Words } from './words';

const LONGEST_SPAN = 60;
const LONGEST_COMPOUND = 12;

/** What might be tagged from a word on: a stretch that is set off, or else a compound such as `apt-get`. */
export class Term {
  last = 0;
  /** The marks that set it off, or 0. */
  look = 0;
  /** Equal for equal words, however they are set. */
  text = 0;
  /** By which it is remembered. */
  key = 0;

  read(reading: Reading, word: number): this {
    const { words } = reading;
    const marks = words.flags[word] & RUN_START ? reading.wordMarks(word) : 0;
    const before = marks && reading.marksBefore(word);
    this.look = marks & ~before || (marks === before ? marks : 0);
    this.last = this.look ? spanEnd(reading, word, marks & ~before) : compoundEnd(words, word);
    this.text = stretchHash(words, word, this.last);
    this.key = termKey(this.text, words.shape[word], this.look !== 0);
    return this;
  }
}

/** By which a word of a term is remembered. Its digits are left out, so that `sda1` is like `sda2`. */
export function partKey(words: Words, word: number, formatted: boolean): number {
  const hash = words.shape[word] === Shape.WithDigits ? hashWord(words.text(word).replace(/\d+/g, '')) : words.hash[word];
  return termKey(hash, 0, formatted);
}

/** The last word that still has the marks which begin at this one. With no such marks, the last of its run. */
export function spanEnd(reading: Reading, word: number, marks: number): number {
  const { words } = reading;
  const limit = Math.min(words.first[words.leaf[word] + 1] - 1, word + LONGEST_SPAN);
  let last = word;
  for (; last < limit; last++) {
    if (!(words.flags[last + 1] & RUN_START)) continue;
    const next = reading.wordMarks(last + 1);
    if (!marks || (next & reading.marksBefore(last + 1) & marks) !== marks || next === reading.wordMarks(last)) break;
  }
  return last;
}

/** The last word of a compound, without the punctuation after it. */
export function compoundEnd(words: Words, word: number): number {
  let last = word;
  for (let next = word + 1; next < words.count && next < word + LONGEST_COMPOUND && !(words.flags[next] & (SPACE_BEFORE | RUN_START)); next++) {
    if (!words.isSign(next)) last = next;
  }
  return last;
}

export function stretchHash(words: Words, from: number, to: number): number {
  let hash = words.hash[from];
  for (let word = from + 1; word <= to; word++) hash = mix(hash, words.hash[word]);
  return hash;
}
