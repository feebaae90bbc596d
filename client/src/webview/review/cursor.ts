import type { LeafView, Suggestion, Target } from '../../../../server/src/protocol';

const WORD = /[\p{L}\p{N}\p{M}]+|\S/gu;

export function blockAt(leaf: LeafView, offset: number): Suggestion | undefined {
  return leaf.blocks.findLast((block) => block.start <= offset);
}

export function suggestionAt(leaf: LeafView, { start, end }: Target): Suggestion | undefined {
  return end === undefined ? blockAt(leaf, start) : leaf.spans.findLast((span) => span.start === start && span.end === end);
}

/** The next or previous word. A tagged span is a stop of its own before its words. Past either end lies the whole block. */
export function stepWord(leaf: LeafView, target: Target, direction: 1 | -1): Target {
  const block = blockAt(leaf, target.start);
  const whole = { leaf: leaf.index, start: block?.start ?? 0 };
  const inBlock = [...leaf.spans, ...wordsOf(leaf)].filter(({ start }) => block && start >= block.start && start < block.end);
  const order = (a: Words, b: Words) => a.start - b.start || b.end - a.end;
  const stops = inBlock.sort((a, b) => order(a, b) * direction);
  const { start, end } = target;
  const stop = end === undefined ? stops[0] : stops.find((words) => order(words, { start, end }) * direction > 0);
  return stop ? { leaf: leaf.index, start: stop.start, end: stop.end } : whole;
}

/** Moves the end of the selected words. */
export function extendWords(leaf: LeafView, target: Target, direction: 1 | -1): Target {
  const { start, end } = target;
  if (end === undefined) return stepWord(leaf, target, direction);
  const limit = blockAt(leaf, start)?.end ?? 0;
  const ends = wordsOf(leaf).map((word) => word.end).filter((edge) => edge > start && edge <= limit);
  return { ...target, end: (direction > 0 ? ends.find((edge) => edge > end) : ends.findLast((edge) => edge < end)) ?? end };
}

/** Widens what the mouse has selected to whole words. */
export function snapToWords(leaf: LeafView, target: Target): Target {
  const { start, end } = target;
  const words = end === undefined ? [] : wordsOf(leaf).filter((word) => word.end > start && word.start < end);
  if (words.length === 0) return { leaf: leaf.index, start: blockAt(leaf, start)?.start ?? 0 };
  return { leaf: leaf.index, start: words[0].start, end: words[words.length - 1].end };
}

interface Words {
  start: number;
  end: number;
}

function wordsOf(leaf: LeafView): Words[] {
  return [...leaf.text.matchAll(WORD)].map((word) => ({ start: word.index, end: word.index + word[0].length }));
}
