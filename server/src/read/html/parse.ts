import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { LineIndex } from '../../document/problem';
import { nestingError } from '../builder';
import { append, createElement, NO_ATTRIBUTES, tagSet, type Element } from './element';
import { TreeBuilder } from './tree-builder';

export interface Page {
  body: Element;
  /** The `title`, `style`, `link` and `meta` elements, wherever they stand. */
  head: Element[];
}

/** Reads tag soup and XHTML alike, with Word's conditional comments resolved so that their content appears once. */
export function parseHtml(markup: string, file: string): Page {
  return new PageParser(markup, file, 0, markup.length).parse();
}

const HEAD = tagSet('title style link meta');
const RAW_TEXT = tagSet('script style xmp plaintext');
/** Browsers ignore the slash on these, and pages rely on that. */
const NEVER_EMPTY_IN_HTML = tagSet('p li td th tr table ul ol font');
const XHTML = /<\?xml|xmlns\s*=\s*["']http:\/\/www\.w3\.org\/1999\/xhtml/;

/** Between `<![if …]>` and `<![endif]>`, Word writes what other browsers need in place of its own markup. */
type Condition = 'marker' | 'repetition' | 'scaffolding' | 'other';
const CONDITIONS: [RegExp, Condition][] = [
  [/!supportLists/i, 'marker'],
  [/!(supportAnnotations|supportMisaligned|supportLineBreakNewLine|msEquation)/i, 'repetition'],
  [/!(vml|mso)|RotText/i, 'scaffolding'],
];
const SCAFFOLDING = tagSet('table tr td span br');
/** The conditional comments that hold content. */
const HIDDEN_CONTENT: [RegExp, string][] = [
  [/^\[if gte msEquation/i, '#equation'],
  [/^\[if supportFields/i, '#field'],
  [/^\[if gte vml[^]*<\/v:textbox>/i, '#drawing'],
];

class PageParser implements TokenizerCallbacks {
  private readonly tree: TreeBuilder;
  private readonly source: string;
  private readonly isXhtml: boolean;
  private readonly head: Element[] = [];
  private readonly conditions: Condition[] = [];
  /** Each tag name once, so that elements share it. */
  private readonly names = new Map<string, string>();
  private element = createElement('', NO_ATTRIBUTES, 0);
  private attributeName = '';
  private attributeValue = '';

  constructor(
    private readonly markup: string,
    private readonly file: string,
    private readonly offset: number,
    end: number,
  ) {
    this.source = markup.slice(offset, end);
    this.isXhtml = XHTML.test(markup.slice(0, 1024));
    this.tree = new TreeBuilder((at) => nestingError(file, new LineIndex(markup).place(at)));
  }

  parse(): Page {
    const tokenizer = new Tokenizer({ decodeEntities: false, recognizeSelfClosing: true }, this);
    tokenizer.write(this.source);
    tokenizer.end();
    return { body: this.tree.finish(this.offset + this.source.length), head: this.head };
  }

  ontext(start: number, end: number): void {
    const raw = this.source.slice(start, end);
    this.addText(raw.includes('&') && !RAW_TEXT.has(this.tree.current.tag) ? decodeHTML(raw) : raw, start, end);
  }

  oncdata(start: number, end: number, closing: number): void {
    if (this.isXhtml) this.addText(this.source.slice(start, end - closing), start, end - closing);
  }

  onopentagname(start: number, end: number): void {
    this.element = createElement(this.nameAt(start, end), NO_ATTRIBUTES, this.offset + start - 1);
  }

  onattribname(start: number, end: number): void {
    this.attributeName = this.nameAt(start, end);
    this.attributeValue = '';
  }

  onattribdata(start: number, end: number): void {
    this.attributeValue += this.source.slice(start, end);
  }

  onattribend(): void {
    const { element, attributeValue: value } = this;
    if (element.attributes === NO_ATTRIBUTES) element.attributes = {};
    element.attributes[this.attributeName] ??= value.includes('&') ? decodeHTMLAttribute(value) : value;
  }

  onopentagend(end: number): void {
    this.startTag(end, false);
  }

  onselfclosingtag(end: number): void {
    this.startTag(end, this.isXhtml || !(NEVER_EMPTY_IN_HTML.has(this.element.tag) || this.element.attributes.href));
  }

  onclosetag(start: number, end: number): void {
    const tag = this.nameAt(start, end);
    if (!this.skips(tag)) this.tree.endTag(tag, this.offset + end + 1);
  }

  oncomment(start: number, end: number, closing: number): void {
    if (this.source[start] !== '[') return;
    const comment = this.source.slice(start, end - closing);
    const at = this.offset + start;
    if (/^\[endif\]$/i.test(comment)) {
      if (this.conditions.pop() === 'marker') this.tree.endTag('#marker', at);
    } else if (/^\[if [^\]]*\]$/i.test(comment)) {
      const condition = CONDITIONS.find(([pattern]) => pattern.test(comment))?.[1] ?? 'other';
      // The test keeps an unclosed condition from swallowing the rest of the file.
      this.conditions.push(this.isClosed(end) ? condition : 'other');
      if (this.conditions.at(-1) === 'marker') this.tree.startTag(createElement('#marker', NO_ATTRIBUTES, at), false);
    } else {
      const tag = HIDDEN_CONTENT.find(([pattern]) => pattern.test(comment))?.[1];
      if (tag && !this.skips(tag)) this.addHiddenContent(tag, at + comment.indexOf('>') + 1, at + comment.length);
    }
  }

  ondeclaration(): void {}
  onprocessinginstruction(): void {}
  onattribentity(): void {}
  ontextentity(): void {}
  onend(): void {}

  private isClosed(from: number): boolean {
    return this.source.length > from && /\[endif\]/i.test(this.source.slice(from, from + 20_000));
  }

  private addHiddenContent(tag: string, start: number, end: number): void {
    const element = createElement(tag, NO_ATTRIBUTES, start, end);
    for (const child of new PageParser(this.markup, this.file, start, end).parse().body.children) append(element, child);
    this.tree.startTag(element, true);
  }

  private addText(text: string, start: number, end: number): void {
    if (!this.skips('')) this.tree.addText({ text, start: this.offset + start, end: this.offset + end });
  }

  private startTag(end: number, empty: boolean): void {
    const element = this.element;
    if (this.skips(element.tag)) return;
    element.end = this.offset + end + 1;
    if (HEAD.has(element.tag)) this.head.push(element);
    this.tree.startTag(element, empty);
  }

  private skips(tag: string): boolean {
    const condition = this.conditions[this.conditions.length - 1];
    return condition === 'repetition' || (condition === 'scaffolding' && SCAFFOLDING.has(tag));
  }

  private nameAt(start: number, end: number): string {
    const written = this.source.slice(start, end);
    let name = this.names.get(written);
    if (name === undefined) this.names.set(written, (name = written.toLowerCase()));
    return name;
  }
}
