import type { Box, Cell, Grid } from '../../document/source';
import { localName, type XmlNode } from '../../document/xml';
import type { ElementType } from '../../schema/model';
import { cellInRow, isCell, isRow } from '../decode/tables';
import { type BoxFacts, ROW } from '../features/boxes';
import type { Reading } from '../features/reading';
import { canHold } from './complete';
import { Node } from './node';

const ROW_SPANS = ['rowspan', 'rows'];
const COLUMN_SPANS = ['colspan', 'cols'];

/** A row of the result, and the row of the source's grid that it stands for. */
interface Row {
  node: Node;
  /** Its index in the grid. */
  index: number;
}

/** Gives each table its geometry from the source's grid: empty cells and rows, spans, and the count and widths of its columns. */
export function shapeTables(root: Node, reading: Reading): void {
  const taken = new Set<Box>();
  const indexes = new Map<Box, number>();
  /** By the element that holds the rows, or their head and body. */
  const tables = new Map<Node, Map<Grid, Row[]>>();
  for (const node of root.descendants()) {
    if (!node.parent || !isRow(node.type)) continue;
    const holder = /^t(head|body|foot)$/.test(localName(node.parent.name)) ? (node.parent.parent ?? node.parent) : node.parent;
    const grids = tables.get(holder) ?? new Map<Grid, Row[]>();
    tables.set(holder, grids);
    const box = sourceRow(node, reading, taken);
    const grid = box?.parent?.parent?.grid;
    if (!box || !grid) continue;
    if (!indexes.has(box)) grid.rows.forEach((row, index) => indexes.set(row.box, index));
    if (!grids.has(grid)) grids.set(grid, []);
    grids.get(grid)?.push({ node, index: indexes.get(box) as number });
  }
  for (const [holder, grids] of tables) {
    let columnsAreNamed = false;
    for (const [grid, rows] of grids) columnsAreNamed = new TableShaper(reading, grid, rows).shape() || columnsAreNamed;
    describeColumns(holder, [...grids.keys()], columnsAreNamed);
  }
}

/** The outermost row that ends where the element is bound to end, and that no element around it stands for. */
function sourceRow({ first, bound }: Node, { facts, words }: Reading, taken: Set<Box>): Box | undefined {
  let found: Box | undefined;
  for (let box: BoxFacts | undefined = bound < 0 ? undefined : facts[words.leaf[first]].box; box; box = box.parent) {
    if (box.kind & ROW && box.last === words.leaf[bound] && !taken.has(box.box)) found ??= box.box;
  }
  if (found) taken.add(found);
  return found;
}

class TableShaper {
  private columnsAreNamed = false;
  /** By index in the grid. */
  private readonly rows = new Map<number, Node>();
  /** By column: the last row of the grid that a span in the result covers. */
  private readonly coveredTo: Int32Array;

  constructor(private readonly reading: Reading, private readonly grid: Grid, rows: Row[]) {
    for (const { node, index } of rows) this.rows.set(index, node);
    this.coveredTo = new Int32Array(grid.columns).fill(-1);
  }

  /** Says whether a span refers to columns by name. */
  shape(): boolean {
    this.addEmptyRows();
    this.provideBody();
    for (const [index, row] of [...this.rows].sort(([a], [b]) => a - b)) this.shapeRow(row, index);
    return this.columnsAreNamed;
  }

  /** Each goes beside the nearest row of its own part of the table: head, body or foot. A row that spans cover wholly has no cells, and stays out. */
  private addEmptyRows(): void {
    const { rows } = this.grid;
    const written = [...this.rows.keys()].sort((a, b) => a - b);
    const indexes = new Map(written.map((index) => [this.rows.get(index) as XmlNode, index]));
    /** By a written row: the indexes of itself and of the empty rows around it. */
    const groups = new Map<number, number[]>();
    for (let index = 0, next = 0; index < rows.length; index++) {
      if (written[next] === index) next++;
      else if (!rows[index].cells.length || this.reading.holdsWords(rows[index].box)) continue;
      const neighbours = written.slice(Math.max(0, next - 1), next + 1);
      const sibling = neighbours.find((other) => rows[other].box.parent === rows[index].box.parent) ?? neighbours[0];
      if (!groups.get(sibling)?.push(index)) groups.set(sibling, [index]);
    }
    const grown = [...groups].filter(([, group]) => group.length > 1);
    for (const section of new Set(grown.map(([sibling]) => this.rows.get(sibling)?.parent as Node))) {
      const added = new Map<number, Node>();
      const rowAt = (index: number, sibling: Node) => this.rows.get(index) ?? (added.set(index, new Node(sibling.type, section)).get(index) as Node);
      const children = section.children.flatMap((child) => groups.get(indexes.get(child) ?? -1)?.map((index): XmlNode => rowAt(index, child as Node)) ?? [child]);
      if (!canHold(section.type, children)) continue;
      section.children = children;
      for (const [index, row] of added) this.rows.set(index, row);
    }
  }

  /** Where only the head has text, the empty rows after it are the body. A table model that requires a body gets a lone head as one. */
  private provideBody(): void {
    const [{ parent: head }] = this.rows.values();
    const holder = head?.parent;
    if (!holder || localName(head.name) !== 'thead' || holder.children.at(-1) !== head) return;
    const afterHead = holder.type.start.edgesFor(head.name).at(0)?.to;
    const type = afterHead?.edges.find((edge) => localName(edge.type.name) === 'tbody')?.type;
    const rows = head.parts();
    const headRows = rows.findLastIndex(({ first }) => first >= 0) + 1;
    const cut = headRows < rows.length || afterHead?.accepting ? headRows : 0;
    if (!type || cut === rows.length || !canHold(type, rows.slice(cut))) return;
    head.children = rows.slice(0, cut);
    if (cut === 0) holder.children.pop();
    holder.add(type).setChildren(rows.slice(cut));
  }

  /** Each column that no cell of the row and no span from above covers gets an empty cell, so that the others stay in theirs. */
  private shapeRow(row: Node, index: number): void {
    const { words } = this.reading;
    const parts = row.parts();
    const written = new Map(parts.map((cell) => [cellInRow(this.reading, words.leaf[cell.first], row.bound, row.first)?.box, cell]));
    if (written.has(undefined) || written.size < row.children.length) return;
    const children: Node[] = [];
    let column = 0;
    const fillTo = (end: number) => {
      for (; column < end; column++) if (this.coveredTo[column] < index) children.push(emptyCell(row, 'td'));
    };
    for (const box of this.grid.rows[index].cells) {
      const cell = box.cell as Cell;
      fillTo(cell.column);
      const node = written.get(box) ?? emptyCell(row, box.tag);
      children.push(node);
      column += this.span(node, cell, row);
    }
    fillTo(this.grid.columns);
    if (children.length > parts.length && canHold(row.type, children)) row.children = children;
  }

  /** Writes the cell's spans as far as the schema has them, and gives the number of columns that it then takes. */
  private span(node: Node, cell: Cell, row: Node): number {
    const set = (names: string[], value: number | string, isSpan: boolean) => {
      const name = names.find((candidate) => (isSpan ? node.type.attributes.has(candidate) : candidate in node.attributes));
      if (name) node.attributes[name] = String(value);
      return name !== undefined;
    };
    const isWide = cell.columnSpan > 1;
    let columns = set(COLUMN_SPANS, cell.columnSpan, isWide) ? cell.columnSpan : 1;
    if (columns < cell.columnSpan && set(['namest'], columnName(cell.column), true)) {
      this.columnsAreNamed = set(['nameend'], columnName(cell.column + cell.columnSpan - 1), true);
      columns = cell.columnSpan;
    }
    // No table model lets a span run from the head into the body.
    let [below, last] = [0, cell.row];
    for (let index = cell.row + 1; index < cell.row + cell.rowSpan; index++) if (this.rows.get(index)?.parent === row.parent) [below, last] = [below + 1, index];
    if (set(ROW_SPANS, below + 1, below > 0) || (below > 0 && set(['morerows'], below, true))) this.coveredTo.fill(last, cell.column, cell.column + columns);
    return columns;
  }
}

function emptyCell(row: Node, tag: string): Node {
  const { start } = row.type;
  const type = start.edgesFor(tag).at(0)?.type ?? start.edges.find((edge) => isCell(edge.type))?.type;
  return new Node(type as ElementType, row);
}

function describeColumns(holder: Node, grids: Grid[], named: boolean): void {
  const rows = holder.parts().flatMap((part) => (isRow(part.type) ? [part] : part.parts().filter(({ type }) => isRow(type))));
  const columns = [...grids.map((grid) => grid.columns), ...rows.map((row) => row.children.length)].reduce((most, count) => Math.max(most, count), 1);
  if (holder.type.missingAttributes({}).some(({ name }) => name === 'cols')) holder.attributes.cols = String(columns);
  const widths = grids.length === 1 ? grids[0].widths : undefined;
  const colspec: ElementType | undefined = holder.type.start.edges.find(({ type }) => localName(type.name) === 'colspec')?.type;
  if (!colspec || (!named && !widths)) return;
  const total = widths?.reduce((sum, width) => sum + width, 0) ?? 0;
  const specs = Array.from({ length: columns }, (_, column) => {
    const spec = new Node(colspec, holder);
    if (colspec.attributes.has('colname')) spec.attributes.colname = columnName(column);
    if (widths?.[column] && colspec.attributes.has('colwidth')) spec.attributes.colwidth = `${Math.max(1, Math.round((100 * widths[column]) / total))}*`;
    return spec;
  });
  const children = [...specs, ...holder.children];
  if (canHold(holder.type, children)) holder.children = children;
}

function columnName(column: number): string {
  return `c${column + 1}`;
}
