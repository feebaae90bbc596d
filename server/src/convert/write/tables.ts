import type { Box, Cell, Grid } from '../../document/source';
import { localName } from '../../document/xml';
import type { ElementType } from '../../schema/model';
import { cellInRow, isCell, isRow } from '../decode/tables';
import { type BoxFacts, ROW } from '../features/boxes';
import type { Reading } from '../features/reading';
import { canHold } from './complete';
import { Node } from './node';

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
  /** Where the schema has no spans: the columns that cells from above would cover, by row. */
  private readonly covered = new Map<number, number[]>();

  constructor(private readonly reading: Reading, private readonly grid: Grid, rows: Row[]) {
    for (const { node, index } of rows) this.rows.set(index, node);
  }

  /** Says whether a span refers to columns by name. */
  shape(): boolean {
    this.addEmptyRows();
    for (const [index, row] of [...this.rows].sort(([a], [b]) => a - b)) this.shapeRow(row, index);
    return this.columnsAreNamed;
  }

  private addEmptyRows(): void {
    const additions = new Map<Node, Node[]>();
    let last: Node | undefined;
    this.grid.rows.forEach(({ box, cells }, index) => {
      last = this.rows.get(index) ?? last;
      const next = this.rows.get(index + 1);
      const sibling = box.parent !== this.grid.rows[index - 1]?.box.parent && next ? undefined : last;
      if (this.rows.has(index) || !sibling || !cells.length || this.reading.holdsWords(box)) return;
      const row = new Node(sibling.type, sibling.parent);
      additions.set(sibling, [...(additions.get(sibling) ?? []), row]);
      this.rows.set(index, row);
    });
    for (const section of new Set([...additions.keys()].map(({ parent }) => parent as Node))) {
      const children = section.children.flatMap((child) => [child, ...(additions.get(child as Node) ?? [])]);
      if (canHold(section.type, children)) section.children = children;
    }
  }

  private shapeRow(row: Node, index: number): void {
    const { words } = this.reading;
    const written = new Map(row.parts().map((cell) => [cellInRow(this.reading, words.leaf[cell.first], row.bound, row.first)?.box, cell]));
    if (written.has(undefined) || written.size < row.children.length) return;
    const types = row.type.start.edges.map(({ type }) => type).filter(isCell);
    const emptyCell = (tag: string) => new Node(types.find(({ name }) => localName(name) === tag) ?? row.parts()[0]?.type ?? types[0], row);
    const placed = (this.covered.get(index) ?? []).map((column) => ({ column, node: emptyCell('td') }));
    for (const box of this.grid.rows[index].cells) {
      const cell = box.cell as Cell;
      const node = written.get(box) ?? emptyCell(box.tag);
      placed.push({ column: cell.column, node });
      for (const column of this.span(node, cell, row)) placed.push({ column, node: emptyCell('td') });
    }
    const children = placed.sort((a, b) => a.column - b.column).map(({ node }) => node);
    if (canHold(row.type, children)) row.children = children;
  }

  /** Writes the cell's spans. Gives the columns of its row that need an empty cell because the schema has no spans. */
  private span(node: Node, cell: Cell, row: Node): number[] {
    const range = (from: number, count: number) => Array.from({ length: count }, (_, offset) => from + offset);
    const below = range(cell.row + 1, cell.rowSpan - 1).filter((index) => this.rows.get(index)?.parent === row.parent);
    const set = (names: string[], value: number | string, isSpan: boolean) => {
      const name = names.find((candidate) => node.type.attributes.has(candidate));
      if (name && (isSpan || name in node.attributes)) node.attributes[name] = String(value);
      return name !== undefined;
    };
    if (!set(['rowspan', 'rows'], below.length + 1, below.length > 0) && !set(['morerows'], below.length, below.length > 0)) {
      for (const index of below) this.covered.set(index, [...(this.covered.get(index) ?? []), ...range(cell.column, cell.columnSpan)]);
    }
    const isWide = cell.columnSpan > 1;
    if (set(['colspan', 'cols'], cell.columnSpan, isWide) || !isWide) return [];
    if (!set(['namest'], columnName(cell.column), true)) return range(cell.column + 1, cell.columnSpan - 1);
    this.columnsAreNamed = set(['nameend'], columnName(cell.column + cell.columnSpan - 1), true);
    return [];
  }
}

function describeColumns(holder: Node, grids: Grid[], named: boolean): void {
  const rows = holder.parts().flatMap((part) => (isRow(part.type) ? [part] : part.parts()));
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
  if (canHold(holder.type, [...specs, ...holder.children])) holder.children.unshift(...specs);
}

function columnName(column: number): string {
  return `c${column + 1}`;
}
