import type { SourceDocument } from '../../document/source';
import { DocumentBuilder } from '../builder';
import type { SourceInput } from '../input';
import { withPdf } from './engine';
import { Destinations } from './links';
import { SheetReader } from './sheets';

/** Reads a PDF that has a text layer. */
export function readPdf({ file, content }: Pick<SourceInput, 'file' | 'content'>): Promise<SourceDocument> {
  return withPdf(typeof content === 'string' ? Buffer.from(content) : content, file, async (pdf, engine) => {
    const builder = new DocumentBuilder('pdf', file);
    const reader = new SheetReader(engine, builder, new Destinations(pdf));
    for (let page = 1; page <= pdf.numPages; page++) {
      for (const line of (await reader.read(await pdf.getPage(page))).flatMap(({ lines }) => lines)) {
        builder.startLeaf(builder.box('p', builder.root), { page });
        builder.addText(line.text, { style: line.spans[0].style });
        builder.endLeaf();
      }
    }
    return builder.finish();
  });
}
