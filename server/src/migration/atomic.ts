import { mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { threadId } from 'node:worker_threads';
import { isFolder } from './paths';

const UNFINISHED = /^\.(.+)\.\d+-\d+\.uptag-tmp$/;

/**
 * A reader, or a run after a crash, sees the old content or the new and never a part. A symbolic link is replaced, not followed.
 * `durable` also survives a power cut, and is for what a person typed.
 */
export function writeAtomically(file: string, content: string | Uint8Array, durable = false): void {
  const folder = path.dirname(file);
  const unfinished = path.join(folder, `.${path.basename(file)}.${process.pid}-${threadId}.uptag-tmp`);
  mkdirSync(folder, { recursive: true });
  try {
    writeFileSync(unfinished, content, { flush: durable });
    renameSync(unfinished, file);
  } catch (error) {
    rmSync(unfinished, { force: true });
    throw error;
  }
}

/** Removes what a killed process left of its writes to the files that `isOurs` names. Other shards may be writing the rest. */
export function removeUnfinished(folder: string, isOurs: (name: string) => boolean = () => true): void {
  for (const name of isFolder(folder) ? readdirSync(folder) : []) {
    const target = UNFINISHED.exec(name)?.[1];
    if (target && isOurs(target)) rmSync(path.join(folder, name), { force: true });
  }
}
