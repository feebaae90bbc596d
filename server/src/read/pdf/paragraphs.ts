import { groupBy } from '../../document/lists';
import { BOLD, MONOSPACE } from '../../document/source';
import { isCaption } from './captions';
import { beginsInLowerCase, beginsItem, BULLET, endsSentence, isAll, isRaised, joinLines, LABEL, rowsOf } from './lines';
import { boundsOf, centerOf, commonest, lastOf, runsOf, widthOf, type Block, type Float, type Line, type Paragraph, type Rect } from './model';
import { linesAmong, type Zone } from './order';
import { findAlignedTables } from './tables';
import { findDefinitions } from './terms';

/** How the text of one document is set. */
interface Setting {
  bodySize: number;
  /** From baseline to baseline, by size. */
  leadings: Map<number, number>;
  /** Most of it has a fixed width, so that marks no code. */
  typewritten: boolean;
}

/** In ems. On a page of a few words, the longest line is not at the margin. */
const SHORTEST_FULL_LINE = 9;
export const LEADER = /(?:[.·…] ?){4,}\s*(\d{1,4}|[ivxlc]{1,7})$/;

export function measureLeadings(zones: Zone[]): Map<number, number> {
  const pairs = zones.flatMap(({ items, column }) => {
    const lines = rowsOf(linesAmong(items)).map(([line]) => line);
    return lines.slice(1).flatMap((line, index) => {
      const above = lines[index];
      const runsOn = widthOf(above) > 0.6 * widthOf(column) && !endsSentence(above) && above.size === line.size;
      const leading = Math.round(2 * (line.baseline - above.baseline)) / 2;
      return runsOn && leading < 2.6 * line.size ? [{ size: line.size, leading }] : [];
    });
  });
  const sizes = [...groupBy(pairs, ({ size }) => size)].filter(([size, own]) => own.length > 2 || own[0].leading < 1.6 * size);
  return new Map(sizes.map(([size, own]) => [size, commonest(own, ({ leading }) => leading)]));
}

/** Joins the lines of a zone into paragraphs, with its floats between them. */
export function findParagraphs({ items, column }: Zone, page: number, setting: Setting): Block[] {
  const rows = findAlignedTables(rowsOf(linesAmong(items)), page).map((row) => (Array.isArray(row) ? joinLines(row) : row));
  const entries = findDefinitions(linesAmong(rows));
  const margins = rightMargins(entries.flatMap((entry) => ('term' in entry ? entry.definition : entry)), column, setting);
  const groups: Line[][] = [];
  const roles = new Map<Line[], Paragraph['role']>();
  for (const entry of entries) {
    const group = groups.at(-1);
    if ('term' in entry) {
      groups.push(entry.term, entry.definition);
      roles.set(entry.term, 'term').set(entry.definition, 'definition');
    } else if (group && !roles.has(group) && continues(entry, group, margins.get(lastOf(group)) ?? column.right, column, setting)) {
      group.push(entry);
    } else {
      groups.push([entry]);
    }
  }
  const paragraphs = groups.map((group, index): Paragraph => {
    const [first, last] = [group[0], lastOf(group)];
    const above = index > 0 ? lastOf(groups[index - 1]) : undefined;
    const spaceBefore = above && Math.max(0, Math.round(first.baseline - above.baseline - leadingOf(first, setting)));
    const open = widthOf(last) > SHORTEST_FULL_LINE * last.size && last.right > (margins.get(last) ?? column.right) - 5 * last.size;
    const role = roles.get(group) ?? (group.every((line) => isCode(line, setting)) ? 'code' : undefined);
    return { kind: 'paragraph', ...boundsOf(group), lines: group, page, column, lastColumn: column, open, role, spaceBefore };
  });
  const floats = [...items, ...rows].filter((item): item is Float => item.kind !== 'line');
  return [...paragraphs, ...new Set(floats)].sort((a, b) => a.top - b.top);
}

export function areCentered(lines: Line[], column: Rect): boolean {
  const isInset = lines.some((line) => line.left > column.left + 2.5 * line.size && line.right < column.right - 2.5 * line.size);
  const axis = lines.length > 1 ? centerOf(lines[0]) : centerOf(column);
  const isUneven = lines.length === 1 || lines.some((line) => Math.abs(line.left - lines[0].left) > 1);
  return isInset && isUneven && lines.every((line) => Math.abs(centerOf(line) - axis) < 0.4 * line.size);
}

/** Abstracts, quotations and items are often narrower than their column. */
function rightMargins(lines: Line[], column: Rect, setting: Setting): Map<Line, number> {
  const prose = lines.filter((line) => !isCode(line, setting));
  const ofColumn = justifiedEdge(prose.filter(({ right }) => right > column.right - 0.12 * widthOf(column)), 3) ?? column.right;
  const margins = new Map<Line, number>();
  for (const block of runsOf(prose, (line, previous) => isTight(line, previous, setting))) {
    const { left, right } = boundsOf(block);
    const wrapped = block.slice(1).filter(beginsInLowerCase).length;
    const isSet = justifiedEdge(block.filter((line) => line.right > right - 2), 2) && right - left > 15 * block[0].size;
    const isNarrow = isSet || (wrapped > 1 && 2 * wrapped >= block.length);
    // Where no line wraps, the longest one is not at the margin.
    const isLineByLine = block.length > 4 && wrapped === 0 && block.filter(endsSentence).length > 0.8 * block.length;
    for (const line of block) margins.set(line, isLineByLine ? Infinity : isNarrow ? Math.min(right, ofColumn) : ofColumn);
  }
  return margins;
}

function justifiedEdge(lines: Line[], fewest: number): number | undefined {
  const edge = commonest(lines, ({ right }) => Math.round(right));
  return lines.filter(({ right }) => Math.abs(right - edge) < 1).length >= fewest ? edge : undefined;
}

function continues(line: Line, paragraph: Line[], margin: number, column: Rect, setting: Setting): boolean {
  const [first, previous] = [paragraph[0], lastOf(paragraph)];
  if (isCode(first, setting) && isCode(previous, setting)) {
    if (isCode(line, setting)) return line.baseline - previous.baseline < 3.2 * leadingOf(line, setting);
    if (paragraph.length > 1 || !beginsInLowerCase(line)) return false;
  }
  const [tag, tagBefore] = [line.spans[0].tag, lastOf(previous.spans).tag];
  if (tag && tagBefore && (tag !== tagBefore || /^(P|H\d?|Title)$/.test(tag.role))) return tag === tagBefore && !BULLET.test(line.text);
  if (!isTight(line, previous, setting) || BULLET.test(line.text) || LEADER.test(previous.text)) return false;

  const isFull = widthOf(column) > SHORTEST_FULL_LINE * line.size && previous.right + widthOfFirstWord(line) + 0.5 * line.size > margin;
  const isFlush = Math.abs(previous.right - margin) < 1;
  const runsOn = /\p{L}[-\u00ad‐]$/u.test(previous.text) || (!endsSentence(previous) && beginsInLowerCase(line));
  const shift = (line.left - previous.left) / line.size;
  if (Math.abs(line.size - previous.size) > (isFull && runsOn ? 0.2 : 0.06) * line.size && !sharesSize(line, previous)) return false;
  const awaitsItem = LABEL.test(first.text) ? endsSentence(previous) || (previous === first && shift < 0.5) : previous.text.endsWith(':') && !isFlush;
  if (LABEL.test(line.text) && (shift < -0.5 || !isFull || awaitsItem)) return false;
  if (beginsWithMark(line) && beginsWithMark(first) && !/\p{L}-$/u.test(previous.text)) return false;
  if (isCaption(line) && !isFull) return false;

  const [isBold, wasBold] = [isAll(line, BOLD), paragraph.every((above) => isAll(above, BOLD))];
  const leavesHeading = wasBold && !isBold && (!isFull || paragraph.length > 1);
  if (!runsOn && (leavesHeading || (isBold && !wasBold && endsSentence(previous)))) return false;
  const isDisplay = (isBold && wasBold) || line.size > 1.15 * setting.bodySize;
  if (isDisplay && (isFull || widthOf(previous) > 0.35 * widthOf(column))) return true;
  if (areCentered([previous, line], column)) return runsOn || isDisplay || widthOf(previous) > 0.8 * widthOf(column);
  if (!isFull && !(runsOn && widthOf(previous) > 0.5 * widthOf(column) && !isCode(line, setting))) return false;
  if (Math.abs(shift) < 0.5) return true;
  // The first line alone may be indented, or hang out.
  if (paragraph.length > 1) return runsOn;
  return shift < 0 || isFlush || beginsItem(first) || !endsSentence(previous) || beginsInLowerCase(line);
}

function isTight(line: Line, previous: Line, setting: Setting): boolean {
  return line.baseline - previous.baseline < Math.max(leadingOf(line, setting), leadingOf(previous, setting)) + 0.22 * line.size;
}

function leadingOf({ size }: Line, { leadings, bodySize }: Setting): number {
  return leadings.get(size) ?? Math.max(1.2, (leadings.get(bodySize) ?? 0) / bodySize) * size;
}

/** Inline code and small capitals can outweigh the rest of a line. */
function sharesSize(line: Line, previous: Line): boolean {
  const has = ({ spans }: Line, size: number) => spans.some(({ style, text }) => style.size === size && text.length > 1);
  return line.size < previous.size ? has(line, previous.size) : has(previous, line.size);
}

function widthOfFirstWord({ spans, left, right, text, size }: Line): number {
  if (/^[\u3000-\u9fff]/.test(text)) return 2 * size;
  const next = spans.findIndex((span, index) => index > 0 && span.afterSpace);
  return (next < 0 ? right : spans[next - 1].right) - left;
}

const beginsWithMark = (line: Line) => isRaised(line.spans[0], line);

function isCode(line: Line, { typewritten }: Setting): boolean {
  const isFixed = ({ style }: Line['spans'][number]) => style.flags & MONOSPACE;
  return !typewritten && isAll(line, MONOSPACE) && line.spans.some(isFixed) && !BULLET.test(line.text) && !beginsWithMark(line) && !LEADER.test(line.text);
}
