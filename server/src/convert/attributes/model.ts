import type { MaxEnt } from '../../ml/maxent';

/** Where each attribute of each element gets its value. */
export interface AttributeModel {
  /** ABSENT, the names of offers, and constants after CONSTANT. */
  labels: string[];
  weights: MaxEnt;
  /** By element, then attribute: the classes that the examples use. */
  choices: Map<string, Map<string, number[]>>;
  /** The share of each element's instances that have an id. */
  idRates: Map<string, number>;
  /** The kinds of anchor that never become an id, as `lettersOf` gives them. */
  idleAnchors: Set<number>;
  /** The endings that the examples change in links to other files, such as `.html` to `.dita`. */
  endings: Map<string, string>;
}

export const ABSENT = '';
export const CONSTANT = '=';
