import { spanLook } from '../features/word';
import { RUN_START } from '../features/words';
import type { Aspect, Lesson } from './lesson';
import type { Precedents } from './precedents';

/**
 * A starter gives way wherever the user has shown what a look means, as when their bold words are commands.
 * It never teaches that a leaf is dropped: one that it lacks only found no place in the user's schema.
 */
export function yielding(starter: Lesson, precedents: Precedents): Lesson {
  const { reading, kept } = starter.flows;
  const weigh = (word: number, aspect: Aspect) => {
    const isSetOff = aspect === 'inline' && reading.words.flags[word] & RUN_START && reading.wordMarks(word) & ~reading.marksBefore(word);
    const known = isSetOff ? (precedents.get(spanLook(reading, word)) ?? 0) : 0;
    return kept[reading.words.leaf[word]] ? starter.weigh(word, aspect) / (1 + known) ** 2 : 0;
  };
  return { ...starter, weigh, weighLeaf: (leaf) => (kept[leaf] ? starter.weighLeaf(leaf) : 0) };
}
