import type { Schema } from '../schema/model';
import { alignmentOf } from './align/alignment';
import type { BlockResult, SpanResult } from './conversion';
import type { Example } from './lessons';
import { mapStretches } from './results/stretches';
import { documentType } from './roots';
import { exampleLesson } from './teach/example';
import { structuralHabits } from './teach/habits';

/** What an example's XML does with a leaf of its source, in the terms of a LeafResult. */
export interface GoldLeaf {
  dropped: boolean;
  blocks: Omit<BlockResult, 'evidence'>[];
  spans: Omit<SpanResult, 'evidence'>[];
}

/** For each example, the right reading of each leaf. Which elements count as inline is judged from all of them together. */
export function goldReadings(examples: readonly Example[], schemas: readonly Schema[]): GoldLeaf[][] {
  const alignments = examples.map((example) => alignmentOf(example, documentType(schemas, example.target.name).type));
  const habits = structuralHabits(alignments);
  return alignments.map((alignment) => {
    const { flows, trails } = exampleLesson(alignment, habits, 'example', 1);
    return mapStretches(flows.reading, trails, ({ blocks, spans }, leaf) => ({
      dropped: !flows.kept[leaf] && flows.reading.hasWords(leaf),
      blocks: blocks.map(({ path, opens, start, end }) => ({ path, opens, start, end })),
      spans: spans.map(({ path, start, end }) => ({ path, start, end })),
    }));
  });
}
