import type { BoxLook, Image, TextStyle } from '../../document/source';

/** In points, from the top left corner of the page. */
export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A word, or the part of one that has one style. */
export interface Span extends Rect {
  text: string;
  baseline: number;
  style: TextStyle;
  afterSpace: boolean;
  link?: string;
  tag?: Tag;
  /** The footnote that this is the mark of. */
  note?: Paragraph;
}

/** The block of a tagged file's structure tree that some text lies in. Text of one block has one Tag object. */
export interface Tag {
  role: string;
  /** `rows` stands for the table, and has the number of cells in each row. */
  cell?: { rows: number[]; row: number; column: number; header: boolean };
}

/** Words side by side. Until the reading order is known, a wide gap ends a line. */
export interface Line extends Rect {
  kind: 'line';
  spans: Span[];
  text: string;
  baseline: number;
  /** Of most of its text. */
  size: number;
  /** The names of the destinations that point here. */
  anchors?: string[];
}

/** A frame, or a shaded ground. */
export interface Panel extends Rect {
  look: BoxLook;
}

interface OnPage extends Rect {
  page: number;
  panel?: Panel;
}

export interface Paragraph extends OnPage {
  kind: 'paragraph';
  lines: Line[];
  /** The columns that it begins and ends in. */
  column: Rect;
  lastColumn: Rect;
  /** Its last line reaches the margin, so the text may go on elsewhere. */
  open: boolean;
  /** An aside is small print that interrupts the text: the notes under a table, or at the foot of a page. */
  role?: 'code' | 'caption' | 'aside' | 'term' | 'definition' | 'table of contents';
  headingLevel?: number;
  /** Unset at the top of a column. */
  spaceBefore?: number;
}

/** A running head or a page number. */
export interface PageFurniture {
  line: Line;
  page: number;
  kind: 'running head' | 'page number';
}

export interface TableCell {
  lines: Line[];
  row: number;
  column: number;
  rowSpan: number;
  columnSpan: number;
}

interface Floating extends OnPage {
  caption?: Paragraph;
}

export interface Table extends Floating {
  kind: 'table';
  /** They do not overlap. Gaps are empty cells. */
  cells: TableCell[];
  headerRows: number;
  ruled: boolean;
  /** The header rows that stand again on its later pages. */
  repeatedHeads?: { page: number; text: string }[];
}

export interface Picture extends Floating {
  kind: 'picture';
  image: Image;
}

export type Float = Table | Picture;
export type Block = Paragraph | Float;

export type Matrix = [a: number, b: number, c: number, d: number, x: number, y: number];

/** A path as it is painted. */
export interface Shape extends Rect {
  /** Operators of pdf.js, each followed by its operands. */
  path: Float32Array;
  /** From the path's space to the page. */
  matrix: Matrix;
  fill?: string;
  evenOdd: boolean;
  stroke?: string;
  lineWidth: number;
  /** It shows on white paper. */
  inked: boolean;
  /** It has a curve or a slanted edge. */
  curved: boolean;
}

/** All that runs in one direction on a page, turned upright. */
export interface Sheet {
  page: number;
  width: number;
  height: number;
  /** Most of the page's text runs another way. */
  sideways: boolean;
  /** Turns it back. */
  toPage: Matrix;
  lines: Line[];
  /** Straight strokes, and rectangles thin enough to be one. */
  rules: Rect[];
  shapes: Shape[];
  /** Pictures at first. Tables and drawings join them as they are found, and take their lines along. */
  floats: Float[];
}

export const widthOf = (rect: Rect) => rect.right - rect.left;
export const heightOf = (rect: Rect) => rect.bottom - rect.top;
export const lastOf = <T>(items: T[]) => items[items.length - 1];
export const centerOf = (rect: Rect) => (rect.left + rect.right) / 2;
export const middleOf = (rect: Rect) => (rect.top + rect.bottom) / 2;
/** Negative for a gap. */
export const overlapX = (a: Rect, b: Rect) => Math.min(a.right, b.right) - Math.max(a.left, b.left);
export const overlapY = (a: Rect, b: Rect) => Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);

export function hasCenterIn(inner: Rect, outer: Rect): boolean {
  return centerOf(inner) >= outer.left && centerOf(inner) <= outer.right && middleOf(inner) >= outer.top && middleOf(inner) <= outer.bottom;
}

export function boundsOf(rects: Rect[]): Rect {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const rect of rects) extend(bounds, rect);
  return bounds;
}

export function extend(bounds: Rect, rect: Rect): void {
  bounds.left = Math.min(bounds.left, rect.left);
  bounds.top = Math.min(bounds.top, rect.top);
  bounds.right = Math.max(bounds.right, rect.right);
  bounds.bottom = Math.max(bounds.bottom, rect.bottom);
}

export function pixelSize(rect: Rect): Pick<Image, 'width' | 'height'> {
  const [width, height] = [widthOf(rect), heightOf(rect)].map((points) => String(Math.round((points * 4) / 3)));
  return { width, height };
}

export function linesIn(block: Block): Line[] {
  if (block.kind === 'paragraph') return block.lines;
  const own = block.kind === 'table' ? block.cells.flatMap(({ lines }) => lines) : [];
  return [...(block.caption?.lines ?? []), ...own];
}

/** Cuts a row of items wherever the next does not belong with the group so far. */
export function runsOf<T>(items: Iterable<T>, belongs: (item: T, previous: T, group: T[]) => boolean): T[][] {
  const groups: T[][] = [];
  for (const item of items) {
    const group = groups.at(-1);
    if (group && belongs(item, group[group.length - 1], group)) group.push(item);
    else groups.push([item]);
  }
  return groups;
}

/** The value with the greatest total weight. */
export function commonest<T>(items: T[], valueOf: (item: T) => number, weightOf: (item: T) => number = () => 1): number {
  const weights = new Map<number, number>();
  let best = 0;
  for (const item of items) {
    const value = valueOf(item);
    const weight = (weights.get(value) ?? 0) + weightOf(item);
    weights.set(value, weight);
    if (weight > (weights.get(best) ?? 0)) best = value;
  }
  return best;
}
