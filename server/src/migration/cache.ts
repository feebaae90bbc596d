import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { writeAtomically } from './atomic';
import { hashOf } from './files';
import { isFolder, isInside, realPath, statOf } from './paths';
import { programFingerprint } from './program';
import type { Settings } from './settings';

const CHECK_LENGTH = 32;

/** Plain data that can be worked out again. An entry that is damaged, or that another program wrote, is not there. */
export class Cache {
  private readonly folder: string;
  /** A checked-out migration may hold a symbolic link here, which must not lead writes and deletions elsewhere. */
  private readonly realFolder: string;

  constructor(settings: Settings) {
    this.folder = settings.configFile ? path.join(settings.folder, '.uptag') : path.join(userCacheFolder(), 'uptag');
    this.realFolder = settings.configFile ? path.join(realPath(settings.folder), '.uptag') : realPath(this.folder);
  }

  /** `name` is a relative path. */
  get<T>(name: string): T | undefined {
    const file = path.join(this.folder, name);
    return quietly(() => {
      if (!statOf(file)?.isFile()) return undefined;
      const entry = readFileSync(file);
      const body = entry.subarray(CHECK_LENGTH);
      return entry.toString('latin1', 0, CHECK_LENGTH) === checkOf(body) ? deserialize(body) : undefined;
    });
  }

  set(name: string, value: unknown): void {
    const file = path.join(this.folder, name);
    const body = serialize(value);
    quietly(() => {
      if (!this.holds(path.dirname(file))) return;
      const ignore = path.join(this.folder, '.gitignore');
      if (!existsSync(ignore)) writeAtomically(ignore, '*\n');
      // A half-written entry fails its check, so no renaming is needed, for which ext4 would wait for the disk.
      mkdirSync(path.dirname(file), { recursive: true });
      rmSync(file, { force: true });
      writeFileSync(file, Buffer.concat([Buffer.from(checkOf(body)), body]), { flag: 'wx' });
    });
  }

  /** Keeps the newest entries of a folder. */
  trim(name: string, count: number): void {
    const folder = path.join(this.folder, name);
    quietly(() => {
      if (!isFolder(folder) || !this.holds(folder)) return;
      const entries = readdirSync(folder).map((entry) => path.join(folder, entry));
      const changed = new Map(entries.map((file) => [file, statOf(file)?.mtimeMs ?? 0]));
      const newestFirst = [...changed].sort(([, a], [, b]) => b - a);
      for (const [file] of newestFirst.slice(count)) rmSync(file, { recursive: true, force: true });
    });
  }

  private holds(folder: string): boolean {
    return isInside(realPath(folder), this.realFolder);
  }
}

function checkOf(body: Uint8Array): string {
  return hashOf(programFingerprint() + hashOf(body));
}

function userCacheFolder(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return XDG_CACHE_HOME || LOCALAPPDATA || path.join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}

/** A cache on a full or read-only disk costs time, and nothing else. */
function quietly<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
