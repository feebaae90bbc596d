import { wrappersFor } from '../../schema/fill';
import { wrappersPastFills } from '../../schema/filled-wrappers';
import type { Placement } from '../pins';
import { type Frame, framesBelow, hostOf, pathOf } from './frame';
import type { Moves } from './moves';
import { CLOSE, type Position, type Scorer, type Step } from './scorer';
import { isCell, isRow } from './tables';
import type { InlineLevel } from './word-pins';

/** Some steps taken at one word, from the stack that the word before left. */
export interface Path<Origin = unknown> {
  origin: Origin;
  position: Position;
  frame: Frame;
  cost: number;
  opens: number;
  blockSurprise: number;
  inlineSurprise: number;
  /** Frames this deep or shallower stay open. */
  floor: number;
  /** How much is already settled: nothing, the blocks, or the inline elements too. */
  settled: Settled;
}

export enum Settled { Nothing, Blocks, Inlines }

const FORCED_CLOSE: readonly Step[] = [{ action: CLOSE, cost: 0, surprise: 0 }];
const MOST_WRAPPERS = 12;

/** Extends paths by single steps, or by all the steps that lead to a given place. */
export class Paths {
  constructor(private readonly moves: Moves, private readonly scorer: Scorer) {}

  close<Origin>(path: Path<Origin>, step = this.stepFor(path, CLOSE)): Path<Origin> | undefined {
    const { frame, position } = path;
    if (path.opens || frame.depth <= path.floor || !frame.parent) return undefined;
    const fills = this.moves.closeCost(frame, position.word);
    if (fills === Infinity) return undefined;
    return extend(path, this.moves.close(frame, frame.parent), step, fills, frame.inline, 0);
  }

  open<Origin>(path: Path<Origin>, step: Step, inline: boolean, forced = false): Path<Origin>[] {
    const paths: Path<Origin>[] = [];
    for (const { frame, cost } of this.moves.open(path.frame, step.action, path.position, inline, forced)) {
      frame.surprise = step.surprise;
      paths.push(extend(path, frame, step, cost, inline, 1));
    }
    return paths;
  }

  /** The path, and each one that it becomes by closing one more element. */
  closings<Origin>(start: Path<Origin>): Path<Origin>[] {
    const paths: Path<Origin>[] = [];
    for (let path: Path<Origin> | undefined = start; path; path = this.close(path)) paths.push(path);
    return paths;
  }

  /** Opens the elements one inside the other. With `inline` undefined, the examples say which of them are inline. */
  openAll<Origin>(start: Path<Origin>, names: readonly string[], inline: boolean | undefined, forced: boolean): Path<Origin>[] {
    let paths = [start];
    for (const name of names) paths = paths.flatMap((path) => this.open(path, this.stepFor(path, name), inline ?? this.opensInline(path.frame, name), forced));
    return paths;
  }

  opensInline(top: Frame, name: string): boolean {
    return top.inline || (top.type.mixed && this.scorer.isInline(name));
  }

  /** To exactly that place. With `loosely`, elements that should be open already but are not are opened here. */
  toPlacement<Origin>(start: Path<Origin>, { path: names, opens }: Placement, loosely: boolean): Path<Origin>[] {
    const open = pathOf(hostOf(start.frame));
    const wanted = Math.max(start.floor, names.length - opens);
    let depth = 0;
    while (depth < wanted && open[depth] === names[depth]) depth++;
    if (depth < (loosely ? start.floor : wanted)) return [];
    const ends = this.closings(start).filter(({ frame }) => (depth === names.length ? hostOf(frame).depth === depth : frame.depth === depth));
    return ends.flatMap((end) => this.openAll(end, names.slice(depth), false, true)).map((path) => settle(path, Settled.Blocks));
  }

  /** To each place whose path ends with the names, through whatever elements the schema needs around them. */
  toEnding<Origin>(start: Path<Origin>, names: readonly string[], inline: boolean | undefined): Path<Origin>[] {
    return this.closings(start).flatMap((path) => {
      if (path.frame.inline && inline === false) return [];
      const open = pathOf(path.frame, path.frame.depth - names.length);
      const rests = [...names.keys()].filter((count) => count > 0 && open.slice(-count).join() === names.slice(0, count).join());
      const chains = [names, ...rests.map((count) => names.slice(count)), ...this.wrappers(path.frame, names[0]).map((chain) => [...chain, ...names])];
      return chains.flatMap((chain) => this.openAll(path, chain, inline, inline === false));
    });
  }

  /** To each place that takes text, by the shortest ways. */
  toText<Origin>(path: Path<Origin>): Path<Origin>[] {
    const direct = path.frame.state.afterText ? [path] : [];
    const wrappers = this.wrappers(path.frame, '#text');
    const chains = direct.length || wrappers.length ? wrappers : wrappersPastFills(path.frame.state, ({ start }) => start.afterText).slice(0, MOST_WRAPPERS);
    return [...direct, ...chains.flatMap((chain) => this.openAll(path, chain, false, false))];
  }

  /** To the pinned inline elements, inside the path's block. */
  toInlines<Origin>(start: Path<Origin>, levels: readonly InlineLevel[]): Path<Origin>[] {
    const { word } = start.position;
    const host = hostOf(start.frame);
    const open = framesBelow(start.frame, host.depth);
    let kept = 0;
    while (kept < levels.length && open[kept]?.type.name === levels[kept].name && levels[kept].from !== word && word <= open[kept].limit) kept++;
    // Elements that the model opened inside a pinned one may go on.
    if (kept && kept === levels.length) return [settle({ ...start, floor: host.depth + kept }, Settled.Inlines)];
    let paths = this.closings(start).filter(({ frame }) => frame.depth === host.depth + kept);
    for (const { name, to } of levels.slice(kept)) {
      paths = paths.flatMap((path) => this.openAll(path, [name], true, true));
      if (to !== undefined) for (const { frame } of paths) frame.hold = frame.limit = Math.min(to, frame.limit);
    }
    return paths.map((path) => settle({ ...path, floor: path.frame.depth }, Settled.Inlines));
  }

  /** A step that the source's structure forces, such as ending a cell or beginning the next, needs no scoring and is no surprise. */
  stepsFrom({ frame, position }: Path): readonly Step[] {
    if (position.word > frame.limit) return FORCED_CLOSE;
    const { edges } = frame.state;
    if (position.word <= frame.hold && edges.length > 0 && isRow(frame.type)) {
      const cells = edges.filter(({ type }) => isCell(type));
      if (cells.length === 1) return [{ action: cells[0].type.name, cost: 0, surprise: 0 }];
    }
    return this.scorer.steps(frame, position);
  }

  stepFor(path: Path, action: string): Step {
    const { unlikely } = this.scorer;
    return this.stepsFrom(path).find((step) => step.action === action) ?? { action, cost: unlikely, surprise: unlikely };
  }

  /** Chains of elements that the examples know come first. */
  private wrappers({ state }: Frame, name: string): string[][] {
    const unseen = (chain: string[]) => chain.filter((wrapper) => !this.scorer.hasSeen(wrapper)).length;
    const chains = wrappersFor(state, name).filter((chain) => chain.length).map((chain) => chain.map((edge) => edge.type.name));
    // Among wrappers that no example shows, the first and cheapest wins by a hair.
    return chains.sort((a, b) => unseen(a) - unseen(b)).slice(0, MOST_WRAPPERS);
  }
}

export function settle<Origin>(path: Path<Origin>, settled: Settled): Path<Origin> {
  return { ...path, settled };
}

export function extend<Origin>(path: Path<Origin>, frame: Frame, step: Step, extra: number, inline: boolean, opens: number): Path<Origin> {
  return {
    origin: path.origin,
    position: path.position,
    frame,
    cost: path.cost + step.cost + extra,
    opens: path.opens + opens,
    blockSurprise: path.blockSurprise + (inline ? 0 : step.surprise),
    inlineSurprise: path.inlineSurprise + (inline ? step.surprise : 0),
    floor: path.floor,
    settled: path.settled,
  };
}
