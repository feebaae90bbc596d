import { mix } from '../../ml/hash';
import { type Frame, hostOf } from '../decode/frame';
import { Cue, type Features, magnitude, mix3 } from './cues';
import type { Reading } from './reading';
import { IN_MARKER, Shape, SPACE_BEFORE, type Words } from './words';

/** In words, which keeps the work for each word bounded. */
const REACH = 80;
const STOPS = ['.', '?', '!'].map((sign) => sign.charCodeAt(0));
/** Of the text between two spaces: a web address, a mail address, a DOI, a range, other numbers, a compound. */
const PATTERNS = [/:\/\/|^www\./, /@/, /\b10\.\d{4,}\//, /^\d+[-–]\d/, /^\d/, /\w[-/]\w/];
/** These occur in fields of any kind. */
const UNTELLING_SHAPES = (1 << Shape.Upper) | (1 << Shape.MixedCase);

/** Whether the open element cuts its leaf into fields, as the parts of a reference or of a line of authors do. */
export function isInFields({ words, facts }: Reading, frame: Frame): boolean {
  const host = hostOf(frame);
  const leaf = words.leaf[host.word];
  return !host.type.mixed || (host.word > words.first[leaf] && !facts[leaf].box.box.preformatted && !(words.flags[host.word - 1] & IN_MARKER));
}

/** The evidence of the field extractor, at the sizes of the phrase between two signs, the sentence, and the rest of the leaf. */
export function addPhraseFeatures(reading: Reading, word: number, out: Features): void {
  const { words } = reading;
  const end = Math.min(words.first[words.leaf[word] + 1], word + REACH);
  const marks = reading.wordMarks(word);
  const isSentence = beginsSentence(words, word);
  const joint = mix3(words.isSign(word - 1) ? words.shape[word - 1] : 0, words.flags[word] & SPACE_BEFORE, Number(isSentence));
  out.add(Cue.Position, 20, joint);
  out.add(Cue.Position, 21, mix(Number(isSentence), Number(marks !== 0)));
  if (words.isSign(word) || !(words.isSign(word - 1) || marks !== reading.marksBefore(word))) return;

  const phraseEnd = nextStart(words, word, end, beginsPhrase);
  const sentenceEnd = nextStart(words, word, end, beginsSentence);
  const phrase = outline(words, word, phraseEnd);
  const nextPhrase = outline(words, phraseEnd, nextStart(words, phraseEnd, end, beginsPhrase));
  const chunk = words.text(word, nextStart(words, word, end, isSpaced) - 1);
  const isWhole = Number(isSentence && isSetAlike(reading, word, sentenceEnd));
  out.add(Cue.Spelling, 40, phrase);
  out.add(Cue.Spelling, 41, mix(phrase, joint));
  out.add(Cue.Spelling, 42, mix(Number(isSentence), wording(words, word, phraseEnd)));
  out.add(Cue.Spelling, 43, mix(joint, PATTERNS.findIndex((pattern) => pattern.test(chunk))));
  out.add(Cue.After, 40, mix(joint, nextPhrase));
  out.add(Cue.After, 41, mix(phrase, nextPhrase));
  out.add(Cue.Format, 40, mix(marks, isWhole));
  out.add(Cue.After, 42, mix3(marks, isWhole, sentenceEnd < end ? mix(words.shape[sentenceEnd], reading.wordMarks(sentenceEnd)) : 0));
  addWayToYear(reading, word, sentenceEnd, end, out);
}

/** How many sentences stand before the next that opens with a year, and how they are set. An italic one shows that the journal is still to come. */
function addWayToYear(reading: Reading, word: number, from: number, end: number, out: Features): void {
  const { words } = reading;
  let [start, sentences, setOff] = [from, 0, 0];
  for (; start < end && words.shape[start] !== Shape.FourDigits; sentences++) {
    const next = nextStart(words, start, end, beginsSentence);
    if (isSetAlike(reading, start, next)) setOff |= reading.wordMarks(start);
    start = next;
  }
  out.add(Cue.After, 43, mix(reading.wordMarks(word), setOff));
  out.add(Cue.After, 44, mix(Number(beginsSentence(words, word)), start < end ? Math.min(sentences, 3) : -1));
}

function isSpaced(words: Words, word: number): boolean {
  return (words.flags[word] & SPACE_BEFORE) !== 0;
}

/** The full stop of an initial ends no phrase where another initial follows. */
function beginsPhrase(words: Words, word: number): boolean {
  return isSpaced(words, word) && words.isSign(word - 1) && !(isInitial(words, word - 2) && isInitial(words, word));
}

function beginsSentence(words: Words, word: number): boolean {
  return STOPS.includes(words.shape[word - 1]) && words.shape[word] !== Shape.Lower && beginsPhrase(words, word);
}

function isInitial(words: Words, word: number): boolean {
  return words.shape[word] === Shape.Initial && words.shape[word + 1] === STOPS[0];
}

function nextStart(words: Words, from: number, end: number, begins: (words: Words, word: number) => boolean): number {
  let word = from + 1;
  while (word < end && !begins(words, word)) word++;
  return Math.min(word, end);
}

function isSetAlike(reading: Reading, from: number, end: number): boolean {
  const marks = reading.wordMarks(from);
  for (let word = from + 1; word < end; word++) if (!reading.words.isSign(word) && (reading.wordMarks(word) & marks) !== marks) return false;
  return true;
}

/** Which shapes of word a stretch has, and its length. */
function wording(words: Words, from: number, end: number): number {
  let [shapes, count] = [0, 0];
  for (let word = from; word < end; word++) {
    if (words.isSign(word)) continue;
    shapes |= 1 << Math.min(words.shape[word], Shape.Digit);
    count++;
  }
  return mix(shapes & ~UNTELLING_SHAPES, Math.min(magnitude(count), 4));
}

function outline(words: Words, from: number, end: number): number {
  return from < end ? mix3(wording(words, from, end), words.shape[from], words.shape[end - 1]) : 0;
}
