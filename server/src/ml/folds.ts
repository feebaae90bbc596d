import { seededRandom, shuffle } from './random';

export interface Fold<T> {
  training: T[];
  heldOut: T[];
}

/** Deals the items, in a seeded order, into folds that each get their share of every class. No fold is empty. */
export function dealFolds<T>(items: T[], count: number, classOf: (item: T) => number = () => 0, seed = 1): Fold<T>[] {
  const order = [...items.keys()];
  shuffle(order, seededRandom(seed));
  order.sort((a, b) => classOf(items[a]) - classOf(items[b]));
  const foldOf = new Int32Array(items.length);
  order.forEach((item, turn) => (foldOf[item] = turn % count));
  return Array.from({ length: Math.min(count, items.length) }, (_, fold) => ({
    training: items.filter((_item, i) => foldOf[i] !== fold),
    heldOut: items.filter((_item, i) => foldOf[i] === fold),
  }));
}
