import { SUPERSCRIPT } from '../../document/source';
import { mix } from '../../ml/hash';
import type { Frame } from '../decode/frame';
import type { Position } from '../decode/scorer';
import { mix3 } from './cues';
import { lostMarks } from './frame';
import { LINKED, type Reading } from './reading';
import { IN_MARKER, IS_OBJECT, RUN_START, Shape } from './words';

/** A situation is routine once this many steps have been taken in it, all the same. */
const ROUTINE = 40;

/** What is never in doubt, so that it need not be scored. Plain data. */
export interface Routines {
  /** By `situationOf`: the class of the one step that is ever taken there. */
  steps: Map<number, number>;
  /** The words that the lessons drop from leaves that they keep, by `keyOf`. */
  droppedWords: Set<number>;
}

/** A coarse view of a step: the open element, and how the format changes here. */
export function situationOf(reading: Reading, frame: Frame, { word, first }: Position): number {
  const { words, facts } = reading;
  const fresh = frame.word === word;
  const top = mix3(frame.tag, frame.parent?.tag ?? 0, 4 * Number(first) + 2 * Number(fresh) + Number(frame.inline));
  const flags = words.flags[word] & (RUN_START | IS_OBJECT);
  if (!first) return mix3(top, mix(reading.wordMarks(word), flags), fresh ? 0 : lostMarks(reading, frame, word) || words.hash[word]) >> 2;
  const here = facts[words.leaf[word]];
  if (fresh) return mix3(top, here.look, mix(reading.wordMarks(word), flags)) >> 2;
  const there = facts[words.leaf[frame.word]];
  let shared = there.box;
  while (shared.last < words.leaf[word] && shared.parent) shared = shared.parent;
  return mix3(top, mix3(here.look, there.look, frame.child?.tag ?? 0), mix(there.box.box.depth - shared.box.depth, here.box.box.depth - shared.box.depth)) >> 2;
}

/** When in doubt, keep: a plain word is dropped only if the lessons drop that very word. A number needs lessons that drop numbers from that kind of block. */
export function mayBeDropped(reading: Reading, { word, last, first }: Position, { droppedWords }: Routines): boolean {
  const { flags, shape } = reading.words;
  if (flags[word] & (IN_MARKER | IS_OBJECT)) return true;
  const isBeside = first || last !== word - 1;
  if ((isBeside || !isNumber(shape[word])) && droppedWords.has(keyOf(reading, word))) return true;
  if (isBeside && reading.words.isSign(word)) return true;
  if (!isBeside && !(flags[word] & RUN_START)) return false;
  return (reading.wordMarks(word) & (LINKED | SUPERSCRIPT)) !== 0;
}

/** Finds the routines while the lessons are replayed. */
export class RoutineFinder {
  private readonly seen = new Map<number, { step: number; count: number }>();
  readonly routines: Routines = { steps: new Map(), droppedWords: new Set() };

  /** Says whether the step was routine already, and so has nothing more to teach. */
  step(situation: number, step: number): boolean {
    const known = this.seen.get(situation) ?? { step, count: 0 };
    if (known.count === 0) this.seen.set(situation, known);
    known.count = known.step === step ? known.count + 1 : -Infinity;
    if (known.count === ROUTINE) this.routines.steps.set(situation, step);
    else if (known.count < 0) this.routines.steps.delete(situation);
    return known.count > ROUTINE;
  }

  drop(reading: Reading, word: number): void {
    this.routines.droppedWords.add(keyOf(reading, word));
  }
}

function keyOf({ words, facts }: Reading, word: number): number {
  return (isNumber(words.shape[word]) ? mix(facts[words.leaf[word]].box.role, 1) : words.hash[word]) >> 2;
}

/** A single capital counts, as in "Appendix B". */
function isNumber(shape: number): boolean {
  return shape === Shape.Initial || (shape >= Shape.WithDigits && shape <= Shape.Digits);
}
