import type { ContentState, ElementType } from '../schema/model';

/**
 * The counts that turn a schema's automata into a PCFG: by parent, then by context, then by what comes next.
 * The context is the child before, START or, in mixed content, ANYWHERE.
 */
export type Grammar = Map<string, Map<string, Map<string, number>>>;

export const START = '#start';
export const ANYWHERE = '#anywhere';
export const TEXT = '#text';
export const END = '#end';

export function grammarContext(type: Pick<ElementType, 'mixed'>, previous: string | undefined): string {
  return type.mixed ? ANYWHERE : (previous ?? START);
}

export function countRule(grammar: Grammar, parent: string, context: string, next: string, weight: number): void {
  const contexts = grammar.get(parent) ?? new Map<string, Map<string, number>>();
  const counts = contexts.get(context) ?? new Map<string, number>();
  grammar.set(parent, contexts.set(context, counts.set(next, (counts.get(next) ?? 0) + weight)));
}

/** How often each child, TEXT or END was counted under the parent, in any context. */
export function childCounts(grammar: Grammar, parent: string): Map<string, number> {
  const totals = new Map<string, number>();
  for (const counts of grammar.get(parent)?.values() ?? []) {
    for (const [next, count] of counts) totals.set(next, (totals.get(next) ?? 0) + Math.min(count, MOST_EVIDENCE));
  }
  return totals;
}

/** A context with this many counts is hardly smoothed at all. A grammar file's probabilities weigh so much. */
export const MOST_EVIDENCE = 1e6;

/**
 * The probability of each child, TEXT and END that the state allows. They sum to 1. The context's counts back off to
 * the parent's, and those to an even share, so that what no example shows stays reachable.
 */
export function ruleProbabilities(grammar: Grammar, type: Pick<ElementType, 'name' | 'mixed'>, state: ContentState, previous: string | undefined): Map<string, number> {
  const allowed = new Set(state.edges.map((edge) => edge.type.name));
  if (state.afterText) allowed.add(TEXT);
  if (state.accepting) allowed.add(END);
  const even = new Map([...allowed].map((next) => [next, 1 / allowed.size]));
  const inParent = smooth(childCounts(grammar, type.name), even);
  return smooth(grammar.get(type.name)?.get(grammarContext(type, previous)), inParent);
}

function smooth(counts: Map<string, number> | undefined, fallback: Map<string, number>): Map<string, number> {
  let total = 1;
  for (const next of fallback.keys()) total += counts?.get(next) ?? 0;
  return new Map([...fallback].map(([next, share]) => [next, ((counts?.get(next) ?? 0) + share) / total]));
}
