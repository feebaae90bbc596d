import type { SourceDocument } from '../document/source';
import type { XmlElement } from '../document/xml';
import type { Schema } from '../schema/model';
import type { Grammar } from './grammar';
import type { Pins } from './pins';

/** All that a model is learned from. */
export interface Lessons {
  schemas: readonly Schema[];
  /** The user's pairs and approved documents. */
  examples: readonly Example[];
  /** Pairs that ship with Uptag and fit the schemas. They fade as examples and decisions come. */
  starters?: readonly Example[];
  /** Sources with decisions. Only what is pinned is learned from. */
  reviewed?: readonly { source: SourceDocument; pins: Pins }[];
  /** The root of every result, where the migration names one. */
  root?: string;
  /** Stands in for the grammar that would be counted in the examples. */
  grammar?: Grammar;
}

export interface Example {
  /** Names the pair in messages. */
  file: string;
  source: SourceDocument;
  /** Valid, with its names written as the schema's types have them. */
  target: XmlElement;
  /** Set on a starter that was written for its root, and so shows what documents of that type are like. */
  isTypical?: boolean;
}
