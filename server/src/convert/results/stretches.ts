import { type Frame, framesBelow, hostOf, Outcome, placementOf, type Trail, type WordEvent } from '../decode/frame';
import type { Reading } from '../features/reading';
import type { Placement } from '../pins';

/** A part of a leaf, with the event that begins it. */
interface Stretch<Event> {
  /** Offsets into the leaf's text. */
  start: number;
  end: number;
  event: Event;
}

export type BlockStretch<Event> = Stretch<Event> & Placement;

export interface SpanStretch<Event> extends Stretch<Event> {
  path: string[] | 'drop';
  /** Its own element. */
  frame?: Frame;
  /** The event that ended it, within its leaf. */
  closer?: Event;
}

export interface LeafStretches<Event> {
  blocks: BlockStretch<Event>[];
  /** Inline elements and dropped words, by start, outer before inner. */
  spans: SpanStretch<Event>[];
  events: Event[];
}

/** The blocks and spans of each leaf, as the events make them. */
export function stretchesOf<Event extends WordEvent>(reading: Reading, trails: readonly (Trail & { events: Event[] })[]): LeafStretches<Event>[] {
  const leaves = reading.facts.map((): LeafStretches<Event> => ({ blocks: [], spans: [], events: [] }));
  for (const { events } of trails) for (const event of events as Event[]) leaves[reading.words.leaf[event.word]].events.push(event);
  leaves.forEach((leaf, index) => cut(reading, index, leaf));
  return leaves;
}

function cut({ words, source }: Reading, leaf: number, { blocks, spans, events }: LeafStretches<WordEvent>): void {
  let open: SpanStretch<WordEvent>[] = [];
  let dropped: SpanStretch<WordEvent> | undefined;
  events.forEach((event, index) => {
    const { word, frame, opens } = event;
    const [start, end] = [words.start[word], words.end[(events[index + 1]?.word ?? words.first[leaf + 1]) - 1]];
    if (event.outcome === Outcome.Dropped) {
      if (dropped) dropped.end = end;
      else spans.push((dropped = { start, end, event, path: 'drop' }));
      return;
    }
    dropped = undefined;
    const host = hostOf(frame);
    const block = blocks.at(-1);
    if (!block || frame.depth - opens < host.depth || block.path.length !== host.depth) {
      if (block) block.end = start;
      blocks.push({ ...placementOf(frame, opens), start: block ? start : 0, end: source.leaves[leaf].text.length, event });
    }
    const staying = block === blocks.at(-1) ? Math.min(open.length, Math.max(0, frame.depth - opens - host.depth)) : 0;
    for (const span of open.slice(staying)) span.closer = event;
    open = open.slice(0, staying);
    for (const inline of framesBelow(frame, host.depth + staying)) {
      const span = { start, end, event, frame: inline, path: [...(open.at(-1)?.path ?? []), inline.type.name] };
      open.push(span);
      spans.push(span);
    }
    for (const span of open) span.end = end;
  });
}
