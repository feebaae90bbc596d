import { groupBy } from '../../document/lists';
import { numberDepth } from '../layout/headings';
import type { PdfFile } from './engine';
import { append } from './flow';
import type { Destinations } from './links';
import { lastOf, runsOf, type Block, type Paragraph } from './model';
import { LEADER } from './paragraphs';
import { distinct } from './rules';

/** A heading that the outline or the contents page names. */
export interface Entry {
  title: string;
  level: number;
  /** The first page that it can be on. */
  page: number;
}

const CONTENTS_TITLE = /^((table of )?contents|inhalt(sverzeichnis)?|sommaire|table des matières|índice|indice|содержание|оглавление)$/i;
const PAGE_AT_END = /\s(\d{1,4}|[ivxlc]{1,7})$/;
const NUMBER_AT_START = /^((chapter|part|appendix|section|kapitel|chapitre|глава) )?([\dA-Z]{1,3}(\.\d+)*|[IVX]+)[.:)]?\s+/i;
const LONGEST_HEADING = 4;

/** The bookmarks of a file (ISO 32000-1, 12.3.3), in their order. */
export async function readOutline(pdf: PdfFile, destinations: Destinations): Promise<Entry[]> {
  const entries: Entry[] = [];
  const visit = async (items: Awaited<ReturnType<PdfFile['getOutline']>> | null, level: number): Promise<void> => {
    for (const { title, dest, items: below } of items ?? []) {
      entries.push({ title, level: Math.min(level, 9), page: (dest && (await destinations.pageOf(dest))) || 1 });
      await visit(below, level + 1);
    }
  };
  // A broken outline costs only the levels that it would have given.
  await visit(await pdf.getOutline().catch(() => null), 1);
  return entries;
}

/** Marks the contents pages, and returns their entries. Levels come from numbers, or else from indents. */
export function readContents(blocks: Block[]): Entry[] {
  const paragraphs = blocks.filter((block) => block.kind === 'paragraph');
  const endsInLeader = ({ lines }: Paragraph) => LEADER.test(lastOf(lines).text);
  const isEntry = (paragraph: Paragraph) => endsInLeader(paragraph) || endsInPageNumber(paragraph);
  const runs = runsOf(paragraphs, (paragraph, previous) => isEntry(paragraph) === isEntry(previous));
  const headings = new Set(paragraphs.filter(({ lines }) => lines.length <= LONGEST_HEADING).map((paragraph) => bareKey(textOf(paragraph))));
  return runs.flatMap((run, index) => {
    const before = runs[index - 1]?.at(-1);
    const isTitled = before !== undefined && CONTENTS_TITLE.test(textOf(before));
    const titles = run.map((paragraph) => textOf(paragraph).replace(LEADER, '').replace(endsInLeader(paragraph) ? /$/ : PAGE_AT_END, '').trim());
    // Price lists have leaders too, but do not name headings.
    if (!isEntry(run[0]) || !(isTitled || (run.length > 1 && 2 * titles.filter((title) => headings.has(bareKey(title))).length > run.length))) return [];
    for (const paragraph of isTitled ? [before, ...run] : run) paragraph.role = 'table of contents';
    const indentOf = ({ lines, column }: Paragraph) => lines[0].left - column.left;
    const indents = distinct(run.map(indentOf));
    return run.map((paragraph, at) => {
      const level = numberDepth(titles[at]) || indents.filter((indent) => indent <= indentOf(paragraph)).length;
      return { title: titles[at], level: Math.min(level, 9), page: paragraph.page };
    });
  });
}

/** Gives their levels to the paragraphs that entries name, or that are tagged as headings. Returns the blocks without the labels that joined their titles. */
export function markHeadings(blocks: Block[], entries: Entry[]): Block[] {
  const short = blocks.flatMap((block, index) => (block.kind === 'paragraph' && !block.role && block.lines.length <= LONGEST_HEADING ? [{ block, index }] : []));
  const byKey = groupBy(short, ({ block }) => bareKey(textOf(block)));
  const joined = new Set<Block>();
  let position = -1;
  for (const { title, level, page } of entries) {
    const alike = byKey.get(bareKey(title)) ?? byKey.get(keyOf(title)) ?? [];
    const possible = alike.filter(({ block }) => block.page >= page && !block.headingLevel);
    const ahead = possible.filter(({ index }) => index > position);
    const onFirstPage = ahead.filter(({ block }) => block.page === ahead[0].block.page);
    const found = onFirstPage.sort((a, b) => b.block.lines[0].size - a.block.lines[0].size)[0] ?? possible[0];
    if (!found || !keyOf(title)) continue;
    position = found.index;
    found.block.headingLevel = level;
    const label = blocks[found.index - 1];
    if (label?.kind === 'paragraph' && label.page === found.block.page && /^(chapter|part|appendix|kapitel|chapitre|глава) \w{1,4}\.?$/i.test(textOf(label))) {
      append(label, found.block);
      label.headingLevel = level;
      joined.add(found.block);
    }
  }
  for (const { block } of short) {
    const tagged = /^H([1-9])$/.exec(block.lines[0].spans[0].tag?.role ?? '')?.[1];
    if (tagged) block.headingLevel = Number(tagged);
  }
  return blocks.filter((block) => !joined.has(block));
}

/** Flush right, after a wide gap. */
function endsInPageNumber({ lines }: Paragraph): boolean {
  const { spans, text, size } = lastOf(lines);
  return lines.length <= 2 && PAGE_AT_END.test(text) && lastOf(spans).left - spans[spans.length - 2]?.right > 1.5 * size;
}

const textOf = ({ lines }: Paragraph) => lines.map(({ text }) => text).join(' ');
const keyOf = (title: string) => title.normalize('NFKC').toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
/** Outlines often leave out the number. A word of up to three letters is none. */
const bareKey = (title: string) => keyOf(/^\p{L}{2,3}\s/u.test(title) && !/^[IVX]+\s/.test(title) ? title : title.trim().replace(NUMBER_AT_START, ''));
