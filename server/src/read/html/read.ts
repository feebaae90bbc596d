import type { SourceDocument } from '../../document/source';
import { DocumentBuilder } from '../builder';
import type { SourceInput } from '../input';
import { linkedFile, withinPage } from './addresses';
import { Cascade } from './cascade';
import { textIn, type Element } from './element';
import { PageImages, type Attachments } from './images';
import { parseHtml } from './parse';
import type { StyleSheet } from './style-sheet';
import { PageWalker } from './walk';

export async function readHtml(markup: string, input: SourceInput, attachments?: Attachments): Promise<SourceDocument> {
  const { body, head } = parseHtml(markup, input.file);
  const builder = new DocumentBuilder('html', input.file);
  const cascade = new Cascade(builder, await readStyleSheets(head, input, attachments));
  new PageWalker(builder, cascade, new PageImages(attachments), markup).walk(body);
  const title = head.find(({ tag, parent }) => tag === 'title' && parent?.tag !== 'svg');
  const document = builder.finish(title && contentOf(title).replace(/\s+/g, ' ').trim());
  for (const { runs } of document.leaves) for (const run of runs) run.link &&= withinPage(run.link, input.file);
  return { ...document, markup };
}

async function readStyleSheets(head: Element[], { file, resolver }: SourceInput, attachments?: Attachments): Promise<StyleSheet | undefined> {
  const load = (address: string, base: string): { text: string; file: string } | undefined => {
    const path = linkedFile(address, base);
    const bytes = attachments?.(address) ?? (path === undefined ? undefined : resolver.read(path));
    return bytes && { text: new TextDecoder().decode(bytes), file: path ?? address };
  };
  const sources = head.filter(({ tag, attributes: { rel = '', href = '', media } }) => {
    const isSheet = tag === 'style' || (tag === 'link' && rel.trim().toLowerCase() === 'stylesheet' && load(href, file));
    return isSheet && (!media || /screen|all/i.test(media));
  });
  if (sources.length === 0) return undefined;

  const sheet = new (await import('./style-sheet')).StyleSheet(load);
  for (const source of sources) {
    if (source.tag === 'link') sheet.addLinked(source.attributes.href, file);
    else sheet.add(contentOf(source).replace(/<!\[CDATA\[|\]\]>/g, ''), file);
  }
  return sheet;
}

function contentOf(element: Element): string {
  return element.children.map(textIn).join('');
}
