import { append } from './flow';
import { endsSentence, isRaised, makeLine } from './lines';
import { lastOf, linesIn, overlapX, widthOf, type Block, type Paragraph, type Rect, type Span } from './model';

const MARK = /^(\d{1,3}|[*∗†‡§¶]{1,3}|[a-z]|[ivx]{2,4})[.)]?$/;

/** Ties the footnotes of one document to their marks, page by page. */
export class Footnotes {
  private last?: Paragraph;

  constructor(private readonly bodySize: number) {}

  /** Returns the blocks of a page without its footnotes. Other small print under the separating rule becomes an aside. */
  take(blocks: Block[], rules: Rect[]): Block[] {
    const atFoot = blocks.filter((block): block is Paragraph => this.isSmall(block) && blocks.every((other) => !isBelow(other, block) || this.isSmall(other)));
    const prose = blocks.filter((block) => block.kind !== 'paragraph' || block.role !== 'code');
    const marks = prose.flatMap(linesIn).flatMap((line) => line.spans.filter((span, index) => index > 0 && isRaised(span, line)));
    const taken = new Set<Block>();
    let above: Paragraph | undefined;
    for (const paragraph of atFoot) {
      const isSetOff = rules.some((rule) => separates(rule, paragraph)) || (above?.column === paragraph.column && (taken.has(above) || above.role === 'aside'));
      above = paragraph;
      const [first, ...rest] = paragraph.lines[0].spans;
      const label = MARK.exec(first.text)?.[1];
      const mark = label && rest.length > 0 ? marks.find((span) => !span.note && markOf(span) === label && span.top < paragraph.top) : undefined;
      if (mark && (isSetOff || isRaised(first, paragraph.lines[0]) || paragraph.top > paragraph.column.bottom - 8 * this.bodySize)) {
        paragraph.lines[0] = makeLine(rest);
        paragraph.role = undefined;
        this.last = mark.note = paragraph;
        taken.add(paragraph);
      } else if (isSetOff && !label && this.last && !endsSentence(lastOf(this.last.lines)) && this.last.open) {
        append(this.last, paragraph);
        taken.add(paragraph);
      } else if (isSetOff) {
        paragraph.role = 'aside';
      }
    }
    return blocks.filter((block) => !taken.has(block));
  }

  private isSmall(block: Block): boolean {
    if (block.kind !== 'paragraph') return false;
    const [line] = block.lines;
    return line.size < 0.96 * this.bodySize || (isRaised(line.spans[0], line) && line.size <= this.bodySize);
  }
}

/** The comma between two marks may be raised with them. */
const markOf = ({ text }: Span) => text.replace(/[,)]$/, '');
const isBelow = (lower: Block, upper: Block) => lower.top > upper.top && overlapX(lower, upper) > 0;

function separates(rule: Rect, { top, column, lines }: Paragraph): boolean {
  const isShort = widthOf(rule) > 20 && widthOf(rule) < 0.7 * widthOf(column);
  return isShort && Math.abs(rule.left - column.left) < 5 && rule.bottom < top + 2 && rule.top > top - 2 * lines[0].size;
}
