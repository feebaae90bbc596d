import type { ContentState, Edge, ElementType, ValueType } from './model';
import type { Term } from './terms';

/** An edge, and the empty siblings that must come before it. */
export interface FilledEdge {
  fill: Edge[];
  edge: Edge;
}

/** What an element costs if it needs a reference or a value that cannot be made up. */
export const UNFILLABLE = 1000;

/**
 * For each type of that name that can be reached by first inserting empty siblings, the cheapest such row. Cheapest first.
 * Like all answers of this file, it is shared: do not change it.
 */
export function fillBefore(state: ContentState, name: string): FilledEdge[] {
  return remember(fillsBefore, state, name, () =>
    [...rowsBefore(state.term, name)]
      .sort(([typeA, a], [typeB, b]) => compareRows(a, b) || typeA.id - typeB.id)
      .map(([type, row]) => {
        const edges = walk(state, [...row.types, type]);
        return { fill: edges.slice(0, -1), edge: edges[edges.length - 1] };
      }),
  );
}

/** The cheapest empty siblings that lead to an accepting state, or undefined if there are none. */
export function fillToEnd(state: ContentState): Edge[] | undefined {
  if (!fillsToEnd.has(state)) {
    const row = rowToEnd(state.term);
    fillsToEnd.set(state, row && walk(state, row.types));
  }
  return fillsToEnd.get(state);
}

/** The size of the smallest valid empty instance: a little over 1 for each element in it. Infinity if there is none. */
export function emptyCost(type: ElementType): number {
  if (!costs.has(type)) settleCosts(type);
  return costs.get(type) as number;
}

/**
 * The shortest chains of new elements, outermost first, inside which `name` (or '#text') may come first. Cheapest first.
 * The first edge leaves `state`, and each other one the start of the type before it: no chain needs a fill before it.
 * [[]] if `name` is allowed as it is, and [] if no chain leads to it.
 */
export function wrappersFor(state: ContentState, name: string): Edge[][] {
  const allows = (inner: ContentState) => (name === '#text' ? inner.afterText !== undefined : inner.edgesFor(name).length > 0);
  const inside = (chain: Edge[]) => chain.at(-1)?.type.start ?? state;
  const chainCost = (chain: Edge[]) => chain.reduce((sum, edge) => sum + emptyCost(edge.type), 0);
  return remember(wrappers, state, name, () => {
    const seen = new Set<ElementType>();
    for (let chains: Edge[][] = [[]]; chains.length; ) {
      const found = chains.filter((chain) => allows(inside(chain)) && chainCost(chain) < Infinity);
      if (found.length) return found.sort((a, b) => chainCost(a) - chainCost(b));
      chains = chains
        .sort((a, b) => chainCost(a) - chainCost(b))
        .flatMap((chain) => inside(chain).edges.filter(({ type }) => !seen.has(type) && seen.add(type)).map((edge) => [...chain, edge]));
    }
    return [];
  });
}

interface Row {
  types: ElementType[];
  cost: number;
}

const NO_ROW: Row = { types: [], cost: 0 };
const costs = new WeakMap<ElementType, number>();
const rowsToEnd = new WeakMap<Term, Row | undefined>();
const fillsToEnd = new WeakMap<ContentState, Edge[] | undefined>();
const fillsBefore = new WeakMap<ContentState, Map<string, FilledEdge[]>>();
const wrappers = new WeakMap<ContentState, Map<string, Edge[][]>>();

function remember<T>(memory: WeakMap<ContentState, Map<string, T>>, state: ContentState, name: string, find: () => T): T {
  let byName = memory.get(state);
  if (!byName) memory.set(state, (byName = new Map()));
  let answer = byName.get(name);
  if (!answer) byName.set(name, (answer = find()));
  return answer;
}

function walk(from: ContentState, types: ElementType[]): Edge[] {
  let state = from;
  return types.map((type) => {
    const edge = state.edgesFor(type.name).find((candidate) => candidate.type === type) as Edge;
    state = edge.to;
    return edge;
  });
}

// Rows are read off the terms. A search through states would explode on `all` and crawl through a large maxOccurs.
function rowToEnd(term: Term): Row | undefined {
  if (term.nullable) return NO_ROW;
  if (!rowsToEnd.has(term)) rowsToEnd.set(term, cheapestRow(term, emptyCost, rowToEnd));
  return rowsToEnd.get(term);
}

function cheapestRow(term: Term, costOf: (type: ElementType) => number, rowOf: (part: Term) => Row | undefined): Row | undefined {
  switch (term.kind) {
    case 'elements':
      return cheapest([...term.types].map((type) => ({ types: [type], cost: costOf(type) })));
    case 'choice':
      return cheapest(term.parts.map(rowOf));
    case 'sequence':
      return join([rowOf(term.head), rowOf(term.tail)]);
    case 'interleave':
      return join(term.parts.map(rowOf));
    case 'repeat':
      return join(new Array<Row | undefined>(term.min).fill(rowOf(term.part)));
    default:
      return undefined;
  }
}

function rowsBefore(term: Term, name: string, before = NO_ROW, best = new Map<ElementType, Row>()): Map<ElementType, Row> {
  if (term.kind === 'elements') {
    for (const type of term.types) if (type.name === name) best.set(type, cheapest([best.get(type), before]) as Row);
  } else if (term.kind === 'sequence') {
    rowsBefore(term.head, name, before, best);
    const afterHead = join([before, rowToEnd(term.head)]);
    if (afterHead) rowsBefore(term.tail, name, afterHead, best);
  } else if (term.kind === 'choice' || term.kind === 'interleave') {
    for (const part of term.parts) rowsBefore(part, name, before, best);
  } else if (term.kind === 'repeat') {
    rowsBefore(term.part, name, before, best);
  }
  return best;
}

function join(rows: (Row | undefined)[]): Row | undefined {
  if (!rows.every((row) => row !== undefined)) return undefined;
  return { types: rows.flatMap((row) => row.types), cost: rows.reduce((sum, row) => sum + row.cost, 0) };
}

function cheapest(rows: (Row | undefined)[]): Row | undefined {
  let best: Row | undefined;
  for (const row of rows) if (row && row.cost < Infinity && (!best || compareRows(row, best) < 0)) best = row;
  return best;
}

/** Ties go by type, because the order of a choice's parts depends on the order of use. */
function compareRows(a: Row, b: Row): number {
  const differing = a.types.findIndex((type, index) => type !== b.types[index]);
  return a.cost - b.cost || a.types.length - b.types.length || (differing < 0 ? 0 : a.types[differing].id - b.types[differing].id);
}

/** Types require each other in cycles, so the costs of all that `first` depends on are lowered together until none moves. */
function settleCosts(first: ElementType): void {
  const open = new Map([[first, Infinity]]);
  let moved = true;
  const costOf = (type: ElementType) => {
    const known = costs.get(type) ?? open.get(type);
    if (known !== undefined) return known;
    open.set(type, Infinity);
    return Infinity;
  };
  const rowOf = (term: Term): Row | undefined => (term.nullable ? NO_ROW : cheapestRow(term, costOf, rowOf));
  while (moved) {
    moved = false;
    for (const [type, before] of open) {
      const cost = ownCost(type) + (rowOf(type.start.term)?.cost ?? Infinity);
      if (cost >= before) continue;
      open.set(type, cost);
      moved = true;
    }
  }
  for (const [type, cost] of open) costs.set(type, cost);
}

/**
 * Among equals, one that can take the missing text wins, and then the shorter name, as a vocabulary's plainest elements have.
 * The fractions are powers of two, so that sums are exact in any order.
 */
function ownCost(type: ElementType): number {
  const values = type.missingAttributes({}).map((attribute) => attribute.value);
  const attributes = values.reduce((sum, value) => sum + 1 / 4 + valueCost(value), 0);
  return 1 + (type.mixed ? 0 : 1 / 8) + type.name.length / 1024 + attributes + (type.value ? valueCost(type.value) : 0);
}

function valueCost({ kind, blank }: ValueType): number {
  if (kind === 'id') return 0;
  if (kind === 'idref' || kind === 'idrefs' || blank === undefined) return UNFILLABLE;
  return blank ? 1 : 0;
}
