import { UptagError } from '../../document/problem';
import type { SourceDocument } from '../../document/source';
import { DocumentBuilder } from '../builder';
import type { SourceInput } from '../input';
import { analyseSheets } from './analyse';
import { withPdf, type PdfFile } from './engine';
import { UNREADABLE } from './fonts';
import { Hyphenation } from './hyphens';
import { Destinations } from './links';
import { linesIn, type Sheet } from './model';
import { readOutline } from './outline';
import { linkReferences } from './references';
import { SheetReader } from './sheets';
import { checkStreams } from './soundness';
import { BlockWriter } from './write';

/** Reads a PDF that has a text layer. */
export async function readPdf({ file, content }: Pick<SourceInput, 'file' | 'content'>): Promise<SourceDocument> {
  const bytes = typeof content === 'string' ? Buffer.from(content) : Buffer.from(content.buffer, content.byteOffset, content.byteLength);
  const builder = new DocumentBuilder('pdf', file);
  if (!checkStreams(bytes, file)) {
    const message = 'A part of this PDF is damaged, so text may be missing. Compare the result with the pages, or get a fresh copy.';
    builder.problems.push({ code: 'damaged-part', severity: 'warning', message, file });
  }
  return withPdf(bytes, file, async (pdf, engine) => {
    if (!(await hasText(pdf))) throw needsOcr(file, 'This PDF has no text layer: it is a scan, or its text was turned into shapes.');
    const destinations = new Destinations(pdf);
    const reader = new SheetReader(engine, builder, destinations);
    const sheets: Sheet[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      sheets.push(...(await reader.read(page)));
      page.cleanup();
    }
    if (isUnreadable(sheets)) throw needsOcr(file, 'The fonts of this PDF do not say what their characters are.');

    const { blocks, furniture, linesByPage } = analyseSheets(sheets, await readOutline(pdf, destinations), builder);
    destinations.anchor(linesByPage);
    const writer = new BlockWriter(builder, new Hyphenation(blocks.map(linesIn)));
    for (const block of blocks) writer.write(block);
    linkReferences(builder.leaves);
    // At the end, they cut no list or paragraph in two.
    for (const piece of furniture) writer.writeFurniture(piece);
    return builder.finish(await titleOf(pdf));
  });
}

/** Asked first, so that a long scan is refused before its pictures are decoded. */
async function hasText(pdf: PdfFile): Promise<boolean> {
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    if (items.some((item) => 'str' in item && item.str.trim())) return true;
  }
  return false;
}

function isUnreadable(sheets: Sheet[]): boolean {
  const text = sheets.flatMap(({ lines }) => lines.map((line) => line.text)).join('');
  return 2 * text.replaceAll(UNREADABLE, '').length < text.length;
}

function needsOcr(file: string, cause: string): UptagError {
  return new UptagError('no-text-layer', `${cause} Run OCR on it, for instance with OCRmyPDF or Acrobat, and convert it again.`, file);
}

async function titleOf(pdf: PdfFile): Promise<string | undefined> {
  const { Title: title } = (await pdf.getMetadata()).info as { Title?: string };
  // Printing to PDF puts the name of the file there.
  return title && !/\.\w{3,4}$|^untitled/i.test(title) ? title.trim() : undefined;
}
