import { emptyCost, fillBefore, UNFILLABLE, wrappersFor } from '../fill';
import type { ContentState, Edge, ElementType } from '../model';
import type { Odds } from './odds';

/** New elements, outermost first, that can be put around something. */
export interface Chain {
  edges: Edge[];
  score: number;
}

export const TEXT = '#text';

const DEEPEST = 4;
const BEAM = 16;
/** What each empty element that must be added does to a score. */
const FILLED = 0.1;

/**
 * Chains that may come in one of the states and can hold an element called `name`, or TEXT. `probability` is that of the
 * outermost element. The grammar leads the search, and the shortest chains are always among those found.
 */
export function chainsAround(name: string, states: readonly ContentState[], probability: (type: ElementType) => number, odds: Odds): Chain[] {
  const stepInto = (type: ElementType, next: string) => {
    const fill = next === TEXT ? undefined : fillBefore(type.start, next)[0];
    if (!fill) return next === TEXT && type.start.afterText ? 1 : 0;
    const state = fill.fill.at(-1)?.to ?? type.start;
    return FILLED ** fill.fill.length * (odds.next(type, state, fill.fill.at(-1)?.type.name).get(next) ?? 0);
  };
  const chainOf = (edges: Edge[]): Chain => {
    const steps = edges.map(({ type }, depth) => (depth ? stepInto(edges[depth - 1].type, type.name) : probability(type)) * plainness(type));
    return { edges, score: steps.reduce((product, step) => product * step) };
  };
  const innermost = ({ edges }: Chain) => edges[edges.length - 1].type;

  const found = states.flatMap((state) => wrappersFor(state, name).filter((edges) => edges.length > 1).map(chainOf));
  let beam = states.flatMap((state) => state.edges.map((edge) => chainOf([edge])));
  for (let depth = 1; depth <= DEEPEST && beam.length; depth++) {
    found.push(...beam);
    // What holds text is a block, and a further element inside it would be an inline one that nobody asked for.
    const open = beam.filter((chain) => !innermost(chain).mixed).sort((a, b) => b.score - a.score);
    beam = open.slice(0, BEAM).flatMap((chain) => innermost(chain).start.edges.map((edge) => chainOf([...chain.edges, edge])));
  }
  return found.map((chain) => ({ ...chain, score: chain.score * stepInto(innermost(chain), name) })).filter(({ score }) => score > 0);
}

/** Decides among elements that no example tells apart. 0 for one that cannot be written without the user. */
function plainness(type: ElementType): number {
  const cost = emptyCost(type);
  return cost < UNFILLABLE ? cost ** -0.25 : 0;
}
