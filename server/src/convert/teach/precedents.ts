import { mix } from '../../ml/hash';
import { answerOf } from '../answers';
import { Outcome } from '../decode/frame';
import type { Reading } from '../features/reading';
import { spanLook } from '../features/word';
import { RUN_START } from '../features/words';
import { mapStretches } from '../results/stretches';
import type { Lesson } from './lesson';

/** How many leaves and spans the user has taught: under each look, and under each look mixed with what they became. */
export type Precedents = Map<number, number>;

export function countPrecedents(lessons: readonly Lesson[]): Precedents {
  const counts: Precedents = new Map();
  const count = (look: number, answer: number) => {
    for (const key of [look, mix(look, answer)]) counts.set(key, (counts.get(key) ?? 0) + 1);
  };
  for (const lesson of lessons) {
    const { reading, kept } = lesson.flows;
    mapStretches(reading, lesson.trails, ({ blocks, spans, events }, leaf) => {
      const { look } = reading.facts[leaf];
      if (!kept[leaf] && lesson.weighLeaf(leaf) >= 1) count(look, answerOf('drop'));
      for (const block of blocks) if (lesson.weigh(block.event.word, 'block') >= 1) count(look, answerOf(block));
      for (const { event, path } of spans) if (lesson.weigh(event.word, 'inline') >= 1) count(spanLook(reading, event.word), answerOf(path));
      const plain = events.filter(({ outcome, frame }) => outcome === Outcome.Text && !frame.inline).map(({ word }) => word);
      for (const word of plainRuns(reading, leaf, spans)) plain.push(word);
      for (const word of new Set(plain)) if (lesson.weigh(word, 'inline') >= 1) count(spanLook(reading, word), answerOf([]));
    });
  }
  return counts;
}

/** The first words of the runs that no span covers. */
function* plainRuns({ words }: Reading, leaf: number, spans: readonly { start: number; end: number }[]): Generator<number> {
  let next = 0;
  let covered = 0;
  for (let word = words.first[leaf]; word < words.first[leaf + 1]; word++) {
    for (; next < spans.length && spans[next].start <= words.start[word]; next++) covered = Math.max(covered, spans[next].end);
    if (words.flags[word] & RUN_START && words.start[word] >= covered) yield word;
  }
}
