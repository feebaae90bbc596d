import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { MAX_MARKUP_BYTES } from '../../document/limits';
import { UptagError } from '../../document/problem';
import type { XmlElement } from '../../document/xml';
import { children, damaged, parseMarkup } from './markup';
import { listZip, type ZipEntry } from './zip';

export interface Relationship {
  /** The last step of the type's address: `styles`, `image`. */
  type: string;
  /** The path of a part or, if external, an address. */
  target: string;
  external: boolean;
}

/** The parts of a .docx and their relationships (ECMA-376 part 2). A part is inflated only when it is asked for. */
export class Package {
  private readonly entries: Map<string, ZipEntry>;
  private readonly relationshipsByPart = new Map<string, Map<string, Relationship>>();
  private readonly media = new Map<string, Uint8Array | undefined>();
  /** Images hardly compress, so a large file may hold more of them than the limit for markup allows. */
  private readonly allowance: { markup: number; media: number };

  /** A package that is embedded in another shares the `outer` one's limits. */
  constructor(content: Uint8Array, readonly file: string, outer?: Package) {
    this.allowance = outer?.allowance ?? { markup: MAX_MARKUP_BYTES, media: MAX_MARKUP_BYTES + 4 * content.length };
    try {
      this.entries = listZip(content);
    } catch {
      throw notAnArchive(Buffer.from(content.buffer, content.byteOffset, content.byteLength), file);
    }
    // Refused at once, not after the parts that fit have been read.
    const declared = [...this.entries].reduce((sum, [path, { size }]) => (/\.(xml|rels)$/.test(path) ? sum + size : sum), 0);
    if (declared > this.allowance.markup) throw tooLarge(file, 'markup');
  }

  /** Those of the package itself are under the empty path. */
  relationships(part: string): Map<string, Relationship> {
    let found = this.relationshipsByPart.get(part);
    if (found) return found;
    const { dir, base } = posix.parse(part);
    found = new Map();
    for (const { attributes } of children(this.xml(posix.join(dir, '_rels', `${base}.rels`)), 'Relationship')) {
      const { Id, Type = '', Target = '' } = attributes;
      const external = attributes.TargetMode === 'External';
      const target = external || Target.startsWith('#') ? Target : posix.resolve('/', dir, Target.replaceAll('\\', '/')).slice(1);
      found.set(Id, { type: Type.slice(Type.lastIndexOf('/') + 1), target, external });
    }
    this.relationshipsByPart.set(part, found);
    return found;
  }

  /** The paths of the parts of one type that a part refers to. */
  related(part: string, type: string): string[] {
    return [...this.relationships(part).values()].filter((other) => other.type === type && !other.external).map(({ target }) => target);
  }

  xml(part: string | undefined, onBlock?: (block: XmlElement) => void): XmlElement | undefined {
    const text = this.text(part);
    return part && text ? parseMarkup(text, part, this.file, onBlock) : undefined;
  }

  /** A part is in UTF-8 or UTF-16 (part 2, 6.2.5). */
  text(part: string | undefined): string | undefined {
    const bytes = part === undefined ? undefined : this.inflate(part, 'markup');
    return bytes && new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : bytes[0] === 0xfe ? 'utf-16be' : 'utf-8').decode(bytes);
  }

  image(part: string): Uint8Array | undefined {
    if (!this.media.has(part)) this.media.set(part, this.inflate(part, 'media'));
    return this.media.get(part);
  }

  inflate(part: string, kind: 'markup' | 'media'): Uint8Array | undefined {
    const entry = this.entries.get(part.toLowerCase()) ?? this.entries.get(unescape(part).toLowerCase());
    if (!entry) return undefined;
    this.allowance[kind] -= entry.size;
    if (this.allowance[kind] < 0) throw tooLarge(this.file, kind);
    try {
      return entry.inflate();
    } catch {
      throw damaged(this.file, `${part} cannot be unzipped, or is larger than it claims`);
    }
  }
}

function tooLarge(file: string, kind: string): UptagError {
  const message = `Unzipped, it holds more than ${MAX_MARKUP_BYTES / 1e6} MB of ${kind}. If it is a real document, split it into smaller ones.`;
  return new UptagError('too-large', message, file);
}

function notAnArchive(bytes: Buffer, file: string): UptagError {
  if (bytes.toString('latin1', 0, 2) === 'PK') return damaged(file, 'it is cut short');
  if (bytes.includes('EncryptedPackage', 0, 'utf16le')) {
    return new UptagError('encrypted-file', 'This Word file is encrypted. Open it in Word, remove its password and save it again.', file);
  }
  return new UptagError('unsupported-format', 'Despite its name, this is not a .docx file. Open it in Word and save it as .docx.', file);
}
