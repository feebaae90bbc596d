import type { SparseVector } from '../ml/svm';
import { Vocabulary } from '../ml/vocabulary';
import type { Terms } from './terms';

/** The features of one view that the examples have, with what each is multiplied by. */
export interface ViewSpace {
  hashes: Int32Array;
  rarity: Float32Array;
  /** The length that the view's part of a vector is scaled to. */
  length: number;
}

export interface ViewSettings {
  length: number;
  /** From the number of documents that have a feature and the number that could have it. */
  rarity(having: number, all: number): number;
}

export function fitSpace(documents: Terms[], { length, rarity }: ViewSettings): ViewSpace {
  const vocabulary = new Vocabulary();
  const having: number[] = [];
  const tagOfFeature: (number | undefined)[] = [];
  const havingTag = new Map<number | undefined, number>([[undefined, documents.length]]);
  for (const { hashes, tags } of documents) {
    for (let i = 0; i < hashes.length; i++) {
      const feature = vocabulary.add(hashes[i]);
      if (feature === having.length) {
        having.push(0);
        tagOfFeature.push(tags?.[i]);
      }
      having[feature]++;
    }
    for (const tag of new Set(tags)) havingTag.set(tag, (havingTag.get(tag) ?? 0) + 1);
  }
  const rarities = having.map((count, feature) => rarity(count, havingTag.get(tagOfFeature[feature]) ?? count));
  return { hashes: vocabulary.toArray(), rarity: new Float32Array(rarities), length };
}

/** Makes one vector of a document's views, side by side. */
export function vectoriser(spaces: ViewSpace[]): (views: Terms[]) => SparseVector {
  const vocabularies = spaces.map((space) => new Vocabulary(space.hashes));
  return (views) => {
    const indices = new Int32Array(views.reduce((sum, view) => sum + view.hashes.length, 0));
    const values = new Float32Array(indices.length);
    let size = 0;
    let offset = 0;
    views.forEach(({ hashes, weights }, view) => {
      const { rarity, length } = spaces[view];
      const first = size;
      let squares = 0;
      for (let i = 0; i < hashes.length; i++) {
        const feature = vocabularies[view].find(hashes[i]);
        if (feature < 0 || rarity[feature] === 0) continue;
        indices[size] = offset + feature;
        values[size] = weights[i] * rarity[feature];
        squares += values[size++] ** 2;
      }
      for (let i = first; i < size; i++) values[i] *= length / Math.sqrt(squares);
      offset += rarity.length;
    });
    return { indices: indices.subarray(0, size), values: values.subarray(0, size) };
  };
}
