import type { Box } from '../../document/source';
import type { XmlElement } from '../../document/xml';
import type { Annotation, Annotations } from './annotations';
import { graftChunk } from './chunks';
import { emptyContent, isVisible, wordsOf, type Content, type Piece } from './content';
import { InlineReader, isLinkTarget } from './inline';
import { child, chosenBranch, points, value } from './markup';
import { Nesting } from './nesting';
import { describeParagraph, type Paragraph } from './paragraph';
import { readTable } from './table';
import type { WordFile } from './word-file';

/** Reads a row of blocks into a box: the body, a cell, a note or a text box. */
export class Story {
  private readonly nesting: Nesting;
  /** What paragraphs with a deleted mark, or a drop cap, hand on to the next. */
  private carried?: Content;
  private afterRule = false;
  private inContents = false;

  /** `counts` tells whether its paragraphs count for places. Cells share the `inline` reader of their table's story. */
  constructor(
    private readonly word: WordFile,
    private readonly annotations: Annotations,
    private readonly part: string,
    private readonly root: Box,
    private readonly counts: boolean,
    private readonly inline = new InlineReader(word, part, (id) => word.omit(wordsOf(annotations.use('comments', id)?.element), 'comment')),
  ) {
    this.nesting = new Nesting(word.builder, root);
  }

  readAll(parent: XmlElement): void {
    this.readChildren(parent);
    this.finish();
  }

  readBlock(element: XmlElement): void {
    switch (element.name) {
      case 'w:p':
        return this.readParagraph(element);
      case 'w:tbl':
        return this.readTable(element);
      case 'w:sdt': {
        const outer = this.inContents;
        this.inContents ||= value(child(child(element, 'w:sdtPr'), 'w:docPartObj'), 'w:docPartGallery') === 'Table of Contents';
        this.readChildren(child(element, 'w:sdtContent'));
        this.inContents = outer;
        return;
      }
      case 'w:bookmarkStart':
        return isLinkTarget(element) ? this.word.builder.addAnchor(element.attributes['w:name']) : undefined;
      case 'w:del':
      case 'w:moveFrom':
        return this.word.omit(wordsOf(element), 'tracked deletion');
      case 'w:altChunk':
        this.finish();
        return graftChunk(this.word.parts.relationships(this.part).get(element.attributes['r:id']), this.nesting.place({ indent: 0 }), this.word);
      case 'mc:AlternateContent':
        return this.readChildren(chosenBranch(element));
      case 'w:r':
      case 'm:oMath':
      case 'm:oMathPara':
        return this.readParagraph({ name: 'w:p', attributes: {}, children: [element] });
      default:
        return this.readChildren(element);
    }
  }

  finish(): void {
    if (this.carried) this.readParagraph({ name: 'w:p', attributes: {}, children: [] });
  }

  private readChildren(parent: XmlElement | undefined): void {
    for (const node of parent?.children ?? []) if (typeof node !== 'string') this.readBlock(node);
  }

  private readTable(element: XmlElement): void {
    this.finish();
    const indent = points(child(child(element, 'w:tblPr'), 'w:tblInd')?.attributes['w:w']) ?? 0;
    readTable(element, this.nesting.place({ indent }), this.word, (content, cell) => {
      const story = new Story(this.word, this.annotations, this.part, cell, this.counts, this.inline);
      story.inContents = this.inContents;
      story.readAll(content);
    });
    this.afterRule = false;
  }

  private readParagraph(element: XmlElement): void {
    const { word } = this;
    if (this.counts) word.place = { paragraph: (word.place.paragraph ?? 0) + 1 };
    const settings = word.paragraphSettings(child(element, 'w:pPr'));
    const content = this.carried ?? emptyContent();
    this.inline.read(element, settings.style, content);
    this.carried = settings.joinsNext ? content : undefined;
    if (this.carried) return;

    // A single shape is a text box or a rule. Several make a diagram.
    if (content.shapes > 2) word.warn('drawing-not-kept', 'Only the text of a drawing is kept. To keep its look, save it as a picture in Word.');
    const paragraph = describeParagraph(settings, content, word);
    const { format, placement } = paragraph;
    const visible = content.pieces.some(isVisible);
    // An item that holds only a floating picture or a text box is still an item.
    if (visible || paragraph.box.preformatted || content.floats.length || content.textBoxes.length) this.nesting.place(placement);
    else this.nesting.skipBlank(placement);
    const box = word.builder.box(paragraph.tag, this.nesting.current, paragraph.box);
    if (!this.nesting.inPanel) Object.assign(box.look, placement.panel);
    const ruled = !format.border && (format.ruleAbove || (!visible && format.ruleBelow));
    if (visible && (this.afterRule || ruled)) box.look.afterRule = true;
    this.afterRule = Boolean(content.rule || (!visible && (this.afterRule || ruled)));
    const blank = !visible && !box.preformatted;
    this.addLines(blank ? content.pieces.filter(({ kind }) => kind !== 'text') : content.pieces, box, paragraph);
    for (const float of content.floats) this.addLines([float], word.builder.box('p', this.nesting.current));
    for (const textBox of content.textBoxes) this.readAside(textBox, this.part, word.builder.box('textbox', this.nesting.current));
  }

  private addLines(pieces: Piece[], box: Box, paragraph?: Paragraph): void {
    const { builder, place } = this.word;
    const texts = pieces.filter((piece) => piece.kind === 'text').filter(isVisible);
    const isContents = this.inContents || (texts.length > 0 && texts.every(({ generated }) => generated));
    const notes: Required<Annotation>[] = [];
    let lines = 0;
    const endLine = () => {
      const leaf = builder.endLeaf();
      if (!leaf) return;
      if (isContents) leaf.furniture = 'table of contents';
      if (lines++ > 0) leaf.afterBreak = true;
      else if (paragraph?.marker) leaf.marker = paragraph.marker;
      for (const note of notes.splice(0)) this.readAside(note.element, note.part, note.box);
      builder.startLeaf(box, place);
    };
    builder.startLeaf(box, place);
    for (const piece of pieces) {
      if (piece.kind === 'text') this.addText(piece);
      else if (piece.kind === 'object') builder.addObject(piece.object, piece.format);
      else if (piece.kind === 'anchor') builder.addAnchor(piece.name);
      else if (piece.kind === 'index') builder.addIndexTerm(piece.levels);
      else if (piece.kind === 'note') notes.push(...this.addNoteReference(piece, box));
      else if (box.preformatted) builder.addText('\n', texts[0]?.format ?? { style: builder.style({}) });
      else endLine();
    }
    endLine();
  }

  private addText({ text, format }: Piece & { kind: 'text' }): void {
    const { builder } = this.word;
    const beginsNote = this.root.tag === 'note' && builder.isEmpty;
    if (beginsNote && /^(foot|end)note (reference|characters)$/i.test(format.style.name) && text.length < 4) this.word.omit(text, 'note mark');
    else builder.addText(text, format);
  }

  /** Returns the note if this is the first reference to it. */
  private addNoteReference({ part, id, format }: Piece & { kind: 'note' }, parent: Box): Required<Annotation>[] {
    const note = this.annotations.use(part, id);
    if (!note) {
      this.word.warn('missing-note', 'A note is referred to here, but the Word file does not hold it.');
      return [];
    }
    for (let outer: Box | undefined = parent; outer; outer = outer.parent) if (outer === note.box) return [];
    const isFirst = !note.box;
    const box = (note.box ??= this.word.builder.box('note', parent));
    this.word.builder.addObject({ kind: 'note', note: box }, format);
    return isFirst ? [{ ...note, box, used: true }] : [];
  }

  private readAside(element: XmlElement, part: string, box: Box): void {
    new Story(this.word, this.annotations, part, box, false).readAll(element);
  }
}
