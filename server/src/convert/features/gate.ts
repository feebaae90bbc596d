import { mix } from '../../ml/hash';
import type { Frame } from '../decode/frame';
import { type Memory, Plain, termKey } from './memory';
import type { Reading } from './reading';
import { compoundEnd, stretchHash } from './terms';
import { IN_MARKER, IS_OBJECT, LINE_START, RUN_START, Shape, SPACE_BEFORE } from './words';

export const GATE_SIZE = 1 << 15;
const FEW_FEATURES = 3;
const MOST_FEATURES = 14;
/** Log odds of about 1 in 50. */
const THRESHOLD = -3.9;

/**
 * A logistic filter for the words inside a run: might anything begin, end or be dropped here?
 * Nearly all words of a text pass it, at the price of a dozen look-ups, and never meet the step model.
 */
export class Gate {
  private readonly slots = new Int32Array(MOST_FEATURES);
  private word = -1;
  /** How many of the slots are in use, and how many of those depend on the word alone. */
  private count = 0;
  private wordCount = 0;

  constructor(private readonly reading: Reading, private readonly memory: Memory, private readonly weights: Float32Array) {}

  isQuiet(frame: Frame, word: number): boolean {
    return !this.isAlwaysOpen(frame, word) && this.score(frame, word) < THRESHOLD;
  }

  /** One step of AdaGrad. Says whether the word passed before it was learned, as a word of a new document would. */
  learn(frame: Frame, word: number, eventful: boolean, squares: Float32Array): boolean {
    if (this.isAlwaysOpen(frame, word)) return false;
    const score = this.score(frame, word);
    const gradient = Number(eventful) - 1 / (1 + Math.exp(-score));
    for (let i = 0; i < this.count; i++) {
      const slot = this.slots[i];
      squares[slot] += gradient * gradient;
      this.weights[slot] += (0.3 * gradient) / Math.sqrt(0.02 + squares[slot]);
    }
    return score < THRESHOLD;
  }

  private isAlwaysOpen(frame: Frame, word: number): boolean {
    const { flags } = this.reading.words;
    if ((flags[word] & (IN_MARKER | IS_OBJECT)) | (flags[word - 1] & IN_MARKER)) return true;
    if (!(flags[word] & RUN_START)) return false;
    const marks = this.reading.wordMarks(word);
    return frame.inline || marks !== 0 || this.memory.usualMarks(frame.tag) !== 0;
  }

  private score(frame: Frame, word: number): number {
    const { words } = this.reading;
    const { slots, weights } = this;
    const shape = 8 * words.shape[word] + (words.flags[word] & (SPACE_BEFORE | LINE_START | RUN_START));
    if (word !== this.word) this.readWord(word, shape);
    const top = mix(frame.tag, frame.inline ? Math.sign(this.reading.wordMarks(word)) : 2);
    let count = this.wordCount;
    if (count === FEW_FEATURES) {
      slots[count++] = slot(14, top);
      slots[count++] = slot(15, mix(top, words.shape[word - 1]));
    } else {
      slots[count++] = slot(9, top);
      slots[count++] = slot(10, mix(top, shape));
      slots[count++] = slot(11, mix(mix(top, words.shape[word - 1]), shape));
      slots[count++] = slot(12, mix(top, words.hash[word - 1]));
      slots[count++] = slot(13, this.memory.shapeRarity(frame.tag, words.shape[word]));
    }
    this.count = count;
    let score = 0;
    for (let i = 0; i < count; i++) score += weights[slots[i]];
    return score;
  }

  /** A common word in lower case, as more than half of all are, is judged by fewer features. */
  private readWord(word: number, shape: number): void {
    const { words } = this.reading;
    const { slots } = this;
    const last = compoundEnd(words, word);
    const verdict = words.isSign(word) ? Plain.Unknown : this.memory.verdict(termKey(stretchHash(words, word, last), words.shape[word], false));
    const next = Math.min(last + 1, words.count - 1);
    this.word = word;
    if (verdict === Plain.Common && shape === 8 * Shape.Lower + SPACE_BEFORE) {
      slots[0] = slot(16, 0);
      slots[1] = slot(1, words.hash[word]);
      slots[2] = slot(3, words.hash[next]);
      this.wordCount = FEW_FEATURES;
      return;
    }
    const further = Math.min(next + 1, words.count - 1);
    slots[0] = slot(0, 0);
    slots[1] = slot(1, words.hash[word]);
    slots[2] = slot(2, words.hash[word - 1]);
    slots[3] = slot(3, words.hash[next]);
    slots[4] = slot(4, words.hash[further]);
    slots[5] = slot(5, mix(mix(shape, words.shape[word - 1]), last - word));
    slots[6] = slot(6, mix(mix(shape, words.shape[next] + (words.flags[next] & SPACE_BEFORE) * 0x10000), words.shape[further]));
    slots[7] = slot(7, mix(words.hash[word - 1], shape));
    slots[8] = slot(8, verdict);
    this.wordCount = 9;
  }
}

function slot(template: number, value: number): number {
  return mix(template, value) & (GATE_SIZE - 1);
}
