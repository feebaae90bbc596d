import { readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { UptagError } from '../document/problem';
import { removeUnfinished, writeAtomically } from './atomic';
import { Files } from './files';
import { isFolder, statOf } from './paths';
import { imageFolderOf } from './plan';
import { hashOfText, imageMark, seal, unseal } from './seal';

/** A result that is ready to be written. */
export interface Output {
  file: string;
  /** Without its seal. */
  xml: string;
  images: { file: string; data: Uint8Array }[];
}

/** Writes one sealed result. Throws if a person has edited the file there, unless `force` is set. */
export function writeResult(file: string, xml: string, { force = false } = {}): void {
  const output = { file, xml, images: [] };
  if (!force && editedFiles(output, new Files()).length > 0) throw new UptagError('result-edited', EDITED, file);
  writeOutput(output);
}

export const EDITED = 'This file was edited, or not written by Uptag, so it is left as it is. Use --force to overwrite it.';

/** The files that writing the output would overwrite and that are not as Uptag left them. Unsaved edits count. */
export function editedFiles({ file, images }: Output, files: Files): string[] {
  const present = readResult(file);
  const open = files.unsaved.get(file);
  const isEdited = (statOf(file) && !present?.intact) || (open !== undefined && present && !unseal(open).intact);
  const editedImages = images.filter((image) => {
    const mark = statOf(image.file)?.isFile() && imageMark(readFileSync(image.file));
    return mark && mark !== imageMark(image.data) && !present?.imageMarks.includes(mark);
  });
  return [...(isEdited ? [file] : []), ...editedImages.map((image) => image.file)];
}

/** The images come first, so that a result never lacks them. A file that would not change is not touched. */
export function writeOutput({ file, xml, images }: Output): void {
  const before = readResult(file);
  if (images.length > 0) removeUnfinished(imageFolderOf(file));
  for (const image of images) {
    if (!statOf(image.file)?.isFile() || !readFileSync(image.file).equals(image.data)) writeAtomically(image.file, image.data);
  }
  const text = seal(xml, images.map(({ data }) => imageMark(data)));
  if (!before || hashOfText(before.text) !== hashOfText(text)) writeAtomically(file, text);
  removeImages(file, before?.imageMarks ?? [], new Set(images.map((image) => image.file)));
}

/** Removes what an earlier run wrote, when the source was cut otherwise. What a person has edited stays. */
export function removeFormer(files: readonly string[]): void {
  for (const file of files) {
    const former = readResult(file);
    if (!former?.intact) continue;
    removeImages(file, former.imageMarks, new Set());
    rmSync(file);
  }
}

function removeImages(result: string, marks: readonly string[], kept: ReadonlySet<string>): void {
  if (marks.length === 0) return;
  const keptIds = new Set([...kept].map((file) => statOf(file)?.ino));
  for (const file of filesIn(imageFolderOf(result))) {
    // Where the file system ignores case, a kept image may be listed under another spelling.
    if (!keptIds.has(statOf(file)?.ino) && marks.includes(imageMark(readFileSync(file)))) rmSync(file);
  }
}

export function filesIn(folder: string): string[] {
  const entries = isFolder(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isFile()).map((entry) => path.join(folder, entry.name));
}

function readResult(file: string): ({ text: string } & ReturnType<typeof unseal>) | undefined {
  if (!statOf(file)?.isFile()) return undefined;
  const text = readFileSync(file, 'utf8');
  return { text, ...unseal(text) };
}
