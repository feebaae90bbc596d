import type { BlockResult, Conversion, Evidence, SpanResult } from '../convert/conversion';
import type { SourceDocument } from '../document/source';
import { hashText, mix } from '../ml/hash';

/** What can be wrong: where a block goes, that a leaf is dropped, a tag on words, that words are left plain, that they are dropped. */
export type Kind = 'block' | 'dropped-leaf' | 'span' | 'plain-words' | 'dropped-words';

/** The signs that a reading is wrong, each a number of about the size of 1. */
export const SIGNS = ['bias', 'steps', 'label', 'margin', 'drop', 'novel', 'familiar', 'dissent', 'rare', 'length', 'before', 'after', 'opens', 'split', 'type'] as const;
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
  const blockAnswer = ({ path, opens }: BlockResult) => mix(hashText(path.at(-1) ?? ''), opens > 0 ? hashText(path.at(-2) ?? '') : 0);
  const spanAnswer = ({ path }: SpanResult) => (path === 'drop' ? 1 : hashText(path.at(-1) ?? ''));
  for (const { dropped, look, blocks, spans } of leaves) {
    if (dropped) tally.add(look, 1);
    for (const block of blocks) tally.add(block.evidence.look, blockAnswer(block));
    for (const span of spans) tally.add(span.evidence.look, spanAnswer(span));
  }
  const weakness = leaves.map(({ dropped, dropProbability, blocks }) =>
    dropped ? unsureness(dropProbability) : blocks.length > 0 ? unsureness(blocks[0].evidence.steps * blocks[0].evidence.label) : -1,
  );
  const root = conversion.roots.find(({ name }) => name === conversion.root.name);
  const type = 1 - (root?.probability ?? 1);

  leaves.forEach((result, leaf) => {
    const before = weakness[leaf - 1] ?? -1;
    const after = weakness[leaf + 1] ?? -1;
    const report = (kind: Kind, part: number, answer: number, evidence: Evidence, length: number, drop: number, opens: number, split: boolean) => {
      const { steps, label, margin, seen, look } = evidence;
      const raw = [1, unsureness(steps), unsureness(label), 1 - Math.min(margin, MAX_MARGIN) / (MAX_MARGIN / 2), drop];
      const company = [Number(seen === 0), Math.log1p(seen) / 3, tally.dissent(look, answer), tally.rarity(answer)];
      visit({ kind, leaf, part, look, answer, signs: [...raw, ...company, Math.log1p(length) / 3, before, after, opens, Number(split), type] });
    };
    const { dropped, dropProbability, look, seen, blocks, spans } = result;
    if (dropped) {
      const evidence = { steps: 1, label: dropProbability, margin: Infinity, seen, look, pinned: false };
      report('dropped-leaf', 0, 1, evidence, source.leaves[leaf].text.length, source.leaves[leaf].furniture ? -1 : 0, 0, false);
    }
    blocks.forEach((block, part) => {
      const opens = block.opens === 1 ? 0 : 1;
      report('block', part, blockAnswer(block), block.evidence, block.end - block.start, unsureness(1 - dropProbability), opens, blocks.length > 1);
    });
    spans.forEach((span, part) => {
      const kind = span.path === 'drop' ? 'dropped-words' : span.path.length > 0 ? 'span' : 'plain-words';
      report(kind, part, spanAnswer(span), span.evidence, span.end - span.start, 0, Number(kind === 'span' && span.path.length > 1), span.start === 0);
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
