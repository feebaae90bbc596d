import { BOLD } from '../../document/source';
import { beginsInLowerCase, beginsItem, endsSentence, isAll } from './lines';
import { lastOf, widthOf, type Block, type Paragraph, type Table } from './model';

/** Joins the paragraphs and tables that a column's or a page's end has cut. What stood between the parts comes after them. */
export function joinAcrossColumns(blocks: Block[]): Block[] {
  const joined: Block[] = [];
  const indents = usesIndents(blocks);
  let last: Paragraph | undefined;
  let interrupted = false;
  let previous: Block | undefined;
  const continued = new Map<Block['panel'], Block['panel']>();
  for (const block of blocks) {
    block.panel = continued.get(block.panel) ?? block.panel;
    const before = joined.at(-1);
    if (block.kind !== 'paragraph' || block.role === 'aside' || block.role === 'caption') {
      interrupted = true;
      if (block.kind === 'table' && before?.kind === 'table' && previous?.page === block.page - 1 && continuesTable(block, before)) appendRows(before, block);
      else joined.push(block);
    } else if (last && (interrupted || block.spaceBefore === undefined) && continuesParagraph(block, last, interrupted, indents)) {
      append(last, block);
      continued.set(block.panel, last.panel);
      interrupted = false;
    } else {
      joined.push((last = block));
      interrupted = false;
    }
    previous = block;
  }
  return joined;
}

export function append(paragraph: Paragraph, rest: Paragraph): void {
  // Lines are moved under the paragraph's beginning, so that its indents can be measured in one column.
  const shift = paragraph.column.left - rest.column.left;
  for (const line of rest.lines) {
    for (const part of [line, ...line.spans]) Object.assign(part, { left: part.left + shift, right: part.right + shift });
    paragraph.lines.push(line);
  }
  paragraph.open = rest.open;
  paragraph.lastColumn = { ...rest.column, left: rest.column.left + shift, right: rest.column.right + shift };
}

function continuesParagraph(next: Paragraph, paragraph: Paragraph, interrupted: boolean, indents: boolean): boolean {
  const [line, previous] = [next.lines[0], lastOf(paragraph.lines)];
  const role = paragraph.role === 'definition' ? undefined : paragraph.role;
  if (next.role !== role || Boolean(next.panel) !== Boolean(paragraph.panel) || Math.abs(line.size - previous.size) > 0.5) return false;
  if (next.role === 'code') return !interrupted;
  if (next.role || isAll(line, BOLD) !== isAll(previous, BOLD)) return false;
  if (!endsSentence(previous) && beginsInLowerCase(line)) return paragraph.open || widthOf(previous) > 0.7 * widthOf(paragraph.lastColumn);
  if (!paragraph.open || beginsItem(line) || (next.page === paragraph.page && next.top > paragraph.bottom && !interrupted)) return false;
  const shift = (line.left - next.column.left - (previous.left - paragraph.column.left)) / line.size;
  const isFlush = previous.right > paragraph.lastColumn.right - 0.3 * line.size;
  const hangs = paragraph.lines.length === 1 && beginsItem(previous);
  if (interrupted && paragraph.lines.length === 1) return false;
  if (!endsSentence(previous)) return hangs || (shift < 0.5 && (shift > -0.5 || paragraph.lines.length === 1)) || (isFlush && /[-,]$/.test(previous.text));
  const isLevel = paragraph.lines.length > 1 ? Math.abs(shift) < 0.5 : hangs ? shift > 0.5 : shift < -0.5;
  return isLevel && (isFlush || (indents && !interrupted));
}

function usesIndents(blocks: Block[]): boolean {
  const long = blocks.flatMap((block) => (block.kind === 'paragraph' && block.lines.length > 2 ? [block.lines] : []));
  return 3 * long.filter(([first, second]) => first.left > second.left + 0.5 * first.size).length > long.length;
}

const countColumns = ({ cells }: Table) => cells.reduce((most, { column, columnSpan }) => Math.max(most, column + columnSpan), 0);
const wordsOfRow = ({ cells }: Table, row: number) => cells.filter((cell) => cell.row === row).flatMap(({ lines }) => lines.map(({ text }) => text)).join(' ');

function continuesTable(next: Table, table: Table): boolean {
  const isAlike = countColumns(next) === countColumns(table) && (Math.abs(widthOf(next) - widthOf(table)) < 5 || wordsOfRow(next, 0) === wordsOfRow(table, 0));
  return isAlike && !next.caption;
}

function appendRows(table: Table, rest: Table): void {
  const rows = table.cells.reduce((most, { row, rowSpan }) => Math.max(most, row + rowSpan), 0);
  let repeated = 0;
  while (wordsOfRow(rest, repeated) && wordsOfRow(rest, repeated) === wordsOfRow(table, repeated) && repeated < Math.max(table.headerRows, 1)) repeated++;
  if (rest.cells.some(({ row, rowSpan }) => row < repeated && row + rowSpan > repeated)) repeated = 0;
  if (repeated > 0) (table.repeatedHeads ??= []).push({ page: rest.page, text: Array.from({ length: repeated }, (_, row) => wordsOfRow(rest, row)).join(' ') });
  table.headerRows = Math.max(table.headerRows, repeated);
  for (const cell of rest.cells) if (cell.row >= repeated) table.cells.push({ ...cell, row: cell.row - repeated + rows });
}
