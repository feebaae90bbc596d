import { localName } from '../../document/xml';
import type { ElementType } from '../../schema/model';
import { type BoxFacts, CELL, ROW } from '../features/boxes';
import type { Reading } from '../features/reading';
import type { Frame } from './frame';
import type { Position } from './scorer';

/** The names that the CALS, HTML, DITA and TEI table models give their rows and cells. */
const ROWS = new Set(['row', 'tr', 'strow', 'sthead']);
const CELLS = new Set(['entry', 'td', 'th', 'stentry', 'cell']);
const rows = new WeakMap<ElementType, boolean>();

export function isCell(type: ElementType): boolean {
  return CELLS.has(localName(type.name));
}

export function isRow(type: ElementType): boolean {
  let known = rows.get(type);
  if (known === undefined) rows.set(type, (known = ROWS.has(localName(type.name)) && type.start.edges.some((edge) => isCell(edge.type))));
  return known;
}

export function isTableBody(type: ElementType): boolean {
  return localName(type.name) === 'tbody';
}

/** The innermost row of the source that begins at this leaf. */
export function rowBeginning({ facts, words }: Reading, leaf: number, last: number): BoxFacts | undefined {
  const before = last < 0 ? -1 : words.leaf[last];
  for (let box: BoxFacts | undefined = facts[leaf].box; box && box.first > before; box = box.parent) if (box.kind & ROW) return box;
  return undefined;
}

/** The cell that holds the leaf, in the source row that ends with the given word. */
export function cellInRow({ facts, words }: Reading, leaf: number, rowEnd: number, rowStart: number): BoxFacts | undefined {
  for (let box: BoxFacts | undefined = facts[leaf].box; box?.parent; box = box.parent) {
    if (box.kind & CELL && box.parent.last === words.leaf[rowEnd] && box.parent.first <= words.leaf[rowStart]) return box;
  }
  return undefined;
}

/**
 * Rows and cells follow the source's grid. Gives the last word of the source row or cell that a new element stands for,
 * -1 if it is free, and undefined if the grid forbids it here.
 */
export function gridBound(reading: Reading, top: Frame, type: ElementType, { word, last }: Position): number | undefined {
  const { words } = reading;
  const leaf = words.leaf[word];
  const end = (box: BoxFacts | undefined) => box && words.first[box.last + 1] - 1;
  if (top.hold >= 0 && isRow(top.type)) return isCell(type) ? end(cellInRow(reading, leaf, top.hold, top.word)) : undefined;
  if (isRow(type)) {
    const row = rowBeginning(reading, leaf, last);
    const taken = row && top.limit === end(row) && enclosingRowWord(top) === word;
    return taken ? undefined : end(row);
  }
  return -1;
}

function enclosingRowWord(top: Frame): number {
  for (let frame: Frame | undefined = top; frame; frame = frame.parent) if (frame.hold >= 0 && isRow(frame.type)) return frame.word;
  return -1;
}
