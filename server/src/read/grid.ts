import type { Box, Cell, Grid } from '../document/source';
import { createBox } from './builder';

/** HTML's limit on `colspan`. */
const MAX_COLUMN_SPAN = 1000;
/** A wider gap gets one cell that spans it, so that the number of cells stays in line with the size of the source. */
const MAX_GAP_CELLS = 32;

/** Gives the cells of one table their rows and columns. `analyseLayout` then calls `fillGaps`. */
export class GridBuilder {
  readonly grid: Grid = { columns: 0, rows: [] };
  /** For each column, the first row that no cell from above covers. */
  private freeFrom: number[] = [];
  private column = 0;

  constructor(table: Box) {
    table.grid = this.grid;
  }

  addRow(box: Box, skippedColumns = 0): void {
    // A span ends with its row group.
    if (this.grid.rows.at(-1)?.box.parent !== box.parent) this.freeFrom = [];
    this.grid.rows.push({ box, cells: [] });
    this.column = skippedColumns;
  }

  /** Leaves a gap before the next cell. */
  skipTo(column: number): void {
    this.column = Math.max(this.column, Math.min(column, MAX_COLUMN_SPAN));
  }

  addCell(box: Box, rowSpan = 1, wantedColumns = 1): void {
    const row = this.grid.rows.length - 1;
    while (this.freeFrom[this.column] > row) this.column++;
    const column = this.column;
    do this.freeFrom[this.column++] = row + rowSpan;
    while (this.column - column < Math.min(wantedColumns, MAX_COLUMN_SPAN) && !(this.freeFrom[this.column] > row));
    box.cell = { row, column, rowSpan, columnSpan: this.column - column };
    this.grid.rows[row].cells.push(box);
    this.grid.columns = Math.max(this.grid.columns, this.column);
  }
}

/** Completes a grid: spans end with their row group and with the table's last column, and gaps get cells. */
export function fillGaps(grid: Grid): void {
  const { rows } = grid;
  if (grid.widths?.length !== grid.columns) {
    grid.widths = undefined;
    dropSpareColumns(grid);
  }
  const groupEnds = new Map(rows.map(({ box }, index) => [box.parent, index + 1]));
  let fromAbove: Cell[] = [];
  rows.forEach((row, index) => {
    const own = row.cells.map(cellOf);
    for (const cell of own) cell.rowSpan = Math.min(cell.rowSpan, (groupEnds.get(row.box.parent) ?? rows.length) - index);
    const covering = [...fromAbove, ...own].sort((a, b) => a.column - b.column);
    let free = 0;
    for (const { column, columnSpan } of [...covering, { column: grid.columns, columnSpan: 0 }]) {
      const step = column - free > MAX_GAP_CELLS ? column - free : 1;
      for (; free < column; free += step) row.cells.push(createBox('td', row.box, { cell: { row: index, column: free, rowSpan: 1, columnSpan: step } }));
      free = Math.max(free, column + columnSpan);
    }
    if (row.cells.length > own.length) row.cells.sort((a, b) => cellOf(a).column - cellOf(b).column);
    fromAbove = covering.filter((cell) => cell.row + cell.rowSpan > index + 1);
  });
  removeCoveredRows(grid);
}

function cellOf(box: Box): Cell {
  return box.cell as Cell;
}

/** `colspan="100"` is a way to say "the whole row". */
function dropSpareColumns(grid: Grid): void {
  const lastCells = grid.rows.flatMap(({ cells }) => cells.slice(-1).map(cellOf));
  const needed = lastCells.reduce((most, { column }) => Math.max(most, column + 1), 0);
  const shortest = lastCells.reduce((least, { column, columnSpan }) => Math.min(least, column + columnSpan), grid.columns);
  grid.columns = Math.max(needed, shortest);
  for (const cell of lastCells) cell.columnSpan = Math.min(cell.columnSpan, grid.columns - cell.column);
}

/** No table model allows a row in which no cell starts. */
function removeCoveredRows(grid: Grid): void {
  if (grid.rows.every(({ cells }) => cells.length > 0)) return;
  const keptBefore = [0];
  for (const { cells } of grid.rows) keptBefore.push(keptBefore[keptBefore.length - 1] + Math.min(cells.length, 1));
  grid.rows = grid.rows.filter(({ cells }) => cells.length > 0);
  for (const cell of grid.rows.flatMap(({ cells }) => cells.map(cellOf))) {
    Object.assign(cell, { row: keptBefore[cell.row], rowSpan: keptBefore[cell.row + cell.rowSpan] - keptBefore[cell.row] });
  }
}
