/** An XML element, parsed or made. Comments and processing instructions are not in the tree. */
export interface XmlElement {
  /** As written, with its prefix. */
  name: string;
  namespace?: string;
  /** By name as written, namespace declarations included. */
  attributes: Record<string, string>;
  /** Adjacent text is one string, with entities and CDATA resolved. */
  children: XmlNode[];
}

export type XmlNode = XmlElement | string;

export function textOf(node: XmlNode): string {
  return typeof node === 'string' ? node : node.children.map(textOf).join('');
}

export function childElements<T extends XmlElement>(element: { children: (T | string)[] }): T[] {
  return element.children.filter((child) => typeof child !== 'string');
}

export function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

// eslint-disable-next-line no-control-regex -- these are the characters that XML 1.0 forbids
const UNWRITABLE = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff\p{Surrogate}]/gu;
const ESCAPES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;', '\t': '&#9;', '\n': '&#10;', '\r': '&#13;' };

/** Characters that XML cannot hold become spaces, so that the words beside them stay apart. */
export function escapeText(text: string): string {
  return text.replace(UNWRITABLE, ' ').replace(/[&<>\r]/g, (character) => ESCAPES[character]);
}

export function escapeAttribute(value: string): string {
  return escapeText(value).replace(/["\t\n]/g, (character) => ESCAPES[character]);
}
