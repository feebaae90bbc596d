const FILE_LINK = /^(?![a-z][a-z\d+.-]*:|[#/])([^#?]*)(\.(?:x?html?|docx|pdf|txt))(#.*)?$/i;

export function isFileLink(address: string): boolean {
  return FILE_LINK.test(address);
}

export function isWebLink(address: string): boolean {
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

export function extensionOf(address: string): string | undefined {
  return /\.[a-z]+(?=#|$)/i.exec(address)?.[0];
}

function lastName(address: string): string {
  return address.replace(/^.*(#|\/|__)/, '');
}

function stem(address: string): string {
  return address.replace(/#.*/, '').replace(/^.*\//, '').replace(/\.[a-z]{2,5}$/i, '');
}
