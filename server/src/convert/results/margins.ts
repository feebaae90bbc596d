import { hostOf } from '../decode/frame';
import { type Decoded, eventBefore, type Hypothesis } from '../decode/hypothesis';

/** How far back a rival reading is compared with the best. */
const LONGEST_DISPUTE = 300;

/** By word: how far behind the best the nearest reading lay that has another block there, or other inline elements. */
export interface Margins {
  blocks: Map<number, number>;
  spans: Map<number, number>;
}

export function marginsOf(trails: readonly Decoded[]): Margins {
  const margins: Margins = { blocks: new Map(), spans: new Map() };
  for (const { events, runnersUp, cost, originals } of trails) {
    for (const event of events) if (event.rivals) for (const rival of event.rivals) compare(event, rival, rival.cost - event.cost, margins, originals);
    for (const rival of runnersUp) compare(events.at(-1), rival, rival.cost - cost, margins, originals);
  }
  return margins;
}

function compare(best: Hypothesis | undefined, rival: Hypothesis | undefined, margin: number, margins: Margins, originals: Decoded['originals']): void {
  for (let steps = 0; best && rival && best !== rival && steps < LONGEST_DISPUTE; steps++) {
    const word = Math.max(best.word, rival.word);
    const hostOfBest = hostOf(best.frame);
    const hostOfRival = hostOf(rival.frame);
    const sameBlock = hostOfBest.tag === hostOfRival.tag && hostOfBest.word === hostOfRival.word && hostOfBest.parent?.tag === hostOfRival.parent?.tag;
    const blocksOpened = (event: Hypothesis, host: { depth: number }) => (event.word === word ? Math.max(0, event.opens - event.frame.depth + host.depth) : 0);
    const closesAlike = hostOfBest.depth - (best.previous?.frame.depth ?? 0) === hostOfRival.depth - (rival.previous?.frame.depth ?? 0);
    const opens = blocksOpened(best, hostOfBest);
    if (!sameBlock || opens !== blocksOpened(rival, hostOfRival) || (opens > 0 && !closesAlike && hostOfBest.depth !== hostOfRival.depth)) lower(margins.blocks, word, margin);
    else if (best.frame.tag !== rival.frame.tag || best.frame.word !== rival.frame.word) lower(margins.spans, word, margin);
    if (best.word === word) best = eventBefore(best, originals);
    if (rival.word === word) rival = eventBefore(rival, originals);
  }
}

function lower(margins: Map<number, number>, word: number, margin: number): void {
  margins.set(word, Math.min(margins.get(word) ?? Infinity, margin));
}
