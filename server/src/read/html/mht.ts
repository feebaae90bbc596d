import PostalMime from 'postal-mime';
import { decodeText } from '../../document/decode';
import { UptagError } from '../../document/problem';
import type { SourceDocument } from '../../document/source';
import type { SourceInput } from '../input';
import { unescapeAddress } from './addresses';
import { readHtml } from './read';

/** A node of postal-mime's tree. Its public result joins all pages into one and leaves out `Content-Location`. */
interface Part {
  childNodes: Part[];
  headers: { key: string; value: string }[];
  contentType: { parsed: { value: string; params: Record<string, string | undefined> } };
  content: ArrayBuffer | null;
}

/** Reads a web archive (RFC 2557), such as Word's Single File Web Page. Its places are paragraphs. */
export async function readMht(input: SourceInput): Promise<SourceDocument> {
  const parts = await partsOf(input);
  const page = parts.find(({ contentType }) => contentType.parsed.value === 'text/html');
  if (!page?.content) throw new UptagError('damaged-file', 'The web archive holds no page. Save it again as a web page.', input.file);
  const base = URL.canParse(header(page, 'content-location')) ? header(page, 'content-location') : 'file:///';
  const absolute = (address: string): string => unescapeAddress(URL.canParse(address, base) ? new URL(address, base).href : address);
  const files = new Map<string, ArrayBuffer | null>();
  for (const part of parts) {
    files.set(absolute(header(part, 'content-location')), part.content);
    files.set(`cid:${header(part, 'content-id').slice(1, -1)}`, part.content);
  }
  const markup = decodeText(new Uint8Array(page.content), input.file, page.contentType.parsed.params.charset ?? input.encoding);
  return readHtml(markup, input, (address) => {
    const content = files.get(absolute(address));
    return content ? new Uint8Array(content) : undefined;
  });
}

/** Offsets into the unpacked page mean nothing in the file, so they give way to the numbers of paragraphs. */
export function placeByParagraph(document: SourceDocument): SourceDocument {
  const starts = document.leaves.map(({ place }) => place.start ?? 0);
  let index = 0;
  for (const omission of document.omitted) {
    while (starts[index + 1] <= (omission.place.start ?? 0)) index++;
    omission.place = { paragraph: index + 1 };
  }
  document.leaves.forEach((leaf, number) => {
    leaf.place = { paragraph: number + 1 };
    for (const run of leaf.runs) run.sourceStart = run.sourceEnd = undefined;
  });
  return { ...document, markup: undefined };
}

async function partsOf({ content, file }: SourceInput): Promise<Part[]> {
  const parser = new PostalMime();
  await parser.parse(content).catch((error: Error) => {
    throw new UptagError('damaged-file', `The web archive cannot be read (${error.message}). Save it again as a web page.`, file);
  });
  const withDescendants = (part: Part): Part[] => [part, ...part.childNodes.flatMap(withDescendants)];
  return withDescendants((parser as unknown as { root: Part }).root);
}

function header({ headers }: Part, name: string): string {
  return headers.find(({ key }) => key === name)?.value ?? '';
}
