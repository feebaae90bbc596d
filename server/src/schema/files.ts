import path from 'node:path';
import { decodeText } from '../document/decode';
import { type Place, UptagError } from '../document/problem';
import type { Resolver } from '../document/resolver';
import { Catalogs, type ExternalId, localFile } from './catalog';

export interface LoadOptions {
  resolver: Resolver;
  /** Absolute paths of OASIS XML catalogs. They come before all else. */
  catalogs?: readonly string[];
}

export interface SchemaFile {
  /** An absolute path. */
  file: string;
  text: string;
}

const CATALOG_NAMES = ['catalog.xml', 'catalog-dita.xml'];
const SYSTEM_CATALOG = '/etc/xml/catalog';

/**
 * Finds and reads the files of one schema, and never goes to the network. A name is tried in the catalogs that the user
 * named, then as a path, then in the catalogs that lie beside or above the files, and last in those of the system.
 */
export class SchemaFiles {
  private readonly contents = new Map<string, Uint8Array | undefined>();
  private readonly catalogs: Catalogs;

  /** `near` holds further files, beside or above which a catalog may lie. */
  constructor(private readonly options: LoadOptions, private readonly near: readonly string[] = []) {
    this.catalogs = new Catalogs({ read: (file) => this.bytesOf(file) });
    for (const catalog of options.catalogs ?? []) this.catalogs.check(catalog);
  }

  /** Every file that was read, catalogs included. */
  get files(): string[] {
    return [...this.contents.keys()].filter((file) => this.contents.get(file));
  }

  /** Whether the file was read, or looked for in vain. */
  wasAskedFor(file: string): boolean {
    return this.contents.has(file);
  }

  /** Reads the entry file of a schema. */
  read(file: string): SchemaFile {
    const bytes = this.bytesOf(file);
    if (!bytes) throw new UptagError('schema-missing', 'The schema was not found.', file);
    try {
      return { file, text: decodeText(bytes, file) };
    } catch (error) {
      if (!(error instanceof UptagError)) throw error;
      // The usual advice, to give --encoding, is for sources.
      const advice = 'Save it as UTF-8, or name its encoding in a first line such as <?xml version="1.0" encoding="windows-1252"?>.';
      throw new UptagError(error.problem.code, `The file is not UTF-8 and names no other encoding. ${advice}`, file);
    }
  }

  /** Reads the file that `from` names. If there is none, the error stands in `from`, at the place that `where` gives. */
  open(id: ExternalId, from: string, where?: () => Place | undefined): SchemaFile {
    const file = this.find(id, from);
    if (!file) throw notFoundError(id, from, where?.());
    return this.read(file);
  }

  /** The path of the existing file that `from` names. */
  find(id: ExternalId, from: string): string | undefined {
    const existing = (address: string | undefined) => {
      const file = address ? localFile(address, from) : undefined;
      return file && this.bytesOf(file) ? file : undefined;
    };
    return (
      existing(this.catalogs.resolve(this.options.catalogs ?? [], id)) ??
      existing(id.address) ??
      existing(this.catalogs.resolve(catalogsAround([from, ...this.near]), id)) ??
      existing(this.catalogs.resolve(systemCatalogs(), id))
    );
  }

  private bytesOf(file: string): Uint8Array | undefined {
    if (!this.contents.has(file)) this.contents.set(file, this.options.resolver.read(file));
    return this.contents.get(file);
  }
}

export function notFoundError({ address = '', publicId }: ExternalId, from: string, place?: Place): UptagError {
  const named = publicId ? `"${address}" (${publicId})` : `"${address}"`;
  const file = localFile(address, from);
  if (file) {
    const message = `${named} was not found, neither at ${file} nor through a catalog. Put the file there, or map it in an XML catalog.`;
    return new UptagError('schema-missing', message, from, place);
  }
  const entry = `<system systemId="${address}" uri="local/copy/${path.posix.basename(address)}"/>`;
  const message =
    `${named} is not a local file, and Uptag never goes to the network. Save a copy, and map the address to it in an XML catalog: ` +
    `<catalog xmlns="urn:oasis:names:tc:entity:xmlns:xml:catalog">${entry}</catalog>. ` +
    'Save that as catalog.xml in this folder or one above, or name it under "catalogs" in uptag.json or with --catalog.';
  return new UptagError('schema-remote', message, from, place);
}

function catalogsAround(files: readonly string[]): string[] {
  const folders = new Set<string>();
  for (const file of files) {
    for (let folder = path.dirname(file); !folders.has(folder); folder = path.dirname(folder)) folders.add(folder);
  }
  return [...folders].flatMap((folder) => CATALOG_NAMES.map((name) => path.join(folder, name)));
}

/** As libxml2 has it: the variable stands in for the system's catalog. */
function systemCatalogs(): string[] {
  const addresses = process.env.XML_CATALOG_FILES?.match(/\S+/g) ?? [SYSTEM_CATALOG];
  return addresses.flatMap((address) => localFile(address, path.resolve('catalog')) ?? []);
}
