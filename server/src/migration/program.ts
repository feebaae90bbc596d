import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { hashOf } from './files';
import { statOf } from './paths';

const here = (name: string) => fileURLToPath(new URL(name, import.meta.url));
const isBundled = !import.meta.url.endsWith('.ts');
let manifest: { version: string; fingerprint?: string } | undefined;

/** Holds a folder of example pairs per vocabulary, and `headers`. */
export function startersFolder(): string {
  return here(isBundled ? 'starters' : '../../starters');
}

export function workerFile(): string {
  return here('worker.js');
}

export function programVersion(): string {
  return readManifest().version;
}

/** Changes whenever the code or the starters do. A build works it out beforehand. */
export function programFingerprint(): string {
  return (readManifest().fingerprint ??= fingerprintOfSource(here('../..')));
}

function readManifest(): NonNullable<typeof manifest> {
  return (manifest ??= JSON.parse(readFileSync(here(isBundled ? 'package.json' : '../../../package.json'), 'utf8')));
}

function fingerprintOfSource(folder: string): string {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  return hashOf(names.map((name) => `${name} ${statOf(path.join(folder, name))?.mtimeMs}`).join('\n'));
}
