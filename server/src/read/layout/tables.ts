import type { Box, Grid, Place } from '../../document/source';
import { createBox } from '../builder';
import { eachBlock, isBlock, isLeaf, leavesIn, type Block, type Item } from './tree';

const ROW_GROUPS = ['thead', 'tbody', 'tfoot'];

/** Replaces each table that only arranges things on the page by a `div` with a `div` for each cell. */
export function unwrapLayoutTables(root: Block): void {
  eachBlock(root, (table) => {
    const { box } = table;
    if (!box.grid || !isLayout(table, box.grid)) return;
    const captions = table.children.filter(isBlock).filter((child) => child.box.tag === 'caption');
    table.children = table.children.flatMap((child) => (isRowGroup(child) ? cellsIn(child) : [child]));
    for (const child of table.children) {
      if (isLeaf(child) || !child.box.cell) continue;
      child.box.tag = 'div';
      delete child.box.cell;
    }
    for (const caption of captions) Object.assign(caption.box, { tag: 'div', name: caption.box.name || 'caption' });
    box.tag = 'div';
    delete box.grid;
  });
}

/** Gives every table its full grid: spans end with their row group, gaps get cells, and empty cells get their leaf. */
export function completeTables(root: Block): void {
  eachBlock(root, (table) => {
    const { grid } = table.box;
    if (!grid) return;
    const filled = new Map(table.children.filter(isRowGroup).flatMap(cellsIn).map((cell) => [cell.box, cell]));
    fillGaps(grid);
    let place = leavesIn(filled.values().next().value ?? table)[0]?.place ?? {};
    table.children = table.children.filter((child) => !isRowGroup(child));
    let group: Block | undefined;
    for (const row of grid.rows) {
      if (!group || group.box !== row.box.parent) table.children.push((group = { box: row.box.parent as Box, children: [] }));
      const cells = row.cells.map((box) => {
        const cell = filled.get(box) ?? { box, children: [{ text: '', runs: [], box, place: endOf(place) }] };
        place = lastPlace(cell);
        return cell;
      });
      group.children.push({ box: row.box, children: cells });
    }
  });
}

function isRowGroup(item: Item): item is Block {
  return isBlock(item) && ROW_GROUPS.includes(item.box.tag);
}

function cellsIn(group: Block): Block[] {
  return group.children.filter(isBlock).flatMap((row) => row.children.filter(isBlock));
}

function isLayout(table: Block, { rows, columns }: Grid): boolean {
  if (/^(presentation|none)$/.test(table.box.attributes?.role ?? '')) return true;
  const groups = table.children.filter(isRowGroup);
  const cells = groups.flatMap(cellsIn);
  if (cells.every((cell) => leavesIn(cell).every((leaf) => leaf.furniture))) return true;
  if (groups.some(({ box }) => box.tag === 'thead')) return false;
  const hasHeaders = cells.some(({ box }) => box.tag === 'th');
  if (rows.length === 1 && columns === 1) return !hasHeaders;
  if (table.box.look.border || cells.some(({ box }) => box.look.border)) return false;
  if (isIconPanel(cells, rows.length)) return true;
  if (hasHeaders || table.children.length > groups.length) return false;
  return columns === 1 || cells.length === 1 || cells.some(holdsSections) || (rows.length === 1 && cells.some(isPicture));
}

/** A note or warning: an icon down the side, and beside it a label above the text. */
function isIconPanel(cells: Block[], rows: number): boolean {
  return rows === 2 && cells.length === 3 && cells[0].box.cell?.rowSpan === 2 && isPicture(cells[0]);
}

function isPicture(cell: Block): boolean {
  return leavesIn(cell).every(({ runs }) => runs.every(({ object }) => object?.kind === 'image'));
}

/** A heading with text under it belongs to a page. A heading alone may be the header of a column. */
function holdsSections({ children }: Block): boolean {
  return children.some((child, index) => {
    if (isLeaf(child)) return false;
    return child.box.headingLevel ? index < children.length - 1 : child.box.tag === 'div' && holdsSections(child);
  });
}

function fillGaps(grid: Grid): void {
  const { rows } = grid;
  const groupEnds = new Map(rows.map(({ box }, index) => [box.parent, index + 1]));
  const freeFrom = new Array<number>(grid.columns).fill(0);
  rows.forEach((row, index) => {
    for (const { cell } of row.cells) {
      if (!cell) continue;
      cell.rowSpan = Math.min(cell.rowSpan, (groupEnds.get(row.box.parent) ?? rows.length) - index);
      freeFrom.fill(index + cell.rowSpan, cell.column, cell.column + cell.columnSpan);
    }
    const given = row.cells.length;
    freeFrom.forEach((free, column) => {
      if (free <= index) row.cells.push(createBox('td', row.box, { cell: { row: index, column, rowSpan: 1, columnSpan: 1 } }));
    });
    if (row.cells.length > given) row.cells.sort((a, b) => (a.cell?.column ?? 0) - (b.cell?.column ?? 0));
  });
  removeCoveredRows(grid);
  if (grid.widths && grid.widths.length !== grid.columns) delete grid.widths;
}

/** No table model allows a row in which no cell starts. */
function removeCoveredRows(grid: Grid): void {
  if (grid.rows.every(({ cells }) => cells.length > 0)) return;
  const keptBefore = [0];
  for (const { cells } of grid.rows) keptBefore.push(keptBefore[keptBefore.length - 1] + Math.min(cells.length, 1));
  grid.rows = grid.rows.filter(({ cells }) => cells.length > 0);
  for (const { cell } of grid.rows.flatMap(({ cells }) => cells)) {
    if (cell) Object.assign(cell, { row: keptBefore[cell.row], rowSpan: keptBefore[cell.row + cell.rowSpan] - keptBefore[cell.row] });
  }
}

function lastPlace(item: Item): Place {
  return isLeaf(item) ? item.place : lastPlace(item.children[item.children.length - 1]);
}

function endOf(place: Place): Place {
  return place.end === undefined ? place : { start: place.end, end: place.end };
}
