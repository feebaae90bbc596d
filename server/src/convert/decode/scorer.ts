import type { ElementType } from '../../schema/model';
import type { Frame } from './frame';

/** Where the decoder stands. */
export interface Position {
  word: number;
  /** The last word that was kept, or -1. */
  last: number;
  /** Whether no word of this leaf has been kept yet. */
  first: boolean;
}

export const CLOSE = '#close';
export const WRITE = '#write';
export const ABSORB = '#absorb';

export interface Step {
  /** CLOSE, WRITE, ABSORB or the name of an element to open. */
  action: string;
  /** What it adds to a hypothesis, with all factors weighted. */
  cost: number;
  /** The step model's own -log p. */
  surprise: number;
}

/** The cost of each. */
export interface KeepOrDrop {
  keep: number;
  drop: number;
  /** The drop model's own -log p of dropping. */
  surprise: number;
}

export const KEEP: KeepOrDrop = { keep: 0, drop: Infinity, surprise: Infinity };
export const DROP: KeepOrDrop = { keep: Infinity, drop: 0, surprise: 0 };

/** Keeps a short list in order, cheapest first, far faster than `sort` does. */
export function insertByCost<T extends { cost: number }>(list: T[], item: T): void {
  let at = list.length;
  for (; at > 0 && list[at - 1].cost > item.cost; at--) list[at] = list[at - 1];
  list[at] = item;
}

/** The decoder's source of costs, which are -log p and never negative. Infinity forbids. */
export interface Scorer {
  /** Whether a word inside a leaf surely just goes on in the open element, so that no steps need scoring. */
  isQuiet(frame: Frame, word: number): boolean;
  keepOrDrop(frame: Frame, position: Position): KeepOrDrop;
  /** The steps worth trying from the stack, cheapest first. They need not be legal. */
  steps(frame: Frame, position: Position): readonly Step[];
  /** What a step costs that `steps` left out, where a pin or a dead end calls for it. */
  readonly unlikely: number;
  /** The cost of a leaf that begins in this block. */
  leafCost(host: Frame, leaf: number): number;
  /** The cost of closing the element after the last word. */
  endCost(frame: Frame): number;
  /** The cost of an empty child that the schema requires, before this word. */
  fillCost(frame: Frame, child: ElementType, word: number): number;
  isInline(name: string): boolean;
  /** Whether an example shows the child in the parent, or with no parent, anywhere. */
  hasSeen(child: string, parent?: string): boolean;
  /** Whether the examples put any children of the element in another order than the source has. */
  reorders(parent: string): boolean;
  /** Whether they write the child before such a sibling, though the source has it after. */
  precedes(parent: string, child: string, sibling: string): boolean;
  /** The elements that can stand for an image, a note or words. */
  absorbers(kind: 'image' | 'note' | 'words'): readonly string[];
}
