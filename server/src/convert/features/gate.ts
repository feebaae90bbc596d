import { mix } from '../../ml/hash';
import type { Frame } from '../decode/frame';
import type { Reading } from './reading';
import { compoundEnd } from './word';
import { IN_MARKER, LINE_START, RUN_START, SPACE_BEFORE } from './words';

export const GATE_SIZE = 1 << 17;
const WORD_FEATURES = 8;
const FEATURES = WORD_FEATURES + 4;
/** Log odds of about 1 in 100. */
const THRESHOLD = -4.6;

/**
 * A logistic filter for the words inside a run: might anything begin, end or be dropped here?
 * Nearly all words of a text pass it, at the price of a dozen look-ups, and never meet the step model.
 */
export class Gate {
  private readonly slots = new Int32Array(FEATURES);
  private word = -1;
  private wordScore = 0;

  constructor(private readonly reading: Reading, private readonly weights: Float32Array) {}

  isQuiet(frame: Frame, word: number): boolean {
    return !this.isAlwaysOpen(word) && this.score(frame, word) < THRESHOLD;
  }

  /** One step of AdaGrad. Says whether the word passed before it was learned, as a word of a new document would. */
  learn(frame: Frame, word: number, eventful: boolean, squares: Float32Array): boolean {
    if (this.isAlwaysOpen(word)) return false;
    const score = this.score(frame, word);
    const gradient = Number(eventful) - 1 / (1 + Math.exp(-score));
    for (const slot of this.slots) {
      squares[slot] += gradient * gradient;
      this.weights[slot] += (0.3 * gradient) / Math.sqrt(0.02 + squares[slot]);
    }
    this.word = -1;
    return score < THRESHOLD;
  }

  private isAlwaysOpen(word: number): boolean {
    const { flags } = this.reading.words;
    return ((flags[word] & (RUN_START | IN_MARKER)) | (flags[word - 1] & IN_MARKER)) !== 0;
  }

  private score(frame: Frame, word: number): number {
    const { words } = this.reading;
    const { slots, weights } = this;
    const shape = 4 * words.shape[word] + (words.flags[word] & (SPACE_BEFORE | LINE_START));
    if (word !== this.word) {
      const last = words.flags[word] & SPACE_BEFORE ? compoundEnd(words, word) : word;
      const next = Math.min(last + 1, words.count - 1);
      slots[0] = slot(0, 0);
      slots[1] = slot(1, words.hash[word]);
      slots[2] = slot(2, words.hash[word - 1]);
      slots[3] = slot(3, words.hash[next]);
      slots[4] = slot(4, words.hash[Math.min(next + 1, words.count - 1)]);
      slots[5] = slot(5, mix(mix(shape, words.shape[word - 1]), last - word));
      slots[6] = slot(6, mix(mix(shape, words.shape[next] + (words.flags[next] & SPACE_BEFORE) * 0x10000), words.shape[Math.min(next + 1, words.count - 1)]));
      slots[7] = slot(7, mix(words.hash[word - 1], shape));
      this.word = word;
      this.wordScore = 0;
      for (let i = 0; i < WORD_FEATURES; i++) this.wordScore += weights[slots[i]];
    }
    const top = mix(frame.tag, frame.inline ? Math.sign(this.reading.wordMarks(word)) : 2);
    slots[8] = slot(8, top);
    slots[9] = slot(9, mix(top, shape));
    slots[10] = slot(10, mix(mix(top, words.shape[word - 1]), shape));
    slots[11] = slot(11, mix(top, words.hash[word - 1]));
    return this.wordScore + weights[slots[8]] + weights[slots[9]] + weights[slots[10]] + weights[slots[11]];
  }
}

function slot(template: number, value: number): number {
  return mix(template, value) & (GATE_SIZE - 1);
}
