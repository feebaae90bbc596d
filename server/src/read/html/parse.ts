import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { EntityExpander } from '../../document/entities';
import { LineIndex, UptagError } from '../../document/problem';
import { readProlog } from '../../document/prolog';
import { nestingError } from '../builder';
import { append, createElement, NO_ATTRIBUTES, tagSet, type Element, type Node } from './element';
import { TreeBuilder } from './tree-builder';

export interface Page {
  body: Element;
  /** The `title`, `style`, `link` and `meta` elements, wherever they stand. */
  head: Element[];
}

/** Reads tag soup and XHTML alike, with Word's conditional comments resolved so that their content appears once. */
export function parseHtml(markup: string, file: string): Page {
  const { doctype } = readProlog(markup);
  const head = markup.slice(0, 4096);
  const origin: Origin = { markup, file, isXhtml: XHTML.test(head), keepsComments: WRITER.test(head) };
  if (!doctype?.subset) return new PageParser(origin, markup, 0).parse();
  const content = markup.slice(doctype.end);
  try {
    // A trial run refuses what expands past the limit before any of it is parsed.
    new EntityExpander(undefined, doctype.subset.text).expandAll(content);
    origin.entities = new EntityExpander(undefined, doctype.subset.text);
    return new PageParser(origin, content, doctype.end).parse();
  } catch (error) {
    if (!(error instanceof UptagError) || error.problem.file) throw error;
    throw new UptagError(error.problem.code, error.message, file, new LineIndex(markup).place(doctype.start, doctype.end));
  }
}

/** What holds for all parts of one file. */
interface Origin {
  markup: string;
  file: string;
  isXhtml: boolean;
  /** Its comments are those of the author. */
  keepsComments: boolean;
  /** Those that its DOCTYPE declares. */
  entities?: EntityExpander;
}

const HEAD = tagSet('title style link meta');
const RAW_TEXT = tagSet('script style xmp plaintext');
/** Browsers ignore the slash on these, and pages rely on that. */
const NEVER_EMPTY_IN_HTML = tagSet('p li td th tr table ul ol font');
const XHTML = /<\?xml|xmlns\s*=\s*["']http:\/\/www\.w3\.org\/1999\/xhtml/;
const WRITER = /<meta\s[^>]*content\s*=\s*["']?(Libre|Open)Office/i;
/** The tokenizer leaves the markup in these unparsed. */
const FALLBACKS = tagSet('iframe noembed noframes');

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
  private readonly head: Element[] = [];
  private readonly conditions: Condition[] = [];
  /** Each tag name once, so that elements share it. */
  private readonly names = new Map<string, string>();
  private element = createElement('', NO_ATTRIBUTES, 0);
  private attributeName = '';
  private attributeValue = '';

  constructor(
    private readonly origin: Origin,
    private readonly source: string,
    private readonly offset: number,
    /** Whether it parses a part of what another parser has met. Such a part has no parts of its own. */
    private readonly isPart = false,
  ) {
    this.tree = new TreeBuilder((at) => nestingError(origin.file, new LineIndex(origin.markup).place(at)));
  }

  parse(): Page {
    const tokenizer = new Tokenizer({ decodeEntities: false, recognizeSelfClosing: true }, this);
    tokenizer.write(this.source);
    tokenizer.end();
    return { body: this.tree.finish(this.offset + this.source.length), head: this.head };
  }

  ontext(start: number, end: number): void {
    const raw = this.source.slice(start, end);
    const { tag } = this.tree.current;
    if (!this.isPart && FALLBACKS.has(tag)) return this.nodesIn(raw, start).forEach((node) => append(this.tree.current, node));
    if (!raw.includes('&') || RAW_TEXT.has(tag)) return this.addText(raw, start, end);
    const expanded = this.expandEntities(raw);
    if (expanded === raw || !expanded.includes('<')) return this.addText(decodeHTML(expanded), start, end);
    for (const node of this.nodesIn(expanded, start)) this.tree.insert(placed(node, this.offset + start, this.offset + end));
  }

  oncdata(start: number, end: number, closing: number): void {
    if (this.origin.isXhtml) this.addText(this.source.slice(start, end - closing), start, end - closing);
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
    element.attributes[this.attributeName] ??= value.includes('&') ? decodeHTMLAttribute(this.expandEntities(value)) : value;
  }

  onopentagend(end: number): void {
    this.startTag(end, false);
  }

  onselfclosingtag(end: number): void {
    this.startTag(end, this.origin.isXhtml || !(NEVER_EMPTY_IN_HTML.has(this.element.tag) || this.element.attributes.href));
  }

  onclosetag(start: number, end: number): void {
    const tag = this.nameAt(start, end);
    // No condition reaches past its paragraph, so one that is never closed cannot swallow the rest of the file.
    while (tag === 'p' && this.skips('')) this.conditions.pop();
    if (!this.skips(tag)) this.tree.endTag(tag, this.offset + end + 1);
  }

  oncomment(start: number, end: number, closing: number): void {
    const comment = this.source.slice(start, end - closing);
    const at = this.offset + start;
    if (comment[0] !== '[') {
      if (this.origin.keepsComments && this.tree.current !== this.tree.root) this.addPart('#comment', comment, start);
    } else if (/^\[endif\]$/i.test(comment)) {
      if (this.conditions.pop() === 'marker') this.tree.endTag('#marker', at);
    } else if (/^\[if [^\]]*\]$/i.test(comment)) {
      const condition = CONDITIONS.find(([pattern]) => pattern.test(comment))?.[1] ?? 'other';
      this.conditions.push(this.skips('') ? 'repetition' : condition);
      if (this.conditions.at(-1) === 'marker') this.tree.startTag(createElement('#marker', NO_ATTRIBUTES, at), false);
    } else {
      const tag = HIDDEN_CONTENT.find(([pattern]) => pattern.test(comment))?.[1];
      const opening = comment.indexOf('>') + 1;
      if (tag && !this.skips(tag)) this.addPart(tag, comment.slice(opening), start + opening);
    }
  }

  ondeclaration(): void {}
  onprocessinginstruction(): void {}
  onattribentity(): void {}
  ontextentity(): void {}
  onend(): void {}

  private expandEntities(text: string): string {
    const { entities } = this.origin;
    return entities && !this.isPart ? entities.expandAll(text) : text;
  }

  private addPart(tag: string, markup: string, start: number): void {
    if (this.isPart) return;
    const element = createElement(tag, NO_ATTRIBUTES, this.offset + start, this.offset + start + markup.length);
    for (const child of this.nodesIn(markup, start)) append(element, child);
    this.tree.startTag(element, true);
  }

  private nodesIn(markup: string, start: number): Node[] {
    return new PageParser(this.origin, markup, this.offset + start, true).parse().body.children;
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
    if (this.conditions.length === 0) return false;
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

/** What an entity holds stands where its reference does. */
function placed(node: Node, start: number, end: number): Node {
  if (node.tag !== undefined) node.children.forEach((child) => placed(child, start, end));
  return Object.assign(node, { start, end });
}
