import type { ClassifierModel } from '../classify/classifier';
import type { Problem } from '../document/problem';
import type { MaxEnt } from '../ml/maxent';
import type { AttributeModel } from './attributes/model';
import type { Memories } from './features/memory';
import type { Routines } from './features/routine';
import type { Grammar } from './grammar';
import type { Precedents } from './teach/precedents';

/** All that was learned. Plain data, so that it can be cached and sent between threads. */
export interface Model {
  /** The roots that a result may have, the commonest first. */
  roots: string[];
  rootClassifier?: ClassifierModel;
  /** Whether the user has taught anything yet. Until then, only what a reader knows to be furniture is dropped. */
  taught: boolean;
  /** 1 with no examples, and less the more there are. */
  inexperience: number;
  /** Which block a leaf begins in: REMOVE, then each `parent child`. */
  leaves: Classifier;
  /** What to do next at a word: CLOSE, WRITE, ABSORB, then each element to open. */
  steps: Classifier;
  /** Whether to drop a word of a kept leaf (class 1). */
  drops: MaxEnt;
  /** The weights of the filter that lets plain words pass. */
  gate: Float32Array;
  routines: Routines;
  memories: Memories;
  grammar: Grammar;
  habits: Habits;
  precedents: Precedents;
  attributes: AttributeModel;
  /** Pairs that were not learned from. */
  problems: Problem[];
}

export interface Classifier {
  labels: string[];
  weights: MaxEnt;
}

export const REMOVE = '#remove';

/** What is counted in the examples rather than weighed. Keys of several names are joined with spaces. */
export interface Habits {
  inline: Set<string>;
  absorbers: Record<'image' | 'note' | 'words', string[]>;
  /** `parent child`, where the source had nothing for a required child. */
  fills: Set<string>;
  /** `parent child sibling`, where the child is written before a sibling that the source has first, and each such `parent` alone. */
  precedence: Set<string>;
  /** Elements that the source has in the running text and the examples elsewhere, with the path to that place. */
  homes: Map<string, string[]>;
  /** `parent child` for the blocks that take the place of a dropped label, and for those that begin a list item. */
  labelled: Set<string>;
  listed: Set<string>;
  /** The short headings that the user's lessons settle, by `shortHeading`. */
  headings: Set<number>;
  /** The sentences that several lessons drop and none keeps, by `sentenceOf`. */
  boilerplate: Set<number>;
  /** The kinds of furniture that the examples keep. */
  keptFurniture: Set<string>;
  /** Elements whose text is a number where the source has a month's name. */
  numericMonths: Set<string>;
  /** The empty elements that stand for a line break. */
  lineBreaks: string[];
}

export function leafLabel(parent: string | undefined, name: string): string {
  return `${parent ?? ''} ${name}`;
}
