import { SaxesParser, type SaxesTagPlain } from 'saxes';
import { EntityExpander, type EntitySource, PREDEFINED_ENTITIES, resolveCharacterReferences } from './entities';
import { MAX_MARKUP_BYTES, MAX_NESTING } from './limits';
import { LineIndex, UptagError } from './problem';
import { type Prolog, readAttributes, readProlog, type Span, type WrittenAttribute } from './prolog';
import type { XmlElement } from './xml';

export interface ParsedXml extends Pick<Prolog, 'doctype' | 'instructions'> {
  root: ParsedElement;
  text: string;
  /** Those that it was parsed with. */
  options: ParseOptions;
}

/** An element with its offsets. In `<a/>`, both `contentStart` and `contentEnd` equal `end`. */
export interface ParsedElement extends XmlElement, Span {
  children: (ParsedElement | string)[];
  /** Just after the start tag. */
  contentStart: number;
  /** Just before the end tag. */
  contentEnd: number;
  /** Set if it is part of an entity's text. Its span is then that of the reference. */
  fromEntity?: boolean;
}

export interface ParseOptions {
  /** For messages. */
  file?: string;
  /** Those of the DTD. Entities whose text stands in the internal subset are known without it. */
  entities?: EntitySource;
  /** Namespaces for prefixes that the document leaves to its DTD to declare. */
  prefixes?: ReadonlyMap<string, string>;
}

export const XML_NAMESPACE = 'http://www.w3.org/XML/1998/namespace';

/** Throws an UptagError, with its place, for a text that is not well-formed or is past a limit. Reads no other file. */
export function parseXml(text: string, options: ParseOptions = {}): ParsedXml {
  if (text.length > MAX_MARKUP_BYTES) {
    throw new UptagError('too-large', `The file holds more than ${MAX_MARKUP_BYTES / 1e6} MB of markup, which is the limit.`, options.file);
  }
  const { doctype, instructions } = readProlog(text);
  const builder = new TreeBuilder(text, options, () => new EntityExpander(options.entities, doctype?.subset?.text));
  return { root: builder.build(), text, doctype, instructions, options };
}

/** The name in the start tag. */
export function nameSpan(element: ParsedElement): Span {
  const { start, end, name } = element;
  return element.fromEntity ? { start, end } : { start: start + 1, end: start + 1 + name.length };
}

export function writtenAttributes(text: string, element: ParsedElement): WrittenAttribute[] {
  return element.fromEntity ? [] : readAttributes(text, nameSpan(element).end);
}

/** Where the text that is child number `index` stands, without the white space and comments at its ends. */
export function textSpan(text: string, parent: ParsedElement, index: number): Span {
  if (parent.fromEntity) return nameSpan(parent);
  const [before, after] = [parent.children[index - 1], parent.children[index + 1]];
  const from = typeof before === 'object' ? before.end : parent.contentStart;
  const to = typeof after === 'object' ? after.start : parent.contentEnd;
  const visible = text.slice(from, to).replace(/<!\[CDATA\[[^]*?\]\]>|<!--[^]*?-->|<\?[^]*?\?>/g, (markup) => {
    return (markup.startsWith('<![') ? 'x' : ' ').repeat(markup.length);
  });
  const start = visible.search(/[^ \t\r\n]/);
  if (start < 0) return { start: Math.min(from, to), end: Math.max(from, to) };
  let end = visible.length;
  while (' \t\r\n'.includes(visible[end - 1])) end--;
  return { start: from + start, end: from + end };
}

/** Prefixes with their namespaces. The default namespace has the prefix ''. */
export type Scope = ReadonlyMap<string, string>;

/** The scope inside an element with these attributes. */
export function scopeInside(outer: Scope, attributes: Readonly<Record<string, string>>): Scope {
  let inner: Map<string, string> | undefined;
  for (const name in attributes) {
    if (isNamespaceDeclaration(name)) (inner ??= new Map(outer)).set(name.slice('xmlns:'.length), attributes[name]);
  }
  return inner ?? outer;
}

export function isNamespaceDeclaration(name: string): boolean {
  return name === 'xmlns' || name.startsWith('xmlns:');
}

export function prefixOf(name: string): string {
  return name.slice(0, Math.max(name.indexOf(':'), 0));
}

/** Stands in saxes' text for an entity that holds elements. XML forbids the character, so no document can hold it. */
const MARKUP_ENTITY = '\uffff';

class TreeBuilder {
  private readonly top: ParsedElement = { name: '', attributes: {}, children: [], start: 0, end: 0, contentStart: 0, contentEnd: 0 };
  private readonly open = [this.top];
  private readonly scopes: Scope[];
  private readonly markupEntities: (Span & { markup: string })[] = [];
  private readonly entities: EntityExpander;
  private lastClosed = this.top;
  private isMeasured = false;

  constructor(private readonly text: string, private readonly options: ParseOptions, private readonly newExpander: () => EntityExpander) {
    this.entities = newExpander();
    this.scopes = [new Map([...(options.prefixes ?? []), ['xml', XML_NAMESPACE]])];
  }

  build(): ParsedElement {
    if (!/\S/.test(this.text)) this.fail('The file is empty.', { start: 0, end: 0 });
    this.parse(this.text);
    return this.top.children.find((child) => typeof child !== 'string') as ParsedElement;
  }

  /** `reference` is given for the text of an entity. */
  private parse(markup: string, reference?: Span): void {
    const parser = new SaxesParser({ xmlns: false, fragment: reference !== undefined, position: false });
    const lookUp = (name: string) => {
      return PREDEFINED_ENTITIES.get(name) ?? this.entity(name, reference ?? { start: parser.position - name.length - 2, end: parser.position });
    };
    parser.ENTITIES = new Proxy({}, { get: (_, name: string) => lookUp(name) });
    parser.on('opentag', (tag) => this.openElement(tag, parser.position, reference));
    parser.on('closetag', (tag) => this.closeElement(tag, parser.position));
    parser.on('text', (text) => this.addText(text));
    parser.on('cdata', (text) => this.addText(text));
    parser.on('error', ({ message }) => {
      if (reference) this.fail(`The text of this entity is not well-formed: ${message}`, reference);
      this.explain(message, Math.min(parser.position, markup.length));
    });
    parser.write(markup).close();
  }

  private openElement({ name, attributes }: SaxesTagPlain, position: number, reference?: Span): void {
    const start = reference?.start ?? this.text.lastIndexOf('<', position - 1);
    const end = reference?.end ?? position;
    const scope = scopeInside(this.scopes[this.scopes.length - 1], attributes);
    const namespace = scope.get(prefixOf(name)) || undefined;
    const element: ParsedElement = { name, namespace, attributes, children: [], start, end, contentStart: end, contentEnd: end };
    if (reference) element.fromEntity = true;
    else if (this.markupEntities.length) this.fail('An entity that holds elements cannot stand in an attribute.', this.markupEntities[0]);
    if (this.open.length > MAX_NESTING) {
      this.fail(`Elements are nested more than ${MAX_NESTING} levels deep, which is the limit.`, element, 'too-deep');
    }
    this.open[this.open.length - 1].children.push(element);
    this.open.push(element);
    this.scopes.push(scope);
  }

  private closeElement(tag: SaxesTagPlain, position: number): void {
    const element = (this.lastClosed = this.open.pop() as ParsedElement);
    this.scopes.pop();
    if (tag.isSelfClosing || element.fromEntity) return;
    element.contentEnd = this.text.lastIndexOf('<', position - 1);
    element.end = position;
  }

  private addText(text: string): void {
    if (this.markupEntities.length) {
      const references = this.markupEntities.splice(0);
      text.split(MARKUP_ENTITY).forEach((part, index) => {
        this.addText(part);
        if (index < references.length) this.parse(references[index].markup, references[index]);
      });
    } else if (text) {
      const { children } = this.open[this.open.length - 1];
      if (typeof children[children.length - 1] === 'string') children[children.length - 1] += text;
      else children.push(text);
    }
  }

  private entity(name: string, span: Span): string {
    if (/[\s<&]/.test(name)) this.failAtAmpersand(span.start);
    let markup: string | undefined;
    try {
      markup = this.entities.expand(name);
      if (markup?.includes('<')) this.measureFrom(span.start);
    } catch (error) {
      if (error instanceof UptagError) this.fail(error.message, span, error.problem.code);
      throw error;
    }
    if (markup === undefined) this.fail(`The entity &${name}; is not declared. Declare it, or write the character itself.`, span);
    if (markup.includes('<')) {
      this.markupEntities.push({ ...span, markup });
      return MARKUP_ENTITY;
    }
    if (!markup.includes('&')) return markup;
    return markup.replace(/&([^\s&;]*);?/g, (whole, inner: string) => {
      const character = PREDEFINED_ENTITIES.get(inner) ?? resolveCharacterReferences(whole);
      return character === whole ? this.fail(`The entity &${name}; holds ${whole}, which is not declared.`, span) : character;
    });
  }

  /** Elements cost far more than their text, so a document that is past the limit is refused before they are made. */
  private measureFrom(offset: number): void {
    if (!this.isMeasured) this.newExpander().expandAll(this.text.slice(offset));
    this.isMeasured = true;
  }

  private explain(message: string, position: number): never {
    const lines = new LineIndex(this.text);
    const tag = { start: Math.max(this.text.lastIndexOf('<', position - 1), 0), end: position };
    if (message.startsWith('unexpected close tag')) {
      const { name, start } = this.lastClosed;
      const found = this.text.slice(tag.start, tag.end);
      this.fail(`Found ${found}, but <${name}> of line ${lines.place(start).line} is still open. Close it with </${name}>.`, tag);
    }
    if (message.startsWith('unclosed tag')) {
      const element = this.open[this.open.length - 1];
      const from = Math.max(element.contentStart, this.lastClosed.end);
      // saxes looks for the end of a reference as far as the end of the file.
      const ampersand = this.text.indexOf('&', Math.max(from, this.text.lastIndexOf(';')));
      if (ampersand >= 0) this.failAtAmpersand(ampersand);
      this.fail(`<${element.name}> is never closed. Close it with </${element.name}>.`, nameSpan(element));
    }
    this.fail(`The XML is not well-formed: ${message}`, { start: Math.max(position - 1, 0), end: position });
  }

  private failAtAmpersand(start: number): never {
    this.fail('A "&" that begins no entity must be written as &amp;.', { start, end: start + 1 });
  }

  private fail(message: string, { start, end }: Span, code = 'not-well-formed'): never {
    throw new UptagError(code, message, this.options.file, new LineIndex(this.text).place(start, end));
  }
}
