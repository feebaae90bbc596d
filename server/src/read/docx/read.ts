import { UptagError } from '../../document/problem';
import type { SourceDocument } from '../../document/source';
import { textOf } from '../../document/xml';
import type { SourceInput } from '../input';
import { Annotations } from './annotations';
import { readChunks } from './chunks';
import { wordsOf } from './content';
import { child, damaged } from './markup';
import { Package } from './package';
import { Story } from './story';
import { WordFile } from './word-file';

/** Reads a Word file, transitional or strict, as it looks with all tracked changes accepted. */
export function readDocx({ file, content }: Pick<SourceInput, 'file' | 'content'>): Promise<SourceDocument> {
  return readPackage(new Package(typeof content === 'string' ? Buffer.from(content) : content, file), 0);
}

/** Real files embed documents one level deep. */
const MAX_EMBEDDING = 3;

async function readPackage(parts: Package, embedding: number): Promise<SourceDocument> {
  const [main] = parts.related('', 'officeDocument');
  if (!main) throw notWord(parts.file);
  const word = new WordFile(parts, main);
  if (embedding < MAX_EMBEDDING) await readChunks(word, (name, content) => readEmbedded(name, content, parts, embedding + 1));
  const annotations = new Annotations(word);
  const body = new Story(word, annotations, main, word.builder.root, true);
  const root = parts.xml(main, (block) => body.readBlock(block));
  if (!root) throw damaged(parts.file, `${main} is missing`);
  if (root.name !== 'w:document') throw notWord(parts.file);
  body.finish();

  word.place = {};
  annotations.omitUnused();
  for (const type of ['header', 'footer']) {
    for (const text of new Set(parts.related(main, type).map((part) => wordsOf(parts.xml(part))))) word.omit(text, `page ${type}`);
  }
  const title = child(parts.xml(parts.related('', 'core-properties')[0]), 'dc:title');
  return word.builder.finish(title && textOf(title).trim());
}

async function readEmbedded(name: string, content: Uint8Array, outer: Package, embedding: number): Promise<SourceDocument> {
  if (String.fromCharCode(content[0], content[1]) === 'PK') return readPackage(new Package(content, outer.file, outer), embedding);
  const { readSource } = await import('../read');
  return readSource({ file: `/${name}`, content, resolver: { read: () => undefined } });
}

function notWord(file: string): UptagError {
  return new UptagError('unsupported-format', 'This is a zip archive, but not a Word document. Open it in its own program and save it as .docx.', file);
}
