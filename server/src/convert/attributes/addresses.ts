/** How the examples write a link to another file of the collection. */
export interface LinkHabits {
  /** They keep the address of the source file. */
  keeps: boolean;
  /** The ending that they give it instead. */
  extension?: string;
}

const FILE_LINK = /^(?![a-z][a-z\d+.-]*:|[#/])([^#?]*)(\.(?:x?html?|docx|pdf|txt))(#.*)?$/i;

export function isFileLink(address: string): boolean {
  return FILE_LINK.test(address);
}

export function isWebLink(address: string): boolean {
  return /^[a-z][a-z\d+.-]+:/i.test(address);
}

/** Generators flatten DITA's `topic/element` fragments to `topic__element`. */
export function withExtension(address: string, extension: string): string {
  return address.replace(FILE_LINK, (_, stem: string, _ending, fragment: string = '') => stem + extension + fragment.replace('__', '/'));
}

/** Whether an attribute of an example points where a link or an image of its source does, though it may be written otherwise. */
export function isSameAddress(value: string, address: string): boolean {
  if (value === address || `mailto:${value}` === address) return true;
  if (address.startsWith('#')) return !isWebLink(value) && lastName(value) === lastName(address);
  return !isWebLink(address) && stem(address) !== '' && stem(value) === stem(address);
}

export function extensionOf(address: string): string | undefined {
  return /\.[a-z]+(?=#|$)/i.exec(address)?.[0];
}

function lastName(address: string): string {
  return address.replace(/^.*(#|\/|__)/, '');
}

function stem(address: string): string {
  return address.replace(/#.*/, '').replace(/^.*\//, '').replace(/\.[a-z]{2,5}$/i, '');
}
