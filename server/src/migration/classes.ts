import path from 'node:path';
import type { ClassExample } from '../classify/classifier';
import { UptagError } from '../document/problem';
import { OBJECT, type SourceDocument } from '../document/source';
import { findPairs } from './examples';
import { isFolder } from './paths';
import { entriesOf, findFiles } from './sources';

export type Read = (file: string) => Promise<SourceDocument>;

/** Whether the examples are documents sorted into subfolders, and not pairs. */
export function isClassFolder(folder: string): boolean {
  return isFolder(folder) && entriesOf(folder).folders.length > 0 && findPairs(folder).pairs.length === 0;
}

/** The documents to learn from. Each subfolder is a class; there must be two, and none may be empty. */
export async function readClasses(folder: string, read: Read): Promise<ClassExample[]> {
  const classes = classFolders(folder);
  if (classes.length === 1) {
    const message = `There is only one class, "${path.basename(classes[0])}". Add a subfolder of examples for each other class.`;
    throw new UptagError('one-class', message, folder);
  }
  const empty = classes.find((inner) => findFiles([inner]).length === 0);
  if (empty) throw new UptagError('empty-class', 'This class has no documents. Add some, or remove the folder.', empty);
  return readLabelled(folder, read);
}

/** The documents in a folder's subfolders, each labelled with its subfolder's name. */
export async function readLabelled(folder: string, read: Read): Promise<ClassExample[]> {
  const examples: ClassExample[] = [];
  for (const inner of classFolders(folder)) {
    for (const file of findFiles([inner])) examples.push({ document: await readWithText(file, read), label: path.basename(inner) });
  }
  if (examples.length === 0) throw new UptagError('no-examples', 'The subfolders of this folder hold no documents.', folder);
  return examples;
}

/** Keeps of a document only what classifying needs, so that thousands fit in memory. */
export async function readWithText(file: string, read: Read): Promise<SourceDocument> {
  const { format, title, leaves } = await read(file);
  if (!leaves.some(({ text, furniture }) => !furniture && text.replaceAll(OBJECT, '').trim())) {
    throw new UptagError('no-text', 'This file has no text to classify it by.', file);
  }
  return { format, title, leaves, omitted: [], problems: [] };
}

function classFolders(folder: string): string[] {
  if (!isFolder(folder)) throw new UptagError('missing-file', 'There is no such folder.', folder);
  const { folders } = entriesOf(folder);
  if (folders.length === 0) throw new UptagError('no-classes', 'There are no classes here. Put the documents of each class in a subfolder.', folder);
  return folders;
}
