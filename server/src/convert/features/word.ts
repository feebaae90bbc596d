import { hashText, mix } from '../../ml/hash';
import { Cue, type Features, magnitude, mix3 } from './cues';
import { gapBefore } from './gaps';
import { lettersOf, linkKind } from './leaf';
import { type Memory, Plain, termKey } from './memory';
import type { Reading } from './reading';
import { partKey, Term } from './terms';
import { hashWord, IN_MARKER, LINE_START, RUN_START, SPACE_BEFORE, type Words } from './words';

const LOOK_AHEAD = 40;
const [COLON, FULL_STOP] = [':', '.'].map((sign) => sign.charCodeAt(0));
const PARTS = 12;
const LONGEST_LIST = 6;
const JOINERS = [',', 'and', 'or'].map((joiner) => hashWord(joiner));
const [term, neighbour] = [new Term(), new Term()];

/** A word with its neighbours and, where a run begins, the whole run. Returns how many features lead the list as the telling ones. */
export function addWordFeatures(reading: Reading, memory: Memory, word: number, out: Features): number {
  const { words } = reading;
  const leaf = words.leaf[word];
  const facts = reading.facts[leaf];
  const first = words.first[leaf];
  const end = words.first[leaf + 1];
  const hashAt = (at: number) => (at >= first && at < end ? words.hash[at] : 0);
  const shapeAt = (at: number) => (at >= first && at < end ? 2 * words.shape[at] + (words.flags[at] & SPACE_BEFORE) : 0);
  const hash = words.hash[word], hashBefore = hashAt(word - 1), hashAfter = hashAt(word + 1);
  const shape = shapeAt(word), shapeBefore = shapeAt(word - 1), shapeAfter = shapeAt(word + 1);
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
  out.add(Cue.Wording, 10, hash);
  out.add(Cue.Spelling, 0, mix(shape, flags & (IN_MARKER | LINE_START)));
  out.add(Cue.Spelling, 1, mix(shapeBefore, shape));
  out.add(Cue.Spelling, 2, mix3(shape, shapeAfter, shapeAt(word + 2)));
  out.add(Cue.Spelling, 3, mix3(shapeAt(word - 2), shapeBefore, shape));
  out.add(Cue.Spelling, 4, mix3(shapeAfter, shapeAt(word + 2), shapeAt(word + 3)));
  out.add(Cue.Before, 10, hashBefore);
  out.add(Cue.After, 10, hashAfter);
  out.add(Cue.After, 11, mix(shape, word + 1 < end ? reading.wordMarks(word + 1) : -1));
  out.add(Cue.Spelling, 8, mix3(shape, shapeAfter, 0));
  const afterStop = word > first && (words.shape[word - 1] === FULL_STOP || words.shape[word - 1] === COLON) && flags & SPACE_BEFORE;
  out.add(Cue.Position, 13, afterStop ? mix3(gapBefore(reading, word), words.shape[word - 1], words.shape[word]) : 0);
  const { last, look, text: whole, key } = term.read(reading, word);
  const verdict = memory.verdict(key);
  const beyond = hashAt(last + 1);
  out.add(Cue.Memory, 0, mix(verdict, Math.sign(look)));
  const telling = out.count;
  if (afterStop) out.add(Cue.Position, 14, gapBefore(reading, word));

  out.add(Cue.Position, 10, mix(Math.min(magnitude(word - first), 6), facts.look));
  out.add(Cue.Position, 11, mix(Math.min(magnitude(end - 1 - word), 4), shape));
  out.add(Cue.Position, 12, mix3(flags & IN_MARKER, Math.sign(facts.level), 0));
  out.add(Cue.Opening, 10, mix(hashAt(reading.afterMarker(leaf)), Math.min(word - first, 8)));
  out.add(Cue.Before, 11, mix(hashBefore, hashAt(word - 2)));
  out.add(Cue.Before, 12, hashAt(word - 2));
  out.add(Cue.Wording, 11, mix(hash, hashAfter));
  out.add(Cue.Wording, 12, mix(hashBefore, hash));
  if (style.name) out.add(Cue.Format, 13, mix(hashText(style.name), runStart));
  if (style.color || style.background) out.add(Cue.Format, 14, mix3(hashText(style.color), hashText(style.background), runStart));

  out.add(Cue.Memory, 1, mix(verdict, look));
  out.add(Cue.Memory, 2, mix(memory.verdict(termKey(whole, words.shape[word], !look)), look));
  out.add(Cue.Memory, 3, mix3(verdict, look, beyond));
  out.add(Cue.Memory, 4, mix3(verdict, look, hashBefore));
  out.add(Cue.Memory, 5, mix3(verdict, look, mix(words.shape[word], Math.min(last - word, 3))));
  out.add(Cue.Wording, 13, whole);
  out.add(Cue.Wording, 14, mix(look, whole));
  out.add(Cue.Spelling, 5, mix(look, stretchShape(words, word, last)));
  out.add(Cue.After, 12, mix(look, beyond));
  out.add(Cue.After, 13, mix(look, hashAt(last + 2)));
  out.add(Cue.After, 14, mix3(look, beyond, hashAt(last + 2)));
  out.add(Cue.Before, 13, mix3(look, hashBefore, beyond));
  if (look) addSpanFeatures(reading, word, last, look, out);
  if (look || (verdict !== Plain.Common && !words.isSign(word))) {
    addTermFeatures(reading, memory, word, out);
    addListFeatures(reading, memory, word, out);
  }
  if (runStart || (word > first && words.isSign(word - 1))) addLookAhead(reading, word, out);
  if (link !== undefined && runStart) addLinkFeatures(reading, word, last, link, out);
  if (object?.kind === 'image') out.add(Cue.Link, 14, mix(lettersOf(object.address), Number(facts.isImage)));
  return telling;
}

/** Equal for stretches that are set alike. One that is not set off is known by the kind of block that it is in. */
export function spanLook(reading: Reading, word: number): number {
  const { style, link } = reading.words.runOf(word);
  const marks = reading.wordMarks(word);
  if (!(marks & ~reading.marksBefore(word))) return mix(marks, reading.facts[reading.words.leaf[word]].box.role);
  return mix3(marks, hashText(style.name), link === undefined ? 0 : linkKind(link));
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
  }
  out.add(Cue.Format, 16, mix3(look, inner, reading.wordMarks(word)));
}

/** Its spelling, and what the lessons make of its parts. */
function addTermFeatures(reading: Reading, memory: Memory, word: number, out: Features): void {
  const { words } = reading;
  const { last, look } = term;
  const { text } = reading.source.leaves[words.leaf[word]];
  out.add(Cue.Spelling, 9, mix(look, hashText(text, words.start[word], Math.min(words.end[last], words.start[word] + 3))));
  out.add(Cue.Spelling, 10, mix(look, hashText(text, Math.max(words.start[word], words.end[last] - 3), words.end[last])));
  const start = out.count;
  let signs = 0;
  for (let at = word; at <= last && at < word + PARTS; at++) {
    if (words.isSign(at)) {
      signs |= 1 << words.shape[at] % 31;
      if (look) out.addOnce(start, Cue.Spelling, 14, mix3(look, words.shape[at], at === word ? -1 : Math.min(last - at, 2)));
    } else {
      out.addOnce(start, Cue.Memory, 6, mix(look, memory.verdict(partKey(words, at, look !== 0))));
    }
    if (at > word && words.flags[at] & SPACE_BEFORE) signs |= 1 << 31;
  }
  out.add(Cue.Spelling, 11, mix3(look, signs, words.isSign(word) ? words.shape[word] : 0));
  out.add(Cue.Spelling, 12, mix3(look, words.shape[word], words.shape[last]));
  out.add(Cue.Spelling, 13, mix3(look, last > word ? words.shape[last - 1] : 0, Math.min(words.end[last] - words.start[last], 6)));
}

/** The words on either side of the list that it stands in, as "files" after "a, b and c", and the list's next term. */
function addListFeatures(reading: Reading, memory: Memory, word: number, out: Features): void {
  const { words } = reading;
  const { last, look } = term;
  const first = words.first[words.leaf[word]];
  const end = words.first[words.leaf[word] + 1];
  const joins = (at: number) => at >= first && at < end && JOINERS.includes(words.hash[at]);
  let after = last + 1;
  for (let items = 0; joins(after) && items < LONGEST_LIST; items++) {
    const next = joins(after + 1) ? after + 2 : after + 1;
    if (next >= end || neighbour.read(reading, next).look !== look) break;
    const verdict = memory.verdict(neighbour.key);
    if (!look && verdict === Plain.Common) break;
    if (items === 0) out.add(Cue.After, 20, mix(look, verdict));
    after = neighbour.last + 1;
  }
  out.add(Cue.After, 21, mix(look, after < end ? words.hash[after] : 0));
}

/** How far the next full stop and the next change of format are, and what follows them. That tells the fields of a reference apart. */
function addLookAhead(reading: Reading, word: number, out: Features): void {
  const { words } = reading;
  const end = Math.min(words.first[words.leaf[word] + 1], word + LOOK_AHEAD);
  const marks = reading.wordMarks(word);
  let stop = end;
  let change = end;
  let again = 0;
  for (let at = end - 1; at > word; at--) {
    if (words.shape[at] === FULL_STOP) stop = at;
    if (!(words.flags[at] & RUN_START)) continue;
    if (reading.wordMarks(at) !== marks) change = at;
    else again = 1;
  }
  const shapeAt = (at: number) => (at < end ? words.shape[at] : 0);
  out.add(Cue.After, 16, mix3(words.shape[word], magnitude(stop - word), marks));
  out.add(Cue.After, 17, mix3(marks, shapeAt(stop + 1), stop + 1 < end ? reading.wordMarks(stop + 1) : -1));
  out.add(Cue.After, 18, mix3(marks, again, Math.sign(change - stop)));
  out.add(Cue.After, 19, mix3(marks, shapeAt(change), shapeAt(change + 1)));
}

function addLinkFeatures(reading: Reading, word: number, last: number, link: string, out: Features): void {
  const kind = linkKind(link);
  const text = reading.words.text(word, last);
  out.add(Cue.Link, 10, kind);
  out.add(Cue.Link, 11, mix(kind, text === link ? 1 : link.endsWith(text) ? 2 : 0));
  out.add(Cue.Link, 12, mix(kind, reading.words.hash[word]));
  if (link.startsWith('#')) out.add(Cue.Link, 13, lettersOf(link));
}
