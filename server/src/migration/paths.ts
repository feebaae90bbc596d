import { realpathSync, type Stats, statSync } from 'node:fs';
import path from 'node:path';

/** Whether the file is the folder or lies below it, going by their names alone. */
export function isInside(file: string, folder: string): boolean {
  const relative = path.relative(folder, file);
  return relative !== '..' && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
}

/** Undefined for whatever cannot be reached: nothing there, a file on the way, a loop of links. */
export function statOf(file: string): Stats | undefined {
  try {
    return statSync(file, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

export function isFolder(file: string): boolean {
  return statOf(file)?.isDirectory() ?? false;
}

/** The path with its symbolic links followed, as far as it exists. */
export function realPath(file: string): string {
  if (statOf(file)) return realpathSync.native(file);
  const parent = path.dirname(file);
  return parent === file ? file : path.join(realPath(parent), path.basename(file));
}

/** With forward slashes, as paths are stored and matched on every system. */
export function portable(file: string): string {
  return file.split(path.sep).join('/');
}

/** The relative address by which a file in the folder links to the file. */
export function addressFrom(folder: string, file: string): string {
  return path.relative(folder, file).split(path.sep).map(encodeURIComponent).join('/');
}

/** Equal for names that Windows or macOS would take for the same file. */
export function folded(name: string): string {
  return name.normalize('NFC').toLowerCase();
}

/** The name without its ending. An XML source is `NAME.source.xml`. */
export function baseName(file: string): string {
  return path.basename(file).replace(/(?<=.)(\.source\.xml|\.[^.]*)$/i, '');
}

/** The deepest folder that holds all of these. */
export function commonFolder(folders: readonly string[]): string {
  let common = folders[0] ?? path.sep;
  while (path.dirname(common) !== common && !folders.every((folder) => isInside(folder, common))) common = path.dirname(common);
  return common;
}
