import { SUBSCRIPT, SUPERSCRIPT } from '../../document/source';
import type { Reading } from '../features/reading';

const PLAIN = '0123456789+-−–';
const RAISED = '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻';
const LOWERED = '₀₁₂₃₄₅₆₇₈₉₊₋₋₋';

/**
 * The text of a stretch from a word on. A raised or lowered number that shares its element with the number before it would
 * run into that, 10³ as 103, so it is written in Unicode's own raised or lowered digits.
 */
export function keepingNumbersApart(reading: Reading, word: number, text: string, sharesElement: (word: number) => boolean): string {
  const { words, source } = reading;
  if (!(reading.wordMarks(word) & (SUPERSCRIPT | SUBSCRIPT))) return text;
  const leaf = words.leaf[word];
  const { start, end } = words.runOf(word);
  const first = words.at(leaf, start);
  const script = reading.wordMarks(first) & ~reading.marksBefore(first) & (SUPERSCRIPT | SUBSCRIPT);
  const number = /^\d([-+−–]?\d+)/.exec(source.leaves[leaf].text.slice(Math.max(0, start - 1), end))?.[1];
  if (!script || start === 0 || number === undefined || !sharesElement(first - 1)) return text;
  const length = Math.max(0, start + number.length - words.start[word]);
  const digits = script & SUPERSCRIPT ? RAISED : LOWERED;
  return Array.from(text.slice(0, length), (character) => digits[PLAIN.indexOf(character)]).join('') + text.slice(length);
}
