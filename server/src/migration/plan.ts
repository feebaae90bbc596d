import path from 'node:path';
import type { Problem } from '../document/problem';
import { hashOf } from './files';
import { baseName, commonFolder, folded, isFolder, isInside, portable, realPath, statOf } from './paths';
import { type Settings, settingError } from './settings';
import { findFiles, listFolder, type Search } from './sources';

/** Which sources there are and where their results go. Plain data, so that threads can share it. */
export interface Plan {
  /** Those that were asked for. */
  selected: string[];
  /** By source. Also of those that were not asked for, since they can take a name or be linked to. */
  results: Map<string, string>;
  /** The files and folders that were searched. */
  roots: string[];
  problems: Problem[];
  /** When the search began. */
  time: number;
}

/** Plans the migration's sources, or the given files and folders. A source gets the same result either way. */
export async function planResults(settings: Settings, paths: readonly string[] = []): Promise<Plan> {
  const time = Date.now();
  const problems: Problem[] = [];
  const skip = await exclusions(settings, paths);
  const loud: Search = { skip, onProblem: (problem) => problems.push(problem) };
  const quiet: Search = { skip, onProblem: () => undefined };

  const present = settings.sources.filter((file) => statOf(file));
  const missing = settings.sources.findIndex((file) => !present.includes(file));
  if (missing >= 0 && paths.length === 0) {
    problems.push(settingError(settings, `sources.${missing}`, 'missing-sources', `There is no file or folder ${settings.sources[missing]}.`).problem);
  }
  const own = findFiles(present, paths.length === 0 ? loud : quiet);
  const selected = paths.length === 0 ? own : findFiles(paths, loud);

  // Each source's folder below the output.
  const folders = new Map<string, string>();
  const place = (files: readonly string[], base: string) => {
    for (const file of files) if (!folders.has(file)) folders.set(file, path.relative(base, path.dirname(file)));
  };
  const ownBase = commonFolder(settings.sources.map((file) => (present.includes(file) && !isFolder(file) ? path.dirname(file) : file)));
  place([...own, ...selected.filter((file) => present.some((root) => isInside(file, root)))], ownBase);
  for (const folder of paths.filter(isFolder)) place(selected.filter((file) => isInside(file, folder)), folder);
  const loose = selected.filter((file) => !folders.has(file));
  for (const folder of new Set(loose.map((file) => path.dirname(file)))) {
    place([...listFolder(folder, quiet).sources, ...loose.filter((file) => path.dirname(file) === folder)], folder);
  }
  return { selected, results: nameResults(folders, settings), roots: [...present, ...paths], problems: condensed(problems, selected), time };
}

/** Where the parts of a split source go. */
export function partsFolderOf(result: string): string {
  return `${stemOf(result)}_parts`;
}

export function imageFolderOf(result: string): string {
  return `${stemOf(result)}_images`;
}

/** What a source that is split into DITA topics has in place of its result. */
export function mapOf(result: string): string {
  return `${stemOf(result)}.ditamap`;
}

function stemOf(result: string): string {
  return result.slice(0, -path.extname(result).length);
}

/** A folder of pairs would give a note for each pair. */
function condensed(problems: readonly Problem[], selected: readonly string[]): Problem[] {
  const named = new Set(selected);
  const [first, ...others] = problems.filter(({ code, file }) => code === 'taken-for-target' && !named.has(file as string));
  const note = others.length > 0 ? { ...first, message: `${first.message} The same goes for ${others.length} more.` } : first;
  return [...problems.filter(({ code }) => code !== 'taken-for-target'), ...(note ? [note] : [])];
}

/** Sources whose results would clash, on any file system, each move on to a longer name. */
function nameResults(folders: ReadonlyMap<string, string>, { output, extension }: Settings): Map<string, string> {
  const base = commonFolder([...new Set([...folders.keys()].map((source) => path.dirname(source)))]);
  const longerNames = [
    (source: string) => path.basename(source),
    (source: string) => `${path.basename(source)}-${hashOf(portable(path.relative(base, source))).slice(0, 8)}`,
  ];
  const results = new Map<string, string>();
  const lengthened = new Map<string, number>();
  const name = (source: string, stem: string) => results.set(source, path.join(output, folders.get(source) ?? '', stem + extension));
  for (const source of folders.keys()) name(source, baseName(source));

  for (let moved = true; moved; ) {
    moved = false;
    const takers = new Map<string, number>();
    for (const result of results.values()) takers.set(folded(result), (takers.get(folded(result)) ?? 0) + 1);
    for (const [source, result] of results) {
      const step = lengthened.get(source) ?? 0;
      if (takers.get(folded(result)) === 1 || step === longerNames.length) continue;
      name(source, longerNames[step](source));
      lengthened.set(source, step + 1);
      moved = true;
    }
  }
  return results;
}

/** Patterns are matched against the path from the migration's folder, and from each folder of sources. */
async function exclusions(settings: Settings, paths: readonly string[]): Promise<(file: string) => boolean> {
  const { output, examples, catalogs, schemas, exclude, folder } = settings;
  const reserved = new Set([output, examples ?? output, ...catalogs, ...schemas].flatMap((file) => [file, realPath(file)]));
  const isReserved = (file: string) => reserved.has(file) || (!path.extname(file) && reserved.has(realPath(file)));
  if (exclude.length === 0) return isReserved;

  const { default: picomatch } = await import('picomatch');
  const patterns = exclude.map((pattern) => pattern.replaceAll('\\', '/').replace(/(?<=.)\/$/, ''));
  const matches = picomatch(patterns.map((pattern) => (pattern.includes('/') ? pattern : `**/${pattern}`)), { dot: true, nocase: true });
  const bases = [folder, ...settings.sources, ...paths];
  return (file) => isReserved(file) || bases.some((base) => isInside(file, base) && matches(portable(path.relative(base, file))));
}
