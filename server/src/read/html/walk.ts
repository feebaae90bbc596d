import { MONOSPACE, type Box, type Leaf, type Run } from '../../document/source';
import type { DocumentBuilder, Format } from '../builder';
import { fromSymbolFont } from '../symbol-font';
import { linkTarget } from './addresses';
import { PageBoxes } from './boxes';
import type { Cascade, Computed } from './cascade';
import { findAll, isBlank, isTextBox, textIn, UNRENDERED, type Element, type Text } from './element';
import { fromMathml, fromOmml, isMath } from './equations';
import { crossReference, PageFields } from './fields';
import type { PageImages } from './images';
import { declaredFurniture, omissionReason } from './roles';
import { nestSiblingLists } from './sibling-lists';

/** As long as "Appendix XVIII.". Anything longer is text whose fence is broken. */
const LONGEST_MARKER = 16;

/** Turns the tree of one page into leaves, in reading order. */
export class PageWalker {
  private readonly boxes: PageBoxes;
  private readonly fields: PageFields;
  private readonly hasSiblingLists: boolean;
  private box: Box;
  private furniture: Leaf['furniture'];
  private marker: string | undefined;
  private afterBreak = false;
  private afterRule = false;
  /** The paragraph mark before this point is a tracked deletion, so the open leaf runs on. */
  private runsOn = false;
  /** Text boxes wait for the end of the paragraph that anchors them. */
  private textBoxes: [Element, Computed][] = [];
  private readonly shapesRead = new Set<string>();

  constructor(
    private readonly builder: DocumentBuilder,
    private readonly cascade: Cascade,
    private readonly images: PageImages,
    private readonly markup: string,
  ) {
    this.box = builder.root;
    this.boxes = new PageBoxes(builder);
    this.fields = new PageFields((levels) => builder.addIndexTerm(levels));
    this.hasSiblingLists = markup.includes('lst-kix_');
  }

  walk(body: Element): void {
    const computed = this.cascade.compute(body, this.cascade.initial);
    this.addAnchors(body);
    this.visitChildren(body, computed, { style: computed.text });
    this.endFlow();
  }

  private visitChildren(parent: Element, computed: Computed, format: Format): void {
    if (this.hasSiblingLists) nestSiblingLists(parent);
    for (const child of parent.children) {
      if (child.tag === undefined) this.addText(child, format);
      else if (!UNRENDERED.has(child.tag)) this.visit(child, computed, format);
    }
  }

  private addText(node: Text, format: Format): void {
    if (this.runsOn && isBlank(node)) return;
    const { builder, fields } = this;
    let { text, start } = node;
    // The line end straight after <pre> belongs to the markup.
    const skipped = this.box.preformatted && builder.isEmpty && /<pre\b[^<]*>$/i.test(this.markup.slice(Math.max(start - 500, 0), start));
    if (skipped) {
      text = text.replace(/^(\r\n?|\n)/, '');
      start += node.text.length - text.length;
    }
    if (format.style.font) text = fromSymbolFont(text, format.style.font);
    builder.addText(text, fields.link && !format.link ? { ...format, link: fields.link } : format, start, node.end);
  }

  private visit(element: Element, inherited: Computed, outer: Format): void {
    const computed = this.cascade.compute(element, inherited);
    const reason = omissionReason(element, computed);
    if (reason) return this.omit(element, computed, reason);
    if (isTextBox(element)) return void this.textBoxes.push([element, computed]);
    if (this.isMarker(element, computed)) return this.readMarker(element, computed);
    if (computed.block && !isMath(element.tag)) return this.visitBlock(element, computed, outer.link);
    this.addAnchors(element);
    const format = inlineFormat(element, computed, outer);
    if (!this.addSpecial(element, computed, format)) this.visitChildren(element, computed, format);
  }

  private visitBlock(element: Element, computed: Computed, link: string | undefined, tag?: string): void {
    if (!(this.runsOn && element.tag === 'p')) this.endFlow();
    this.runsOn = false;
    if (element.tag === 'hr') this.afterRule = true;
    if (element.tag === 'hr' || element.tag === 'colgroup') return this.addAnchors(element);

    const { box: parent, furniture } = this;
    const box = this.boxes.create(element, computed, parent);
    if (tag) box.tag = tag;
    if (this.afterRule) box.look = { ...box.look, afterRule: true };
    this.afterRule = false;
    this.furniture ??= declaredFurniture(element, computed);
    this.enter(box);
    this.addAnchors(element);
    this.visitChildren(element, computed, { style: computed.text, link: element.attributes.href ? linkTarget(element.attributes.href) : link });
    if (this.runsOn && element.tag === 'p') {
      this.box = parent;
    } else {
      this.endFlow();
      this.marker = undefined;
      this.enter(parent);
    }
    this.furniture = furniture;
  }

  /** Adds what stands for an element whose children are not simply text. False for any other element. */
  private addSpecial(element: Element, computed: Computed, format: Format): boolean {
    const add = (object: Run['object']): void => object && this.builder.addObject(object, format, element.start, element.end);
    switch (element.tag) {
      case 'br':
        this.addBreak(element, format);
        return true;
      case 'img':
      case 'v:imagedata':
        // Word adds a picture of each text box for other browsers.
        if (!this.shapesRead.has(element.attributes['v:shapes'])) add(this.images.fromElement(element, computed));
        return true;
      case 'svg':
        add(this.images.fromSvg(this.markup.slice(element.start, element.end)));
        this.builder.omit(findAll(element, ({ tag }) => tag === 'text').map(textIn).join(' '), 'text in a drawing', placeOf(element));
        return true;
      case '#equation':
        fromOmml(element).forEach(add);
        return true;
      case '#field':
        this.fields.read(element);
        return true;
      case '#drawing':
        for (const textBox of findAll(element, isTextBox)) {
          this.textBoxes.push([textBox, computed]);
          if (textBox.parent?.attributes.id) this.shapesRead.add(textBox.parent.attributes.id);
        }
        return true;
      default:
        if (isMath(element.tag)) add(fromMathml(element));
        else if (this.isSpacing(element, computed)) this.builder.addText(' ', format, element.start, element.end);
        else return false;
        return true;
    }
  }

  /** Word writes tabs and double spaces as no-break spaces. They count only in code and as an indent. */
  private isSpacing(element: Element, { own, text }: Computed): boolean {
    if (!own.has('mso-tab-count') && !own.has('mso-spacerun')) return false;
    return !(text.flags & MONOSPACE || this.box.preformatted || this.builder.isEmpty) && /^[\s._-]*$/.test(textIn(element));
  }

  private addBreak(element: Element, format: Format): void {
    if (this.box.preformatted) return this.builder.addText('\n', format, element.start, element.end);
    if (this.endLeaf()) this.afterBreak = true;
  }

  /** Word fences a generated bullet or number, and LibreOffice floats it. */
  private isMarker(element: Element, { own }: Computed): boolean {
    const startsItem = element.tag === 'span' && this.builder.isEmpty && this.box.parent?.tag === 'li';
    const isFenced = element.tag === '#marker' || own.get('mso-list') === 'Ignore';
    return (isFenced || (startsItem && own.get('float') === 'left' && own.has('min-width'))) && textIn(element).trim().length <= LONGEST_MARKER;
  }

  private readMarker(element: Element, computed: Computed): void {
    const shown = (parent: Element, style: Computed): string =>
      parent.children.map((child) => (child.tag === undefined ? fromSymbolFont(child.text, style.text.font) : shown(child, this.cascade.compute(child, style)))).join('');
    findAll(element, ({ tag }) => tag === 'a').forEach((anchor) => this.addAnchors(anchor));
    // Where the bullet is a picture, there is no text.
    this.marker = shown(element, computed).trim() || '•';
  }

  private omit(element: Element, computed: Computed, reason: string): void {
    this.builder.omit(textIn(element), reason, placeOf(element));
    this.builder.endRun();
    if (reason === 'tracked deletion' && this.box.tag === 'p') this.runsOn ||= findAll(element, ({ tag }) => tag === 'o:p').length > 0;
    // A hidden cell takes no room in its row, and a hidden anchor is still a target.
    if (!computed.block) this.addAnchors(element);
  }

  private addAnchors({ tag, attributes: { id, name } }: Element): void {
    if (id) this.builder.addAnchor(id);
    if (name && name !== id && tag === 'a') this.builder.addAnchor(name);
  }

  private enter(box: Box): void {
    this.box = box;
    this.builder.startLeaf(box);
  }

  private endLeaf(): Leaf | undefined {
    const leaf = this.builder.endLeaf();
    if (!leaf) return undefined;
    if (this.afterBreak) leaf.afterBreak = true;
    if (this.furniture) leaf.furniture = this.furniture;
    if (this.marker) leaf.marker = this.marker;
    this.marker = undefined;
    this.afterRule = false;
    return leaf;
  }

  /** Ends the text that stands between two block boundaries. */
  private endFlow(): void {
    if (!this.builder.isEmpty) this.endLeaf();
    this.afterBreak = this.runsOn = false;
    if (this.textBoxes.length === 0) return;
    const anchor = this.box;
    if (anchor.parent && (anchor.tag === 'p' || anchor.headingLevel)) this.enter(anchor.parent);
    for (const [element, computed] of this.textBoxes.splice(0)) this.visitBlock(element, computed, undefined, 'textbox');
    this.enter(anchor);
  }
}

/** An element that changes nothing and says nothing, such as Word's marks for spelling and language, starts no run. */
function inlineFormat(element: Element, { text, own }: Computed, outer: Format): Format {
  const href = element.tag === 'a' ? element.attributes.href : undefined;
  const link = href ? linkTarget(href) : (crossReference(own.get('mso-field-code') ?? '') ?? outer.link);
  const isSilent = text === outer.style && link === outer.link && (element.tag === 'span' || element.tag === 'ins' || element.tag.includes(':'));
  return isSilent ? outer : { style: text, link, element };
}

function placeOf({ start, end }: Element): { start: number; end: number } {
  return { start, end };
}
