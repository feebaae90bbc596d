import { OBJECT, type Leaf, type Run } from '../../document/source';

/** A stretch of a leaf's text to take out, and the object to put in its place, if any. */
export interface Cut {
  start: number;
  end: number;
  object?: NonNullable<Run['object']>;
}

/** The cuts are in order and do not overlap. An object takes the style of the text before it. */
export function cutText(leaf: Leaf, cuts: Cut[]): void {
  const points = [...(leaf.anchors ?? []), ...(leaf.indexTerms ?? [])].sort((a, b) => a.offset - b.offset);
  const runs: Run[] = [];
  let [text, from, nextRun, nextPoint] = ['', 0, 0, 0];
  for (const { start, end, object } of [...cuts, { start: leaf.text.length, end: Infinity }]) {
    const shift = text.length - from;
    const cutRuns: Run[] = [];
    for (; nextRun < leaf.runs.length && leaf.runs[nextRun].start < end; nextRun++) {
      const run = leaf.runs[nextRun];
      const [keptStart, keptEnd] = [Math.max(run.start, from), Math.min(run.end, start)];
      if (keptStart < keptEnd) runs.push({ ...run, start: keptStart + shift, end: keptEnd + shift });
      if (run.end > start) cutRuns.push(run);
      if (run.end > end) break;
    }
    for (; nextPoint < points.length && points[nextPoint].offset < end; nextPoint++) {
      points[nextPoint].offset = Math.min(points[nextPoint].offset, start) + shift;
    }
    text += leaf.text.slice(from, start);
    from = end;
    if (!object) continue;
    const [{ style, sourceStart }, { sourceEnd }] = [cutRuns[0], cutRuns[cutRuns.length - 1]];
    runs.push({ start: text.length, end: text.length + 1, style: runs.at(-1)?.style ?? style, link: undefined, object, sourceStart, sourceEnd });
    text += OBJECT;
  }
  Object.assign(leaf, { text, runs });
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
