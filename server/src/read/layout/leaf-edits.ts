import { OBJECT, type Leaf, type Run } from '../../document/source';

/** Takes a stretch out of a leaf's text, and puts an object in its place if one is given. */
export function replaceText(leaf: Leaf, start: number, end: number, object?: Omit<Run, 'start' | 'end'>): void {
  const inserted = object ? OBJECT : '';
  const moved = (offset: number): number => (offset <= start ? offset : Math.max(offset, end) - end + start + inserted.length);
  const before = leaf.runs.filter((run) => run.start < start).map((run) => ({ ...run, end: Math.min(run.end, start) }));
  const after = leaf.runs.filter((run) => run.end > end).map((run) => ({ ...run, start: Math.max(moved(run.start), start + inserted.length), end: moved(run.end) }));
  leaf.runs = [...before, ...(object ? [{ start, end: start + 1, ...object }] : []), ...after];
  leaf.text = leaf.text.slice(0, start) + inserted + leaf.text.slice(end);
  for (const point of [...(leaf.anchors ?? []), ...(leaf.indexTerms ?? [])]) point.offset = moved(point.offset);
}

/** Gives the anchors and index terms of a leaf that is going away to another. */
export function handOverPoints(from: Leaf, to: Leaf, offsetOf: (offset: number) => number): void {
  for (const anchor of from.anchors ?? []) (to.anchors ??= []).push({ ...anchor, offset: offsetOf(anchor.offset) });
  for (const term of from.indexTerms ?? []) (to.indexTerms ??= []).push({ ...term, offset: offsetOf(term.offset) });
}

export function isBlankText(text: string): boolean {
  return !/[^\s\u200b]/.test(text);
}

/** Whether every run with a letter or digit in it passes the test, and there is one. */
export function wordsAre(leaf: Leaf, test: (run: Run) => unknown): boolean {
  let found = false;
  for (const run of leaf.runs) {
    const passes = Boolean(test(run));
    if ((passes && found) || !/[\p{L}\p{N}]/u.test(leaf.text.slice(run.start, run.end))) continue;
    if (!passes) return false;
    found = true;
  }
  return found;
}
