import { addScores, logPartition } from '../ml/maxent';
import { Features } from './features/cues';
import { addLeafFeatures, addSurroundings } from './features/leaf';
import type { Reading } from './features/reading';
import { stretchHash } from './features/terms';
import type { Model } from './model';
import type { Pins } from './pins';

/** When in doubt, keep: a leaf is dropped only above these probabilities. */
const DROP_SHORT = 0.85;
const DROP_LONG = 0.98;
const LONG_LEAF = 20;
const SHORTEST_SENTENCE = 8;
const MOST_COST = 9;

export function leafFeatures(reading: Reading, leaf: number, out: Features): Features {
  addLeafFeatures(reading, leaf, out.clear());
  addSurroundings(reading, leaf, out);
  return out;
}

/** The hash of a leaf's text, if it is too long to recur by chance. */
export function sentenceOf({ words }: Reading, leaf: number): number | undefined {
  const first = words.first[leaf];
  const end = words.first[leaf + 1];
  return end - first >= SHORTEST_SENTENCE ? stretchHash(words, first, end - 1) : undefined;
}

/** The leaf classifier's distribution over blocks and REMOVE, for each leaf of a source. */
export class LeafScores {
  readonly dropProbability: Float32Array;
  /** -log p given that the leaf is kept, a row for each leaf. */
  private readonly costs: Float32Array;
  private readonly leastCost: Float32Array;
  private readonly width: number;

  constructor(private readonly reading: Reading, private readonly model: Model) {
    const { labels, weights } = model.leaves;
    const count = reading.facts.length;
    this.width = labels.length;
    this.costs = new Float32Array(count * this.width);
    this.leastCost = new Float32Array(count);
    this.dropProbability = new Float32Array(count);
    const features = new Features();
    const scores = new Float64Array(this.width);
    const blocks = [...labels.keys()].slice(1);
    for (let leaf = 0; leaf < count; leaf++) {
      if (!reading.hasWords(leaf) || !blocks.length) continue;
      leafFeatures(reading, leaf, features);
      addScores(weights, features.ids, features.count, scores.fill(0));
      const kept = logPartition(scores, blocks);
      this.dropProbability[leaf] = 1 / (1 + Math.exp(kept - scores[0]));
      let least = Infinity;
      for (let label = 1; label < this.width; label++) least = Math.min(least, (this.costs[leaf * this.width + label] = kept - scores[label]));
      this.leastCost[leaf] = least;
    }
  }

  probability(leaf: number, label: number | undefined): number {
    return label === undefined ? 0 : Math.exp(-this.costs[leaf * this.width + label]);
  }

  /** How much worse the label is than the leaf's best. */
  regret(leaf: number, label: number | undefined): number {
    return label === undefined ? MOST_COST : Math.min(MOST_COST, Math.max(0, this.costs[leaf * this.width + label] - this.leastCost[leaf]));
  }

  /** 1 for each leaf that goes into the result. */
  kept(pins: Pins | undefined): Uint8Array {
    return Uint8Array.from(this.dropProbability, (_, leaf) => {
      const pin = pins?.leaves.get(leaf);
      const pinned = pin?.drop ?? (pin?.blocks?.length || pin?.spans?.length ? false : undefined);
      return Number(!(pinned ?? this.drops(leaf)));
    });
  }

  private drops(leaf: number): boolean {
    const { words, source } = this.reading;
    const { furniture } = source.leaves[leaf];
    if (furniture && !this.model.habits.keptFurniture.has(furniture)) return true;
    if (this.model.habits.boilerplate.size > 0 && this.model.habits.boilerplate.has(sentenceOf(this.reading, leaf) ?? 0)) return true;
    return this.model.taught && this.dropProbability[leaf] > (words.first[leaf + 1] - words.first[leaf] > LONG_LEAF ? DROP_LONG : DROP_SHORT);
  }
}
