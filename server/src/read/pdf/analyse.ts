import { groupBy } from '../../document/lists';
import { MONOSPACE } from '../../document/source';
import type { DocumentBuilder } from '../builder';
import { spellBullets } from './bullets';
import { attachCaptions } from './captions';
import { turnToReadingDirection } from './direction';
import { Drawings } from './drawings';
import { joinAcrossColumns } from './flow';
import { takeFurniture, takeLogos } from './furniture';
import { isAll } from './lines';
import { boundsOf, commonest, linesIn, type Block, type Line, type PageFurniture, type Rect, type Sheet } from './model';
import { Footnotes } from './notes';
import { readingOrder } from './order';
import { markHeadings, readContents, type Entry } from './outline';
import { markPanels } from './panels';
import { findParagraphs, measureLeadings } from './paragraphs';
import { takeTables } from './tables';

/** What the pages of a file hold, in reading order. */
interface Analysis {
  blocks: Block[];
  furniture: PageFurniture[];
  linesByPage: Map<number, Line[]>;
}

/** Finds the structure that only a PDF lacks. Lists, and headings that no outline names, are left to the analysis of all formats. */
export function analyseSheets(sheets: Sheet[], outline: Entry[], builder: DocumentBuilder): Analysis {
  const lines = sheets.flatMap((sheet) => sheet.lines);
  const prose = lines.filter((line) => !isAll(line, MONOSPACE));
  const typewritten = prose.length < 0.1 * lines.length;
  // Reference lists in small print can outweigh the text, so small sizes count for less.
  const bodySize = commonest(typewritten ? lines : prose, ({ size }) => size, ({ text, size }) => text.length * size ** 3);
  const furniture = takeFurniture(sheets, bodySize);
  const drawings = new Drawings(sheets, builder);
  for (const ofPage of groupBy(sheets, ({ page }) => page).values()) {
    drawings.takeCaptioned(ofPage);
    ofPage.forEach(takeTables);
    drawings.takeOthers(ofPage);
    spellBullets(ofPage[0]);
    ofPage.forEach(turnToReadingDirection);
  }
  for (const { page } of takeLogos(sheets)) builder.omit('(a picture)', 'running head', { page });
  const areas = textAreas(sheets);
  const zones = sheets.map((sheet, index) => readingOrder([...sheet.lines, ...sheet.floats], areas[index]));
  const setting = { bodySize, typewritten, leadings: measureLeadings(zones.flat()) };
  const footnotes = new Footnotes(bodySize);
  const blocks = sheets.flatMap((sheet, index) => {
    const own = attachCaptions(zones[index].flatMap((zone) => findParagraphs(zone, sheet.page, setting)), bodySize);
    markPanels(own, sheet);
    if (!sheet.sideways) return footnotes.take(own, sheet.rules);
    for (const block of own) if (block.kind === 'paragraph') block.role = 'aside';
    return own;
  });
  const linesByPage = new Map([...groupBy(blocks, ({ page }) => page)].map(([page, own]) => [page, own.flatMap(linesIn)]));
  const contents = readContents(blocks);
  return { blocks: markHeadings(joinAcrossColumns(blocks), outline.length > 1 ? outline : contents), furniture, linesByPage };
}

/** A page that holds only indented text has the left margin of the other pages on its side. */
function textAreas(sheets: Sheet[]): Rect[] {
  const pages = sheets.map((sheet) => ({ bounds: boundsOf(sheet.lines), side: `${sheet.page % 2} ${sheet.width} ${sheet.sideways}` }));
  const margins = new Map([...groupBy(pages, ({ side }) => side)].map(([side, own]) => [side, commonest(own, ({ bounds }) => Math.round(bounds.left))]));
  return pages.map(({ bounds, side }) => ({ ...bounds, left: Math.min(bounds.left, (margins.get(side) ?? Infinity) + 0.5) }));
}
