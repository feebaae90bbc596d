import { spawn, spawnSync } from 'node:child_process';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Folder } from '../migration/folder';

/** The built command. `npm test` builds it first. */
export const COMMAND = path.join(process.env.UPTAG_BUILD ?? fileURLToPath(new URL('../../dist', import.meta.url)), 'cli.js');

const inFolder = (folder: Folder, cwd = '.') => ({ cwd: folder.path(cwd), env: { ...process.env, XDG_CACHE_HOME: path.join(folder.outer, 'cache') } });

/** The arguments are separated by spaces. */
export function uptag(folder: Folder, line: string, cwd?: string) {
  return spawnSync(process.execPath, [COMMAND, ...line.split(' ').filter(Boolean)], { ...inFolder(folder, cwd), encoding: 'utf8' });
}

export function startUptag(folder: Folder, line: string) {
  return spawn(process.execPath, [COMMAND, ...line.split(' ')], inFolder(folder));
}

/** The calls with their output, their messages after `!`, and any exit status but 0. What moves with the model is `N`. */
export function transcript(folder: Folder, ...lines: string[]) {
  const told = lines.map((line) => {
    const { stdout, stderr, status } = uptag(folder, line);
    const output = stdout.replace(/\d+ doubtful lea\w+/g, 'N doubtful').replace(/^ {2}(doubtful at|and \d+ more).*\n/gm, '').replace(/\nMost in doubt:\n( .*\n)+/, '');
    return `$ uptag ${line}\n${output}${stderr.replace(/^(?=.)/gm, '! ')}${status === 0 ? '' : `[exit ${status}]\n`}`;
  });
  return `\n${told.join('')}`.replaceAll(folder.root, '.').replaceAll(path.sep, '/');
}
