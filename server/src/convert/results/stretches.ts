import { type Frame, framesBelow, hostOf, Outcome, pathOf, placementOf, type Trail, type WordEvent } from '../decode/frame';
import type { Reading } from '../features/reading';
import { EMPTY, type Placement } from '../pins';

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

/** The blocks and spans of each leaf, as the events make them. Each leaf is visited once, in no fixed order. */
export function mapStretches<Event extends WordEvent, Result>(
  reading: Reading,
  trails: readonly (Trail & { events: Event[] })[],
  visit: (stretches: LeafStretches<Event>, leaf: number) => Result,
): Result[] {
  const { leaf: leafOf } = reading.words;
  const results = new Array<Result>(reading.facts.length);
  for (const trail of trails) {
    const events: Event[] = trail.events;
    for (let from = 0, to = 1; from < events.length; from = to++) {
      const leaf = leafOf[events[from].word];
      while (to < events.length && leafOf[events[to].word] === leaf) to++;
      results[leaf] = visit(cut(reading, leaf, events.slice(from, to)), leaf);
    }
  }
  for (let leaf = 0; leaf < results.length; leaf++) if (!(leaf in results)) results[leaf] = visit(cut(reading, leaf, []), leaf);
  return results;
}

function cut<Event extends WordEvent>({ words, source }: Reading, leaf: number, events: Event[]): LeafStretches<Event> {
  const blocks: BlockStretch<Event>[] = [];
  const spans: SpanStretch<Event>[] = [];
  const open: SpanStretch<Event>[] = [];
  let block: BlockStretch<Event> | undefined;
  let dropped: SpanStretch<Event> | undefined;
  for (let index = 0; index < events.length; index++) {
    const event = events[index];
    const { word, frame, opens } = event;
    const start = words.start[word];
    const end = words.end[(index + 1 < events.length ? events[index + 1].word : words.first[leaf + 1]) - 1];
    if (event.outcome === Outcome.Dropped) {
      if (dropped) dropped.end = end;
      else spans.push((dropped = { start, end, event, path: 'drop', frame: undefined, closer: undefined }));
      continue;
    }
    dropped = undefined;
    const host = hostOf(frame);
    let staying = Math.min(open.length, frame.depth - opens - host.depth);
    if (!block || staying < 0 || block.path.length !== host.depth) {
      if (block) block.end = start;
      const placement = placementOf(frame, opens);
      blocks.push((block = { path: placement.path, opens: placement.opens, start: block ? start : 0, end: source.leaves[leaf].text.length, event }));
      staying = 0;
    }
    while (open.length > staying) (open.pop() as SpanStretch<Event>).closer = event;
    if (frame.depth > host.depth + staying) {
      for (const inline of framesBelow(frame, host.depth + staying)) {
        const path = pathOf(inline, host.depth);
        if (inline === frame && event.outcome === Outcome.Absorbed && frame.type.start.afterText && !words.runOf(word).object) path[path.length - 1] += EMPTY;
        const span = { start, end, event, path, frame: inline, closer: undefined };
        open.push(span);
        spans.push(span);
      }
    }
    for (const span of open) span.end = end;
  }
  return { blocks, spans, events };
}
