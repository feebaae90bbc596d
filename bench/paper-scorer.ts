import { type Beam, Decoder } from '../server/src/convert/decode/decode';
import { flowStart, type Frame, Outcome, placementOf, rootFrame } from '../server/src/convert/decode/frame';
import { CLOSE, DROP, type KeepOrDrop, type Position, type Scorer, type Step, WRITE } from '../server/src/convert/decode/scorer';
import { WordPins } from '../server/src/convert/decode/word-pins';
import { Flows } from '../server/src/convert/features/flows';
import { readingOf } from '../server/src/convert/features/reading';
import { END, TEXT } from '../server/src/convert/grammar';
import { REMOVE } from '../server/src/convert/model';
import { annotationOf, type Branch } from '../server/src/convert/paper/annotation';
import type { LabelCosts } from '../server/src/convert/paper/exact';
import { FILL_COST, type Pcfg } from '../server/src/convert/paper/pcfg';
import type { SourceDocument } from '../server/src/document/source';
import type { ElementType } from '../server/src/schema/model';

/**
 * Runs the converter's beam search under the scores of the exact algorithm: the classifier and the grammar at weight 1, and no
 * step model. Every leaf of the source must be plain text.
 */
export function parseByBeam(pcfg: Pcfg, root: ElementType, costs: LabelCosts, source: SourceDocument, beam: Beam): { tree: Branch; cost: number } {
  const flows = new Flows(readingOf(source), new Uint8Array(source.leaves.length).fill(1), false);
  const decoder = new Decoder(flows, new PaperScorer(pcfg, costs, flows), new WordPins(flows, undefined), beam);
  const { events, cost } = decoder.decode(flows.main, flowStart(rootFrame(root), 0));
  const leaves: Parameters<typeof annotationOf>[1][number][] = source.leaves.map(() => ({ dropped: true, blocks: [] }));
  for (const { word, outcome, frame, opens } of events) {
    if (outcome === Outcome.Text) leaves[flows.reading.words.leaf[word]] = { dropped: false, blocks: [placementOf(frame, opens)] };
  }
  return { tree: annotationOf(root.name, leaves).tree, cost };
}

class PaperScorer implements Scorer {
  readonly unlikely = Infinity;
  private readonly known = new Map<string, Step[]>();

  constructor(private readonly pcfg: Pcfg, private readonly costs: LabelCosts, private readonly flows: Flows) {}

  /** A leaf is kept or removed whole, at its first word. */
  keepOrDrop(_frame: Frame, { word }: Position): KeepOrDrop {
    const { first, leaf } = this.flows.reading.words;
    return word === first[leaf[word]] ? { keep: 0, drop: this.costs.get(REMOVE)?.[leaf[word]] ?? Infinity, surprise: 0 } : DROP;
  }

  steps({ type, state, child }: Frame): Step[] {
    const previous = child && (child.type?.name ?? TEXT);
    const key = `${type.id} ${state.id} ${previous}`;
    const toStep = ([next, cost]: [string, number]) => ({ action: next === END ? CLOSE : next === TEXT ? WRITE : next, cost, surprise: 0 });
    const steps = this.known.get(key) ?? [...this.pcfg.choices(type, state, previous)].map(toStep).sort((a, b) => a.cost - b.cost);
    this.known.set(key, steps);
    return steps;
  }

  leafCost(host: Frame, leaf: number): number {
    return this.costs.get(host.type.name)?.[leaf] ?? Infinity;
  }

  endCost(frame: Frame): number {
    return this.steps(frame).find(({ action }) => action === CLOSE)?.cost ?? Infinity;
  }

  fillCost = () => FILL_COST;
  isQuiet = () => true;
  isInline = () => false;
  hasSeen = () => true;
  reorders = () => false;
  precedes = () => false;
  absorbers = () => [];
}
