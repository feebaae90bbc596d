import { BOLD, ITALIC, MONOSPACE, SUBSCRIPT, SUPERSCRIPT } from '../document/source';
import { mix } from '../ml/hash';
import { answerOf } from './answers';
import type { Frame } from './decode/frame';
import { WRITE } from './decode/scorer';
import type { Reading } from './features/reading';
import { spanLook } from './features/word';
import { RUN_START } from './features/words';
import type { Model } from './model';
import { EMPTY } from './pins';

const MEANINGFUL = BOLD | ITALIC | MONOSPACE | SUPERSCRIPT | SUBSCRIPT;
/** In nats. */
const AGAINST_PLAIN = 6;
const AGAINST_UNPRECEDENTED = 6;

/**
 * Corrects the step model's scores at a word that begins a formatted stretch, for as long as there are few examples. Such a
 * model has seen many plain words and few tagged ones, so any unfamiliar spelling speaks for leaving the stretch plain.
 * And what the user has made of this format, even once, is to count for more than all that the starters make of it.
 */
export class Formatting {
  /** By look, what each step loses. */
  private readonly penalties = new Map<number, Float64Array>();

  constructor(private readonly model: Model) {}

  weigh(reading: Reading, frame: Frame, word: number, scores: Float64Array): void {
    const { words, facts } = reading;
    if (!(words.flags[word] & RUN_START) || !frame.type.mixed || (frame.inline && frame.word === word)) return;
    const { common, box, level, style } = facts[words.leaf[word]];
    const begun = reading.wordMarks(word) & ~reading.marksBefore(word) & ~(level ? style.flags : common) & MEANINGFUL;
    if (!begun || (begun === MONOSPACE && box.box.preformatted)) return;
    const look = spanLook(reading, word);
    let penalties = this.penalties.get(look);
    if (!penalties) this.penalties.set(look, (penalties = this.penaltiesFor(look)));
    for (let i = 0; i < penalties.length; i++) scores[i] -= penalties[i];
  }

  private penaltiesFor(look: number): Float64Array {
    const { precedents, inexperience, steps, habits } = this.model;
    const seen = precedents.get(look) ?? 0;
    const timesSeen = (path: string[]) => precedents.get(mix(look, answerOf(path))) ?? precedents.get(mix(look, answerOf(path.map((name) => name + EMPTY)))) ?? 0;
    const unprecedented = (path: string[]) => (timesSeen(path) === 0 ? (AGAINST_UNPRECEDENTED * seen) / (seen + 1) : 0);
    const plain = AGAINST_PLAIN * (1 - timesSeen([]) / (seen + 1)) ** 2 + unprecedented([]);
    return Float64Array.from(steps.labels, (action) => inexperience * (action === WRITE ? plain : habits.inline.has(action) ? unprecedented([action]) : 0));
  }
}
