import type { Alignment } from '../align/alignment';
import { advance, type Frame, framesBelow, Outcome, type Trail, type WordEvent } from '../decode/frame';
import { ABSORB, CLOSE, type Position, WRITE } from '../decode/scorer';
import type { Flows } from '../features/flows';

/** The side of a word's reading that a step belongs to. A decision on a block says nothing of the inline elements in it. `text` is both: a new block begins with bare text. */
export type Aspect = 'block' | 'inline' | 'text';

/** One source with its right reading, as far as that is known: from an example pair, or from decisions. */
export interface Lesson {
  flows: Flows;
  trails: Trail[];
  origin: 'example' | 'starter' | 'decisions';
  alignment?: Alignment;
  /** How much it counts as a whole. */
  weight: number;
  /** How much the word's reading counts. 0 where it is only a guess. */
  weigh(word: number, aspect: Aspect): number;
  /** How much it counts that the leaf was kept or dropped, and in which block it begins. */
  weighLeaf(leaf: number): number;
}

export interface TakenStep {
  frame: Frame;
  action: string;
  aspect: Aspect;
}

/** Visits each word at which the decoder would have a choice, with the event before it and its own, if it has one. */
export function replay({ reading }: Flows, trail: Trail, visit: (position: Position, frame: Frame, before: Outcome, event: WordEvent | undefined) => void): void {
  const { first } = reading.words;
  let frame = trail.start;
  let before = Outcome.Dropped;
  let last = -1;
  let next = 0;
  for (const leaf of trail.leaves) {
    for (let word = first[leaf]; word < first[leaf + 1]; word++) {
      const event = trail.events[next]?.word === word ? trail.events[next++] : undefined;
      if (event || before === Outcome.Text) visit({ word, last, first: last < first[leaf] }, frame, before, event);
      frame = event?.frame ?? frame;
      before = event?.outcome ?? before;
      if (before !== Outcome.Dropped) last = word;
    }
  }
}

/** The steps that led from a stack to a kept word's event, each with the stack that it was taken from. */
export function stepsTaken(from: Frame, event: WordEvent | undefined, { first }: Position): TakenStep[] {
  if (!event) return [{ frame: from, action: WRITE, aspect: 'inline' }];
  const steps: TakenStep[] = [];
  const floor = event.frame.depth - event.opens;
  let frame = from;
  for (; frame.depth > floor && frame.parent; frame = frame.parent) steps.push({ frame, action: CLOSE, aspect: frame.inline && !first ? 'inline' : 'block' });
  for (const opened of framesBelow(event.frame, floor)) {
    steps.push({ frame, action: opened.type.name, aspect: opened.inline ? 'inline' : 'block' });
    frame = advance(opened, opened.type.start, undefined);
  }
  const aspect = frame.inline ? 'inline' : event.opens > 0 ? 'text' : first ? 'block' : 'inline';
  steps.push({ frame, action: event.outcome === Outcome.Text ? WRITE : ABSORB, aspect });
  return steps;
}
