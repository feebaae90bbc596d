import { groupBy } from '../../document/lists';
import { ITALIC, SUBSCRIPT, SUPERSCRIPT, type Box, type BoxLook, type Leaf } from '../../document/source';
import type { DocumentBuilder, Format } from '../builder';
import { GridBuilder } from '../grid';
import type { Hyphenation } from './hyphens';
import { beginsItem, isLowered, isRaised, joinLines, rowsOf } from './lines';
import { commonest, lastOf, widthOf, type Block, type Line, type PageFurniture, type Panel, type Paragraph, type Picture, type Span, type Table } from './model';
import { areCentered } from './paragraphs';

/** A typesetter takes the signs that a font lacks from one of these, which is no change of style. */
const SIGN_FONT = /^(cm(sy|ex|mi)|ms[ab]m)|symbol|math|dingbats|wingdings/;

/** Turns blocks into the boxes and leaves that the same content has in any other format. */
export class BlockWriter {
  /** The definition list that is being written. */
  private terms?: Box;
  private panel?: Panel;
  private parent: Box;

  constructor(private readonly builder: DocumentBuilder, private readonly hyphenation: Hyphenation) {
    this.parent = builder.root;
  }

  write(block: Block): void {
    if (block.panel !== this.panel) {
      const { builder } = this;
      this.panel = block.panel;
      this.parent = block.panel ? builder.box('div', builder.root, { look: block.panel.look }) : builder.root;
      this.terms = undefined;
    }
    if (block.kind === 'paragraph' && (block.role === 'term' || block.role === 'definition')) return this.writeDefinition(block);
    this.terms = undefined;
    if (block.kind === 'paragraph') this.writeParagraph(block);
    else if (block.kind === 'table') this.writeTable(block);
    else this.writeFigure(block);
  }

  writeFurniture({ line, page, kind }: PageFurniture): void {
    const leaf = this.writeLines([line], this.builder.box('p', this.builder.root), page);
    if (leaf) leaf.furniture = kind;
  }

  private writeParagraph(paragraph: Paragraph): void {
    const { builder } = this;
    const { role, headingLevel, lines, page } = paragraph;
    if (role === 'code') return this.writeCode(paragraph);
    const properties = { look: lookOf(paragraph), name: role === 'caption' ? role : '', ...(headingLevel && { headingLevel }) };
    const leaf = this.writeLines(lines, builder.box(headingLevel ? `h${Math.min(headingLevel, 6)}` : 'p', this.parent, properties), page);
    if (leaf && role === 'table of contents') leaf.furniture = role;
  }

  private writeDefinition({ role, lines, page }: Paragraph): void {
    const { builder } = this;
    const list = (this.terms ??= builder.box('dl', this.parent));
    this.writeLines(lines, role === 'term' ? builder.box('dt', list) : builder.box('p', builder.box('dd', list)), page);
  }

  /** Spaces and blank lines are counted from the positions. */
  private writeCode({ lines, page, column }: Paragraph): void {
    const { builder } = this;
    const left = lines.reduce((least, line) => Math.min(least, line.left), Infinity);
    const pitch = commonest(lines.flatMap(({ spans }) => spans), (span) => Math.round((100 * widthOf(span)) / span.text.length) / 100) || 1;
    const steps = lines.slice(1).map((line, index) => line.baseline - lines[index].baseline);
    const leading = steps.reduce((least, step) => (step > 0 ? Math.min(least, step) : least), 1.5 * lines[0].size);
    const indent = Math.round(left - column.left);
    builder.startLeaf(builder.box('pre', this.parent, { preformatted: true, look: indent > 1 ? { indent } : {} }), { page });
    lines.forEach((line, index) => {
      const above = lines[index - 1];
      if (above) builder.addText('\n'.repeat(Math.max(1, Math.round(steps[index - 1] / leading))), this.formatOf(lastOf(above.spans), above));
      for (const name of line.anchors ?? []) builder.addAnchor(name);
      line.spans.forEach((span, at) => {
        const spaces = Math.round((span.left - (at > 0 ? line.spans[at - 1].right : left)) / pitch);
        builder.addText(' '.repeat(Math.max(spaces, Number(at > 0 && span.afterSpace))) + span.text, this.formatOf(span, line));
      });
    });
    builder.endLeaf();
  }

  private writeTable({ cells, headerRows, ruled, caption, page, repeatedHeads = [] }: Table): void {
    const { builder } = this;
    const table = builder.box('table', this.parent, { look: ruled ? { border: true } : {} });
    if (caption) this.writeLines(caption.lines, builder.box('caption', table), caption.page);
    const grid = new GridBuilder(table);
    const rows = groupBy(cells, ({ row }) => row);
    const count = cells.reduce((most, { row, rowSpan }) => Math.max(most, row + rowSpan), 0);
    const covered = new Set<string>();
    let group = table;
    for (let index = 0; index < count; index++) {
      const isHeader = index < headerRows;
      if (index === 0 || index === headerRows) group = builder.box(isHeader ? 'thead' : 'tbody', table);
      const row = builder.box('tr', group);
      grid.addRow(row);
      let next = 0;
      for (const { lines, column, rowSpan, columnSpan } of (rows.get(index) ?? []).sort((a, b) => a.column - b.column)) {
        for (; next < column; next++) if (!covered.has(`${index} ${next}`)) grid.addCell(builder.box(isHeader ? 'th' : 'td', row));
        for (; next < column + columnSpan; next++) for (let below = 1; below < rowSpan; below++) covered.add(`${index + below} ${next}`);
        const cell = builder.box(isHeader ? 'th' : 'td', row);
        grid.addCell(cell, rowSpan, columnSpan);
        if (lines.length > 0) this.writeLines(inRows(lines), builder.box('p', cell), page);
      }
    }
    for (const head of repeatedHeads) builder.omit(head.text, 'repeated table head', { page: head.page });
  }

  private writeFigure({ image, caption, page }: Picture): void {
    const { builder } = this;
    const parent = caption ? builder.box('figure', this.parent) : this.parent;
    builder.startLeaf(builder.box('p', parent), { page });
    builder.addObject(image, { style: builder.style({}) });
    builder.endLeaf();
    if (caption) this.writeLines(caption.lines, builder.box('figcaption', parent), caption.page);
  }

  private writeLines(lines: Line[], box: Box, page: number): Leaf | undefined {
    const { builder } = this;
    const notes = new Map<Paragraph, Box>();
    let previous: Format | undefined;
    let isApart = false;
    builder.startLeaf(box, { page });
    lines.forEach((line, index) => {
      const joint = index + 1 < lines.length ? this.hyphenation.jointOf(line, lines[index + 1]) : 'nothing';
      line.spans.forEach((span, at) => {
        const format = this.formatOf(span, line);
        if (previous && !span.note && (at > 0 ? span.afterSpace : isApart)) builder.addText(' ', plainer(previous, format));
        if (at === 0) for (const name of line.anchors ?? []) builder.addAnchor(name);
        if (span.note) {
          notes.set(span.note, builder.box('note', box));
          builder.addObject({ kind: 'note', note: notes.get(span.note) as Box }, { style: (previous ?? format).style });
        } else {
          builder.addText(joint === 'drop hyphen' && span === lastOf(line.spans) ? span.text.slice(0, -1) : span.text, format);
          previous = format;
        }
      });
      isApart = joint === 'space';
    });
    const leaf = builder.endLeaf();
    for (const [note, noteBox] of notes) this.writeLines(note.lines, builder.box('p', noteBox), note.page);
    return leaf;
  }

  private formatOf(span: Span, line: Line): Format {
    const shift = isRaised(span, line) ? SUPERSCRIPT : isLowered(span, line) ? SUBSCRIPT : 0;
    const { style, link } = span;
    const isBorrowed = SIGN_FONT.test(style.font);
    if (!shift && !link && !isBorrowed) return { style };
    const font = isBorrowed ? (line.spans.find((other) => !SIGN_FONT.test(other.style.font)) ?? span).style.font : style.font;
    const flags = (isBorrowed && !/\p{L}/u.test(span.text) ? style.flags & ~ITALIC : style.flags) | shift;
    return { style: this.builder.style({ ...style, font, flags, size: shift ? line.size : style.size, color: link ? '' : style.color }), link };
  }
}

const inRows = (lines: Line[]) => rowsOf(lines).map(joinLines);

/** A space between two looks belongs to neither's emphasis or link. */
function plainer(before: Format, after: Format): Format {
  if (before.link !== after.link) return { style: before.link ? after.style : before.style };
  return after.style.flags < before.style.flags ? after : before;
}

/** The indent of an item is that of its text, as in a word processor. */
function lookOf({ lines, column, spaceBefore }: Paragraph): BoxLook {
  const look: BoxLook = spaceBefore ? { spaceBefore } : {};
  if (areCentered(lines, column)) return { ...look, align: 'center' };
  const [first, second] = lines;
  const textStart = beginsItem(first) ? (first.spans.find((span, index) => index > 0 && span.afterSpace) ?? first.spans[1]) : undefined;
  const { left } = second ?? textStart ?? first;
  const [indent, firstLineIndent] = [Math.round(left - column.left), Math.round(first.left - left)];
  if (indent > 1) look.indent = indent;
  if (Math.abs(firstLineIndent) > 1) look.firstLineIndent = firstLineIndent;
  return look;
}
