import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { decodeText } from '../document/decode';
import { parseXml } from '../document/parse-xml';
import { UptagError } from '../document/problem';
import type { Resolver } from '../document/resolver';
import { childElements, localName, type XmlElement } from '../document/xml';

/** How one file names another. */
export interface ExternalId {
  /** A system identifier, schema location or href, as it is written. */
  address?: string;
  publicId?: string;
}

/** Looks names up in OASIS XML catalogs (version 1.1, section 7). Catalog files are read when they are first needed. */
export class Catalogs {
  private readonly entries = new Map<string, Entry[]>();

  constructor(private readonly resolver: Resolver) {}

  /** The URL that the catalogs give. An address is tried as a system identifier, then as a URI. */
  resolve(catalogs: readonly string[], { address, publicId }: ExternalId): string | undefined {
    const query = { system: address && normalAddress(address), public: publicId && normalPublicId(publicId) };
    return this.search(catalogs, query, new Set()) ?? this.search(catalogs, { uri: query.system }, new Set());
  }

  /** Throws if a catalog is missing or broken. Lookups pass over such a one, as section 8 asks. */
  check(file: string): void {
    if (!this.entries.get(file)?.length) this.entries.set(file, this.read(file));
  }

  private search(catalogs: readonly string[], query: Query, visited: Set<string>): string | undefined {
    for (const file of catalogs) {
      if (visited.has(file)) continue;
      visited.add(file);
      const entries = this.entriesOf(file);
      for (const space of ['system', 'public', 'uri'] as const) {
        const name = query[space];
        if (!name) continue;
        const matches = entries
          .filter((entry) => entry.space === space && (entry.overSystem || !query.system || space !== 'public') && matchesName(entry, name))
          .sort((a, b) => ACTIONS.indexOf(a.action) - ACTIONS.indexOf(b.action) || b.key.length - a.key.length);
        const [best] = matches;
        if (best?.action === 'delegate') return this.search(localFiles(matches), { [space]: name }, new Set(visited));
        if (best) return best.action === 'rewrite' ? best.target + name.slice(best.key.length) : best.target;
      }
      const found = this.search(localFiles(entries.filter((entry) => entry.action === 'next')), query, visited);
      if (found) return found;
    }
    return undefined;
  }

  private entriesOf(file: string): Entry[] {
    try {
      if (!this.entries.has(file)) this.check(file);
    } catch (error) {
      if (!(error instanceof UptagError)) throw error;
      this.entries.set(file, []);
    }
    return this.entries.get(file) as Entry[];
  }

  private read(file: string): Entry[] {
    const bytes = this.resolver.read(file);
    if (!bytes) throw new UptagError('catalog', 'The catalog was not found.', file);
    const { root } = parseXml(decodeText(bytes, file), { file });
    if (localName(root.name) !== 'catalog') throw new UptagError('catalog', `This is no XML catalog: its root is <${root.name}>.`, file);
    return entriesIn(root, pathToFileURL(file).href, true);
  }
}

/** The file that an address names, seen from another file. Undefined for the address of anything but a local file. */
export function localFile(address: string, from: string): string | undefined {
  // A drive letter would pass for a scheme.
  if (/^[a-z]:[\\/]/i.test(address)) return path.resolve(address);
  try {
    const url = new URL(address.replace(/%(?![\da-f]{2})/gi, '%25'), pathToFileURL(from));
    // On Windows, a file on another host is a network request.
    return url.protocol === 'file:' && (!url.host || url.host === pathToFileURL(from).host) ? fileURLToPath(url) : undefined;
  } catch {
    return undefined;
  }
}

type Query = { system?: string; public?: string; uri?: string };

/** In order of precedence. */
const ACTIONS = ['exact', 'rewrite', 'suffix', 'delegate', 'next'] as const;

interface Entry {
  space?: keyof Query;
  action: (typeof ACTIONS)[number];
  key: string;
  target: string;
  /** prefer="public": the entry holds even where a system identifier is given. */
  overSystem: boolean;
}

const ENTRY_KINDS = new Map<string, [Entry['space'], Entry['action'], key: string, target: string]>([
  ['public', ['public', 'exact', 'publicId', 'uri']],
  ['delegatePublic', ['public', 'delegate', 'publicIdStartString', 'catalog']],
  ['system', ['system', 'exact', 'systemId', 'uri']],
  ['rewriteSystem', ['system', 'rewrite', 'systemIdStartString', 'rewritePrefix']],
  ['systemSuffix', ['system', 'suffix', 'systemIdSuffix', 'uri']],
  ['delegateSystem', ['system', 'delegate', 'systemIdStartString', 'catalog']],
  ['uri', ['uri', 'exact', 'name', 'uri']],
  ['rewriteURI', ['uri', 'rewrite', 'uriStartString', 'rewritePrefix']],
  ['uriSuffix', ['uri', 'suffix', 'uriSuffix', 'uri']],
  ['delegateURI', ['uri', 'delegate', 'uriStartString', 'catalog']],
  ['nextCatalog', [undefined, 'next', '', 'catalog']],
]);

function entriesIn(element: XmlElement, outerBase: string, outerPrefersPublic: boolean): Entry[] {
  const { attributes } = element;
  const base = absolute(attributes['xml:base'] ?? '', outerBase);
  const overSystem = attributes.prefer ? attributes.prefer === 'public' : outerPrefersPublic;
  const kind = ENTRY_KINDS.get(localName(element.name));
  if (!kind) return childElements(element).flatMap((child) => entriesIn(child, base, overSystem));
  const [space, action, keyName, targetName] = kind;
  if (attributes[targetName] === undefined || (space && !attributes[keyName])) return [];
  const key = (space === 'public' ? normalPublicId : normalAddress)(attributes[keyName] ?? '');
  return [{ space, action, key, target: absolute(attributes[targetName], base), overSystem }];
}

function absolute(address: string, base: string): string {
  return URL.canParse(address, base) ? new URL(address, base).href : address;
}

function matchesName({ action, key }: Entry, name: string): boolean {
  return action === 'exact' ? name === key : action === 'suffix' ? name.endsWith(key) : name.startsWith(key);
}

function localFiles(entries: Entry[]): string[] {
  return entries.flatMap((entry) => localFile(entry.target, path.resolve('/')) ?? []);
}

function normalPublicId(id: string): string {
  return id.trim().replace(/\s+/g, ' ');
}

function normalAddress(address: string): string {
  return address.replace(/[^!-~]+|["<>\\^`{|}]/gu, encodeURI);
}
