import { percent, type Block, type LeafView, type Suggestion, type TableView, tagsOf } from '../../../../server/src/protocol';
import { element, withAttributes } from '../dom';
import { drawText, type DrawImage } from './draw-text';
import { certaintyOf, spoken, spokenText } from './wording';

const EMPTY_CELL: Suggestion = { key: '', start: 0, end: 0, path: [], opens: 0, dropped: false, confidence: 1, state: 'sure' };

/** Each part of each leaf is one row: its tags in the margin, and its text. */
export function drawPage(content: Block[], drawImage: DrawImage): HTMLElement[] {
  return drawBlocks(content, drawImage, false);
}

export function rowId(leaf: number, start: number): string {
  return `leaf-${leaf}-${start}`;
}

export function leavesOf(content: Block[]): LeafView[] {
  return content.flatMap((block) => (block.kind === 'leaf' ? [block] : block.rows.flat().flatMap((cell) => leavesOf(cell.content))));
}

function drawBlocks(content: Block[], drawImage: DrawImage, inCell: boolean): HTMLElement[] {
  return content.flatMap((block) => {
    if (block.kind === 'table') return [drawTable(block, drawImage, inCell)];
    const rows = (block.blocks.length ? block.blocks : [EMPTY_CELL]).map((suggestion) => drawRow(block, suggestion, drawImage, inCell));
    if (!block.part) return rows;
    const { name, type } = block.part;
    return [element('div', 'part', element('strong', '', name), element('code', '', type.name), element('span', '', certaintyOf(type))), ...rows];
  });
}

function drawRow(leaf: LeafView, suggestion: Suggestion, drawImage: DrawImage, inCell: boolean): HTMLElement {
  const { start, end, state, dropped } = suggestion;
  const isEmpty = suggestion === EMPTY_CELL;
  const text = element('div', `text ${leaf.role}${leaf.headingLevel ? ` level-${Math.min(leaf.headingLevel, 4)}` : ''}`);
  text.style.setProperty('--indent', String(leaf.indent));
  if (leaf.marker && start === 0) text.dataset.marker = leaf.marker;
  text.append(drawText(leaf, start, end, drawImage));

  const margin = inCell ? element('div', 'tags', !isEmpty && drawLabel(cellTags(suggestion), suggestion)) : drawMargin(suggestion);
  const row = element('div', `row ${state}${dropped ? ' dropped' : ''}`, withAttributes(margin, { 'aria-hidden': 'true' }), text);
  row.style.setProperty('--unsure', String(1 - suggestion.confidence));
  const role = leaf.role === 'text' ? 'paragraph' : leaf.role;
  const label = isEmpty ? 'Empty cell' : `${spoken(suggestion)} ${spokenText(leaf, start, end)}`;
  const attributes = { role: 'group', 'aria-roledescription': role, 'aria-label': label };
  return withAttributes(row, { ...attributes, id: rowId(leaf.index, start), 'data-leaf': leaf.index, 'data-start': start });
}

/** A line runs down the margin for each element that is still open, and starts under the label for each that begins. */
function drawMargin(suggestion: Suggestion, label = drawLabel(tagsOf(suggestion), suggestion)): HTMLElement {
  const { path, opens } = suggestion;
  const continuing = Math.max(0, path.length - Math.max(opens, 1));
  const margin = element('div', 'margin', element('div', 'guides'), element('div', 'begins', label, element('div', 'guides')));
  margin.style.setProperty('--continuing', String(continuing));
  margin.style.setProperty('--beginning', String(Math.max(0, opens - 1)));
  return margin;
}

function drawLabel(tags: string, { state, confidence }: Suggestion): HTMLElement {
  const marks = { sure: '', doubtful: `? ${percent(confidence)}`, decided: '✓', rule: 'rule' };
  return element('div', 'label', element('span', 'names', tags), marks[state] && element('span', 'mark', marks[state]));
}

/** In a cell there is room for the last name only. The margin of the table's row names what begins above it. */
function cellTags(suggestion: Suggestion): string {
  return tagsOf({ ...suggestion, opens: Math.min(suggestion.opens, 1) });
}

function drawTable({ columns, rows }: TableView, drawImage: DrawImage, inCell: boolean): HTMLElement {
  const lines = rows.map((cells) => {
    const drawn = cells.map(({ header, rowSpan, columnSpan, content }) => {
      const cell = element(header ? 'th' : 'td', '', ...drawBlocks(content, drawImage, true));
      return withAttributes(cell, { rowspan: rowSpan, colspan: columnSpan });
    });
    return element('tr', '', !inCell && drawRowMargin(cells.flatMap((cell) => leavesOf(cell.content))), ...drawn);
  });
  const widths = element('colgroup', '', !inCell && element('col', 'margin-column'), withAttributes(element('col'), { span: columns }));
  const table = element('table', '', widths, element('tbody', '', ...lines));
  table.style.setProperty('--columns', String(columns));
  return element('div', 'table', table);
}

function drawRowMargin(leaves: LeafView[]): HTMLElement {
  const first = leaves.find((leaf) => leaf.blocks[0]?.dropped === false)?.blocks[0] ?? EMPTY_CELL;
  const above = { ...first, path: first.path.slice(0, -1), opens: Math.max(0, first.opens - 1), state: 'sure' as const };
  const margin = drawMargin(above, drawLabel(above.opens ? tagsOf(above) : '', above));
  return withAttributes(element('td', 'row-margin', margin), { 'aria-hidden': 'true' });
}
