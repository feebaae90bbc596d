import type { ElementType } from '../../schema/model';
import { type Reading, readingOf } from '../features/reading';
import { IS_OBJECT } from '../features/words';
import type { Example } from '../lessons';
import { placeEmptyElements } from './empty-elements';
import { Matching } from './matching';
import { Target, type TargetNode } from './target';

export enum Fate {
  Dropped,
  Text,
  /** The word stands for an element that has none of its text. */
  Absorbed,
  /** The two sides differ here. The word is kept, and teaches nothing. */
  Unsure,
}

/** What an example pair did with each word of its source. */
export class Alignment {
  readonly reading: Reading;
  readonly target: Target;
  readonly matching: Matching;
  /** By source word. */
  readonly fates: Uint8Array;
  readonly owners: (TargetNode | undefined)[];
  /** The share of the target's words that the source has. */
  readonly coverage: number;

  constructor(readonly example: Example, type: ElementType) {
    this.reading = readingOf(example.source);
    this.target = new Target(example.target, type);
    this.matching = new Matching(this.reading, this.target);
    this.fates = new Uint8Array(this.reading.words.count);
    this.owners = new Array<TargetNode | undefined>(this.reading.words.count).fill(undefined);
    this.matching.toTarget.forEach((match, word) => match >= 0 && this.assign(word, this.target.owners[match], Fate.Text));
    this.coverage = this.matching.toSource.filter((word) => word >= 0).length / Math.max(1, this.target.words.length);
    placeEmptyElements(this);
    for (const [from, to] of this.gaps()) this.bridge(from, to);
  }

  assign(word: number, owner: TargetNode, fate: Fate): void {
    this.fates[word] = fate;
    this.owners[word] = owner;
    for (let node: TargetNode | undefined = owner; node; node = node.parent) {
      if (node.first < 0 || word < node.first) node.first = word;
      if (word > node.last) node.last = word;
    }
  }

  /** The stretches of dropped words, each within a leaf, as the first word and the one after the last. */
  *gaps(): Generator<[number, number]> {
    const { count, leaf } = this.reading.words;
    for (let from = 0; from < count; from++) {
      if (this.fates[from] !== Fate.Dropped) continue;
      let to = from + 1;
      while (to < count && leaf[to] === leaf[from] && this.fates[to] === Fate.Dropped) to++;
      yield [from, to];
      from = to - 1;
    }
  }

  /** Where the target has other text in the gap's place, or the source an equation, the words were not dropped. */
  private bridge(from: number, to: number): void {
    const { words } = this.reading;
    const { toTarget, toSource } = this.matching;
    const { owners } = this.target;
    const leaf = words.leaf[from];
    const before = from > words.first[leaf] ? toTarget[from - 1] : -1;
    const after = to < words.first[leaf + 1] ? toTarget[to] : -1;
    const isFree = (word: number, beside: number) => beside >= 0 && toSource[word] === -1 && owners[word] === owners[beside];
    const replaced = isFree(before + 1, before) ? owners[before] : isFree(after - 1, after) ? owners[after] : undefined;
    for (let word = from; word < to; word++) {
      const isEquation = words.flags[word] & IS_OBJECT && words.runOf(word).object?.kind === 'equation';
      const owner = isEquation ? (owners[before] ?? owners[after]) : words.flags[word] & IS_OBJECT ? undefined : replaced;
      if (owner) this.assign(word, owner, Fate.Unsure);
    }
  }
}

const alignments = new WeakMap<Example, { type: ElementType; alignment: Alignment }>();

/** Cross-validation and relearning meet the same example many times. */
export function alignmentOf(example: Example, type: ElementType): Alignment {
  let known = alignments.get(example);
  if (known?.type !== type) alignments.set(example, (known = { type, alignment: new Alignment(example, type) }));
  return known.alignment;
}
