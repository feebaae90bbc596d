import { dirname, resolve } from 'node:path';

/** Where a link leads, without Google's redirection and without the escapes in the name of an anchor. */
export function linkTarget(href: string): string {
  const address = href.trim().replace(/[\t\r\n]/g, '');
  if (address.startsWith('#')) return unescapeAddress(address);
  const query = /^https?:\/\/(?:www\.)?google\.com\/url\?(.*)/.exec(address)?.[1];
  const wrapped = query && /(?:^|&)(?:q|url)=([^&]+)/.exec(query)?.[1];
  return wrapped ? unescapeAddress(wrapped) : address;
}

/** The file that a relative address names. Undefined for any other address. */
export function linkedFile(address: string, base: string): string | undefined {
  if (!address || /^([a-z][\w+.-]*:|[/\\])/i.test(address)) return undefined;
  return resolve(dirname(base), unescapeAddress(address.replace(/[?#].*/, '')).replaceAll('\\', '/'));
}

/** Generators write a link within a page with the page's own file name. */
export function withinPage(address: string, page: string): string {
  const fragment = address.indexOf('#');
  return fragment > 0 && !address.includes('?') && linkedFile(address, page) === resolve(page) ? unescapeAddress(address.slice(fragment)) : address;
}

export function unescapeAddress(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    // A percent sign that escapes nothing means itself.
    return address;
  }
}
