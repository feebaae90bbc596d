import { expansionError, resolveCharacterReferences } from '../../document/entities';
import { MAX_ENTITY_EXPANSION } from '../../document/limits';
import { LineIndex, type Place, UptagError } from '../../document/problem';
import { matchAt, type Span } from '../../document/prolog';
import type { ExternalId } from '../catalog';
import type { SchemaFile, SchemaFiles } from '../files';

/** An ELEMENT, ATTLIST or NOTATION declaration, with its parameter entities expanded. */
export interface Declaration {
  name: string;
  body: string;
  site: Site;
}

/** A stretch of a file. */
export interface Site extends Span {
  source: SchemaFile;
}

export type Entity = { value: string } | { id: ExternalId; site: Site; notation?: string };

export function dtdError(message: string, site: Site, code = 'schema-syntax'): UptagError {
  return new UptagError(code, message, site.source.file, placeOf(site));
}

const LITERAL = `"[^"]*"|'[^']*'`;
const SKIPPED = /(?:\s+|<!--[^]*?-->|<\?[^]*?\?>)*/y;
const MARKUP = new RegExp(
  `<!(ENTITY|ELEMENT|ATTLIST|NOTATION)([\\s%][^"'<>]*(?:(?:${LITERAL})[^"'<>]*)*)>|%([^\\s;%]+);|<!\\[([^[<>]*)\\[|\\]\\]>`,
  'y',
);
const ENTITY = new RegExp(
  `^\\s*(%\\s+)?([^\\s"'%]+)\\s+(?:(${LITERAL})|(?:SYSTEM|PUBLIC\\s+(${LITERAL}))\\s+(${LITERAL})(?:\\s+NDATA\\s+(\\S+))?)\\s*$`,
);
const NAMED = /\s*([^\s()"'|,]+)\s*/y;
const REFERENCE = /%([^\s;%"']+);/g;
const REFERENCE_OUTSIDE_LITERALS = new RegExp(`${LITERAL}|${REFERENCE.source}`, 'g');
const SECTION_MARK = /<!\[|\]\]>/g;
const MAX_ENTITY_DEPTH = 100;
/** What a reference counts for beside its text, so that a bomb of empty entities meets the limit too. */
const REFERENCE_WEIGHT = 50;

/** Reads a DTD's files into declarations, following parameter entities and conditional sections (XML 1.0, sections 3.4 and 4). */
export class DtdScanner {
  readonly elements: Declaration[] = [];
  readonly attributeLists: Declaration[] = [];
  readonly notations: Declaration[] = [];
  readonly entities = new Map<string, Entity>();
  private readonly parameters = new Map<string, Entity>();
  private readonly open = new Set<string>();
  private expansion = 0;

  constructor(private readonly files: SchemaFiles) {}

  /** Reads `text`, which begins at `offset` of the source. For the text of an internal entity, `reference` is where errors stand. */
  scan(source: SchemaFile, text = source.text, offset = 0, reference?: Site): void {
    const sections: Site[] = [];
    const siteOf = (start: number, end: number) => reference ?? { source, start: offset + start, end: offset + end };
    for (let position = skip(text, 0); position < text.length; position = skip(text, position)) {
      const match = matchAt(MARKUP, text, position);
      if (!match) throw unreadableError(text, position, siteOf);
      const site = siteOf(position, (position += match[0].length));
      if (match[1]) this.declare(match[1], match[2], site);
      else if (match[3]) this.include(match[3], site);
      else if (match[4] === undefined) {
        if (!sections.pop()) throw dtdError('This "]]>" closes no conditional section.', site);
      } else if (this.isIncluded(match[4], site)) sections.push(site);
      else position = skipSection(text, position, site);
    }
    if (sections.length) throw unclosedSectionError(sections[sections.length - 1]);
  }

  /** The replacement text. An external entity is read now. */
  textOf(entity: Entity, use?: Site): string {
    return 'value' in entity ? entity.value : this.read(entity, use).text.replace(/^<\?xml\s[^]*?\?>/, '');
  }

  private read({ id, site }: { id: ExternalId; site: Site }, use = site): SchemaFile {
    return this.files.open(id, site.source.file, () => placeOf(use.source.file === site.source.file ? use : site));
  }

  private declare(keyword: string, written: string, site: Site): void {
    if (keyword === 'ENTITY') return this.declareEntity(written, site);
    const body = this.expand(written, site);
    const named = matchAt(NAMED, body, 0);
    if (!named) throw dtdError(`A name must follow <!${keyword}.`, site);
    const list = keyword === 'ELEMENT' ? this.elements : keyword === 'ATTLIST' ? this.attributeLists : this.notations;
    list.push({ name: named[1], body: body.slice(named[0].length), site });
  }

  private declareEntity(written: string, site: Site): void {
    const match = ENTITY.exec(written) ?? ENTITY.exec(this.expand(written, site));
    if (!match) throw dtdError('An entity needs a name, and then a quoted text, SYSTEM "address" or PUBLIC "id" "address".', site);
    const entities = match[1] ? this.parameters : this.entities;
    // The first declaration binds (4.2), which is how a DTD is customised.
    if (entities.has(match[2])) return;
    if (match[3]) {
      const literal = match[3].slice(1, -1);
      entities.set(match[2], { value: resolveCharacterReferences(this.expandLiteral(literal, site)) });
    } else {
      entities.set(match[2], { id: { publicId: match[4]?.slice(1, -1), address: match[5].slice(1, -1) }, site, notation: match[6] });
    }
  }

  private include(name: string, site: Site): void {
    const entity = this.enter(name, site);
    if ('value' in entity) {
      this.scan(site.source, this.count(entity.value, site), 0, site);
    } else {
      const module = this.read(entity, site);
      this.scan(module, this.count(module.text, site));
    }
    this.open.delete(name);
  }

  private isIncluded(written: string, site: Site): boolean {
    const keyword = this.expand(written, site).trim();
    if (keyword === 'INCLUDE' || keyword === 'IGNORE') return keyword === 'INCLUDE';
    throw dtdError(`A conditional section begins with INCLUDE or IGNORE, not "${keyword}".`, site);
  }

  private expand(text: string, site: Site): string {
    if (!text.includes('%')) return text;
    return text.replace(REFERENCE_OUTSIDE_LITERALS, (whole, name?: string) => {
      if (!name) return whole;
      const value = this.expand(this.count(this.textOf(this.enter(name, site), site), site), site);
      this.open.delete(name);
      return ` ${value} `;
    });
  }

  private expandLiteral(text: string, site: Site): string {
    if (!text.includes('%')) return text;
    return text.replace(REFERENCE, (_, name: string) => {
      const value = this.expandLiteral(this.count(this.textOf(this.enter(name, site), site), site), site);
      this.open.delete(name);
      return value;
    });
  }

  private enter(name: string, site: Site): Entity {
    const entity = this.parameters.get(name);
    if (!entity) throw dtdError(`The parameter entity %${name}; is not declared before this point.`, narrow(site, `%${name};`), 'schema-undefined');
    if (this.open.has(name)) throw dtdError(`The parameter entity %${name}; refers to itself.`, site);
    if (this.open.size >= MAX_ENTITY_DEPTH) throw dtdError(`Entities are nested more than ${MAX_ENTITY_DEPTH} levels deep.`, site, 'too-deep');
    this.open.add(name);
    return entity;
  }

  private count(text: string, site: Site): string {
    this.expansion += text.length + REFERENCE_WEIGHT;
    if (this.expansion <= MAX_ENTITY_EXPANSION) return text;
    const { message, code } = expansionError().problem;
    throw dtdError(message, site, code);
  }
}

/** The part of a site that holds `written`, if there is just one. What came from a parameter entity is not to be seen there. */
export function narrow(site: Site, written: string): Site {
  const text = site.source.text.slice(site.start, site.end);
  const index = text.indexOf(written);
  if (!written || index < 0 || index !== text.lastIndexOf(written)) return site;
  return { source: site.source, start: site.start + index, end: site.start + index + written.length };
}

function placeOf({ source, start, end }: Site): Place {
  return new LineIndex(source.text).place(start, end);
}

function skip(text: string, position: number): number {
  SKIPPED.lastIndex = position;
  SKIPPED.test(text);
  return SKIPPED.lastIndex;
}

function skipSection(text: string, position: number, site: Site): number {
  SECTION_MARK.lastIndex = position;
  for (let depth = 1; depth > 0; ) {
    const mark = SECTION_MARK.exec(text);
    if (!mark) throw unclosedSectionError(site);
    depth += mark[0] === '<![' ? 1 : -1;
  }
  return SECTION_MARK.lastIndex;
}

function unclosedSectionError(site: Site): UptagError {
  return dtdError('This conditional section is never closed with "]]>".', site);
}

function unreadableError(text: string, position: number, siteOf: (start: number, end: number) => Site): UptagError {
  const [found] = matchAt(/<!--|\S{1,30}/y, text, position) as RegExpExecArray;
  const site = siteOf(position, position + found.length);
  if (found === '<!--') return dtdError('This comment is never closed with "-->".', site);
  if (/^<!(ENTITY|ELEMENT|ATTLIST|NOTATION)$/.test(found)) return dtdError('This declaration lacks its ">" or a quotation mark.', site);
  return dtdError(`Found "${found}" where a DTD has <!ELEMENT, <!ATTLIST, <!ENTITY, <!NOTATION or a comment.`, site);
}
