import { BOLD, ITALIC, MONOSPACE, SMALL_CAPS, STRIKE, SUBSCRIPT, SUPERSCRIPT, UNDERLINE } from '../../document/source';
import { localName, type XmlElement } from '../../document/xml';

function byName<T>(rows: [names: string, value: T][]): ReadonlyMap<string, T> {
  return new Map(rows.flatMap(([names, value]) => names.split(' ').map((name) => [name, value] as const)));
}

/** The HTML tags for names that mean the same in most vocabularies, so that what is learned from one format serves XML too. */
const BLOCK_TAGS = byName([
  ['p para simpara paragraph shortdesc', 'p'],
  ['ul itemizedlist list simplelist sl choices', 'ul'],
  ['ol orderedlist procedure steps substeps', 'ol'],
  ['li listitem list-item item member sli step substep choice', 'li'],
  ['dl variablelist def-list', 'dl'],
  ['dt', 'dt'],
  ['dd', 'dd'],
  ['pre programlisting screen literallayout codeblock preformat msgblock eg', 'pre'],
  ['blockquote disp-quote lq', 'blockquote'],
  ['figure fig informalfigure', 'figure'],
  // The document model gives these tags a meaning that the names alone do not have.
  ['body note textbox table informaltable thead tbody tfoot tr td th caption', 'div'],
]);

const TEXT_FLAGS = byName([
  ['b bold strong', BOLD],
  ['i italic em emphasis', ITALIC],
  ['u underline', UNDERLINE],
  ['tt code codeph literal monospace', MONOSPACE],
  ['sup superscript', SUPERSCRIPT],
  ['sub subscript', SUBSCRIPT],
  ['s strike line-through', STRIKE],
  ['sc smallcaps', SMALL_CAPS],
]);

export const TITLE = /^(title|head|heading)$/;
export const FOOTNOTE = /^(footnote|fn)$/;
export const LINE_BREAK = /^(br|lb|break|sbr)$/;
/** A title in one of these is a caption. */
export const TITLED_OBJECT = /fig|table|example|list|procedure|note|warning|caution|tip|important|sidebar|caption/;
/** These stand between a title and what it is the title of. */
export const TITLE_WRAPPER = /info$|^title-group$/;

export function nameOf({ name }: XmlElement): string {
  return localName(name).toLowerCase();
}

export function blockTag(element: XmlElement): string | undefined {
  const tag = BLOCK_TAGS.get(nameOf(element));
  const kind = element.attributes['list-type'] ?? element.attributes.type ?? element.attributes.rend ?? '';
  return tag === 'ul' && /^(order|number|alpha|roman)/.test(kind) ? 'ol' : tag;
}

export function textFlags(element: XmlElement): number {
  const { role, rend } = element.attributes;
  return TEXT_FLAGS.get(role ?? rend ?? '') ?? TEXT_FLAGS.get(nameOf(element)) ?? 0;
}

export function isFormatting(element: XmlElement): boolean {
  return TEXT_FLAGS.has(nameOf(element));
}

export function linkOf({ attributes }: XmlElement): string | undefined {
  const id = attributes.linkend ?? attributes.rid ?? attributes.idref;
  return id ? `#${id.trim().split(/\s/)[0]}` : (attributes.href ?? attributes['xlink:href'] ?? attributes.url ?? attributes.target);
}

export function imageAddress(element: XmlElement): string | undefined {
  return /image|img|graphic/.test(nameOf(element)) ? (element.attributes.fileref ?? element.attributes.src ?? linkOf(element)) : undefined;
}
