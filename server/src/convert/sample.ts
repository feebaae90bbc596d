import type { SourceDocument } from '../document/source';

/** Items from all over the list whose sources have about `limit` characters together. At least one, if there is one. */
export function sampleOf<T>(items: readonly T[], sourceOf: (item: T) => SourceDocument, limit: number): T[] {
  const size = items.reduce((sum, item) => sourceOf(item).leaves.reduce((length, { text }) => length + text.length, sum), 1);
  const count = Math.min(items.length, Math.max(1, Math.floor((items.length * limit) / size)));
  return Array.from({ length: count }, (_, index) => items[Math.floor((index * items.length) / count)]);
}
