import { Vocabulary } from '../ml/vocabulary';

/** One view of a document: its hashed features, each with its weight before the inverse document frequency. */
export interface Terms {
  hashes: Int32Array;
  weights: Float32Array;
  /** Each feature's tag, where its rarity is measured among the documents that have that tag and not among all. */
  tags?: Int32Array;
}

export class TermCounter {
  private readonly vocabulary = new Vocabulary();
  private readonly counts: number[] = [];
  private readonly tags: number[] = [];

  add(hash: number, weight = 1, tag?: number): void {
    const index = this.vocabulary.add(hash);
    if (index < this.counts.length) {
      this.counts[index] += weight;
    } else {
      this.counts.push(weight);
      if (tag !== undefined) this.tags.push(tag);
    }
  }

  toTerms(weigh: (count: number) => number = (count) => count): Terms {
    const tags = this.tags.length > 0 ? new Int32Array(this.tags) : undefined;
    return { hashes: this.vocabulary.toArray(), weights: new Float32Array(this.counts.map(weigh)), tags };
  }
}

/** A feature's tenth occurrence tells less than its first. */
export function damp(count: number): number {
  return count ** 0.7;
}
