import type { Hypothesis } from './decode/hypothesis';
import { hostOf, Outcome, pathOf, type WordEvent } from './decode/frame';
import type { Reading } from './features/reading';

/** Names the block that the event's word is in, with its parent. */
export function blockKey({ frame }: WordEvent): string {
  const host = hostOf(frame);
  return pathOf(host, host.depth - 2).join(' ');
}

/** Visits each leaf that begins with dropped words, with the index of its first event and of the first that keeps a word. */
export function forEachLabel({ words }: Reading, events: readonly WordEvent[], visit: (from: number, to: number) => void): void {
  events.forEach(({ word, outcome }, from) => {
    if (outcome !== Outcome.Dropped || word !== words.first[words.leaf[word]]) return;
    let to = from;
    while (events[to]?.outcome === Outcome.Dropped && words.leaf[events[to].word] === words.leaf[word]) to++;
    const isLabel = events.slice(from, to).some((event) => !words.isSign(event.word) && !words.runOf(event.word).object);
    if (isLabel && events[to] && words.leaf[events[to].word] === words.leaf[word]) visit(from, to);
  });
}

/**
 * A label such as "Warning:" or "3." may go only if the element says as much. Where the leaf has become a block that
 * the lessons never show in place of a label, the words are put back.
 */
export function restoreLabels(reading: Reading, events: Hypothesis[], replacesLabel: (kept: WordEvent, label: number) => boolean): Hypothesis[] {
  const removed = new Set<Hypothesis>();
  forEachLabel(reading, events, (from, to) => {
    const [label, kept] = [events.slice(from, to), events[to]];
    const host = hostOf(kept.frame);
    if (replacesLabel(kept, label[0].word) || !host.type.mixed || label.some((event) => event.pinnedSpan || reading.words.runOf(event.word).object)) return;
    const inlines = kept.frame.depth - host.depth;
    events[from] = { ...kept, word: label[0].word, outcome: Outcome.Text, frame: host, opens: Math.max(0, kept.opens - inlines) };
    events[to] = { ...kept, opens: inlines, rivals: undefined };
    for (const event of label.slice(1)) removed.add(event);
  });
  return removed.size ? events.filter((event) => !removed.has(event)) : events;
}
