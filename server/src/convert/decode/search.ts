import type { Reading } from '../features/reading';
import { RUN_START } from '../features/words';
import { advance, type Frame, hostOf, Outcome, withText } from './frame';
import { extend, type Path, type Paths, Settled } from './paths';
import { ABSORB, CLOSE, type Scorer, type Step, WRITE } from './scorer';
import type { InlineLevel } from './word-pins';

/** A path that has taken its word. */
export interface Arrival<Origin = unknown> extends Path<Origin> {
  outcome: Outcome;
}

export interface Goal<Origin> {
  /** The search ends this far above the best arrival, or after this many stacks. */
  margin: number;
  budget: number;
  /** The cost of the best way to take the word that is known already. */
  best?: number;
  levels?: readonly InlineLevel[];
  /** What an arrival costs on top, for going against a pin. */
  penalty?(arrival: Arrival<Origin>): number;
}

/** How much of the budget is left for rivals of each start once the best way is known. */
const SHARE_FOR_RIVALS = 0.05;
const LONGEST_ABSORBED = 4;

/** Finds the cheapest ways to take one word, by closing and opening elements, best first. */
export class StepSearch {
  constructor(private readonly reading: Reading, private readonly scorer: Scorer, private readonly paths: Paths) {}

  /** The arrivals within the margin, cheapest first. Empties `queue`. */
  run<Origin>(queue: Path<Origin>[], goal: Goal<Origin>): Arrival<Origin>[] {
    const arrivals: Arrival<Origin>[] = [];
    let bound = (goal.best ?? Infinity) + goal.margin;
    const starts = queue.length;
    for (let budget = goal.budget + starts; budget > 0 && queue.length; budget--) {
      const path = takeCheapest(queue);
      if (path.cost > bound) break;
      if (path.cost > bound - goal.margin) budget = Math.min(budget, (starts + 1) * goal.budget * SHARE_FOR_RIVALS);
      const pinsInlines = goal.levels !== undefined && path.settled !== Settled.Inlines;
      if (goal.levels && pinsInlines) queue.push(...this.paths.toInlines(path, goal.levels));
      for (const step of this.paths.stepsFrom(path)) {
        if (step.action === CLOSE) {
          const closed = this.mayClose(path, pinsInlines) && path.cost + step.cost <= bound && this.paths.close(path, step);
          if (closed) queue.push(closed);
        } else if (path.cost + step.cost > bound) {
          continue;
        } else if (step.action === WRITE || step.action === ABSORB) {
          const arrival = pinsInlines ? undefined : this.arrive(path, step, goal);
          if (!arrival) continue;
          arrivals.push(arrival);
          bound = Math.min(bound, arrival.cost + goal.margin);
        } else if (path.frame.hold !== ABSORBING) {
          const inline = this.paths.opensInline(path.frame, step.action);
          if (this.mayOpen(path, step.action, inline, goal.levels)) queue.push(...this.paths.open(path, step, inline));
        }
      }
    }
    return arrivals.filter((arrival) => arrival.cost <= bound).sort((a, b) => a.cost - b.cost);
  }

  private mayClose({ settled, frame }: Path, pinsInlines: boolean): boolean {
    return settled === Settled.Nothing || (frame.inline && !pinsInlines);
  }

  private mayOpen({ settled, frame }: Path, name: string, inline: boolean, levels: readonly InlineLevel[] | undefined): boolean {
    if (settled === Settled.Inlines) return Boolean(levels?.length) && this.scorer.hasSeen(name, frame.type.name);
    if (inline) return !levels;
    return settled === Settled.Nothing || !frame.type.mixed;
  }

  private arrive<Origin>(path: Path<Origin>, step: Step, goal: Goal<Origin>): Arrival<Origin> | undefined {
    const { position } = path;
    const frame = step.action === WRITE ? this.write(path) : this.absorb(path);
    if (!frame) return undefined;
    const leafCost = position.first ? this.scorer.leafCost(hostOf(frame), this.reading.words.leaf[position.word]) : 0;
    // Joining the block before is a choice among blocks. In a new block, the choice is only whether to open an inline element.
    const arrival = extend(path, frame, step, leafCost, !position.first || path.opens > 0, 0) as Arrival<Origin>;
    arrival.outcome = step.action === WRITE ? Outcome.Text : Outcome.Absorbed;
    arrival.cost += goal.penalty?.(arrival) ?? 0;
    return arrival.cost < Infinity ? arrival : undefined;
  }

  private write(path: Path): Frame | undefined {
    const { frame, position } = path;
    const kind = this.reading.words.runOf(position.word).object?.kind;
    if (!frame.state.afterText || kind === 'image' || kind === 'note' || path.frame.hold === ABSORBING) return undefined;
    return withText(frame, position.word);
  }

  private absorb(path: Path): Frame | undefined {
    const { words } = this.reading;
    const { word } = path.position;
    const { object, link } = words.runOf(word);
    if (object?.kind === 'equation' || !this.scorer.absorbers(object?.kind ?? 'words').includes(path.frame.type.name)) return undefined;
    if (!path.opens) return !object && !path.position.first && path.frame.hold === ABSORBING ? path.frame : undefined;
    const frame = advance(path.frame, path.frame.state, undefined);
    if (object || link !== undefined) {
      // The whole text of a link goes with its first word.
      let last = word;
      const leafEnd = words.first[words.leaf[word] + 1] - 1;
      const continues = (next: number) => !(words.flags[next] & RUN_START) || (words.runOf(next).link === link && !words.runOf(next).object);
      while (!object && last < leafEnd && continues(last + 1)) last++;
      frame.hold = frame.limit = last;
    } else {
      frame.hold = ABSORBING;
      frame.limit = Math.min(frame.limit, word + LONGEST_ABSORBED - 1);
    }
    return frame;
  }
}

/** The `hold` of an element that has absorbed plain words, and may take more but nothing else. */
const ABSORBING = -2;

function takeCheapest<T extends { cost: number }>(queue: T[]): T {
  let cheapest = 0;
  for (let i = 1; i < queue.length; i++) if (queue[i].cost < queue[cheapest].cost) cheapest = i;
  const taken = queue[cheapest];
  queue[cheapest] = queue[queue.length - 1];
  queue.pop();
  return taken;
}
