import { mix } from '../../ml/hash';
import { answerOf } from '../answers';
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
      seenDropped: witness.seen(mix(look, answerOf('drop'))),
      blocks: stretches.blocks.map((block) => witness.block(block, leaf, stretches.events)),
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
    const agreed = this.seen(mix(look, answerOf({ path, opens })));
    return { path, opens, start, end, evidence: { steps, label, margin, look, seen: this.seen(look), agreed, pinned: event.pinnedBlock } };
  }

  span({ path, start, end, event, frame, closer }: SpanStretch<Hypothesis>): SpanResult {
    const { word, last, previous } = event;
    const { words } = this.parse.flows.reading;
    const position = { word, last, first: last < words.first[words.leaf[word]] };
    const steps = frame ? Math.exp(-frame.surprise) : this.parse.scorer.dropProbability((previous ?? event).frame, position);
    return { path, start, end, evidence: this.spanEvidence(event, path, steps, closer) };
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
      // What the format of a whole leaf means is a question about its block.
      const isWholeLeaf = word === words.first[words.leaf[word]] && reading.wordMarks(word) !== 0;
      if (!marks && !event.pinnedSpan && (event.inlineSurprise < NEAR_MISS || previous?.frame.inline || isWholeLeaf)) return [];
      covered = marks ? spanEnd(reading, word, marks) : compoundEnd(words, word);
      return [{ path: [], start: words.start[word], end: words.end[covered], evidence: this.spanEvidence(event, [], Math.exp(-event.inlineSurprise), undefined) }];
    });
  }

  private spanEvidence(event: Hypothesis, path: SpanResult['path'], steps: number, closer: Hypothesis | undefined): Evidence {
    const look = spanLook(this.parse.flows.reading, event.word);
    const margin = Math.min(this.margins.spans.get(event.word) ?? Infinity, this.margins.spans.get(closer?.word ?? -1) ?? Infinity);
    const agreed = this.seen(mix(look, answerOf(path)));
    return { steps, label: Math.exp(-(closer?.inlineSurprise ?? 0)), margin, look, seen: this.seen(look), agreed, pinned: event.pinnedSpan };
  }
}
