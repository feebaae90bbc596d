import type { Problem } from '../document/problem';
import type { Image, Omission } from '../document/source';
import type { XmlElement } from '../document/xml';
import type { Schema } from '../schema/model';
import type { Pins, Placement } from './pins';

export interface ConvertOptions {
  /** The source's base name, from which a required id of the root is made. */
  name: string;
  pins?: Pins;
  /** Any object that stands for the file, through its edits. While it lives, a conversion decodes only what has changed since the last. */
  history?: object;
  /** With a history: called after every few leaves that had to be decoded. It may throw to stop, and the next conversion goes on from there. */
  onStage?(): void;
  /** The address that an image has in the result. By default, the source's. */
  imageAddress?(image: Image): string;
  /** The address in the result of a link that leaves the document. One that it leaves as it is gets the ending that the examples give such links. */
  linkAddress?(address: string): string;
  /** Gives the lines between the XML declaration and the root, and attributes to add to the root, that name the schema. */
  schemaReference?(schema: Schema, root: string): { prolog: string; attributes?: Record<string, string> };
}

/** One source, converted. */
export interface Conversion {
  schema: Schema;
  root: XmlElement;
  /** The types that the source could have, likeliest first. */
  roots: { name: string; probability: number }[];
  /** The whole file, ending with a line feed. */
  xml: string;
  /** One per leaf of the source. */
  leaves: LeafResult[];
  /** All text that is not in the result, the reader's omissions included. */
  dropped: Omission[];
  /** The converter's own: missing content, references without a target, pins that the schema does not allow. */
  problems: Problem[];
  /** For each anchor of the source, what follows `#` in a link to it from another result. */
  fragments: ReadonlyMap<string, string>;
  /** Where the schema allows the leaf, or its part from `offset`, to go after what precedes it. Likeliest first. */
  placements(leaf: number, offset?: number): (Placement & { probability: number })[];
  /** The inline elements that the schema allows around the words from `start`, as paths for a SpanPin. Likeliest first. */
  inlineChoices(leaf: number, start: number): { path: string[]; probability: number }[];
  /** The strongest reasons, in plain words, for the reading of the leaf, or of the span that begins at `start`. */
  explain(leaf: number, start?: number): string[];
}

export interface LeafResult {
  dropped: boolean;
  /** The model's probability that the leaf is to be dropped. */
  dropProbability: number;
  /** As in Evidence, and also there for a dropped leaf. */
  look: number;
  seen: number;
  /** How many of those were dropped. */
  seenDropped: number;
  /** None for a dropped leaf or an empty cell, and several where the leaf is split. */
  blocks: BlockResult[];
  /** Inline elements and dropped words, by start, outer before inner. */
  spans: SpanResult[];
  /** Where its text begins in `xml`. For a dropped leaf, where it would. */
  xmlOffset: number;
}

export interface BlockResult extends Placement {
  /** Offsets into the leaf's text. The first block starts at 0. */
  start: number;
  end: number;
  evidence: Evidence;
}

export interface SpanResult {
  start: number;
  end: number;
  /** As in a SpanPin. [] marks plain words that were nearly tagged, or that look different from the text around them. */
  path: string[] | 'drop';
  evidence: Evidence;
}

/** Raw and overconfident. review/ turns it into a calibrated confidence. */
export interface Evidence {
  /** The probability of the steps that led here from the word before. */
  steps: number;
  /** The leaf classifier's probability for the block and its parent. For a span, the probability of its end. */
  label: number;
  /** How far, in nats, the best surviving reading that differs here lay behind. Infinity if there was none. */
  margin: number;
  /** How many leaves or spans with this look the user's examples and decisions hold. 0 is a novelty. */
  seen: number;
  /** How many of those were read the same way. */
  agreed: number;
  /** Equal for leaves, or spans, that look alike, in any document. */
  look: number;
  /** A hash of the element that was chosen. */
  answer: number;
  pinned: boolean;
}
