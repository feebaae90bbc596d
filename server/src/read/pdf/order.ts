import { hasLeader, isProse, rowsOf } from './lines';
import { boundsOf, commonest, overlapY, widthOf, type Float, type Line, type Rect } from './model';

type Item = Line | Float;

/** A stretch of one column, to be read from top to bottom. */
export interface Zone {
  column: Rect;
  items: Item[];
}

/** What lies between two gaps that cross the whole region. */
interface Strip extends Rect {
  /** From the left. */
  items: Item[];
}

/** In ems. */
const NARROWEST_GUTTER = 0.7;
const NARROWEST_COLUMN = 7;
/** So many rows of short lines side by side are an index, not a table. */
const INDEX_ROWS = 30;
/** A table has many gaps, each under many rows. Only so many are tried, from so many rows each. */
const MOST_GUTTERS = 6;
const MOST_TRIES = 6;

/**
 * Puts what is on a page in reading order by recursive XY-cut. A cut across is made only where no gutter runs on,
 * since the gaps between the paragraphs of two columns can lie at one height.
 */
export function readingOrder(items: Item[], column = boundsOf(items)): Zone[] {
  const em = commonest(linesAmong(items), ({ size }) => size, ({ text }) => text.length) || 10;
  const strips = stripsOf(items);
  const zones: Zone[] = [];
  const tries = new Map<string, number>();
  let plain: Zone | undefined;
  for (let start = 0; start < strips.length; ) {
    const cut = findColumns(strips, start, em, tries);
    if (cut) {
      zones.push(...cut.sides.flatMap((side) => readingOrder(side)));
      plain = undefined;
    } else {
      if (!plain) zones.push((plain = { column, items: [] }));
      for (const item of strips[start].items) plain.items.push(item);
    }
    start = cut?.end ?? start + 1;
  }
  return zones;
}

function stripsOf(items: Item[]): Strip[] {
  const strips: Item[][] = [];
  let reach = -Infinity;
  for (const item of items.toSorted((a, b) => a.top - b.top)) {
    if (item.top >= reach) strips.push([]);
    strips[strips.length - 1].push(item);
    reach = Math.max(reach, item.bottom);
  }
  return strips.map((own) => ({ ...boundsOf(own), items: own.sort((a, b) => a.left - b.left) }));
}

/** The columns that begin with a strip, and the first strip after them. */
function findColumns(strips: Strip[], start: number, em: number, tries: Map<string, number>): { sides: Item[][]; end: number } | undefined {
  const isLastLineAbove = start > 0 && strips[start].items.length === 1 && isNearer(strips[start], strips[start - 1], strips[start + 1]);
  if (isLastLineAbove) return undefined;
  for (const { x, end: reach } of guttersFrom(strips, start, em).slice(0, MOST_GUTTERS)) {
    const key = `${Math.round(x / em)} ${reach}`;
    const tried = tries.get(key) ?? 0;
    if (tried === MOST_TRIES) continue;
    tries.set(key, tried + 1);
    let end = reach;
    // A heading belongs with the wide text under it.
    if (strips[end] && strips[end - 1].right < x && isNearer(strips[end - 1], strips[end], strips[end - 2])) end--;
    const items = strips.slice(start, end).flatMap((strip) => strip.items);
    const sides = [items.filter(({ left }) => left < x), items.filter(({ left }) => left >= x)];
    if (areColumns(sides[0], sides[1], em)) return { sides, end };
  }
  return undefined;
}

function isNearer(strip: Strip, near: Strip, far: Strip | undefined): boolean {
  return far !== undefined && overlapY(strip, near) > overlapY(strip, far) + 2;
}

/** The vertical gaps that run down from a strip, the longest first. */
function guttersFrom(strips: Strip[], start: number, em: number): { x: number; end: number }[] {
  const { left, right } = boundsOf(strips);
  const isPossible = ([from, to]: number[]) => to - from >= NARROWEST_GUTTER * em && to > left + NARROWEST_COLUMN * em && from < right - 3 * em;
  const gutters: { x: number; end: number }[] = [];
  let gaps = [[left, right]];
  let end = start;
  for (; end < strips.length && gaps.length > 0; end++) {
    const { items } = strips[end];
    let next = 0;
    gaps = gaps.flatMap((gap) => {
      while (items[next]?.right <= gap[0]) next++;
      // A long address can stick out into a gutter.
      const isOverfull = (item: Item) => end - start > 5 && item.left < gap[0] - 8 * em && item.right < gap[1] + em && gap[1] - gap[0] < 4 * em;
      const parts: number[][] = [];
      let from = gap[0];
      for (let at = next; items[at]?.left < gap[1]; at++) {
        if (isOverfull(items[at])) continue;
        parts.push([from, items[at].left]);
        from = Math.max(from, items[at].right);
      }
      const rest = [...parts, [from, gap[1]]].filter(isPossible);
      if (rest.length === 0 && end > start) gutters.push({ x: (gap[0] + gap[1]) / 2, end });
      return rest;
    });
  }
  return [...gaps.map(([from, to]) => ({ x: (from + to) / 2, end })), ...gutters.sort((a, b) => b.end - a.end)];
}

/** Terms with their definitions, and the cells of a table, are read across. */
function areColumns(left: Item[], right: Item[], em: number): boolean {
  const [leftBounds, rightBounds] = [boundsOf(left), boundsOf(right)];
  if (Math.min(widthOf(leftBounds), widthOf(rightBounds)) < NARROWEST_COLUMN * em || overlapY(leftBounds, rightBounds) <= 0) return false;
  const [leftLines, rightLines] = [linesAmong(left), linesAmong(right)];
  if (leftLines.length < left.length || rightLines.length < right.length) return true;
  const [leftRows, rightRows] = [rowsOf(leftLines), rowsOf(rightLines)];
  const isWhole = (rows: Line[][]) => rows.filter((row) => row.length === 1).length > 0.6 * rows.length;
  if (!isWhole(leftRows) || rightLines.some((line) => line.text[0] === '.' && hasLeader(line))) return false;
  if (isProse(leftLines)) return isProse(rightLines) || (leftRows.length > 3 && rightRows.length < 0.8 * leftRows.length) || leftRows.length >= INDEX_ROWS;
  const level = leftRows.filter(([line]) => rightLines.some((other) => Math.abs(other.baseline - line.baseline) < 1)).length;
  const fewer = Math.min(leftRows.length, rightRows.length);
  const isIndex = leftRows.length >= INDEX_ROWS && rightBounds.left - leftBounds.left > 15 * em && isWhole(rightRows);
  return isIndex || (fewer >= 3 && level < 0.6 * fewer);
}

export function linesAmong(items: Item[]): Line[] {
  return items.filter((item) => item.kind === 'line');
}
