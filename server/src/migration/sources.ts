import { readdirSync } from 'node:fs';
import path from 'node:path';
import { type Problem, UptagError } from '../document/problem';
import { isSourceFile } from '../read/read';
import { problemOf } from './files';
import { baseName, folded, isFolder, realPath, statOf } from './paths';
import { looksLikeResult } from './seal';

export interface Search {
  /** Asked of each file and folder below those that the search starts from. */
  skip?(file: string): boolean;
  onProblem?(problem: Problem): void;
}

/** The endings, by language, of the folder in which Word and browsers save a page's images. */
const SUPPORT_FOLDER = /(?:_files|\.files|-Dateien|_fichiers|_archivos|_arquivos|_ficheiros|_file|_bestanden|-filer|_pliki|_soubory|_tiedostot)$/i;

/** Documents that we cannot read, and whose own programs can save them in a format that we can. */
const OTHER_DOCUMENT = /\.(?:odt|fodt|sxw|pages|wpd|wps|fm|mif|indd)$/i;

/** The files among the paths, and the sources below the folders among them, in an order that is the same on every system. */
export function findFiles(paths: readonly string[], search: Search = {}): string[] {
  const found = new Set<string>();
  const walk = (folder: string, above: readonly string[]): void => {
    const real = realPath(folder);
    if (above.includes(real)) return;
    const { sources, folders } = listFolder(folder, search);
    for (const file of sources) found.add(file);
    for (const inner of folders) walk(inner, [...above, real]);
  };
  for (const file of paths) {
    if (isFolder(file)) walk(file, []);
    else if (!statOf(file)) throw new UptagError('missing-file', 'There is no such file or folder.', file);
    else if (!isLockFile(path.basename(file))) found.add(file);
  }
  return [...found];
}

/** The sources in one folder. An XML file is none if Uptag wrote it, or if it is the converted form of a source beside it. */
export function listFolder(folder: string, search: Search = {}): { sources: string[]; folders: string[] } {
  const { files, folders } = entriesOf(folder, search);
  const candidates = files.filter((file) => isSourceFile(path.basename(file)));
  const originals = new Set(candidates.filter((file) => !isTargetName(file)).map((file) => folded(baseName(file))));
  for (const file of files.filter((file) => OTHER_DOCUMENT.test(file) && !originals.has(folded(baseName(file))))) {
    const message = 'Left out, since this format cannot be read. Save it as .docx or HTML.';
    search.onProblem?.({ code: 'unsupported-format', severity: 'warning', message, file });
  }
  const sources = candidates.filter((file) => {
    if (!isTargetName(file)) return true;
    if (looksLikeResult(file)) return false;
    if (!originals.has(folded(baseName(file)))) return true;
    const message = 'Left out as the converted form of the source with the same name. To convert it too, name it in "sources" or in the call.';
    search.onProblem?.({ code: 'taken-for-target', severity: 'info', message, file });
    return false;
  });
  return { sources, folders };
}

/** Whether a file of this name can be the XML side of an example pair. */
export function isTargetName(file: string, extension = '.xml'): boolean {
  const name = file.toLowerCase();
  return !name.endsWith('.source.xml') && ['.xml', '.dita', extension.toLowerCase()].some((ending) => name.endsWith(ending));
}

/** What a folder holds, without hidden files, lock files and the folders that belong to a page. */
export function entriesOf(folder: string, { skip, onProblem }: Search = {}): { files: string[]; folders: string[] } {
  const files: string[] = [];
  const folders: string[] = [];
  try {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      const file = path.join(folder, entry.name);
      if (entry.name.startsWith('.') || entry.name === 'node_modules' || isLockFile(entry.name) || skip?.(file)) continue;
      (entry.isDirectory() || (entry.isSymbolicLink() && isFolder(file)) ? folders : files).push(file);
    }
  } catch (error) {
    if (!onProblem) throw error;
    onProblem(problemOf(error, folder));
  }
  const pages = new Set(files.filter((file) => /\.x?html?$/i.test(file)).map((file) => folded(baseName(file))));
  const belongsToPage = (name: string) => SUPPORT_FOLDER.test(name) && pages.has(folded(name.replace(SUPPORT_FOLDER, '')));
  return { files: files.sort(), folders: folders.filter((inner) => !belongsToPage(path.basename(inner))).sort() };
}

function isLockFile(name: string): boolean {
  return name.startsWith('~$');
}
