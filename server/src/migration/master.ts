import path from 'node:path';
import type { Conversion } from '../convert/conversion';
import { XML_DECLARATION } from '../convert/serialize';
import { isNamespaceDeclaration } from '../document/parse-xml';
import { UptagError } from '../document/problem';
import { escapeAttribute, escapeText, localName } from '../document/xml';
import { fillBefore, fillToEnd } from '../schema/fill';
import type { ContentState, Edge, ElementType, Schema } from '../schema/model';
import type { Draft, Drafter } from './drafting';
import { GATHERING_ROOT, XINCLUDE } from './includes';
import { addressFrom, baseName } from './paths';
import { mapOf } from './plan';
import type { Output } from './results';

/** A converted part, as its master needs it. */
interface Entry {
  file: string;
  level: number;
  conversion: Pick<Conversion, 'schema' | 'root'>;
}

/** What ties the parts of a split source together: a DITA map, or else a document that includes them. */
export function masterOf(drafter: Drafter, { file: source, source: document, result, pieces }: Draft): Output & { schema?: Schema } {
  const title = (pieces[0].level === 0 && pieces[0].title) || document.title || baseName(source);
  if (isDita(drafter.schemas)) return { file: mapOf(result), xml: ditaMap(mapOf(result), title, pieces), images: [] };
  return { file: result, xml: includingMaster(drafter, result, title, pieces), images: [], schema: pieces[0].conversion.schema };
}

/** DITA marks each kind of topic by the default of its `class` attribute. */
function isDita(schemas: readonly Schema[]): boolean {
  const isTopic = (type: ElementType) => type.attributes.get('class')?.preset?.includes(' topic/topic ');
  return schemas.some(({ types }) => types.some(isTopic));
}

/** The parts nest as their headings did. */
function ditaMap(file: string, title: string, entries: readonly Entry[]): string {
  const lines: string[] = [];
  const open: number[] = [];
  const indent = () => '  '.repeat(open.length + 1);
  entries.forEach((entry, index) => {
    const next = entries[index + 1]?.level ?? 0;
    const isParent = entry.level > 0 && next > entry.level;
    lines.push(`${indent()}<topicref href="${href(file, entry)}" format="dita"${isParent ? '' : '/'}>`);
    if (isParent) open.push(entry.level);
    while (open.length > 0 && open[open.length - 1] >= next) {
      open.pop();
      lines.push(`${indent()}</topicref>`);
    }
  });
  const doctype = '<!DOCTYPE map PUBLIC "-//OASIS//DTD DITA Map//EN" "map.dtd">\n';
  return `${XML_DECLARATION}${doctype}<map>\n  <title>${escapeText(title)}</title>\n${lines.join('\n')}\n</map>\n`;
}

/**
 * A document that includes the parts, under the root that takes them with the least filling.
 * Where the schema has none, the root is a plain `collection`, and only the parts are valid.
 */
function includingMaster(drafter: Drafter, file: string, title: string, entries: readonly Entry[]): string {
  const { schema } = entries[0].conversion;
  const names = entries.map(({ conversion }) => conversion.root.name);
  const fits = schema.roots.flatMap((type) => {
    const rows = type.mixed ? undefined : rowsFor(type.start, names);
    return rows ? { type, rows, cost: costOf(type, rows, names) } : [];
  });
  const best = fits.sort((a, b) => a.cost - b.cost).at(0);
  const rows = best?.rows ?? [];
  const lines = [...entries, undefined].flatMap((entry, index) => [
    ...(rows[index] ?? []).map((edge) => emptyElement(edge.type, title)),
    ...(entry ? [`<xi:include xmlns:xi="${XINCLUDE}" href="${href(file, entry)}"/>`] : []),
  ]);
  const body = lines.map((line) => `  ${line}\n`).join('');
  if (!best) return `${XML_DECLARATION}<${GATHERING_ROOT}>\n${body}</${GATHERING_ROOT}>\n`;

  const { name } = best.type;
  const reference = drafter.referenceTo(schema, name, file);
  const isShared = (key: string) => isNamespaceDeclaration(key) || (key === 'version' && best.type.attributes.has(key));
  const shared = Object.fromEntries(Object.entries(entries[0].conversion.root.attributes).filter(([key]) => isShared(key)));
  const attributes = attributesOf(best.type, { ...shared, ...reference.attributes });
  const prolog = reference.prolog && `${reference.prolog}\n`;
  return `${XML_DECLARATION}${prolog}<${name}${attributes}>\n${body}</${name}>\n`;
}

/** The empty elements that must come before each part, and after the last. A title is put in wherever one may stand first. */
function rowsFor(start: ContentState, names: readonly string[]): Edge[][] | undefined {
  const title = start.edges.find(({ type }) => isTitle(type));
  const rows: Edge[][] = [];
  let state = title?.to ?? start;
  for (const name of names) {
    const [way] = fillBefore(state, name);
    if (!way) return undefined;
    rows.push(way.fill);
    state = way.edge.to;
  }
  const rest = fillToEnd(state);
  if (title) rows[0] = [title, ...rows[0]];
  return rest && [...rows, rest];
}

/** Among roots that need equally little filling, one that is named like a whole work, or like the parts, reads best. */
function costOf(type: ElementType, rows: readonly Edge[][], names: readonly string[]): number {
  const fills = rows.flat().filter((edge) => !isTitle(edge.type)).length;
  const isNamedLikeWhole = /book|set|collection|corpus|article/i.test(type.name) || names.includes(type.name);
  return 4 * fills + type.missingAttributes({}).length + (isNamedLikeWhole ? 0 : 2) + type.name.length / 100;
}

function isTitle(type: ElementType): boolean {
  return type.mixed && /^(title|head)$/i.test(localName(type.name));
}

function emptyElement(type: ElementType, title: string): string {
  const fill = fillToEnd(type.start);
  if (!fill) throw new UptagError('no-master', `The schema allows no empty <${type.name}>, which the master document would need.`);
  const content = isTitle(type) ? escapeText(title) : fill.map((edge) => emptyElement(edge.type, title)).join('');
  return `<${type.name}${attributesOf(type, {})}${content ? `>${content}</${type.name}>` : '/>'}`;
}

/** Those that are given, and the further ones that the type requires. */
function attributesOf(type: ElementType, given: Record<string, string>): string {
  const valueOf = ({ value, preset }: ReturnType<ElementType['missingAttributes']>[number]) =>
    preset ?? (value.kind === 'id' ? `master-${localName(type.name)}` : (value.blank ?? ''));
  const required = type.missingAttributes(given).map((attribute) => [attribute.name, valueOf(attribute)]);
  return [...Object.entries(given), ...required].map(([name, value]) => ` ${name}="${escapeAttribute(value)}"`).join('');
}

function href(master: string, { file }: Entry): string {
  return escapeAttribute(addressFrom(path.dirname(master), file));
}
