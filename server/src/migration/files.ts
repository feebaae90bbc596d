import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { debuglog } from 'node:util';
import { decodeText } from '../document/decode';
import { MAX_MARKUP_BYTES } from '../document/limits';
import { type Problem, UptagError } from '../document/problem';
import type { Resolver } from '../document/resolver';
import { isInside, realPath, statOf } from './paths';

/** The files that something was made from, each with the hash that it had. A missing file has the hash ''. */
export type Dependencies = Map<string, string>;

/** A file younger than this may change again within one tick of its file system's clock. */
const SETTLED_MS = 2500;
const REMEMBERED_HASHES = 5000;

/** The disk, with the text of open editors laid over it. */
export class Files {
  private readonly hashes = new Map<string, { stamp: string; hash: string }>();

  constructor(public unsaved: ReadonlyMap<string, string> = new Map()) {}

  /** Undefined unless there is a regular file. An editor's text gets a byte order mark, which outranks the encoding that it declares. */
  bytes(file: string): Uint8Array | undefined {
    const text = this.unsaved.get(file);
    if (text !== undefined) return Buffer.from(`\ufeff${text}`);
    return statOf(file)?.isFile() ? readFileSync(file) : undefined;
  }

  /** What a reader takes: the editor's text, or the bytes. */
  content(file: string): Uint8Array | string {
    const text = this.unsaved.get(file);
    if (text !== undefined) return text;
    const stats = statOf(file);
    if (!stats?.isFile()) throw new UptagError('missing-file', stats ? 'This is not a regular file.' : 'There is no such file.', file);
    if (stats.size > MAX_MARKUP_BYTES && !/\.(docx|pdf)$/i.test(file)) {
      throw new UptagError('too-large', `The file is larger than ${MAX_MARKUP_BYTES / 1e6} MB. Divide it into smaller files.`, file);
    }
    return readFileSync(file);
  }

  text(file: string, encoding?: string): string {
    const content = this.content(file);
    return typeof content === 'string' ? content : decodeText(content, file, encoding);
  }

  /** Of the content, or '' where there is none. Opening a UTF-8 file in an editor does not change it. */
  hash(file: string): string {
    const text = this.unsaved.get(file);
    if (text !== undefined) return hashOf(text);
    const stats = statOf(file);
    if (!stats?.isFile()) return '';
    const stamp = `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
    const known = this.hashes.get(file);
    if (known?.stamp === stamp) return known.hash;
    const hash = hashOf(stats.size > MAX_MARKUP_BYTES ? stamp : (readIfAllowed(file) ?? 'unreadable'));
    if (this.hashes.size >= REMEMBERED_HASHES) this.hashes.clear();
    if (Date.now() - stats.ctimeMs > SETTLED_MS) this.hashes.set(file, { stamp, hash });
    return hash;
  }

  areUnchanged(dependencies: Iterable<readonly [string, string]>): boolean {
    for (const [file, hash] of dependencies) if (this.hash(file) !== hash) return false;
    return true;
  }

  /** With `bounds`, it reads only below those folders, wherever symbolic links lead. It notes in `used` what it is asked for. */
  resolver({ bounds, used }: { bounds?: readonly string[]; used?: Dependencies } = {}): Resolver {
    return {
      read: (file) => {
        if (bounds && !isWithin(file, bounds)) return undefined;
        used?.set(file, this.hash(file));
        if (this.unsaved.has(file)) return this.bytes(file);
        const stats = statOf(file);
        return stats?.isFile() && stats.size <= MAX_MARKUP_BYTES ? readIfAllowed(file) : undefined;
      },
    };
  }
}

export function hashOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 32);
}

/** Names are compared first, because on Windows even looking at `\\host\share` goes to the network. */
export function isWithin(file: string, bounds: readonly string[]): boolean {
  if (!bounds.some((folder) => isInside(file, folder))) return false;
  const real = realPath(file);
  return bounds.some((folder) => isInside(real, realPath(folder)));
}

/** Any failure as a problem of the file that was being worked on. */
export function problemOf(error: unknown, file?: string): Problem {
  if (error instanceof UptagError) return { ...error.problem, file: error.problem.file ?? file };
  const { message, syscall, path } = error as NodeJS.ErrnoException;
  if (syscall) return { code: 'file-access', severity: 'error', message: `The system refused: ${message}.`, file: file ?? path };
  debuglog('uptag')('%s', (error as Error).stack);
  return { code: 'internal-error', severity: 'error', message: `Uptag failed here, through no fault of yours: ${message ?? error}`, file };
}

/** The error that a problem came from, for one that has crossed from another thread. */
export function errorOf({ code, message, file, place }: Problem): UptagError {
  return new UptagError(code, message, file, place);
}

function readIfAllowed(file: string): Uint8Array | undefined {
  try {
    return readFileSync(file);
  } catch {
    return undefined;
  }
}
