import { hashText, mix } from '../../ml/hash';
import { Cue, type Features, magnitude, mix3 } from './cues';
import { lettersOf, linkKind } from './leaf';
import type { Reading } from './reading';
import { IN_MARKER, LINE_START, RUN_START, SPACE_BEFORE, type Words } from './words';

const LONGEST_SPAN = 60;
const LONGEST_COMPOUND = 12;
const SPELT_CHARACTERS = 24;

/** A word with its neighbours and, where a run begins, the whole run. Returns how many features lead the list as the telling ones. */
export function addWordFeatures(reading: Reading, word: number, out: Features): number {
  const { words } = reading;
  const leaf = words.leaf[word];
  const facts = reading.facts[leaf];
  const first = words.first[leaf];
  const end = words.first[leaf + 1];
  const hash = (at: number) => (at >= first && at < end ? words.hash[at] : 0);
  const shape = (at: number) => (at >= first && at < end ? 2 * words.shape[at] + (words.flags[at] & SPACE_BEFORE) : 0);
  const flags = words.flags[word];
  const { link, object, style } = words.runOf(word);
  const marks = reading.wordMarks(word);
  const before = reading.marksBefore(word);
  const kind = object ? hashText(object.kind) : 0;
  const runStart = flags & RUN_START;

  out.add(Cue.Prior, 1, kind);
  out.add(Cue.Format, 10, mix3(marks, before, runStart));
  out.add(Cue.Format, 11, mix3(marks & ~before, runStart, kind));
  out.add(Cue.Format, 12, mix3(marks & ~facts.common, facts.common, facts.box.role));
  out.add(Cue.Wording, 10, hash(word));
  out.add(Cue.Spelling, 0, mix(shape(word), flags & (IN_MARKER | LINE_START)));
  out.add(Cue.Spelling, 1, mix(shape(word - 1), shape(word)));
  out.add(Cue.Spelling, 2, mix3(shape(word), shape(word + 1), shape(word + 2)));
  out.add(Cue.Spelling, 3, mix3(shape(word - 2), shape(word - 1), shape(word)));
  out.add(Cue.Spelling, 4, mix3(shape(word + 1), shape(word + 2), shape(word + 3)));
  out.add(Cue.Before, 10, hash(word - 1));
  out.add(Cue.After, 10, hash(word + 1));
  out.add(Cue.After, 11, mix(shape(word), word + 1 < end ? reading.wordMarks(word + 1) : -1));
  const telling = out.count;

  out.add(Cue.Position, 10, mix(Math.min(magnitude(word - first), 6), facts.look));
  out.add(Cue.Position, 11, mix(Math.min(magnitude(end - 1 - word), 4), shape(word)));
  out.add(Cue.Position, 12, mix3(flags & IN_MARKER, Math.sign(facts.level), 0));
  out.add(Cue.Opening, 10, mix(hash(reading.afterMarker(leaf)), Math.min(word - first, 8)));
  out.add(Cue.Before, 11, mix(hash(word - 1), hash(word - 2)));
  out.add(Cue.Before, 12, hash(word - 2));
  out.add(Cue.Wording, 11, mix(hash(word), hash(word + 1)));
  out.add(Cue.Wording, 12, mix(hash(word - 1), hash(word)));
  if (style.name) out.add(Cue.Format, 13, mix(hashText(style.name), runStart));
  if (style.color || style.background) out.add(Cue.Format, 14, mix3(hashText(style.color), hashText(style.background), runStart));

  const formatted = runStart && (marks & ~before || (marks && marks === before));
  const last = formatted ? spanEnd(reading, word, marks & ~before) : compoundEnd(words, word);
  // Formatted and plain stretches share their spelling, since a term is the same term however it is set.
  const look = formatted ? marks & ~before || marks : 0;
  const whole = stretchHash(words, word, last);
  out.add(Cue.Wording, 13, whole);
  out.add(Cue.Wording, 14, mix(look, whole));
  out.add(Cue.Spelling, 5, mix(look, stretchShape(words, word, last)));
  out.add(Cue.After, 12, mix(look, hash(last + 1)));
  out.add(Cue.After, 13, mix(look, hash(last + 2)));
  out.add(Cue.After, 14, mix3(look, hash(last + 1), hash(last + 2)));
  out.add(Cue.Before, 13, mix3(look, hash(word - 1), hash(last + 1)));
  if (formatted) addSpanFeatures(reading, word, last, look, out);
  if (link !== undefined && runStart) addLinkFeatures(reading, word, last, link, out);
  if (object?.kind === 'image') out.add(Cue.Link, 14, mix(lettersOf(object.address), Number(facts.isImage)));
  return telling;
}

/** Equal for stretches that are set alike. One that is not set off is known by its first word. */
export function spanLook(reading: Reading, word: number): number {
  const { style, link } = reading.words.runOf(word);
  const marks = reading.wordMarks(word);
  if (!(marks & ~reading.marksBefore(word))) return mix(marks, reading.words.hash[word]);
  return mix3(marks, hashText(style.name), link === undefined ? 0 : linkKind(link));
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

/** The last word of a compound such as `apt-get`, without the punctuation after it. */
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

/** The shapes of its first four words and its last. */
function stretchShape(words: Words, from: number, to: number): number {
  let shape = words.shape[from];
  for (let word = from + 1; word <= to && word < from + 4; word++) shape = mix3(shape, words.shape[word], words.flags[word] & SPACE_BEFORE);
  return mix(shape, words.shape[to]);
}

function addSpanFeatures(reading: Reading, word: number, last: number, look: number, out: Features): void {
  const { words } = reading;
  const leaf = words.leaf[word];
  const first = words.first[leaf];
  const end = words.first[leaf + 1];
  out.add(Cue.Wording, 15, mix(look, words.hash[word]));
  out.add(Cue.Wording, 16, mix3(look, words.hash[last], last > word ? words.shape[last - 1] : 0));
  out.add(Cue.Spelling, 6, mix(look, words.shape[word]));
  out.add(Cue.Length, 10, mix3(look, magnitude(last - word), Number(word === first) + 2 * Number(last === end - 1)));
  out.add(Cue.Before, 14, mix(look, word > first ? words.hash[word - 1] : 0));
  out.add(Cue.Block, 10, mix(look, reading.facts[leaf].box.role));
  out.add(Cue.Format, 15, mix(look, last + 1 < end ? reading.wordMarks(last + 1) : -1));
  let inner = 0;
  for (let at = word; at <= last; at++) {
    if (words.flags[at] & RUN_START) inner |= reading.wordMarks(at) ^ reading.wordMarks(word);
    if (at > word && at < word + 10) out.add(Cue.Wording, 17, mix(look, words.hash[at]));
  }
  out.add(Cue.Format, 16, mix3(look, inner, reading.wordMarks(word)));
  for (let at = Math.max(first, word - 5); at < word; at++) out.add(Cue.Before, 15, mix(look, words.hash[at]));
  for (let at = last + 1; at < end && at <= last + 4; at++) out.add(Cue.After, 15, mix(look, words.hash[at]));
  const { text } = reading.source.leaves[leaf];
  const stop = Math.min(words.end[last], words.start[word] + SPELT_CHARACTERS);
  for (let at = words.start[word]; at + 3 <= stop; at += 1) out.add(Cue.Spelling, 7, hashText(text, at, at + 3));
}

function addLinkFeatures(reading: Reading, word: number, last: number, link: string, out: Features): void {
  const kind = linkKind(link);
  const text = reading.words.text(word, last);
  out.add(Cue.Link, 10, kind);
  out.add(Cue.Link, 11, mix(kind, text === link ? 1 : link.endsWith(text) ? 2 : 0));
  out.add(Cue.Link, 12, mix(kind, reading.words.hash[word]));
  if (link.startsWith('#')) out.add(Cue.Link, 13, lettersOf(link));
}
