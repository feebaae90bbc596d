import { isWorthShowing, type Range, type Target } from '../protocol';
import { Places } from './places';
import type { Reviewed } from './reviewed';
import { blocksOf, spansOf } from './suggestions';

/** What a cursor or a selection in a source's text stands for: the span or the block at the cursor, or the selected words. */
export function targetAt(reviewed: Reviewed, range: Range): Target | undefined {
  const found = Places.of(reviewed.source)?.textAt(range);
  if (!found) return undefined;
  const { leaf, start, end } = found;
  const block = blocksOf(reviewed, leaf).findLast((other) => other.start <= start);
  if (!block) return undefined;
  const whole = { leaf, start: block.start };
  const spans = spansOf(reviewed, leaf);
  if (end > start) {
    const isBlock = start <= block.start && end >= block.end && !spans.some((span) => span.start === start && span.end === end);
    return isBlock || block.dropped ? whole : { leaf, start, end: Math.min(end, block.end) };
  }
  // A block's hint stands before its first word, so a cursor there means the block even if a span begins too.
  if (start === block.start) return whole;
  const span = spans.findLast((other) => other.start <= start && start <= other.end && isWorthShowing(other));
  return span ? { leaf, start: span.start, end: span.end } : whole;
}
