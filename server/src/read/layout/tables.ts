import type { Place } from '../../document/problem';
import { BOLD, type Box, type Grid } from '../../document/source';
import { createBox, createLeaf } from '../builder';
import { fillGaps } from '../grid';
import { wordsAre } from './leaf-edits';
import { eachContainer, isBlock, isLeaf, leavesIn, type Block, type Item } from './tree';

const ROW_GROUPS = ['thead', 'tbody', 'tfoot'];

/** Replaces each table that only arranges things on the page by a `div` with a `div` for each cell. */
export function unwrapLayoutTables(root: Block): void {
  eachContainer(root, (table) => {
    const { box } = table;
    if (!box.grid || !isLayout(table, box.grid)) return;
    const captions = table.children.filter(isBlock).filter((child) => child.box.tag === 'caption');
    table.children = table.children.flatMap((child): Item[] => (isRowGroup(child) ? cellsIn(child) : [child]));
    for (const child of table.children) {
      if (isLeaf(child) || !child.box.cell) continue;
      child.box.tag = 'div';
      child.box.cell = undefined;
    }
    for (const caption of captions) Object.assign(caption.box, { tag: 'div', name: caption.box.name || 'caption' });
    box.tag = 'div';
    box.grid = undefined;
  });
}

/** Gives every table its full grid: spans end with their row group, gaps get cells, and empty cells get their leaf. */
export function completeTables(root: Block): void {
  eachContainer(root, (table) => {
    const { grid } = table.box;
    if (!grid) return;
    const filled = new Map(table.children.filter(isRowGroup).flatMap(cellsIn).map((cell) => [cell.box, cell]));
    fillGaps(grid);
    markHeaderRow(grid, filled);
    let place = leavesIn(filled.values().next().value ?? table)[0]?.place ?? {};
    table.children = table.children.filter((child) => !isRowGroup(child));
    let group: Block | undefined;
    for (const row of grid.rows) {
      if (!group || group.box !== row.box.parent) table.children.push((group = { box: row.box.parent as Box, children: [] }));
      const cells = row.cells.map((box) => {
        const cell = filled.get(box) ?? { box, children: [createLeaf('', [], box, endOf(place))] };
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
  if (columns === 1 && !hasHeaders && cells.every(isCode)) return true;
  if (table.box.look.border || cells.some(({ box }) => box.look.border)) return false;
  if (isIconPanel(cells, rows.length)) return true;
  if (hasHeaders || table.children.length > groups.length) return false;
  return columns === 1 || cells.length === 1 || cells.some(holdsSections) || (rows.length === 1 && cells.some(isPicture));
}

/** A note or warning: an icon down the side, and beside it a label above the text. */
function isIconPanel(cells: Block[], rows: number): boolean {
  return rows === 2 && cells.length === 3 && cells[0].box.cell?.rowSpan === 2 && isPicture(cells[0]);
}

function isCode(cell: Block): boolean {
  return leavesIn(cell).every(({ box }) => box.preformatted);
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

/** A first row that stands out from the second, by its `th` cells or by being bold, is the table's head. */
function markHeaderRow({ rows }: Grid, filled: Map<Box, Block>): void {
  const standsOut = (cells: Box[]): boolean => {
    const leaves = cells.flatMap((cell) => (filled.has(cell) ? leavesIn(filled.get(cell) as Block) : []));
    const isBold = (): boolean => leaves.length > 1 && leaves.every((leaf) => wordsAre(leaf, ({ style }) => style.flags & BOLD));
    return cells.every((cell) => cell.tag === 'th' || !filled.has(cell)) ? leaves.length > 0 : isBold();
  };
  const [first, second] = rows;
  if (!second || rows.some(({ box }) => box.parent?.tag === 'thead') || first.cells.some(({ cell }) => cell?.rowSpan !== 1)) return;
  if (!standsOut(first.cells) || standsOut(second.cells)) return;
  first.box.parent = createBox('thead', first.box.parent?.parent);
  for (const cell of first.cells) cell.tag = 'th';
}

function lastPlace(item: Item): Place {
  return isLeaf(item) ? item.place : lastPlace(item.children[item.children.length - 1]);
}

function endOf(place: Place): Place {
  return place.end === undefined ? place : { start: place.end, end: place.end };
}
