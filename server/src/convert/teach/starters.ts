import { mix } from '../../ml/hash';
import { answerOf } from '../answers';
import type { Flows } from '../features/flows';
import { spanLook } from '../features/word';
import { mapStretches } from '../results/stretches';
import type { Aspect, Lesson } from './lesson';
import type { Precedents } from './precedents';

/** What a starter's own tag counts for, beside the user's precedents. */
const OWN_VOTE = 0.25;

/**
 * A starter's tag gives way as far as the user has given its look another meaning, as when their bold words are commands.
 * Its blocks count in full where the user's examples lack the like, such as the start of a numbered list.
 * A starter never teaches that a leaf is dropped: one that it lacks only found no place in the user's schema.
 */
export function yielding(starter: Lesson, precedents: Precedents, borders: ReadonlyMap<number, number>): Lesson {
  const { reading, kept } = starter.flows;
  const shares = new Map<number, number>();
  for (const { event, path } of mapStretches(reading, starter.trails, ({ spans }) => spans).flat()) {
    if (shares.has(event.word) || !(reading.wordMarks(event.word) & ~reading.marksBefore(event.word))) continue;
    const look = spanLook(reading, event.word);
    const [seen, agreed] = [look, mix(look, answerOf(path))].map((key) => precedents.get(key) ?? 0);
    shares.set(event.word, (agreed + OWN_VOTE) / (seen + OWN_VOTE));
  }
  const novelty = (leaf: number) => 1 / (1 + Math.min(...bordersOf(starter.flows, leaf).map((border) => borders.get(border) ?? 0)));
  const weigh = (word: number, aspect: Aspect) => {
    const weight = starter.weigh(word, aspect);
    return aspect === 'inline' ? weight * (shares.get(word) ?? 1) : weight && Math.max(weight, novelty(reading.words.leaf[word]));
  };
  return { ...starter, weigh, weighLeaf: (leaf) => (kept[leaf] ? Math.max(starter.weighLeaf(leaf), novelty(leaf)) : 0) };
}

/** How often the lessons go from each kind of block to each other kind. */
export function countBorders(lessons: readonly Lesson[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { flows } of lessons) {
    for (const border of flows.main.flatMap((leaf) => bordersOf(flows, leaf))) counts.set(border, (counts.get(border) ?? 0) + 1);
  }
  return counts;
}

/** A leaf as the first of its kind or a further one, and as what comes before the next kind. */
function bordersOf({ reading: { facts }, previous, next }: Flows, leaf: number): number[] {
  const kindOf = (index: number) => (index < 0 ? 0 : mix(facts[index].box.role, facts[index].box.role && facts[index].box.outerRole));
  const own = kindOf(leaf);
  return [mix(own, Number(kindOf(previous[leaf]) === own)), mix(facts[leaf].box.role, kindOf(next[leaf]) + 2)];
}
