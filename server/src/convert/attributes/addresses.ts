const FILE_LINK = /^(?![a-z][a-z\d+.-]*:|[#/])([^#?]*)(\.(?:x?html?|docx|pdf|txt))(#.*)?$/i;
const WRITTEN_ADDRESS = /^(?:([a-z][a-z\d+.-]+:\/\/|mailto:)|(www\.)|[^\s@]+@)\S+$/i;
/** Brackets may only enclose the host. */
const NOT_IN_URI = /[\s<>"{}|\\^`]|%(?![\da-f]{2})|#(?<=#.*#)|[[\]](?<!\/\/\[([\da-f:.]*\])?)/gi;

/** A link leads into its own document, to a file near it, or to the web. */
export type LinkKind = 'anchor' | 'file' | 'web';

export function kindOfLink(address: string): LinkKind {
  return address.startsWith('#') ? 'anchor' : isWebLink(address) ? 'web' : 'file';
}

/** The address that a text spells out, if it is one. */
export function addressIn(text: string): string | undefined {
  const [whole, scheme, web] = WRITTEN_ADDRESS.exec(text) ?? [];
  return whole && (scheme ? text : `${web ? 'http://' : 'mailto:'}${text}`);
}

export function asUri(address: string): string {
  return address.replace(NOT_IN_URI, (character) => encodeURIComponent(character));
}

export function isFileLink(address: string): boolean {
  return FILE_LINK.test(address);
}

function isWebLink(address: string): boolean {
  return /^[a-z][a-z\d+.-]+:/i.test(address);
}

/** Gives a link to a file the ending that the examples give it. Generators flatten DITA's `topic/element` to `topic__element`. */
export function withLearnedEnding(address: string, endings: ReadonlyMap<string, string>): string {
  const [, name, ending = '', fragment = ''] = FILE_LINK.exec(address) ?? [];
  return endings.has(ending) ? name + endings.get(ending) + fragment.replace('__', '/') : address;
}

/** Whether an attribute of an example points where a link or an image of its source does, though it may be written otherwise. */
export function isSameAddress(value: string, address: string): boolean {
  if (value === address || `mailto:${value}` === address) return true;
  if (address.startsWith('#')) return !isWebLink(value) && lastName(value) === lastName(address);
  return !isWebLink(address) && stem(address) !== '' && stem(value) === stem(address);
}

/** Equal for the addresses of one file, whatever their folders and endings. */
export function stem(address: string): string {
  return address.replace(/#.*/, '').replace(/^.*\//, '').replace(/\.[a-z]{2,5}$/i, '');
}

export function extensionOf(address: string): string | undefined {
  return /\.[a-z]+(?=#|$)/i.exec(address)?.[0];
}

function lastName(address: string): string {
  return address.replace(/^.*(#|\/|__)/, '');
}
