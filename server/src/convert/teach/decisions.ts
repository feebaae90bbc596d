import { WordPins } from '../decode/word-pins';
import type { Parse } from '../parse';
import type { Pins } from '../pins';
import type { Aspect, Lesson } from './lesson';

/** One decision stands for the many like it that an example would hold. */
const SETTLED = 2;
/** A rule brings its many leaves itself, and a span its many words. */
const IMPLIED = 1;
/** After a rejection, the reading that took its place is only a better guess. */
const GUESSED = 0.5;

/** What the pins on a source teach. The rest of its parse only gives them their context. */
export function decisionsLesson({ flows, trails }: Parse, pins: Pins): Lesson {
  const { reading } = flows;
  const { words } = reading;
  const wordPins = new WordPins(flows, pins);
  const defied = new Set(trails.flatMap(({ events }) => events.filter((event) => event.defied).map(({ word }) => word)));

  const weighBlock = (word: number): number => {
    const block = wordPins.words.get(word)?.block ?? wordPins.leaves.get(words.leaf[word]);
    return !block ? 0 : block.is ? SETTLED : block.endsWith ? IMPLIED : GUESSED;
  };
  const weighInline = (word: number): number => {
    const own = wordPins.words.get(word);
    if (own?.drop) return SETTLED;
    if (word > words.first[words.leaf[word]] && wordPins.words.get(word - 1)?.levels?.at(-1)?.to === word - 1) return SETTLED;
    if (!own?.levels) return own?.rejected ? GUESSED : 0;
    const { from = word } = own;
    if (from === word) return SETTLED;
    // A tag says nothing of the stretches that are set off inside it.
    return [reading.wordMarks(word), reading.marksBefore(word)].every((marks) => marks === reading.wordMarks(from)) ? IMPLIED : 0;
  };
  const weigh = (word: number, aspect: Aspect): number => {
    if (defied.has(word)) return 0;
    if (aspect !== 'text') return aspect === 'block' ? weighBlock(word) : weighInline(word);
    // Nor does a block say whether its first word is tagged, if that is formatted.
    return weighInline(word) || (reading.wordMarks(word) ? 0 : weighBlock(word));
  };
  const weighLeaf = (leaf: number): number => {
    const drop = pins.leaves.get(leaf)?.drop;
    return drop ? SETTLED : Math.max(drop === false ? GUESSED : 0, weigh(words.first[leaf], 'block'));
  };
  return { flows, trails, origin: 'decisions', weight: 1, weigh, weighLeaf };
}
