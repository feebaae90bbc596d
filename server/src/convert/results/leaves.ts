import { mix } from '../../ml/hash';
import { answerOf } from '../answers';
import type { BlockResult, Evidence, LeafResult, SpanResult } from '../conversion';
import type { Hypothesis } from '../decode/hypothesis';
import { hostOf, Outcome } from '../decode/frame';
import { compoundEnd, spanEnd } from '../features/terms';
import { spanLook } from '../features/word';
import { RUN_START } from '../features/words';
import type { Knowledge } from '../knowledge';
import type { Parse } from '../parse';
import type { Tree } from '../write/tree';
import { type Margins, marginsOf } from './margins';
import { type BlockStretch, mapStretches, type SpanStretch } from './stretches';

/** Plain words whose steps cost more than this were nearly tagged. */
const NEAR_MISS = 0.1;

/** What became of each leaf, with the evidence for it. */
export function leafResults(parse: Parse, knowledge: Knowledge, tree: Tree): LeafResult[] {
  const { reading, kept } = parse.flows;
  const witness = new Witness(parse, knowledge);
  const leaves = mapStretches<Hypothesis, LeafResult>(reading, parse.trails, ({ blocks, spans, events }, leaf) => {
    const { look } = reading.facts[leaf];
    const allSpans = spans.map((span) => witness.span(span));
    witness.addPlainSpans(events, allSpans);
    return {
      dropped: !kept[leaf] && reading.hasWords(leaf),
      dropProbability: parse.leafScores.dropProbability[leaf],
      look,
      seen: witness.seen(look),
      seenDropped: witness.seen(mix(look, answerOf('drop'))),
      blocks: blocks.map((block) => witness.block(block, leaf, events)),
      spans: allSpans.length > spans.length ? allSpans.sort((a, b) => a.start - b.start) : allSpans,
      xmlOffset: (blocks.length > 0 && tree.holders[blocks[0].event.word]?.offset) || -1,
    };
  });
  let xmlOffset = tree.root.offset;
  for (const leaf of leaves) xmlOffset = leaf.xmlOffset = leaf.xmlOffset < 0 ? xmlOffset : leaf.xmlOffset;
  return leaves;
}

class Witness {
  private readonly margins: Margins;

  constructor(private readonly parse: Parse, private readonly knowledge: Knowledge) {
    this.margins = marginsOf(parse.trails);
  }

  seen(key: number): number {
    return this.knowledge.model.precedents.get(key) ?? 0;
  }

  block({ path, opens, start, end, event }: BlockStretch<Hypothesis>, leaf: number, events: Hypothesis[]): BlockResult {
    const { facts, words } = this.parse.flows.reading;
    const { look } = facts[leaf];
    const steps = Math.exp(-event.blockSurprise);
    const label = start === 0 ? this.parse.leafScores.probability(leaf, this.knowledge.labelOf(hostOf(event.frame))) : steps;
    // A rival that begins another block further on would split this one.
    let margin = this.margins.blocks.get(event.word) ?? Infinity;
    for (let at = events.indexOf(event); at < events.length && words.start[events[at].word] < end; at++) {
      margin = Math.min(margin, this.margins.blocks.get(events[at].word) ?? Infinity);
    }
    return { path, opens, start, end, evidence: this.evidence(steps, label, margin, look, answerOf({ path, opens }), event.pinnedBlock) };
  }

  span({ path, start, end, event, frame, closer }: SpanStretch<Hypothesis>): SpanResult {
    const steps = Math.exp(-(frame?.surprise ?? event.dropSurprise));
    return { path, start, end, evidence: this.spanEvidence(event, path, steps, closer) };
  }

  /** Text that was left plain, though it is set off or was nearly tagged. */
  addPlainSpans(events: Hypothesis[], spans: SpanResult[]): void {
    const { reading } = this.parse.flows;
    const { words } = reading;
    let covered = -1;
    for (const event of events) {
      const { word, outcome, frame, previous } = event;
      if (outcome !== Outcome.Text || frame.inline || word <= covered || words.isSign(word)) continue;
      const marks = words.flags[word] & RUN_START ? reading.wordMarks(word) & ~reading.marksBefore(word) & ~reading.facts[words.leaf[word]].common : 0;
      // What the format of a whole leaf means is a question about its block.
      const isWholeLeaf = word === words.first[words.leaf[word]] && reading.wordMarks(word) !== 0;
      if (!marks && !event.pinnedSpan && (event.inlineSurprise < NEAR_MISS || previous?.frame.inline || isWholeLeaf)) continue;
      covered = marks ? spanEnd(reading, word, marks) : compoundEnd(words, word);
      spans.push({ path: [], start: words.start[word], end: words.end[covered], evidence: this.spanEvidence(event, [], Math.exp(-event.inlineSurprise), undefined) });
    }
  }

  private spanEvidence(event: Hypothesis, path: SpanResult['path'], steps: number, closer: Hypothesis | undefined): Evidence {
    const look = spanLook(this.parse.flows.reading, event.word);
    const margin = Math.min(this.margins.spans.get(event.word) ?? Infinity, this.margins.spans.get(closer?.word ?? -1) ?? Infinity);
    return this.evidence(steps, Math.exp(-(closer?.inlineSurprise ?? 0)), margin, look, answerOf(path), event.pinnedSpan);
  }

  private evidence(steps: number, label: number, margin: number, look: number, answer: number, pinned: boolean): Evidence {
    return { steps, label, margin, look, answer, seen: this.seen(look), agreed: this.seen(mix(look, answer)), pinned };
  }
}
