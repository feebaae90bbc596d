import { MAX_NESTING } from '../../document/limits';
import { append, BLOCKS, createElement, HEADINGS, isBlank, isTextBox, NO_ATTRIBUTES, ROW_GROUPS, TABLE_PARTS, tagSet } from './element';
import type { Element, Node, Text } from './element';

const VOID = tagSet('area base basefont bgsound br col embed frame hr img input link meta param source spacer track wbr');
const FORMATTING = tagSet('a b big code em font i nobr s small strike strong tt u');
/** An end tag does not reach past these. */
const SCOPES = tagSet('table td th caption object template button');
const TABLE_CONTEXT = tagSet('table thead tbody tfoot tr colgroup');
const CELLS = tagSet('td th caption');
const ALLOWED_IN_TABLE = tagSet('script style template');
/** An open list item ends at the next one, even through these. */
const LOOSE_BLOCKS = tagSet('address div p');
const ENDED_BY = new Map([
  ['li', tagSet('li')],
  ['dt', tagSet('dt dd')],
  ['dd', tagSet('dt dd')],
]);
/** A page that never closes its formatting would otherwise nest deeper with each paragraph. */
const MAX_REOPENED_OF_A_KIND = 3;

/**
 * Builds the tree that a browser shows, after the HTML standard's tree construction (13.2.6): implied end tags, implied
 * table parts, content moved out of tables, and formatting that carries on past the end of its block.
 */
export class TreeBuilder {
  readonly root = createElement('body', {}, 0);
  private readonly open = [this.root];
  /** Formatting elements that a block's end has closed early. */
  private unfinished: Element[] = [];

  constructor(private readonly tooDeep: (offset: number) => Error) {}

  get current(): Element {
    return this.open[this.open.length - 1];
  }

  addText(text: Text): void {
    if (TABLE_CONTEXT.has(this.current.tag) && isBlank(text)) return;
    if (this.unfinished.length > 0 && !isBlank(text)) this.reopenFormatting(text.start);
    this.insert(text);
  }

  startTag(element: Element, empty: boolean): void {
    const { tag, start } = element;
    if (tag === 'html' || tag === 'head') return;
    if (tag === 'body') {
      this.root.attributes = { ...element.attributes, ...this.root.attributes };
      return;
    }
    if (TABLE_PARTS.has(tag)) {
      if (!this.prepareTablePart(tag, start)) element.tag = 'div';
    } else if (BLOCKS.has(tag) && !isTextBox(element)) {
      this.endImplied(tag, start);
    } else {
      if (tag === 'a' || (tag === 'option' && this.current.tag === tag)) this.endTag(tag, start);
      if (this.unfinished.length > 0) this.reopenFormatting(start);
    }
    this.insert(element);
    // A form that wraps rows would take them out of their table.
    if (!empty && !VOID.has(tag) && !(tag === 'form' && TABLE_CONTEXT.has(this.current.tag))) this.push(element);
  }

  endTag(tag: string, end: number): void {
    if (tag === 'body' || tag === 'html') return;
    if (tag === 'br') return this.startTag(createElement(tag, NO_ATTRIBUTES, end), true);
    if (this.unfinished.length > 0) {
      const waiting = this.unfinished.findLastIndex((element) => element.tag === tag);
      if (waiting >= 0) return void this.unfinished.splice(waiting, 1);
    }
    const index = this.findOpen(tag);
    if (index < 0) {
      if (tag === 'p' && !TABLE_CONTEXT.has(this.current.tag)) this.insert(createElement(tag, NO_ATTRIBUTES, end));
    } else if (BLOCKS.has(tag) || isTextBox(this.open[index])) {
      this.closeFrom(index, end);
    } else {
      this.endInline(index, end);
    }
  }

  /** What stands in a table but in no cell goes before the table. */
  insert(node: Node): void {
    const parent = this.current;
    const stray = TABLE_CONTEXT.has(parent.tag) && !(node.tag && (TABLE_PARTS.has(node.tag) || ALLOWED_IN_TABLE.has(node.tag)));
    const table = stray ? this.open[this.findOpen('table')] : undefined;
    if (!table?.parent) return append(parent, node);
    table.parent.children.splice(table.parent.children.lastIndexOf(table), 0, node);
    if (node.tag !== undefined) node.parent = table.parent;
  }

  finish(end: number): Element {
    this.closeFrom(1, end);
    return this.root;
  }

  private findOpen(tag: string): number {
    const inTable = tag === 'table' || TABLE_PARTS.has(tag);
    for (let index = this.open.length - 1; index > 0; index--) {
      const element = this.open[index];
      if (element.tag === tag || (HEADINGS.has(tag) && HEADINGS.has(element.tag))) return index;
      if (inTable ? element.tag === 'table' : SCOPES.has(element.tag) || isTextBox(element)) break;
      if (tag === 'li' && (element.tag === 'ul' || element.tag === 'ol')) break;
    }
    return -1;
  }

  private endImplied(tag: string, offset: number): void {
    const siblings = ENDED_BY.get(tag);
    for (let index = this.open.length - 1; siblings && index > 0; index--) {
      const open = this.open[index].tag;
      if (siblings.has(open)) this.closeFrom(index, offset);
      if (BLOCKS.has(open) && !LOOSE_BLOCKS.has(open)) break;
    }
    const paragraph = this.findOpen('p');
    if (paragraph > 0) this.closeFrom(paragraph, offset);
    if (HEADINGS.has(tag) && HEADINGS.has(this.current.tag)) this.closeFrom(this.open.length - 1, offset);
    // A table that begins between the cells of another ends that one.
    if (tag === 'table' && this.open.findLast((open) => SCOPES.has(open.tag))?.tag === 'table') this.endTag(tag, offset);
  }

  /** Closes and opens what it takes for the part to stand in its proper parent. False outside a table. */
  private prepareTablePart(tag: string, offset: number): boolean {
    const table = this.findOpen('table');
    if (table < 0) return false;
    const path = tag === 'td' || tag === 'th' ? ['tbody', 'tr'] : tag === 'tr' ? ['tbody'] : tag === 'col' ? ['colgroup'] : [];
    let kept = 0;
    for (; kept < path.length; kept++) {
      const open = this.open[table + 1 + kept]?.tag;
      if (path[kept] === 'tbody' ? !ROW_GROUPS.has(open) : open !== path[kept]) break;
    }
    this.closeFrom(table + 1 + kept, offset);
    this.unfinished.length = 0;
    for (const implied of path.slice(kept)) this.startElement(createElement(implied, NO_ATTRIBUTES, offset));
    return true;
  }

  /** A block that is still open moves out of the inline element, and takes a copy of it around what it holds so far. */
  private endInline(index: number, end: number): void {
    const inline = this.open[index];
    let blockIndex = index + 1;
    while (blockIndex < this.open.length && !BLOCKS.has(this.open[blockIndex].tag)) blockIndex++;
    const stillOpen = this.open.splice(blockIndex);
    this.closeFrom(index + 1, end);
    this.open.pop();
    inline.end = end;
    if (stillOpen.length === 0) return;

    const [block, ...inner] = stillOpen;
    block.parent?.children.splice(block.parent.children.lastIndexOf(block), 1);
    this.reopenFormatting(block.start);
    this.startElement(block);
    const copy = copyOf(inline, block.start);
    for (const child of block.children.splice(0)) append(copy, child);
    this.startElement(copy);
    const copyIndex = this.open.length - 1;
    this.open.push(...inner);
    this.endInline(copyIndex, end);
  }

  private closeFrom(index: number, end: number): void {
    while (this.open.length > index) {
      const element = this.open.pop() as Element;
      element.end = end;
      if (CELLS.has(element.tag)) this.unfinished.length = 0;
      else if (FORMATTING.has(element.tag)) this.keepUnfinished(element);
    }
  }

  private keepUnfinished(element: Element): void {
    if (this.unfinished.filter(({ tag }) => tag === element.tag).length < MAX_REOPENED_OF_A_KIND) this.unfinished.unshift(element);
  }

  private reopenFormatting(offset: number): void {
    for (const element of this.unfinished.splice(0)) this.startElement(copyOf(element, offset));
  }

  private startElement(element: Element): void {
    this.insert(element);
    this.push(element);
  }

  private push(element: Element): void {
    if (this.open.push(element) > MAX_NESTING) throw this.tooDeep(element.start);
  }
}

/** The copy is no second target for links. */
function copyOf({ tag, attributes }: Element, offset: number): Element {
  return createElement(tag, Object.fromEntries(Object.entries(attributes).filter(([name]) => name !== 'id' && name !== 'name')), offset);
}
