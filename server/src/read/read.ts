import { basename, extname } from 'node:path';
import { decodeText } from '../document/decode';
import { MAX_MARKUP_BYTES } from '../document/limits';
import { LineIndex, UptagError } from '../document/problem';
import type { SourceDocument } from '../document/source';
import type { SourceInput } from './input';
import { analyseLayout } from './layout/analyse';

export type { SourceInput };

type Kind = 'html' | 'mht' | 'docx' | 'pdf' | 'text' | 'xml' | 'doc' | 'rtf';

/** Old Word and RTF files count as sources, so that a batch names them instead of passing over them. */
const KINDS = new Map<string, Kind>(
  Object.entries({
    '.html': 'html', '.htm': 'html', '.xhtml': 'html', '.xht': 'html', '.shtml': 'html', '.mht': 'mht', '.mhtml': 'mht',
    '.docx': 'docx', '.docm': 'docx', '.dotx': 'docx', '.pdf': 'pdf', '.txt': 'text', '.text': 'text', '.xml': 'xml', '.dita': 'xml',
    '.doc': 'doc', '.rtf': 'rtf',
  } as const),
);

/** By its name alone. Word's lock files and macOS's `._` companions are no sources. */
export function isSourceFile(name: string): boolean {
  return KINDS.has(extname(name).toLowerCase()) && !/^(~\$|\._)/.test(basename(name));
}

/** Reads a source of any format, with its logical structure. Throws an UptagError for a file that cannot be read. */
export async function readSource(input: SourceInput): Promise<SourceDocument> {
  const kind = kindOf(input);
  const document = analyseLayout(await readAs(kind, input));
  if (kind === 'mht') return (await import('./html/mht')).placeByParagraph(document);
  if (document.markup !== undefined) settlePlaces(document, document.markup);
  return document;
}

/** A leaf's place leaves out the white space around it, and an omission's has its line. */
function settlePlaces({ leaves, omitted }: SourceDocument, markup: string): void {
  for (const { place, box } of leaves) {
    if (box.preformatted || place.start === undefined || place.end === undefined) continue;
    while (place.start < place.end && markup[place.start] <= ' ') place.start++;
    while (place.start < place.end && markup[place.end - 1] <= ' ') place.end--;
  }
  if (omitted.length === 0) return;
  const lines = new LineIndex(markup);
  for (const omission of omitted) omission.place = lines.place(omission.place.start ?? 0, omission.place.end);
}

/** The content decides where it is unmistakable: web applications serve HTML and RTF as .doc. */
function kindOf({ file, content }: SourceInput): Kind {
  const start = typeof content === 'string' ? content.slice(0, 512) : Buffer.from(content.subarray(0, 512)).toString('latin1');
  const named = KINDS.get(extname(file).toLowerCase());
  if (start.startsWith('{\\rtf')) return 'rtf';
  if (start.startsWith('%PDF-')) return 'pdf';
  if (start.startsWith('PK\x03\x04')) return 'docx';
  if (named === 'docx' || named === 'pdf' || named === 'text') return named;
  if (/^MIME-Version:/i.test(start)) return 'mht';
  if (/^(\xef\xbb\xbf)?\s*<(!doctype html|html)/i.test(start)) return 'html';
  if (named) return named;
  throw new UptagError('unsupported-format', `Files of this kind cannot be read. A source ends in one of ${readableEndings()}.`, file);
}

async function readAs(kind: Kind, input: SourceInput): Promise<SourceDocument> {
  const { file, content } = input;
  if (content.length === 0) throw emptyFile(file);
  if (kind === 'doc' || kind === 'rtf') {
    const format = kind === 'doc' ? 'the Word 97–2003 format' : 'Rich Text Format';
    throw new UptagError('unsupported-format', `The file is in ${format}, which cannot be read. Save it as .docx in Word or LibreOffice.`, file);
  }
  if (kind === 'docx') return (await import('./docx/read')).readDocx(input);
  if (kind === 'pdf') return (await import('./pdf/read')).readPdf(input);
  if (content.length > MAX_MARKUP_BYTES) {
    throw new UptagError('too-large', `The file holds more than ${MAX_MARKUP_BYTES / 1e6} MB of markup, which is the limit. Split it.`, file);
  }
  if (kind === 'mht') return (await import('./html/mht')).readMht(input);

  const markup = typeof content === 'string' ? content.replace(/^\ufeff/, '') : decodeText(content, file, input.encoding);
  if (!/\S/.test(markup)) throw emptyFile(file);
  if (markup.slice(0, 1024).split('\0').length > 8) {
    throw new UptagError('unknown-encoding', 'The file is not text, or is UTF-16 without a byte order mark. Save it as UTF-8.', file);
  }
  if (kind === 'text') return (await import('./text')).readText(markup, file);
  const isPage = kind === 'html' || /^(?:[^<]|<[?!])*<html[\s>]/.test(markup.slice(0, 4096));
  if (isPage) return (await import('./html/read')).readHtml(markup, input);
  return (await import('./xml/read')).readXml(markup, input);
}

function emptyFile(file: string): UptagError {
  return new UptagError('empty-source', 'The file is empty. Replace it with a complete copy, or remove it.', file);
}

function readableEndings(): string {
  return [...KINDS].filter(([, kind]) => kind !== 'doc' && kind !== 'rtf').map(([ending]) => ending).join(', ');
}
