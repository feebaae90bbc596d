import type { Box, BoxLook } from '../../document/source';
import { childElements, type XmlElement } from '../../document/xml';
import { GridBuilder } from '../grid';
import { wordsOf, wrap } from './content';
import { colorOf, drawnSides } from './format';
import { child, children, chosenBranch, descendants, integer, isOn, points, value } from './markup';
import type { WordFile } from './word-file';

interface TableCell {
  /** With the content of the cells that were merged into it. */
  content: XmlElement[];
  properties?: XmlElement;
  firstRow: number;
  rowSpan: number;
  columnSpan: number;
}

interface TableRow {
  properties?: XmlElement;
  skipped: number;
  cells: TableCell[];
}

/** Word's own limit is 63. */
const MAX_COLUMNS = 1000;

/** Makes the boxes and the grid of a `w:tbl` (17.4), and has `readCell` fill each cell. */
export function readTable(element: XmlElement, parent: Box, word: WordFile, readCell: (content: XmlElement, cell: Box) => void): void {
  const { builder } = word;
  const rows = mergeCells(members(element, 'w:tr'), word);
  if (!rows.length) return;
  const properties = child(element, 'w:tblPr');
  const style = word.styles.get(value(properties, 'w:tblStyle'));
  const borders = child(properties, 'w:tblBorders');
  const ruled = (borders ? drawnSides(borders).length > 0 : style.ruled) || rows.some(({ cells }) => cells.some((cell) => lookOf(cell).border));
  const table = builder.box('table', parent, { name: style.name, look: ruled ? { border: true } : {} });
  const grid = new GridBuilder(table);
  const headerRows = countHeaderRows(rows, style.headed && showsFirstRow(child(properties, 'w:tblLook')) && rows.length > 1);
  let group = table;
  rows.forEach(({ skipped, cells }, index) => {
    if (index === 0 || index === headerRows) group = builder.box(index < headerRows ? 'thead' : 'tbody', table);
    const row = builder.box('tr', group);
    grid.addRow(row, skipped);
    for (const cell of cells) {
      const box = builder.box(index < headerRows ? 'th' : 'td', row, { look: lookOf(cell) });
      grid.addCell(box, cell.rowSpan, cell.columnSpan);
      readCell(wrap('w:tc', cell.content), box);
    }
  });
  const widths = children(child(element, 'w:tblGrid'), 'w:gridCol').map(({ attributes }) => points(attributes['w:w']) ?? 0);
  if (widths.length === grid.grid.columns && widths.every((width) => width > 0)) grid.grid.widths = widths;
}

/** Rows and cells may be wrapped in content controls or custom XML. */
function members(parent: XmlElement | undefined, name: string): XmlElement[] {
  return (parent ? childElements(parent) : []).flatMap((element) => {
    if (element.name === name) return element;
    return members(element.name === 'mc:AlternateContent' ? chosenBranch(element) : element, name);
  });
}

function mergeCells(elements: XmlElement[], word: WordFile): TableRow[] {
  const rows: TableRow[] = [];
  let above = new Map<number, TableCell>();
  for (const element of elements) {
    const properties = child(element, 'w:trPr');
    if (child(properties, 'w:del')) {
      word.omit(wordsOf(element), 'tracked deletion');
      continue;
    }
    const row: TableRow = { properties, skipped: count(integer(properties, 'w:gridBefore'), 0), cells: [] };
    const byColumn = new Map<number, TableCell>();
    let column = row.skipped;
    for (const cell of joinAcross(members(element, 'w:tc'), rows.length, word)) {
      const upper = continues(cell, 'w:vMerge') ? above.get(column) : undefined;
      if (upper?.columnSpan === cell.columnSpan) {
        upper.rowSpan++;
        upper.content.push(...cell.content);
        byColumn.set(column, upper);
      } else {
        row.cells.push(cell);
        byColumn.set(column, cell);
      }
      column += cell.columnSpan;
    }
    // A row in which no cell begins only makes the cells above it taller.
    if (row.cells.length) rows.push(row);
    else for (const cell of byColumn.values()) cell.rowSpan--;
    above = byColumn;
  }
  return rows;
}

function joinAcross(elements: XmlElement[], firstRow: number, word: WordFile): TableCell[] {
  const cells: TableCell[] = [];
  for (const element of elements) {
    const properties = child(element, 'w:tcPr');
    const columnSpan = count(integer(properties, 'w:gridSpan'), 1);
    const cell: TableCell = { content: childElements(element), properties, firstRow, rowSpan: 1, columnSpan };
    const left = cells.at(-1);
    if (child(properties, 'w:cellDel')) {
      word.omit(wordsOf(element), 'tracked deletion');
    } else if (left && continues(cell, 'w:hMerge')) {
      left.columnSpan += columnSpan;
      left.content.push(...cell.content);
    } else {
      cells.push(cell);
    }
  }
  return cells;
}

function countHeaderRows(rows: TableRow[], firstIsHeader: boolean): number {
  const isHeader = ({ properties, cells }: TableRow, index: number) =>
    isOn(child(properties, 'w:tblHeader')) || (index === 0 && firstIsHeader) || cells.every(hasHeadingStyle);
  let marked = 0;
  while (marked < rows.length && isHeader(rows[marked], marked)) marked++;
  // No span may cross from the head into the body, so the head takes in the rows that its cells reach.
  let reach = marked;
  for (let index = 0; index < reach; index++) for (const cell of rows[index].cells) reach = Math.max(reach, cell.firstRow + cell.rowSpan);
  return reach > marked && reach === rows.length ? 0 : reach;
}

function hasHeadingStyle({ content }: TableCell): boolean {
  const [paragraph] = descendants(wrap('w:tc', content), 'w:p');
  return /^Table-?Head/i.test(value(child(paragraph, 'w:pPr'), 'w:pStyle') ?? '');
}

function showsFirstRow(look: XmlElement | undefined): boolean {
  const { 'w:firstRow': named, 'w:val': bits = '0' } = look?.attributes ?? {};
  return named ? /^(1|true|on)$/.test(named) : (parseInt(bits, 16) & 0x20) !== 0;
}

function lookOf({ properties }: TableCell): BoxLook {
  const background = colorOf(child(properties, 'w:shd')?.attributes['w:fill'], '#ffffff');
  return { ...(background && { background }), ...(drawnSides(child(properties, 'w:tcBorders')).length > 0 && { border: true }) };
}

function continues({ properties }: TableCell, merge: string): boolean {
  return child(properties, merge) !== undefined && value(properties, merge) !== 'restart';
}

const count = (given: number | undefined, least: number) => Math.min(Math.max(given ?? least, least), MAX_COLUMNS);
