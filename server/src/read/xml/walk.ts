import type { ParsedElement } from '../../document/parse-xml';
import { MONOSPACE, type Box, type Run } from '../../document/source';
import { childElements, localName, textOf } from '../../document/xml';
import type { DocumentBuilder, Format } from '../builder';
import { equationOf } from '../mathml';
import { blockTag, FOOTNOTE, imageAddress, LINE_BREAK, linkOf, nameOf, textFlags, TITLE, TITLE_WRAPPER, TITLED_OBJECT } from './names';
import { hasText, phraseNames } from './phrases';
import { isRow, isRowGroup, XmlGrid } from './tables';

const XINCLUDE = 'http://www.w3.org/2001/XInclude';

/** Turns the elements of one XML document into boxes, leaves and runs. */
export class XmlWalker {
  private readonly phrases: Set<string>;
  private readonly grids = new Map<Box | undefined, XmlGrid>();
  private box: Box;
  private afterBreak = false;
  /** How many of the open elements have had a heading. */
  private headingLevel = 0;
  private readonly headed = new Set<Box | undefined>();
  /** Notes wait for the end of the leaf that refers to them. */
  private notes: [ParsedElement, Box][] = [];

  constructor(
    private readonly builder: DocumentBuilder,
    private readonly root: ParsedElement,
  ) {
    this.phrases = phraseNames(root);
    this.box = builder.root;
  }

  walk(): void {
    this.visitBlock(this.root, this.createBox(this.root));
  }

  private visitChildren(parent: ParsedElement, format: Format, inPhrase: boolean): void {
    const { children } = parent;
    const isMixed = hasText(parent);
    const isRunningText = inPhrase || this.box.tag === 'p' || this.holdsPhrases(parent);
    let start = parent.contentStart;
    children.forEach((child, index) => {
      if (typeof child === 'string') {
        const next = children[index + 1];
        this.builder.addText(child, format, start, Math.max(typeof next === 'object' ? next.start : parent.contentEnd, start));
        return;
      }
      // Fields that follow each other with nothing between them are separate words.
      const follows = inPhrase && !isMixed && typeof children[index - 1] === 'object' && !this.phrases.has(child.name);
      if (follows) this.builder.addText(' ', format, child.start, child.start);
      if (!this.addSpecial(child, format, isRunningText)) {
        if (this.phrases.has(child.name) ? isRunningText : inPhrase) this.visitPhrase(child, format);
        else this.visitBlock(child, this.createBox(child));
      }
      start = child.end;
    });
  }

  private holdsPhrases(element: ParsedElement): boolean {
    return hasText(element) || childElements(element).every(({ name }) => this.phrases.has(name));
  }

  private visitPhrase(element: ParsedElement, outer: Format): void {
    const name = [outer.style.name, localName(element.name)].filter(Boolean).join(' ');
    const format = { style: this.builder.style({ name, flags: outer.style.flags | textFlags(element) }), link: linkOf(element) ?? outer.link, element };
    this.addAnchor(element);
    if (element.children.length > 0) this.visitChildren(element, format, true);
    else this.addEmptyLink(element, format);
  }

  private visitBlock(element: ParsedElement, box: Box): void {
    this.endLeaf();
    const { box: parent, headingLevel } = this;
    this.enter(box);
    this.addAnchor(element);
    const format = { style: this.builder.style({ flags: box.tag === 'pre' ? MONOSPACE : 0 }), link: linkOf(element) };
    if (box.grid) this.visitTable(element, box);
    else if (element.children.length > 0) this.visitChildren(element, format, false);
    else this.addEmptyLink(element, format);
    this.endLeaf();
    this.enter(parent);
    if (this.headed.has(box)) this.headingLevel = headingLevel;
  }

  private visitTable(table: ParsedElement, box: Box): void {
    let implied: Box | undefined;
    for (const child of childElements(table)) {
      if (isRowGroup(child)) {
        const group = this.builder.box(nameOf(child), box);
        childElements(child).forEach((row) => this.visitRow(row, group));
        implied = undefined;
      } else if (isRow(child)) {
        const tag = nameOf(child) === 'sthead' || child.attributes.role === 'label' ? 'thead' : 'tbody';
        if (implied?.tag !== tag) implied = this.builder.box(tag, box);
        this.visitRow(child, implied);
      } else {
        this.visitBlock(child, this.builder.box('caption', box, { name: localName(child.name) }));
      }
    }
  }

  private visitRow(row: ParsedElement, group: Box): void {
    const grid = this.grids.get(group.parent);
    const box = this.builder.box('tr', group);
    grid?.addRow(box);
    this.addAnchor(row);
    for (const entry of childElements(row)) {
      const cell = this.builder.box(group.tag === 'thead' || nameOf(entry) === 'th' ? 'th' : 'td', box);
      grid?.addEntry(entry, cell);
      this.visitBlock(entry, cell);
    }
  }

  private createBox(element: ParsedElement): Box {
    const { role, outputclass } = element.attributes;
    const own = localName(element.name);
    const box = this.builder.box(blockTag(element) ?? own, this.box, { name: [own, role, outputclass].filter(Boolean).join(' ') });
    const attributes = Object.entries(element.attributes).filter(([name]) => !/^(class|style|xmlns(:.*)?)$/.test(name));
    if (attributes.length > 0) box.attributes = Object.fromEntries(attributes);
    if (box.tag === 'pre' || (this.box.preformatted && box.tag !== 'p')) box.preformatted = true;
    if (TITLE.test(nameOf(element)) && this.holdsPhrases(element)) this.markHeading(box);
    const hasRows = childElements(element).some((child) => isRow(child) || (isRowGroup(child) && childElements(child).length > 0));
    if (hasRows && !hasText(element)) {
      box.tag = 'table';
      this.grids.set(box, new XmlGrid(element, box));
    }
    return box;
  }

  private markHeading(title: Box): void {
    const owner = TITLE_WRAPPER.test(this.box.name) ? this.box.parent : this.box;
    if (this.headed.has(owner) || TITLED_OBJECT.test(owner?.name.toLowerCase() ?? '')) return;
    this.headed.add(owner);
    title.headingLevel = Math.min(++this.headingLevel, 9);
    title.tag = `h${Math.min(title.headingLevel, 6)}`;
  }

  /** Adds what stands for an element whose children are not simply text. False for any other element. */
  private addSpecial(element: ParsedElement, format: Format, isRunningText: boolean): boolean {
    const { builder } = this;
    const { attributes, start, end } = element;
    const add = (object: NonNullable<Run['object']>): void => {
      this.addAnchor(element);
      builder.addObject(object, format, start, end);
    };
    const name = nameOf(element);
    const address = imageAddress(element);
    if (name === 'math') {
      add(equationOf(element));
    } else if (address && childElements(element).every((child) => /alt|desc/.test(nameOf(child)))) {
      const alt = (textOf(element).trim() || attributes.alt)?.replace(/\s+/g, ' ');
      add({ kind: 'image', address, ...(alt && { alt }) });
    } else if (FOOTNOTE.test(name) && isRunningText && /\S/.test(textOf(element))) {
      const note = builder.box('note', this.box);
      this.notes.push([element, note]);
      builder.addObject({ kind: 'note', note }, format, start, end);
    } else if (name === 'indexterm' && isRunningText) {
      builder.addIndexTerm(indexLevels(element));
    } else if (LINE_BREAK.test(name) && element.children.length === 0) {
      this.endLeaf();
      this.afterBreak = builder.leaves.at(-1)?.box === this.box;
    } else if (element.namespace === XINCLUDE && name === 'include') {
      builder.omit(attributes.href ?? attributes.xpointer ?? name, 'inclusion of another file', { start, end });
    } else {
      return false;
    }
    return true;
  }

  /** A link that leaves its text to the style sheet shows its address. */
  private addEmptyLink(element: ParsedElement, format: Format): void {
    const link = linkOf(element);
    if (link) this.builder.addText(link.replace(/^#/, ''), format, element.start, element.end);
  }

  private addAnchor({ attributes }: ParsedElement): void {
    const id = attributes.id ?? attributes['xml:id'];
    if (id) this.builder.addAnchor(id);
  }

  private enter(box: Box): void {
    this.box = box;
    this.builder.startLeaf(box);
  }

  private endLeaf(): void {
    const leaf = this.builder.isEmpty ? undefined : this.builder.endLeaf();
    if (leaf && this.afterBreak) leaf.afterBreak = true;
    this.afterBreak = false;
    for (const [element, note] of this.notes.splice(0)) this.visitBlock(element, hasText(element) ? this.builder.box('p', note) : note);
  }
}

/** The levels are the children of the entry, or entries within it. */
function indexLevels(entry: ParsedElement): string[] {
  const inner = childElements(entry).filter((child) => !hasText(entry) || nameOf(child) === 'indexterm');
  const own = entry.children.filter((child) => typeof child === 'string' || !inner.includes(child)).map(textOf).join('');
  return [own.replace(/\s+/g, ' ').trim(), ...inner.flatMap(indexLevels)].filter(Boolean);
}
