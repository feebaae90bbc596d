import type { Box } from '../../document/source';
import { childElements, type XmlElement } from '../../document/xml';
import { GridBuilder } from '../grid';
import { hasText } from './phrases';
import { nameOf } from './names';

const ROW_GROUP = /^(thead|tbody|tfoot)$/;
const ROW = /^(row|tr|strow|sthead)$/;
const CELL = /^(entry|td|th|cell|stentry)$/;

export function isRowGroup(element: XmlElement): boolean {
  return ROW_GROUP.test(nameOf(element)) && !hasText(element) && childElements<XmlElement>(element).every(isRow);
}

/** A `row` of a database export holds fields, not cells. */
export function isRow(element: XmlElement): boolean {
  const cells = childElements<XmlElement>(element);
  return ROW.test(nameOf(element)) && cells.length > 0 && !hasText(element) && cells.every((cell) => CELL.test(nameOf(cell)));
}

/** The grid of a CALS, HTML, TEI or simple table. */
export class XmlGrid extends GridBuilder {
  private readonly columns = new Map<string | undefined, number>();

  constructor(table: XmlElement, box: Box) {
    super(box);
    let column = -1;
    for (const { attributes } of childElements<XmlElement>(table).filter((child) => nameOf(child) === 'colspec')) {
      column = count(attributes.colnum) ? count(attributes.colnum) - 1 : column + 1;
      if (attributes.colname) this.columns.set(attributes.colname, column);
    }
  }

  addEntry({ attributes }: XmlElement, box: Box): void {
    const first = this.columns.get(attributes.namest ?? attributes.colname);
    const last = this.columns.get(attributes.nameend);
    const rows = count(attributes.rowspan ?? attributes.rows) || count(attributes.morerows) + 1;
    const columns = first !== undefined && last !== undefined ? last - first + 1 : count(attributes.colspan ?? attributes.cols);
    if (first !== undefined) this.skipTo(first);
    this.addCell(box, rows, Math.max(columns, 1));
  }
}

function count(value: string | undefined): number {
  return Math.max(parseInt(value ?? '') || 0, 0);
}
