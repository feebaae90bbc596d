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
import { SheetReader } from './sheets';
import { BlockWriter } from './write';

/** Reads a PDF that has a text layer. */
export function readPdf({ file, content }: Pick<SourceInput, 'file' | 'content'>): Promise<SourceDocument> {
  return withPdf(typeof content === 'string' ? Buffer.from(content) : content, file, async (pdf, engine) => {
    const builder = new DocumentBuilder('pdf', file);
    const destinations = new Destinations(pdf);
    const reader = new SheetReader(engine, builder, destinations);
    const sheets: Sheet[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      sheets.push(...(await reader.read(page)));
      page.cleanup();
    }
    requireText(sheets, file);

    const { blocks, furniture, linesByPage } = analyseSheets(sheets, await readOutline(pdf, destinations), builder);
    destinations.anchor(linesByPage);
    const writer = new BlockWriter(builder, new Hyphenation(blocks.map(linesIn)));
    for (const block of blocks) writer.write(block);
    // At the end, they cut no list or paragraph in two.
    for (const piece of furniture) writer.writeFurniture(piece);
    return builder.finish(await titleOf(pdf));
  });
}

function requireText(sheets: Sheet[], file: string): void {
  const text = sheets.flatMap(({ lines }) => lines.map((line) => line.text)).join('');
  const advice = 'Run OCR on it, for instance with OCRmyPDF or Acrobat, and convert it again.';
  if (!text) throw new UptagError('no-text-layer', `This PDF has no text layer: it is a scan, or its text was turned into shapes. ${advice}`, file);
  if (2 * text.replaceAll(UNREADABLE, '').length < text.length) {
    throw new UptagError('no-text-layer', `The fonts of this PDF do not say what their characters are. ${advice}`, file);
  }
}

async function titleOf(pdf: PdfFile): Promise<string | undefined> {
  const { Title: title } = (await pdf.getMetadata()).info as { Title?: string };
  // Printing to PDF puts the name of the file there.
  return title && !/\.\w{3,4}$|^untitled/i.test(title) ? title.trim() : undefined;
}
