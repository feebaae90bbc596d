import type { Conversion, Evidence } from '../convert/conversion';
import { answerOf } from '../convert/answers';
import type { SourceDocument } from '../document/source';
import { mix } from '../ml/hash';
import { kept } from './subjects';

/** What can be wrong: where a block goes, that a leaf is dropped, a tag on words, that words are left plain, that they are dropped. */
export type Kind = 'block' | 'dropped-leaf' | 'span' | 'plain-words' | 'dropped-words';

/** The signs that a reading is wrong, each a number of about the size of 1. */
export const SIGNS = ['bias', 'steps', 'label', 'margin', 'drop', 'novel', 'confirmed', 'contradicted', 'dissent', 'rare', 'length', 'before', 'after', 'parent', 'document', 'opens', 'split', 'type'] as const;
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
  const tally = new Tally();
  for (const { dropped, look, blocks, spans } of leaves) {
    if (dropped) tally.add(look, answerOf('drop'));
    for (const block of blocks) tally.add(block.evidence.look, answerOf(block));
    for (const span of spans) tally.add(span.evidence.look, answerOf(span.path));
  }
  const weakness = leaves.map(({ dropped, dropProbability, blocks }) =>
    dropped ? unsureness(dropProbability) : blocks.length > 0 ? unsureness(blocks[0].evidence.steps * blocks[0].evidence.label) : -1,
  );
  const document = 1 + weakness.reduce((sum, each) => sum + each, 0) / weakness.length;
  /** For each element that is open, the weakness of the leaf that it began at. */
  const openers: number[] = [];
  const root = conversion.roots.find(({ name }) => name === conversion.root.name);
  const type = 1 - (root?.probability ?? 1);

  leaves.forEach((result, leaf) => {
    const before = weakness[leaf - 1] ?? -1;
    const after = weakness[leaf + 1] ?? -1;
    let parent = -1;
    const report = (kind: Kind, part: number, answer: number, evidence: Evidence, length: number, drop: number, opens: number, split: boolean) => {
      const { steps, label, margin, seen, agreed, look } = evidence;
      const raw = [1, unsureness(steps), unsureness(label), 1 - Math.min(margin, MAX_MARGIN) / (MAX_MARGIN / 2), drop];
      const company = [Number(seen === 0), Math.log1p(agreed) / 3, (seen - agreed) / (seen + 1), tally.dissent(look, answer), tally.rarity(answer)];
      visit({ kind, leaf, part, look, answer, signs: [...raw, ...company, Math.log1p(length) / 3, before, after, parent, document, opens, Number(split), type] });
    };
    const { dropped, dropProbability, look, seen, seenDropped, blocks, spans } = result;
    if (dropped) {
      const evidence = { steps: 1, label: dropProbability, margin: Infinity, seen, agreed: seenDropped, look, pinned: false };
      report('dropped-leaf', 0, answerOf('drop'), evidence, source.leaves[leaf].text.length, source.leaves[leaf].furniture ? -1 : 0, 0, false);
    }
    blocks.forEach((block, part) => {
      const opens = block.opens === 1 ? 0 : 1;
      for (let depth = kept(block); depth < block.path.length; depth++) openers[depth] = weakness[leaf];
      parent = openers[kept(block) - 1] ?? -1;
      report('block', part, answerOf(block), block.evidence, block.end - block.start, unsureness(1 - dropProbability), opens, blocks.length > 1);
    });
    spans.forEach((span, part) => {
      const kind = span.path === 'drop' ? 'dropped-words' : span.path.length > 0 ? 'span' : 'plain-words';
      report(kind, part, answerOf(span.path), span.evidence, span.end - span.start, 0, Number(kind === 'span' && span.path.length > 1), span.start === 0);
    });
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

  add(look: number, answer: number): void {
    for (const key of [mix(look, 0), mix(0, answer), mix(look, answer)]) this.counts.set(key, this.count(key) + 1);
  }

  /** The share of the look-alikes that were read otherwise. */
  dissent(look: number, answer: number): number {
    return 1 - this.count(mix(look, answer)) / this.count(mix(look, 0));
  }

  rarity(answer: number): number {
    return 1 / this.count(mix(0, answer));
  }

  private count(key: number): number {
    return this.counts.get(key) ?? 0;
  }
}
