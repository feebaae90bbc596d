import type { Frame } from './decode/frame';
import { CLOSE, type Position } from './decode/scorer';
import { type BoxFacts, FRAMED, ITEM, LIST } from './features/boxes';
import type { Flows } from './features/flows';
import { FIXED_ACTIONS } from './vocabulary';

/** Tables are left out, since pages use them for layout. */
const HOLD_TOGETHER = LIST | ITEM | FRAMED;
/** In nats. */
const AGAINST_CUTTING = 10;
const CLOSING = FIXED_ACTIONS.indexOf(CLOSE);

/**
 * Speaks against ending an element while the list, item or frame that it began with goes on. A few examples that have
 * sidebars only between paragraphs would otherwise teach that a sidebar ends a list. A heading may end anything.
 */
export function weighContainers({ reading: { facts, words }, previous }: Flows, frame: Frame, { word, first }: Position, scores: Float64Array): void {
  if (!first || frame.word === word || frame.type.mixed || !frame.parent) return;
  const origin = words.leaf[frame.word];
  const leaf = words.leaf[word];
  const isOutermost = frame.parent.word < words.first[origin];
  if (!isOutermost || facts[leaf].level) return;
  let kinds = 0;
  for (let box: BoxFacts | undefined = facts[origin].box; box && box.first > previous[origin]; box = box.parent) {
    if (box.last >= leaf) kinds |= box.kind;
  }
  if (kinds & HOLD_TOGETHER) scores[CLOSING] -= AGAINST_CUTTING;
}
