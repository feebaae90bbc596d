import type { BlockResult, Evidence, LeafResult, SpanResult } from '../conversion';
import type { Hypothesis } from '../decode/decode';
import { hostOf, Outcome } from '../decode/frame';
import { compoundEnd, spanEnd } from '../features/terms';
import { spanLook } from '../features/word';
import { RUN_START } from '../features/words';
import type { Knowledge } from '../knowledge';
import type { Parse } from '../parse';
import type { Tree } from '../write/tree';
import { type Margins, marginsOf } from './margins';
import { type BlockStretch, type LeafStretches, type SpanStretch, stretchesOf } from './stretches';

/** Plain words whose steps cost more than this were nearly tagged. */
const NEAR_MISS = 0.1;

/** What became of each leaf, with the evidence for it. */
export function leafResults(parse: Parse, knowledge: Knowledge, tree: Tree): LeafResult[] {
  const { reading, kept } = parse.flows;
  const witness = new Witness(parse, knowledge);
  let xmlOffset = tree.root.offset;
  return stretchesOf<Hypothesis>(reading, parse.trails).map((stretches, leaf) => {
    const { look } = reading.facts[leaf];
    xmlOffset = tree.holders[stretches.blocks[0]?.event.word]?.offset ?? xmlOffset;
    const spans = [...stretches.spans.map((span) => witness.span(span)), ...witness.plainSpans(stretches)];
    return {
      dropped: !kept[leaf] && reading.hasWords(leaf),
      dropProbability: parse.leafScores.dropProbability[leaf],
      look,
      seen: witness.seen(look),
      blocks: stretches.blocks.map((block) => witness.block(block, leaf)),
      spans: spans.length > stretches.spans.length ? spans.sort((a, b) => a.start - b.start) : spans,
      xmlOffset,
    };
  });
}

class Witness {
  private readonly margins: Margins;

  constructor(private readonly parse: Parse, private readonly knowledge: Knowledge) {
    this.margins = marginsOf(parse.trails);
  }

  seen(look: number): number {
    return this.knowledge.model.habits.looks.get(look) ?? 0;
  }

  block({ path, opens, start, end, event }: BlockStretch<Hypothesis>, leaf: number): BlockResult {
    const { look } = this.parse.flows.reading.facts[leaf];
    const steps = Math.exp(-event.blockSurprise);
    const label = start === 0 ? this.parse.leafScores.probability(leaf, this.knowledge.labelOf(hostOf(event.frame))) : steps;
    const margin = this.margins.blocks.get(event.word) ?? Infinity;
    return { path, opens, start, end, evidence: { steps, label, margin, look, seen: this.seen(look), pinned: event.pinnedBlock } };
  }

  span({ path, start, end, event, frame, closer }: SpanStretch<Hypothesis>): SpanResult {
    const { word, last, previous } = event;
    const { words } = this.parse.flows.reading;
    const position = { word, last, first: last < words.first[words.leaf[word]] };
    const steps = frame ? Math.exp(-frame.surprise) : this.parse.scorer.dropProbability((previous ?? event).frame, position);
    return { path, start, end, evidence: this.spanEvidence(event, steps, closer) };
  }

  /** Text that was left plain, though it is set off or was nearly tagged. */
  plainSpans({ events }: LeafStretches<Hypothesis>): SpanResult[] {
    const { reading } = this.parse.flows;
    const { words } = reading;
    let covered = -1;
    return events.flatMap((event) => {
      const { word, outcome, frame, previous } = event;
      if (outcome !== Outcome.Text || frame.inline || word <= covered || words.isSign(word)) return [];
      const marks = words.flags[word] & RUN_START ? reading.wordMarks(word) & ~reading.marksBefore(word) & ~reading.facts[words.leaf[word]].common : 0;
      if (!marks && !event.pinnedSpan && (event.inlineSurprise < NEAR_MISS || previous?.frame.inline)) return [];
      covered = marks ? spanEnd(reading, word, marks) : compoundEnd(words, word);
      return [{ path: [], start: words.start[word], end: words.end[covered], evidence: this.spanEvidence(event, Math.exp(-event.inlineSurprise), undefined) }];
    });
  }

  private spanEvidence(event: Hypothesis, steps: number, closer: Hypothesis | undefined): Evidence {
    const look = spanLook(this.parse.flows.reading, event.word);
    const margin = Math.min(this.margins.spans.get(event.word) ?? Infinity, this.margins.spans.get(closer?.word ?? -1) ?? Infinity);
    return { steps, label: Math.exp(-(closer?.inlineSurprise ?? 0)), margin, look, seen: this.seen(look), pinned: event.pinnedSpan };
  }
}
