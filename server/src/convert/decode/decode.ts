import { mix } from '../../ml/hash';
import type { Flows } from '../features/flows';
import { IS_OBJECT } from '../features/words';
import { type Frame, Outcome, stackKey } from './frame';
import { type Decoded, eventBefore, type Hypothesis, hypothesis } from './hypothesis';
import { Moves } from './moves';
import { type Path, Paths, Settled } from './paths';
import { type Demands, PinnedSearch } from './pinned-search';
import { DROP, insertByCost, KEEP, type KeepOrDrop, type Position, type Scorer } from './scorer';
import { type Arrival, type Goal, StepSearch } from './search';
import { behind, cutIntoStages, type Stage, type StageMemory, type Standing } from './stages';
import type { WordPins } from './word-pins';

export interface Beam {
  /** How many stacks go on to the next word. */
  width: number;
  /** How far, in nats, one may lie behind the best. */
  margin: number;
  /** How many stacks are tried at one word. */
  budget: number;
  /** For how many stages a rival may stay behind. In a long table, some would never catch up or merge. */
  patience: number;
}

export const DEFAULT_BEAM: Beam = { width: 4, margin: 4, budget: 80, patience: 4 };
/** How far the margin widens for each nat of trouble, and at most. */
const SLACK = 1.5;
const MOST_SLACK = 10;

/** Thrown where no stack of the beam can take a word. */
export class DeadEnd extends Error {
  constructor(readonly word: number) {
    super('No element can take this word.');
  }
}

/** A beam search from left to right over stacks of open elements, in time linear in the words. */
export class Decoder {
  readonly paths: Paths;
  readonly search: StepSearch;
  readonly pinnedSearch: PinnedSearch;
  private readonly moves: Moves;
  /** As in Standing. */
  private trouble = 0;

  constructor(readonly flows: Flows, readonly scorer: Scorer, private readonly pins: WordPins, private readonly beam = DEFAULT_BEAM) {
    this.moves = new Moves(flows.reading, scorer);
    this.paths = new Paths(this.moves, scorer);
    this.search = new StepSearch(flows.reading, scorer, this.paths);
    this.pinnedSearch = new PinnedSearch(flows.reading, scorer, this.paths, this.search);
  }

  /** Puts the leaves into the element `start`. */
  decode(leaves: number[], start: Frame, memory?: StageMemory): Decoded {
    let standing: Standing = { beam: [hypothesis(undefined, { word: -1, last: -1 }, start, Outcome.Dropped, 0)], ages: [0], trouble: 0 };
    let spent = 0;
    const originals: Decoded['originals'] = new Map();
    for (const part of cutIntoStages(leaves)) {
      const search = () => this.runStage(part, standing, start.depth);
      const stage = memory ? memory.recallOr(search, part, standing) : search();
      const { beam } = standing;
      stage.entry.forEach((standIn, index) => beam[index].previous && originals.set(standIn, beam[index]));
      spent += beam[0].cost;
      standing = stage;
    }
    const ends = standing.beam.map((last) => ({ last, cost: spent + last.cost + this.endCost(last.frame, start.depth) }));
    const [best, ...others] = ends.sort((a, b) => a.cost - b.cost);
    if (best.cost === Infinity) throw new DeadEnd(this.lastWordOf(leaves.at(-1) ?? -1));
    const events: Hypothesis[] = [];
    for (let event: Hypothesis | undefined = best.last; event?.previous; event = eventBefore(event, originals)) events.push(event);
    return { leaves, start, events: events.reverse(), cost: best.cost, runnersUp: others.map(({ last, cost }) => ({ ...last, cost })), originals };
  }

  private runStage(leaves: number[], standing: Standing, floor: number): Stage {
    const { first } = this.flows.reading.words;
    const entry = standing.beam.map((last) => hypothesis(undefined, last, last.frame, last.outcome, behind(last.cost, standing.beam[0])));
    let beam = entry;
    let before = this.lastWordOf(this.flows.previous[leaves[0]]);
    this.trouble = standing.trouble;
    for (const leaf of leaves) {
      for (let word = first[leaf], end = first[leaf + 1]; word < end; before = word++) {
        let quiet = 0;
        while (quiet < beam.length && this.isQuiet(beam[quiet], word)) quiet++;
        if (quiet < beam.length) beam = this.advance(beam, word, before, floor);
      }
    }
    const origins = beam.map((last) => (entry.length > 1 ? entry.indexOf(originOf(last)) : 0));
    const ages = origins.map((origin) => (origin === origins[0] ? 0 : 1 + Math.max(standing.ages[origin], standing.ages[origins[0]])));
    const isAlive = (_: unknown, index: number) => ages[index] <= this.beam.patience;
    for (const [index, rival] of beam.entries()) if (!isAlive(rival, index)) (beam[0].rivals ??= []).push(rival);
    return { entry, beam: beam.filter(isAlive), ages: ages.filter(isAlive), trouble: Math.round(8 * this.trouble) / 8 };
  }

  private lastWordOf(leaf: number): number {
    return this.flows.reading.words.first[leaf + 1] - 1;
  }

  private isQuiet({ outcome, frame }: Hypothesis, word: number): boolean {
    if (outcome !== Outcome.Text) return outcome === Outcome.Absorbed && word <= frame.hold;
    const { words } = this.flows.reading;
    if (word > frame.limit || word === words.first[words.leaf[word]]) return false;
    if (frame.type.value) return true;
    return !(words.flags[word] & IS_OBJECT) && !(this.pins.words.size && this.pins.words.has(word)) && (this.pins.isSkimmed(words.leaf[word]) || this.scorer.isQuiet(frame, word));
  }

  private advance(beam: Hypothesis[], word: number, before: number, floor: number): Hypothesis[] {
    const { words } = this.flows.reading;
    const leafStart = words.first[words.leaf[word]];
    const next: Hypothesis[] = [];
    // Stacks that have kept a word of this leaf and stacks that have not are under different pins.
    const beginning: Path<Hypothesis>[] = [];
    const continuing: Path<Hypothesis>[] = [];
    for (const origin of beam) {
      if (beam.length > 1 && this.isQuiet(origin, word)) {
        insertByCost(next, origin);
        continue;
      }
      const last = origin.outcome === Outcome.Dropped ? origin.last : before;
      const position = { word, last, first: last < leafStart };
      const { keep, drop, surprise } = this.keepOrDrop(origin.frame, position);
      if (drop < Infinity) insertByCost(next, this.dropped(origin, position, drop, surprise));
      if (keep < Infinity) (position.first ? beginning : continuing).push(startPath(origin, origin.frame, position, origin.cost + keep, floor));
    }
    if (beginning.length > 0) this.take(beginning, next);
    if (continuing.length > 0) this.take(continuing, next);
    if (next.length > 0 && word === leafStart) this.trouble = this.trouble / 2 + next[0].cost - beam[0].cost;
    if (next.length === 0) {
      if (words.runOf(word).object?.kind !== 'image') throw new DeadEnd(word);
      for (const { origin, position } of [...beginning, ...continuing]) insertByCost(next, this.dropped(origin, position, this.scorer.unlikely, this.scorer.unlikely));
    }
    return this.prune(next);
  }

  private keepOrDrop(frame: Frame, position: Position): KeepOrDrop {
    const { word } = position;
    const { object } = this.flows.reading.words.runOf(word);
    let drop = this.pins.words.get(word)?.drop;
    if (object?.kind === 'note') drop = !this.flows.notes.has(object.note) || this.flows.marks.get(object.note) !== word;
    if (drop === undefined) return this.scorer.keepOrDrop(frame, position);
    return drop ? DROP : KEEP;
  }

  private dropped(origin: Hypothesis, position: Position, cost: number, surprise: number): Hypothesis {
    const event = hypothesis(origin, position, origin.frame, Outcome.Dropped, origin.cost + cost);
    event.dropSurprise = surprise;
    event.pinnedSpan = this.pins.words.has(position.word);
    return event;
  }

  /** Adds the ways to take the word to `next`. */
  private take(starts: Path<Hypothesis>[], next: Hypothesis[]): void {
    const demands = this.demandsAt(starts[0].position);
    const goal: Goal<Hypothesis> = { margin: this.margin(), budget: this.beam.budget, best: next.at(0)?.cost };
    const obedient = demands && this.pinnedSearch.run(starts, demands, { ...goal, best: undefined });
    const obeyed = obedient !== undefined && obedient.length > 0;
    for (const arrival of obeyed ? obedient : this.pinnedSearch.runFreely(starts, goal)) insertByCost(next, arrived(arrival, demands, obeyed));
  }

  private demandsAt({ word, first }: Position): Demands | undefined {
    const leaf = this.flows.reading.words.leaf[word];
    const pin = this.pins.words.get(word);
    const block = pin?.block ?? (first ? this.pins.leaves.get(leaf) : undefined);
    const prefix = first ? this.pins.prefixes.get(leaf) : undefined;
    return pin || block || prefix ? { block, prefix, levels: pin?.levels, rejected: pin?.rejected } : undefined;
  }

  private margin(): number {
    return this.beam.margin + Math.min(MOST_SLACK, SLACK * this.trouble);
  }

  /** Keeps the first few, and of those with equal stacks only the cheapest. */
  private prune(candidates: Hypothesis[]): Hypothesis[] {
    if (candidates.length === 1) return candidates;
    const beam: Hypothesis[] = [];
    const keys: number[] = [];
    for (const candidate of candidates) {
      if (candidate.cost > candidates[0].cost + this.margin()) break;
      const key = mix(stackKey(candidate.frame), candidate.outcome === Outcome.Dropped ? candidate.last : -2 - candidate.outcome);
      const winner = keys.indexOf(key);
      if (winner >= 0) (beam[winner].rivals ??= []).push(candidate);
      else if (beam.length < this.beam.width) keys[beam.push(candidate) - 1] = key;
    }
    return beam;
  }

  private endCost(top: Frame, depth: number): number {
    let cost = 0;
    for (let frame: Frame | undefined = top; frame && frame.depth >= depth; frame = frame.parent) {
      cost += this.moves.closeCost(frame, Infinity) + this.scorer.endCost(frame);
    }
    return cost;
  }
}

export function startPath<Origin>(origin: Origin, frame: Frame, position: Position, cost: number, floor: number): Path<Origin> {
  return { origin, position, frame, cost, opens: 0, blockSurprise: 0, inlineSurprise: 0, floor, settled: Settled.Nothing };
}

function originOf(last: Hypothesis): Hypothesis {
  let origin = last;
  while (origin.previous) origin = origin.previous;
  return origin;
}

function arrived(arrival: Arrival<Hypothesis>, demands: Demands | undefined, obeyed: boolean): Hypothesis {
  const event = hypothesis(arrival.origin, arrival.position, arrival.frame, arrival.outcome, arrival.cost);
  event.opens = arrival.opens;
  event.blockSurprise = arrival.blockSurprise;
  event.inlineSurprise = arrival.inlineSurprise;
  if (!demands) return event;
  event.pinnedBlock = obeyed && Boolean(demands.block?.is ?? demands.block?.endsWith);
  event.pinnedSpan = obeyed && demands.levels !== undefined;
  event.defied = !obeyed && Boolean(demands.block ?? demands.levels ?? demands.rejected);
  return event;
}
