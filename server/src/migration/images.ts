import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Problem } from '../document/problem';
import type { Image, SourceDocument } from '../document/source';
import { localFile } from '../schema/catalog';
import { isWithin } from './files';
import { addressFrom, folded, statOf } from './paths';
import { imageFolderOf } from './plan';

/** An image beside a result: embedded in the source, or copied from a file. */
export type ImageFile = { file: string; address: string } & ({ data: Uint8Array } | { from: string });

/** Gives each image of a source a file in the result's own folder of images. The names do not depend on which images are kept. */
export class Images {
  private readonly files = new Map<string, ImageFile>();
  private readonly names = new Set<string>();
  private readonly absent = new Set<string>();
  private readonly folder: string;
  /** The linked files that were looked for. */
  readonly sought = new Set<string>();

  constructor(
    document: SourceDocument,
    private readonly source: string,
    private readonly result: string,
    private readonly bounds: readonly string[],
  ) {
    this.folder = imageFolderOf(result);
    for (const { runs } of document.leaves) for (const { object } of runs) if (object?.kind === 'image') this.add(object);
  }

  addressOf(image: Image): string {
    return this.files.get(image.address)?.address ?? image.address;
  }

  /** Undefined for one that is missing, on the web or out of bounds. */
  bytesOf(image: Image): Uint8Array | undefined {
    const found = this.files.get(image.address);
    return found && dataOf(found);
  }

  /** Those that the XML links to, and a warning of the ones that it links to in vain. */
  usedIn(xml: string): { used: ImageFile[]; problems: Problem[] } {
    const files = [...new Set(this.files.values())];
    const written = addressesIn(xml, [...files.map(({ address }) => address), ...this.absent]);
    return { used: files.filter(({ address }) => written.has(address)), problems: this.warnOf([...this.absent].filter((address) => written.has(address))) };
  }

  private warnOf([first, ...others]: string[]): Problem[] {
    if (!first) return [];
    const subject = others.length > 0 ? `The image "${first}" and ${others.length} more were` : `The image "${first}" was`;
    const message = `${subject} not found in the source's folder or the migration. The result keeps the address as it is.`;
    return [{ code: 'image-not-copied', severity: 'warning', message, file: this.source }];
  }

  private add({ address, data }: Image): void {
    if (this.files.has(address) || this.absent.has(address)) return;
    if (data) {
      this.files.set(address, { ...this.newFile(address), data });
      return;
    }
    const from = localFile(address, this.source);
    if (!from) return;
    // A page could otherwise have .git/config or .env published with the results.
    const hidden = path.relative(path.dirname(this.source), from).split(path.sep).some((name) => /^\.[^.]/.test(name));
    const allowed = !hidden && isWithin(from, this.bounds);
    if (allowed) this.sought.add(from);
    if (allowed && statOf(from)?.isFile()) this.files.set(address, { ...this.newFile(from), from });
    else this.absent.add(address);
  }

  private newFile(original: string): { file: string; address: string } {
    const plain = (original.split(/[\\/]/).pop() as string).replace(/[^\p{L}\p{N}\p{M}._-]+/gu, '_').replace(/^\.+|\.+$/g, '');
    const { name: stem, ext } = path.parse(plain.slice(-80) || 'image');
    let name = stem + ext;
    for (let count = 2; this.names.has(folded(name)); count++) name = `${stem}-${count}${ext}`;
    this.names.add(folded(name));
    const file = path.join(this.folder, name);
    return { file, address: addressFrom(path.dirname(this.result), file) };
  }
}

export function dataOf(image: ImageFile): Uint8Array {
  return 'data' in image ? image.data : readFileSync(image.from);
}

/** The attribute values and whole texts that begin as one of the addresses does. A schema may put an address in either. */
function addressesIn(xml: string, addresses: readonly string[]): Set<string> {
  if (addresses.length === 0) return new Set();
  const starts = [...new Set(addresses.map((address) => `\\u${address.charCodeAt(0).toString(16).padStart(4, '0')}`))].join('');
  const values = new RegExp(`="([${starts}][^"<]*)"|>([${starts}][^<>]{0,500})(?=</)`, 'g');
  return new Set(Array.from(xml.matchAll(values), (match) => match[1] ?? match[2]));
}
