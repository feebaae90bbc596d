import { groupBy } from '../../document/lists';
import { rowsOf } from './lines';
import { boundsOf, overlapY, runsOf, type Float, type Line, type PageFurniture, type Rect, type Sheet } from './model';
import { coversY } from './rules';

/** A row of text at the top or bottom of a page, set apart from the rest. */
interface EdgeRow extends Rect {
  sheet: Sheet;
  lines: Line[];
  size: number;
}

const PAGE_NUMBER = /^(?:\p{L}{1,8}\.? )?[-–—[]? ?(?:(?:[A-Z]|\d{1,2})[-–])?(\d{1,4}|[ivxlc]{1,7}) ?[-–—\]]?(?: ?(?:\/|\p{L}{2,3}) ?\d{1,4})?$/u;
/** Shares of the page's height. */
const MARGIN = 0.2;
const MOST_ROWS = 3;

/** Takes the running heads and page numbers off the sheets. They recur, at a height where few pages have other text. */
export function takeFurniture(sheets: Sheet[], bodySize: number): PageFurniture[] {
  const upright = sheets.filter(({ sideways }) => !sideways);
  const rows = upright.flatMap(edgeRows).filter(({ size }) => size < 1.3 * bodySize);
  const numbers = pageNumbers(rows);
  const bands = runsOf(rows.sort((a, b) => a.bottom - b.bottom), (row, _, [first]) => row.bottom - first.bottom < 3);
  const found = bands.flatMap((band) => furnitureIn(band, numbers, upright));
  const taken = new Set(found.flatMap(({ lines }) => lines));
  for (const sheet of upright) sheet.lines = sheet.lines.filter((line) => !taken.has(line));
  found.sort((a, b) => a.sheet.page - b.sheet.page || a.top - b.top);
  return found.flatMap(({ lines, sheet: { page } }) => lines.map((line) => ({ line, page, kind: numbers.has(line) ? 'page number' : 'running head' }) as const));
}

/** Takes the pictures that stand at one place in the margin of most pages off the sheets, and returns them. */
export function takeLogos(sheets: Sheet[]): Float[] {
  const upright = sheets.filter(({ sideways }) => !sideways);
  const inMargins = upright.flatMap((sheet) => sheet.floats.filter((float) => float.kind === 'picture' && isInMargin(float, sheet)));
  const byPlace = groupBy(inMargins, ({ left, top, right }) => [left, top, right].map(Math.round).join());
  const logos = new Set([...byPlace.values()].filter(({ length }) => length > Math.max(1, upright.length / 3)).flat());
  for (const sheet of upright) sheet.floats = sheet.floats.filter((float) => !logos.has(float));
  return [...logos];
}

const isInMargin = ({ top, bottom }: Rect, { height }: Sheet) => bottom < MARGIN * height || top > (1 - MARGIN) * height;

function edgeRows(sheet: Sheet): EdgeRow[] {
  const rows = rowsOf(sheet.lines).map((lines) => ({ ...boundsOf(lines), sheet, lines, size: Math.max(...lines.map(({ size }) => size)) }));
  const setApart = (fromEdge: EdgeRow[]) => {
    const last = fromEdge.slice(0, MOST_ROWS).findLastIndex((row, index) => {
      const next = fromEdge[index + 1];
      return isInMargin(row, sheet) && (!next || -overlapY(row, next) > 0.8 * row.size);
    });
    return fromEdge.slice(0, last + 1);
  };
  const isTop = (row: EdgeRow) => row.top < sheet.height / 2;
  const atEdges = [...setApart(rows).filter(isTop), ...setApart(rows.toReversed()).filter((row) => !isTop(row))];
  return atEdges.filter((row) => !isInTable(row));
}

/** The header row of a long table recurs too, between rules that run on down the page. */
function isInTable(row: EdgeRow): boolean {
  const isUpright = (rule: Rect) => rule.right - rule.left < 3 && overlapY(rule, row) > 0;
  const walls = row.sheet.rules.filter((rule) => isUpright(rule) && rule.left > row.left && rule.right < row.right);
  const farBelow = row.sheet.rules.filter((rule) => coversY(rule, row.bottom + 6 * row.size));
  return walls.some((wall) => farBelow.some((rule) => Math.abs(rule.left - wall.left) < 1));
}

/** A number is a page's if it equals the place of the page in the file, or keeps its distance from it on another page. */
function pageNumbers(rows: EdgeRow[]): Set<Line> {
  const candidates = rows.flatMap(({ lines, sheet: { page } }) => lines.flatMap((line) => {
    const number = PAGE_NUMBER.exec(line.text)?.[1];
    const isLabel = /^\p{L}{2,}\.? /u.test(line.text) && !/^(p|s|стр)/i.test(line.text);
    return number && !isLabel ? [{ line, page, offset: /\d/.test(number) ? Number(number) - page : 'roman' }] : [];
  }));
  const series = [...groupBy(candidates, ({ offset }) => offset)].filter(([offset, own]) => offset === 0 || own.some(({ page }) => page !== own[0].page));
  return new Set(series.flatMap(([, own]) => own.map(({ line }) => line)));
}

function furnitureIn(band: EdgeRow[], numbers: Set<Line>, sheets: Sheet[]): EdgeRow[] {
  const wording = ({ lines }: EdgeRow) => lines.map(({ text }) => text.replace(/\d+/g, '').trim()).sort().join(' ');
  const counts = groupBy(band, wording);
  const recurs = (row: EdgeRow) => /\p{L}/u.test(wording(row)) && (counts.get(wording(row))?.length ?? 0) > 1;
  const isNumbered = ({ lines }: EdgeRow) => lines.some((line) => numbers.has(line));
  const sure = band.filter((row) => isNumbered(row) || recurs(row) || isArtifact(row));
  if (sure.length === 0) return [];
  const occupied = sheets.filter(({ lines }) => lines.some((line) => overlapY(line, sure[0]) > 0)).length;
  if (2 * sure.length <= occupied) return sure.filter((row) => row.lines.every((line) => numbers.has(line)) || isArtifact(row));
  // The head of a short chapter stands only once, where the others do.
  return sure.length > 2 ? band.filter((row) => sure.includes(row) || row.size === sure[0].size) : sure;
}

/** A tagged file leaves its furniture out of the structure tree. */
function isArtifact({ lines, sheet }: EdgeRow): boolean {
  const isTagged = (line: Line) => line.spans.some(({ tag }) => tag);
  const isOutermost = lines[0].bottom < 0.09 * sheet.height || lines[0].top > 0.92 * sheet.height;
  return isOutermost && !lines.some(isTagged) && 2 * sheet.lines.filter(isTagged).length > sheet.lines.length;
}
