import type { Placement } from '../convert/pins';
import { LeafIndex, type Range, WordIndex } from './anchors';
import { type BlockDecision, type Decision, parseReading, type SpanDecision, storedPlacement, storedReading } from './decisions';
import type { Difference } from './history';
import { type Located, type Settled, settle } from './settle';
import { revisionsAfter } from './structure';
import { refusal, type Review } from './subjects';

type BlockVerdict = Pick<BlockDecision, 'drop' | 'path' | 'endsWith' | 'opens' | 'not'>;
type SpanVerdict = Pick<SpanDecision, 'is' | 'not'>;

/** The edits that one action makes to a source's decisions. It keeps one decision per subject, and the later ones consistent. */
export class Draft implements Difference<Decision> {
  readonly removed: Decision[] = [];
  readonly added: Decision[] = [];
  readonly settled: Settled;

  constructor(private readonly review: Review) {
    this.settled = settle(review.source, review.decisions, []);
  }

  blockDecisions(leaf: number, offset: number): BlockDecision[] {
    return this.on(leaf).flatMap(({ decision, start }) => ('span' in decision || 'type' in decision || start !== offset ? [] : decision));
  }

  spanDecisions(leaf: number, range: Range): SpanDecision[] {
    return this.on(leaf).flatMap(({ decision, start, end }) => ('span' in decision && start === range.start && end === range.end ? decision : []));
  }

  on(leaf: number): Located[] {
    return this.settled.decided.get(leaf) ?? [];
  }

  /** The whole words that a selection touches. */
  snap(leaf: number, range: Range): Range {
    const words = this.words(leaf).snap(range);
    if (!words) throw refusal('There are no words here.');
    return words;
  }

  place(leaf: number, offset: number, placement: Placement): void {
    this.setBlock(leaf, offset, storedPlacement(placement));
    this.reviseAfter(leaf, offset, placement);
  }

  setBlock(leaf: number, offset: number, verdict: BlockVerdict): void {
    this.removed.push(...this.blockDecisions(leaf, offset));
    const { text, at } = LeafIndex.of(this.review.source).anchorOf(leaf);
    this.added.push({ text, ...(offset > 0 && { from: this.words(leaf).anchorFrom(offset) }), ...verdict, at });
    if (offset > 0) this.undrop(leaf);
  }

  /** Makes the pins after a block agree with its new placement. Without one, the block is dropped or its place is open. */
  reviseAfter(leaf: number, offset: number, placement: Placement | undefined): void {
    for (const revision of revisionsAfter(this.review.conversion, { leaf, offset }, placement)) {
      for (const decision of this.blockDecisions(revision.leaf, revision.offset ?? 0)) {
        if (!decision.path) continue;
        const { text, from, at } = decision;
        const verdict = 'path' in revision ? storedPlacement(revision) : { endsWith: revision.endsWith.join('/'), opens: revision.opens };
        this.removed.push(decision);
        this.added.push({ text, ...(from && { from }), ...verdict, at });
      }
    }
  }

  /** Spans cannot cross, so those that would are forgotten. Those inside now lie in the new element. */
  setSpan(leaf: number, range: Range, verdict: SpanVerdict, previous: string[]): void {
    const reading = verdict.is === undefined ? undefined : parseReading(verdict.is);
    for (const { decision, start, end } of this.on(leaf)) {
      if (!('span' in decision) || end <= range.start || start >= range.end) continue;
      const same = start === range.start && end === range.end;
      const own = decision.is === undefined ? undefined : parseReading(decision.is);
      if (!same && start <= range.start && end >= range.end && own !== 'drop' && own?.length !== 0) continue;
      const inside = !same && start >= range.start && end <= range.end;
      if (inside && (!reading || !own || (own === 'drop' && reading !== 'drop'))) continue;
      this.removed.push(decision);
      if (inside && Array.isArray(reading) && Array.isArray(own) && own.length > 0) {
        const rest = previous.every((name, index) => name === own[index]) ? own.slice(previous.length) : own.slice(-1);
        this.added.push({ ...decision, is: storedReading([...reading, ...rest]) });
      }
    }
    const { text, at } = LeafIndex.of(this.review.source).anchorOf(leaf);
    this.added.push({ text, span: this.words(leaf).anchorOf(range), ...verdict, at });
    this.undrop(leaf);
  }

  private undrop(leaf: number): void {
    this.removed.push(...this.blockDecisions(leaf, 0).filter(({ drop }) => drop));
  }

  private words(leaf: number): WordIndex {
    return WordIndex.of(this.review.source.leaves[leaf]);
  }
}
