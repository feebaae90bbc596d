import type { SparseVector } from '../ml/svm';
import { Vocabulary } from '../ml/vocabulary';
import type { Terms } from './terms';

/** The features of one view that the examples have, with what each is multiplied by. */
export interface ViewSpace {
  hashes: Int32Array;
  factors: Float32Array;
  /** The length that the view's part of a vector is scaled to. */
  length: number;
}

export interface ViewSettings {
  length: number;
  /** The power of 1 + χ² by which a feature that tells the classes apart gains weight. */
  contrast: number;
  /** From the number of documents that have a feature and the number that could have it. */
  rarity(having: number, all: number): number;
}

/** `truths` holds each document's class, which is below `classes`. */
export function fitSpace(documents: Terms[], truths: number[], classes: number, { length, rarity, contrast }: ViewSettings): ViewSpace {
  const vocabulary = new Vocabulary();
  const having: number[] = [];
  const tagOfFeature: (number | undefined)[] = [];
  const havingTag = new Map<number | undefined, number>([[undefined, documents.length]]);
  const byClass = Array.from({ length: classes }, (): Int32Array[] => []);
  documents.forEach(({ hashes, tags }, document) => {
    const features = hashes.map((hash) => vocabulary.add(hash));
    features.forEach((feature, i) => {
      if (feature === having.length) {
        having.push(0);
        tagOfFeature.push(tags?.[i]);
      }
      having[feature]++;
    });
    byClass[truths[document]].push(features);
    for (const tag of new Set(tags)) havingTag.set(tag, (havingTag.get(tag) ?? 0) + 1);
  });
  const factors = chiSquares(byClass, having, documents.length).map(
    (chiSquare, feature) => (1 + chiSquare) ** contrast * rarity(having[feature], havingTag.get(tagOfFeature[feature]) as number),
  );
  return { hashes: vocabulary.toArray(), factors, length };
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
      const { factors, length } = spaces[view];
      const first = size;
      let squares = 0;
      for (let i = 0; i < hashes.length; i++) {
        const feature = vocabularies[view].find(hashes[i]);
        if (feature < 0 || factors[feature] === 0) continue;
        indices[size] = offset + feature;
        values[size] = weights[i] * factors[feature];
        squares += values[size++] ** 2;
      }
      for (let i = first; i < size; i++) values[i] *= length / Math.sqrt(squares);
      offset += factors.length;
    });
    return { indices: indices.subarray(0, size), values: values.subarray(0, size) };
  };
}

/** For each feature, χ² with the class that it tells best from the rest. */
function chiSquares(byClass: Int32Array[][], having: number[], all: number): Float32Array {
  const largest = new Float32Array(having.length);
  const inClass = new Int32Array(having.length);
  for (const documents of byClass) {
    inClass.fill(0);
    for (const features of documents) for (const feature of features) inClass[feature]++;
    const share = documents.length / all;
    having.forEach((count, feature) => {
      const variance = count * share * (1 - share) * (1 - count / all);
      if (variance > 0) largest[feature] = Math.max(largest[feature], (inClass[feature] - count * share) ** 2 / variance);
    });
  }
  return largest;
}
