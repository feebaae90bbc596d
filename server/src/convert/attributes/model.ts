import type { MaxEnt } from '../../ml/maxent';
import type { LinkKind } from './addresses';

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
  links: LinkHabits;
  /** Whether the user's examples leave out the alternative text of images. */
  dropsAltText: boolean;
}

export interface LinkHabits {
  /** The inline elements that hold the text of each kind of link, the commonest first. */
  elements: Map<LinkKind, string[]>;
  /** The kinds that the user's examples often leave as plain text. */
  optional: Set<LinkKind>;
  /** The elements that the user's examples have where the source has no link. */
  bare: Set<string>;
  /** Which constants go with which destinations, as `constantKey` gives them. */
  constants: Set<string>;
}

export const ABSENT = '';
export const CONSTANT = '=';
