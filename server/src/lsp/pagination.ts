import type { Box, Leaf, SourceDocument } from '../document/source';
import type { Outline } from '../protocol';

/** What the review editor needs to know of a whole source before it can draw any stretch of it. */
export interface Pagination {
  pages: Outline['pages'];
  /** The bullets and numbers that the source leaves to the browser, by leaf. */
  markers: Map<number, string>;
}

const PAGE_LEAVES = 50;
/** A page ends with a table's row, unless that row is a document in itself. */
const MOST_PAGE_LEAVES = 400;
const LINE_CHARACTERS = 100;

const paginations = new WeakMap<SourceDocument, Pagination>();

export function paginate(source: SourceDocument): Pagination {
  const pagination = paginations.get(source) ?? { pages: pagesOf(source.leaves), markers: markersOf(source.leaves) };
  paginations.set(source, pagination);
  return pagination;
}

/** The boxes around a leaf, outermost first, ending with its own. */
export function boxesOf(leaf: Leaf): Box[] {
  const boxes: Box[] = [];
  for (let box: Box | undefined = leaf.box; box; box = box.parent) boxes.push(box);
  return boxes.reverse();
}

/** The `table` of a cell, which lies in a `tr` in a group of rows. */
export function tableOf(cell: Box): Box | undefined {
  let table = cell.parent;
  while (table && !table.grid) table = table.parent;
  return table;
}

function pagesOf(leaves: readonly Leaf[]): Outline['pages'] {
  const pages = [{ first: 0, lines: 0 }];
  let open: { table?: Box; endRow: number } = { endRow: 0 };
  leaves.forEach((leaf, index) => {
    const box = boxesOf(leaf).find(({ cell }) => cell);
    const table = box && tableOf(box);
    const { row = 0, rowSpan = 0 } = box?.cell ?? {};
    const continuesRow = table !== undefined && table === open.table && row < open.endRow;
    open = { table, endRow: Math.max(continuesRow ? open.endRow : 0, row + rowSpan) };
    if (index - pages[pages.length - 1].first >= (continuesRow ? MOST_PAGE_LEAVES : PAGE_LEAVES)) pages.push({ first: index, lines: 0 });
    const lines = leaf.box.preformatted ? leaf.text.split('\n').length : Math.ceil((leaf.text.length + 1) / LINE_CHARACTERS);
    pages[pages.length - 1].lines += table?.grid ? (1.6 * lines) / table.grid.columns : lines;
  });
  return pages.map(({ first, lines }) => ({ first, lines: Math.ceil(lines) }));
}

function markersOf(leaves: readonly Leaf[]): Map<number, string> {
  const markers = new Map<number, string>();
  const begun = new Set<Box>();
  const counts = new Map<Box, number>();
  leaves.forEach((leaf, index) => {
    const item = boxesOf(leaf).findLast(({ tag }) => tag === 'li');
    if (!item?.parent || begun.has(item)) return;
    begun.add(item);
    const { tag, attributes = {} } = item.parent;
    const count = counts.get(item.parent) ?? (Number.parseInt(attributes.start) || 1);
    counts.set(item.parent, count + 1);
    if (!leaf.typedMarker) markers.set(index, tag === 'ol' ? `${numeral(count, attributes.type)}.` : '•');
  });
  return markers;
}

function numeral(count: number, type = '1'): string {
  return /^a$/i.test(type) && count >= 1 && count <= 26 ? String.fromCharCode(type.charCodeAt(0) + count - 1) : String(count);
}
