import { answerOf } from '../convert/answers';
import type { Conversion, Evidence } from '../convert/conversion';
import type { SourceDocument } from '../document/source';
import { mix } from '../ml/hash';
import { kept } from './subjects';

/** What can be wrong: where a block goes, that a leaf is dropped, a tag on words, that words are left plain, that they are dropped. */
export type Kind = 'block' | 'dropped-leaf' | 'span' | 'plain-words' | 'dropped-words';

/** The signs that a reading is wrong, each a number of about the size of 1. */
export const SIGNS = [
  'bias',
  // The converter's own evidence.
  'steps', 'label', 'margin',
  // What the user's examples and decisions made of this look, and what the converter did with it elsewhere in the document.
  'novel', 'confirmed', 'contradicted', 'dissent',
  // How unsure the element around it is, the document as a whole, and the document's type.
  'parent', 'document', 'type',
  // The reading itself: its length, whether it opens other than one element, is a part of a leaf, or was known to the reader as furniture.
  'length', 'opens', 'split', 'furniture',
] as const;
export type Sign = (typeof SIGNS)[number];

/** One reading of a conversion. `part` is the index of the block or span. */
export interface Reading {
  kind: Kind;
  leaf: number;
  part: number;
  look: number;
  /** A hash of the element that it names. */
  answer: number;
  /** In the order of SIGNS. */
  signs: number[];
}

/** Visits every reading of a conversion, leaf by leaf, in linear time. Empty cells have none. */
export function scanReadings(source: SourceDocument, conversion: Conversion, visit: (reading: Reading) => void): void {
  const { leaves } = conversion;
  const tally = new Tally(leaves);
  const weakness = leaves.map(({ dropped, dropProbability, blocks }) =>
    dropped ? unsureness(dropProbability) : blocks.length > 0 ? unsureness(blocks[0].evidence.steps * blocks[0].evidence.label) : -1,
  );
  const document = 1 + weakness.reduce((sum, each) => sum + each, 0) / weakness.length;
  const type = 1 - (conversion.roots.find(({ name }) => name === conversion.root.name)?.probability ?? 1);
  /** For each element that is open, the weakness of the leaf at which it began. */
  const openers: number[] = [];

  const report = (kind: Kind, leaf: number, part: number, evidence: Evidence, length: number, parent = -1, opens = 0, split = 0, furniture = 0) => {
    const { steps, label, margin, seen, agreed, look, answer } = evidence;
    const signs = [
      1,
      unsureness(steps), unsureness(label), 1 - Math.min(margin, MAX_MARGIN) / (MAX_MARGIN / 2),
      Number(seen === 0), Math.log1p(agreed) / 3, (seen - agreed) / (seen + 1), tally.dissent(look, answer),
      parent, document, type,
      Math.log1p(length) / 3, opens, split, furniture,
    ];
    visit({ kind, leaf, part, look, answer, signs });
  };
  leaves.forEach(({ dropped, dropProbability, look, seen, seenDropped, blocks, spans }, leaf) => {
    if (dropped) {
      const { text, furniture } = source.leaves[leaf];
      const evidence = { steps: 1, label: furniture ? 0.5 : dropProbability, margin: Infinity, look, answer: answerOf('drop'), seen, agreed: seenDropped, pinned: false };
      report('dropped-leaf', leaf, 0, evidence, text.length, -1, 0, 0, Number(Boolean(furniture)));
    }
    for (let part = 0; part < blocks.length; part++) {
      const block = blocks[part];
      for (let depth = kept(block); depth < block.path.length; depth++) openers[depth] = weakness[leaf];
      report('block', leaf, part, block.evidence, block.end - block.start, openers[kept(block) - 1], Number(block.opens !== 1), Number(blocks.length > 1));
    }
    for (let part = 0; part < spans.length; part++) {
      const { path, evidence, start, end } = spans[part];
      report(path === 'drop' ? 'dropped-words' : path.length > 0 ? 'span' : 'plain-words', leaf, part, evidence, end - start);
    }
  });
}

const MAX_MARGIN = 10;
const MAX_ODDS = 10_000;

/** The log odds against, in units of 5 nats: 0 for an even chance, and -1.8 for all that is surer than 9,999 in 10,000. */
function unsureness(probability: number): number {
  return Math.log((1 - Math.min(probability, 1) + 1 / MAX_ODDS) / (probability + 1 / MAX_ODDS)) / 5;
}

/** How the look-alikes of one document were read. */
class Tally {
  private readonly counts = new Map<number, number>();

  constructor(leaves: Conversion['leaves']) {
    for (const { dropped, look, blocks, spans } of leaves) {
      if (dropped) this.add(look, answerOf('drop'));
      for (const { evidence } of blocks) this.add(evidence.look, evidence.answer);
      for (const { evidence } of spans) this.add(evidence.look, evidence.answer);
    }
  }

  /** The share of the look-alikes that were read otherwise. */
  dissent(look: number, answer: number): number {
    return 1 - this.count(mix(look, answer)) / this.count(look);
  }

  private add(look: number, answer: number): void {
    this.counts.set(look, this.count(look) + 1);
    this.counts.set(mix(look, answer), this.count(mix(look, answer)) + 1);
  }

  private count(key: number): number {
    return this.counts.get(key) ?? 0;
  }
}
