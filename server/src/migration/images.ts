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

  /** Those that the XML links to. */
  usedIn(xml: string): ImageFile[] {
    if (this.files.size === 0) return [];
    const values = valuesIn(xml);
    return [...new Set(this.files.values())].filter(({ address }) => values.has(address));
  }

  problemsIn(xml: string): Problem[] {
    const values = this.absent.size > 0 ? valuesIn(xml) : new Set();
    const [first, ...others] = [...this.absent].filter((address) => values.has(address));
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

/** Attribute values and whole texts, since a schema may put an address in either. */
function valuesIn(xml: string): Set<string> {
  return new Set(Array.from(xml.matchAll(/="([^"<]*)"|>([^<>]{1,500})(?=<\/)/g), (match) => match[1] ?? match[2]));
}
