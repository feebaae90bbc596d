import type { Box, Grid } from '../document/source';

/** HTML's limit on `colspan`. */
const MAX_COLUMN_SPAN = 1000;

/** Gives the cells of one table their rows and columns. `analyseLayout` fills the gaps and cuts spans that run past the last row. */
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
