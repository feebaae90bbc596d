import type { ContentState, ElementType } from '../model';

/** What is likely, as the examples and the document itself have it. It orders quick fixes and completion, and never limits them. */
export interface Odds {
  /** The probability of each child that the state allows, by its name. */
  next(parent: ElementType, state: ContentState, previous: string | undefined): ReadonlyMap<string, number>;
  /** How well a text suits a block in a parent, from 0 to 1. */
  forText(text: string): (parent: string, block: string) => number;
  /** How often each attribute of an element is used. */
  attributes(element: string): ReadonlyMap<string, number>;
  /** How often each value of an attribute is used. */
  values(element: string, attribute: string): ReadonlyMap<string, number>;
}

/** The commonest first. Others keep their order. */
export function byCount(names: Iterable<string>, counts: ReadonlyMap<string, number>): string[] {
  return [...new Set(names)].sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0));
}
