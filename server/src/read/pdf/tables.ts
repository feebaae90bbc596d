import { groupBy } from '../../document/lists';
import { MONOSPACE } from '../../document/source';
import { isCaption } from './captions';
import { findCells } from './cells';
import { hasLeader, isAll, isProse, rowsOf, splitLine } from './lines';
import { boundsOf, centerOf, hasCenterIn, heightOf, lastOf, middleOf, runsOf, type Line, type Rect, type Sheet, type Table } from './model';
import { coversY, joinRules, TOUCHING, type Rules } from './rules';

/** A page with more rules is a drawing, and comparing them all would be slow. */
const MOST_RULES = 600;

/** Makes floats of the tables that a page's tags or rules mark. */
export function takeTables(sheet: Sheet): void {
  takeTaggedTables(sheet);
  const rules = joinRules(sheet.rules);
  if (rules.across.length + rules.down.length > MOST_RULES) return;
  for (const area of ruledAreas(rules, sheet.lines)) {
    const lines = sheet.lines.filter((line) => hasCenterIn(line, area));
    const isInside = (rule: Rect) => hasCenterIn(rule, grown(area));
    const cells = findCells(lines, area, { across: rules.across.filter(isInside), down: rules.down.filter(isInside) });
    if (!cells) continue;
    sheet.floats.push({ kind: 'table', ...area, page: sheet.page, ...cells, ruled: true });
    sheet.lines = sheet.lines.filter((line) => !hasCenterIn(line, area));
  }
}

/** Makes a table of each three or more rows whose pieces line up in three or more columns. Other rows stay as they are. */
export function findAlignedTables(rows: Line[][], page: number): (Line[] | Table)[] {
  const isTabular = (row: Line[]) => row.length >= 3 && !row.every((line) => isAll(line, MONOSPACE));
  const groups = runsOf(rows, (row, previous, [first]) => {
    const isRunOver = row[0].left > first[1]?.left - TOUCHING;
    return isTabular(first) && (isTabular(row) || isRunOver) && row[0].top - previous[0].bottom < 2 * row[0].size;
  });
  return groups.flatMap((group): (Line[] | Table)[] => {
    const tabular = group.filter(isTabular);
    if (tabular.length < 3 || group.flat().some(hasLeader)) return group;
    const area = boundsOf(group.flat());
    const found = findCells(group.flat(), area, { across: [], down: [] });
    // The wide spaces of justified text, formulas and code do not line up.
    const columns = found?.cells.reduce((most, { column }) => Math.max(most, column + 1), 0);
    const isRegular = tabular.filter((row) => row.length === columns).length >= Math.max(3, 0.6 * tabular.length);
    return found && isRegular ? [{ kind: 'table', ...area, page, ...found, ruled: false }] : group;
  });
}

/** Tags do not tell us of spans, so a table with rows of unequal length is left to its rules. */
function takeTaggedTables(sheet: Sheet): void {
  const cellOf = ({ tag }: Line['spans'][number]) => (tag?.cell?.rows.every((length, _, [first]) => length === first) ? tag.cell : undefined);
  const lines = sheet.lines.flatMap((line) => splitLine(line, cellOf)).map((line) => ({ line, cell: cellOf(line.spans[0]) }));
  sheet.lines = lines.filter(({ cell }) => !cell).map(({ line }) => line);
  for (const [rows, own] of groupBy(lines, ({ cell }) => cell?.rows)) {
    if (!rows) continue;
    const tagged = [...groupBy(own, ({ cell }) => cell)].flatMap(([cell, parts]) => (cell ? [{ ...cell, lines: parts.map(({ line }) => line) }] : []));
    const cells = tagged.map(({ lines: inCell, row, column }) => ({ lines: inCell, row, column, rowSpan: 1, columnSpan: 1 }));
    const headerRows = Math.min(...tagged.filter(({ header }) => !header).map(({ row }) => row), rows.length - 1);
    sheet.floats.push({ kind: 'table', ...boundsOf(own.map(({ line }) => line)), page: sheet.page, cells, headerRows, ruled: true });
  }
}

/** Stacks of equally long rules with nothing but rows between them, the widest first. */
function ruledAreas({ across, down }: Rules, lines: Line[]): Rect[] {
  const stacks: Rect[][] = [];
  for (const rule of across) {
    const stack = stacks.find(([{ left, right }]) => Math.abs(left - rule.left) < TOUCHING && Math.abs(right - rule.right) < TOUCHING);
    if (stack) stack.push(rule);
    else stacks.push([rule]);
  }
  const areas = stacks.flatMap((stack) => runsOf(stack, (rule, above) => holdsRows(boundsOf([above, rule]), down, lines)));
  return areas.filter((area) => area.length > 1).map(boundsOf).sort((a, b) => a.left - a.right - (b.left - b.right));
}

function holdsRows(band: Rect, down: Rect[], all: Line[]): boolean {
  const walls = down.filter((rule) => coversY(rule, middleOf(band)) && heightOf(rule) > 0.8 * heightOf(band));
  if (walls.some((rule) => centerOf(rule) > band.left - TOUCHING && centerOf(rule) < band.right + TOUCHING)) return true;
  const lines = all.filter((line) => coversY(band, middleOf(line)) && line.right > band.left && line.left < band.right);
  if (lines.length === 0) return heightOf(band) < 2 * TOUCHING;
  if (lines.some((line) => line.left < band.left - line.size || line.right > band.right + line.size || isCaption(line))) return false;
  const rows = rowsOf(lines);
  if (rows.length === 1) return heightOf(band) < 3 * lines[0].size;
  const divided = rows.filter((row) => row.length > 1);
  const isPadded = rows[0][0].top - band.top > 3 * lines[0].size || band.bottom - lastOf(rows)[0].bottom > 3 * lines[0].size;
  const leftmost = rows.map(([line]) => line).filter((line) => line.left < band.left + 3 * line.size);
  return !isPadded && 4 * divided.length >= rows.length && !(isProse(leftmost) && isProse(lines));
}

function grown({ left, top, right, bottom }: Rect): Rect {
  return { left: left - TOUCHING, top: top - TOUCHING, right: right + TOUCHING, bottom: bottom + TOUCHING };
}
