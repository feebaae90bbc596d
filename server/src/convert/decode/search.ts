import type { Reading } from '../features/reading';
import { RUN_START } from '../features/words';
import { advance, type Frame, hostOf, Outcome, withText } from './frame';
import { extend, type Path, type Paths, Settled } from './paths';
import { ABSORB, CLOSE, insertByCost, type Scorer, type Step, WRITE } from './scorer';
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
const SHARE_INSIDE_LEAVES = 0.0125;
const LONGEST_ABSORBED = 4;

/** Finds the cheapest ways to take one word, by closing and opening elements, best first. */
export class StepSearch {
  constructor(private readonly reading: Reading, private readonly scorer: Scorer, private readonly paths: Paths) {}

  /** The arrivals within the margin, cheapest first. */
  run<Origin>(starts: readonly Path<Origin>[], goal: Goal<Origin>): Arrival<Origin>[] {
    const arrivals: Arrival<Origin>[] = [];
    const queue: Branch<Origin>[] = [];
    enqueue(queue, starts);
    let bound = (goal.best ?? Infinity) + goal.margin;
    let budget = goal.budget + starts.length;
    for (let branch = queue.pop(); branch && branch.cost <= bound; branch = queue.pop()) {
      const { path } = branch;
      const pinsInlines = goal.levels !== undefined && path.settled !== Settled.Inlines;
      if (branch.next < 0) {
        if (path.cost > bound - goal.margin) budget = Math.min(budget, (starts.length + 1) * goal.budget * (path.position.first ? SHARE_FOR_RIVALS : SHARE_INSIDE_LEAVES));
        if (budget-- <= 0) continue;
        if (goal.levels && pinsInlines) enqueue(queue, this.paths.toInlines(path, goal.levels));
        branch.steps = this.paths.stepsFrom(path);
      } else {
        const step = branch.steps[branch.next];
        if (step.action !== WRITE && step.action !== ABSORB) {
          if (budget > 0) enqueue(queue, this.follow(path, step, pinsInlines, goal.levels));
        } else if (!pinsInlines) {
          const arrival = this.arrive(path, step, goal);
          if (arrival) {
            insertByCost(arrivals, arrival);
            bound = Math.min(bound, arrival.cost + goal.margin);
          }
        }
      }
      if (++branch.next === branch.steps.length) continue;
      branch.cost = path.cost + branch.steps[branch.next].cost;
      if (branch.cost <= bound) requeue(queue, branch);
    }
    while (arrivals.length > 0 && arrivals[arrivals.length - 1].cost > bound) arrivals.pop();
    return arrivals;
  }

  /** The paths that closing or opening an element makes. */
  private follow<Origin>(path: Path<Origin>, step: Step, pinsInlines: boolean, levels: readonly InlineLevel[] | undefined): readonly Path<Origin>[] {
    if (step.action === CLOSE) {
      const closed = this.mayClose(path, pinsInlines) && this.paths.close(path, step);
      return closed ? [closed] : NONE;
    }
    const inline = this.paths.opensInline(path.frame, step.action);
    return path.frame.hold !== ABSORBING && this.mayOpen(path, step.action, inline, levels) ? this.paths.open(path, step, inline) : NONE;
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
    const pinned = goal.levels?.at(-1);
    const frame = step.action === WRITE ? this.write(path, pinned) : this.absorb(path, pinned);
    if (!frame) return undefined;
    const leafCost = position.first ? this.scorer.leafCost(hostOf(frame), this.reading.words.leaf[position.word]) : 0;
    // Joining the block before is a choice among blocks. In a new block, the choice is only whether to open an inline element.
    const arrival = extend(path, frame, step, leafCost, !position.first || path.opens > 0, 0) as Arrival<Origin>;
    arrival.outcome = step.action === WRITE ? Outcome.Text : Outcome.Absorbed;
    arrival.cost += goal.penalty?.(arrival) ?? 0;
    return arrival.cost < Infinity ? arrival : undefined;
  }

  private write(path: Path, pinned: InlineLevel | undefined): Frame | undefined {
    const { frame, position } = path;
    const kind = this.reading.words.runOf(position.word).object?.kind;
    if (!frame.state.afterText || kind === 'image' || kind === 'note' || frame.hold === ABSORBING || pinned?.empty) return undefined;
    return withText(frame, position.word);
  }

  private absorb(path: Path, pinned: InlineLevel | undefined): Frame | undefined {
    const { words } = this.reading;
    const { word } = path.position;
    const { object, link } = words.runOf(word);
    const { name, start } = path.frame.type;
    // An empty element that the user has put around words can only stand for them.
    const isAsked = pinned?.name === name && (pinned.empty || (!start.afterText && start.edges.length === 0));
    if (isAsked && !object && path.opens) return path.frame;
    if ((pinned?.empty === false && !object) || object?.kind === 'equation' || !this.scorer.absorbers(object?.kind ?? 'words').includes(name)) return undefined;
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

/** A path with the steps that are still to be tried from it. A step is taken only when it is the cheapest of all. */
interface Branch<Origin> {
  path: Path<Origin>;
  steps: readonly Step[];
  /** The index of its next step, or -1 until the steps are scored. */
  next: number;
  /** With that step. */
  cost: number;
}

const NONE: readonly never[] = [];

function enqueue<Origin>(queue: Branch<Origin>[], paths: readonly Path<Origin>[]): void {
  for (let i = 0; i < paths.length; i++) requeue(queue, { path: paths[i], steps: NONE, next: -1, cost: paths[i].cost });
}

/** The queue has its cheapest last, and of equals the earliest. */
function requeue<Origin>(queue: Branch<Origin>[], branch: Branch<Origin>): void {
  let at = queue.length;
  for (; at > 0 && queue[at - 1].cost <= branch.cost; at--) queue[at] = queue[at - 1];
  queue[at] = branch;
}
