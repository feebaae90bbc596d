import type { Frame, Outcome, Trail, WordEvent } from './frame';
import type { Position } from './scorer';

/** An event with the way that led to it. */
export interface Hypothesis extends WordEvent {
  /** Since its stage began. */
  cost: number;
  /** -log p of the steps among blocks, of the other steps, and of dropping the word. */
  blockSurprise: number;
  inlineSurprise: number;
  dropSurprise: number;
  pinnedBlock: boolean;
  pinnedSpan: boolean;
  /** At the start of a stage this is a stand-in, which has none itself. */
  previous: Hypothesis | undefined;
  /** For a dropped word, the last that was kept. */
  last: number;
  /** Readings that came to the same stack at a higher cost. */
  rivals: Hypothesis[] | undefined;
  /** Set where a pin could not be obeyed. */
  defied: boolean;
}

export interface Decoded extends Trail {
  events: Hypothesis[];
  cost: number;
  /** The other readings that reached the end, with their whole costs. */
  runnersUp: Hypothesis[];
  /** The event of the stage before that each stand-in stands for. */
  originals: Map<Hypothesis, Hypothesis>;
}

export function hypothesis(previous: Hypothesis | undefined, { word, last }: Pick<Position, 'word' | 'last'>, frame: Frame, outcome: Outcome, cost: number): Hypothesis {
  return { word, outcome, frame, opens: 0, blockSurprise: 0, inlineSurprise: 0, dropSurprise: 0, pinnedBlock: false, pinnedSpan: false, cost, previous, last, rivals: undefined, defied: false };
}

/** The event before, in whichever stage. */
export function eventBefore({ previous }: Hypothesis, originals: Decoded['originals']): Hypothesis | undefined {
  return previous && (previous.previous ? previous : originals.get(previous));
}
