import { groupBy } from '../../document/lists';
import { BOLD } from '../../document/source';
import { beginsInLowerCase, isAll, rowsOf, splitLine } from './lines';
import { boundsOf, centerOf, extend, lastOf, middleOf, overlapX, overlapY, runsOf, widthOf, type Line, type Rect, type Table, type TableCell } from './model';
import { coversX, coversY, distinct, type Rules } from './rules';

/** Where a table is cut, and what is drawn there. */
interface Cuts extends Rules {
  /** Between the columns. */
  walls: number[];
  /** Between the bands. */
  floors: number[];
  /** The columns are drawn. */
  walled: boolean;
}

/** The lines of one row, and the band between two rules that it lies in. */
interface Row {
  lines: Line[];
  band: number;
}

/** Cuts the text of an area into cells, at its rules and where there are none at its gaps. Undefined if that gives no table. */
export function findCells(text: Line[], area: Rect, rules: Rules): Pick<Table, 'cells' | 'headerRows'> | undefined {
  const drawn = distinct(rules.down.map(centerOf).filter((x) => x > area.left + 4 && x < area.right - 4));
  const lines = text.flatMap((line) => {
    const crossing = rules.down.filter((rule) => coversY(rule, middleOf(line))).map(centerOf);
    return splitLine(line, (span) => indexAmong(crossing, centerOf(span)));
  });
  const gaps = gapsBetweenColumns(lines);
  // Where a wall begins under a spanning head, a row begins.
  const ends = rules.down.flatMap(({ top, bottom }) => [top, bottom]);
  const isUnderline = (rule: Rect) => lines.some((line) => coversY(line, rule.top) && widthOf(rule) < overlapX(line, rule) + 2);
  const floors = distinct([...rules.across.filter((rule) => !isUnderline(rule)).map(middleOf), ...ends].filter((y) => y > area.top + 4 && y < area.bottom - 4));
  // A table with few rules may have one after its first column only.
  const walled = drawn.length > 0 && (floors.length > 2 || 2 * drawn.length >= gaps.length);
  const cuts: Cuts = { ...rules, walls: walled ? drawn : gaps, floors, walled };
  if (cuts.walls.length === 0) return undefined;
  const rows = findRows(lines, cuts);
  const cells = mergeCells(rows, cuts);
  const filled = cells.filter((cell) => cell.lines.length > 0);
  if ((rows.length < 2 && !walled) || filled.length <= Math.min(rows.length, 2) || 5 * filled.length < cells.length) return undefined;
  return { cells, headerRows: countHeaderRows(rows, cells, cuts) };
}

const indexAmong = (cuts: number[], position: number) => cuts.filter((cut) => cut < position).length;

/** Narrow pieces make the columns. One that reaches into two of them spans them. */
function gapsBetweenColumns(lines: Line[]): number[] {
  const rowOf = new Map(rowsOf(lines).flatMap((row, index) => row.map((line) => [line, index] as const)));
  const columns: (Rect & { rows: Set<number | undefined> })[] = [];
  for (const line of lines.toSorted((a, b) => widthOf(a) - widthOf(b))) {
    const touched = columns.filter((column) => overlapX(column, line) > 0);
    const rows = touched.flatMap((column) => [...column.rows]);
    // Pieces that never share a row are one column, unevenly aligned.
    if (new Set(rows).size < rows.length) continue;
    const column = { ...boundsOf([line]), rows: new Set([...rows, rowOf.get(line)]) };
    for (const part of touched) extend(column, columns.splice(columns.indexOf(part), 1)[0]);
    columns.push(column);
  }
  columns.sort((a, b) => a.left - b.left);
  return columns.slice(1).map((column, index) => (columns[index].right + column.left) / 2);
}

function findRows(lines: Line[], cuts: Cuts): Row[] {
  const bands = [...groupBy(lines, (line) => indexAmong(cuts.floors, middleOf(line)))].sort((a, b) => a[0] - b[0]);
  const columnsOf = (row: Line[]) => new Set(row.map((line) => indexAmong(cuts.walls, line.left + 1)));
  return bands.flatMap(([band, own]): Row[] => {
    // Cells of one and of two lines are often centred on each other.
    const textRows = runsOf(rowsOf(own), (row, previous) => overlapY(boundsOf(row), boundsOf(previous)) > 0.15 * row[0].size).map((rows) => rows.flat());
    const records = textRows.filter((row) => columnsOf(row).has(0) && columnsOf(row).size > 1 && !row.some(beginsInLowerCase));
    const isRuledRow = (cuts.walled || bands.length > 3) && (records.length < 3 || records.length < 0.7 * textRows.length);
    const isHeader = band === 0 && bands.length > 1 && textRows.length <= 3 && !own.some((line) => cuts.walls.some((wall) => coversX(line, wall)));
    if (isRuledRow || isHeader) return [{ lines: own, band }];
    const rows = runsOf(textRows, (row, previous, [first]) => {
      const columns = columnsOf(row);
      const isClose = -overlapY(boundsOf(row), boundsOf(previous)) < 0.45 * row[0].size;
      const runsOver = !columns.has(0) && columnsOf(first).has(0) && (2 * columns.size <= cuts.walls.length + 1 || row.some(beginsInLowerCase));
      return isClose && (runsOver || (columns.size < columnsOf(first).size && row.every(beginsInLowerCase) && !beginsInLowerCase(first[0])));
    });
    return rows.map((parts) => ({ lines: parts.flat(), band }));
  });
}

function mergeCells(rows: Row[], cuts: Cuts): TableCell[] {
  const cells: TableCell[] = [];
  let above: TableCell[] = [];
  rows.forEach((row, index) => {
    const floor = index > 0 && cuts.walled && row.band !== rows[index - 1].band ? cuts.floors[row.band - 1] : undefined;
    above = cellsOfRow(row, index, cuts).map((cell) => {
      const upper = above.find(({ column, columnSpan }) => column === cell.column && columnSpan === cell.columnSpan);
      const x = cell.column > 0 ? cuts.walls[cell.column - 1] + 6 : cuts.walls[0] - 6;
      if (!upper || floor === undefined || cuts.across.some((rule) => Math.abs(middleOf(rule) - floor) < 4 && coversX(rule, x))) {
        cells.push(cell);
        return cell;
      }
      upper.rowSpan++;
      upper.lines.push(...cell.lines);
      return upper;
    });
  });
  return cells;
}

function cellsOfRow({ lines }: Row, row: number, { walls, walled, down }: Cuts): TableCell[] {
  const byColumn = groupBy(lines, (line) => indexAmong(walls, line.left + 1));
  const y = middleOf(boundsOf(lines));
  const cells: TableCell[] = [];
  for (let column = 0; column <= walls.length; column++) {
    const own = byColumn.get(column) ?? [];
    const wall = walls[column - 1];
    const isDrawn = down.some((rule) => Math.abs(centerOf(rule) - wall) < 4 && coversY(rule, y));
    const isCrossed = lines.some((line) => line.left + 1 < wall && line.right - 1 > wall);
    if (column > 0 && !isDrawn && (isCrossed || (walled && (own.length === 0 || lastOf(cells).lines.length === 0)))) {
      lastOf(cells).columnSpan++;
      lastOf(cells).lines.push(...own);
    } else {
      cells.push({ lines: own, row, column, rowSpan: 1, columnSpan: 1 });
    }
  }
  return cells;
}

/** The head is what stands above the rule where the body's many rows begin, or else a first row in bold. */
function countHeaderRows(rows: Row[], cells: TableCell[], { walled }: Cuts): number {
  const bodyStart = rows.findIndex((row, index) => row.band === rows[index + 1]?.band && row.band !== rows[0].band && index > 0);
  const isBold = ({ lines }: Row) => lines.every((line) => isAll(line, BOLD));
  const isRuledOff = !walled && rows[0].band !== rows[1].band;
  let count = bodyStart > 0 && bodyStart <= 3 ? bodyStart : Number(isRuledOff || (isBold(rows[0]) && !rows.every(isBold)));
  for (const cell of cells) if (cell.row < count) count = Math.max(count, cell.row + cell.rowSpan);
  return count < rows.length ? count : 0;
}
