import type { Parse } from '../parse';
import type { Pins } from '../pins';
import { WordPins } from '../decode/word-pins';
import type { Aspect, Lesson } from './lesson';

/** One decision stands for the many like it that an example would hold. */
const SETTLED = 4;
/** A rule brings its many leaves itself, and a span its many words. */
const IMPLIED = 1;
/** After a rejection, the reading that took its place is only a better guess. */
const GUESSED = 0.5;
/** The plain words of a leaf whose block the user has settled were at least seen. */
const GLANCED_AT = 0.1;

/** What the pins on a source teach. The rest of its parse only gives them their context. */
export function decisionsLesson({ flows, trails }: Parse, pins: Pins): Lesson {
  const { reading } = flows;
  const { words } = reading;
  const wordPins = new WordPins(flows, pins);
  const defied = new Set(trails.flatMap(({ events }) => events.filter((event) => event.defied).map(({ word }) => word)));

  const weigh = (word: number, aspect: Aspect): number => {
    if (defied.has(word)) return 0;
    const leaf = words.leaf[word];
    const own = wordPins.words.get(word);
    const block = own?.block ?? wordPins.leaves.get(leaf);
    if (aspect === 'block') return !block ? 0 : block.is ? SETTLED : block.endsWith ? IMPLIED : GUESSED;
    const endsSpan = word > words.first[leaf] && wordPins.words.get(word - 1)?.levels?.at(-1)?.to === word - 1;
    // A tag says nothing of the stretches that are set off inside it.
    const from = own?.levels?.at(-1)?.from ?? word;
    if (from < word && !endsSpan) return [reading.wordMarks(word), reading.marksBefore(word)].every((marks) => marks === reading.wordMarks(from)) ? IMPLIED : 0;
    if (own?.levels || own?.drop || endsSpan) return SETTLED;
    if (own?.rejected) return GUESSED;
    return block && reading.wordMarks(word) === 0 && reading.marksBefore(word) === 0 ? GLANCED_AT : 0;
  };
  const weighLeaf = (leaf: number): number => {
    const pin = pins.leaves.get(leaf);
    return pin?.drop ? SETTLED : pin?.drop === false ? Math.max(GUESSED, weigh(words.first[leaf], 'block')) : weigh(words.first[leaf], 'block');
  };
  return { flows, trails, origin: 'decisions', weigh, weighLeaf };
}
