import type { Reading } from '../features/reading';
import { type BlockPin, samePath } from '../pins';
import { hostOf, pathOf, placementOf } from './frame';
import { type Path, type Paths, settle, Settled } from './paths';
import type { Scorer } from './scorer';
import type { Arrival, Goal, StepSearch } from './search';
import type { WordPin } from './word-pins';

/** What the user asks of one word. */
export interface Demands extends Pick<WordPin, 'block' | 'levels' | 'rejected'> {
  /** The elements that should be open, for the sake of a pin on the next leaf. */
  prefix?: string[];
}

/** More than any likely reading costs, so that it decides wherever there is a choice. */
const AGAINST_NEXT_PIN = 25;

/** Takes a word as its pins demand, loosening them step by step where the schema leaves no other way. */
export class PinnedSearch {
  constructor(private readonly reading: Reading, private readonly scorer: Scorer, private readonly paths: Paths, private readonly search: StepSearch) {}

  /** Empty if the pins cannot be obeyed. */
  run<Origin>(starts: Path<Origin>[], demands: Demands, plain: Goal<Origin>): Arrival<Origin>[] {
    const { block } = demands;
    const goal = (pin?: BlockPin): Goal<Origin> => ({ ...plain, levels: demands.levels, penalty: (arrival) => this.penalty(arrival, demands, pin) });
    if (block?.is) {
      const { is } = block;
      for (const loosely of [false, true]) {
        const arrivals = this.search.run(starts.flatMap((start) => this.paths.toPlacement(start, is, loosely)), goal());
        if (arrivals.length) return arrivals;
      }
    }
    const endsWith = block?.endsWith ?? block?.is?.path.slice(-1);
    if (endsWith?.length) {
      const seeds = starts.flatMap((start) => this.paths.toEnding(start, endsWith, false)).map((path) => settle(path, Settled.Blocks));
      for (const opens of new Set([block?.opens, undefined])) {
        const arrivals = this.search.run([...starts, ...seeds], goal({ offset: 0, endsWith, opens, isNot: block?.isNot }));
        if (arrivals.length) return arrivals;
      }
      return [];
    }
    const { prefix } = demands;
    const seeds = prefix ? starts.flatMap((start) => this.paths.toPlacement(start, { path: prefix, opens: 0 }, true)) : [];
    return this.runFreely([...starts, ...seeds.map((path) => settle(path, Settled.Nothing))], goal(block));
  }

  /** By the likely steps, or else by the shortest ways to any element that can take the word. */
  runFreely<Origin>(starts: Path<Origin>[], goal: Goal<Origin>): Arrival<Origin>[] {
    const arrivals = this.search.run(starts, goal);
    if (arrivals.length || goal.best !== undefined || !starts.length) return arrivals;
    return this.search.run(starts.flatMap((start) => this.shortestWays(start)), goal);
  }

  shortestWays<Origin>(start: Path<Origin>): Path<Origin>[] {
    const kind = this.reading.words.runOf(start.position.word).object?.kind;
    if (kind === 'image' || kind === 'note') return this.scorer.absorbers(kind).flatMap((name) => this.paths.toEnding(start, [name], undefined));
    return this.paths.closings(start).flatMap((path) => this.paths.toText(path));
  }

  private penalty(arrival: Arrival, { prefix, rejected }: Demands, block: BlockPin | undefined): number {
    const { frame } = arrival;
    const { path, opens } = placementOf(frame, arrival.opens);
    if (block?.isNot?.some((other) => other.opens === opens && samePath(other.path, path))) return Infinity;
    if (rejected?.some((other) => startsInline(pathOf(frame, hostOf(frame).depth), other))) return Infinity;
    let penalty = prefix && !samePath(path.slice(0, prefix.length), prefix) ? AGAINST_NEXT_PIN : 0;
    if (block?.endsWith) {
      if (arrival.settled === Settled.Nothing && !samePath(path.slice(-block.endsWith.length), block.endsWith)) return Infinity;
      if (block.opens !== undefined && block.opens !== opens) return Infinity;
      // Opening an element that few examples show is costly, which is no reason to pour several paragraphs into one.
      const { afterBreak, box } = this.reading.source.leaves[this.reading.words.leaf[arrival.position.word]];
      if (!opens && !afterBreak && !box.preformatted) penalty += 3 * this.scorer.unlikely;
    }
    return penalty;
  }
}

function startsInline(path: string[], rejected: string[]): boolean {
  return samePath(rejected.length ? path.slice(0, rejected.length) : path, rejected);
}
