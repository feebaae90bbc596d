import { createHash } from 'node:crypto';
import { groupBy } from '../../document/lists';
import type { Image } from '../../document/source';
import type { DocumentBuilder } from '../builder';
import type { Engine, PdfPage } from './engine';
import { UNREADABLE } from './fonts';
import { findLines } from './lines';
import type { Destinations } from './links';
import { hasCenterIn, heightOf, pixelSize, widthOf, type Matrix, type Picture, type Rect, type Sheet } from './model';
import { paintPage, transformRect, type Glyph, type Paint } from './paint';
import { encodePng } from './png';
import { readTags, type PageTags } from './tags';
import { joinGlyphs, type PlacedGlyph } from './words';

/** Smaller images, in points, are bullets, rules and the like. */
const SMALLEST_PICTURE = 8;

/** Turns the pages of one file into lines, rules and pictures. */
export class SheetReader {
  /** By the hash of their bytes. */
  private readonly images = new Map<string, Pick<Image, 'address' | 'data'>>();

  constructor(private readonly engine: Engine, private readonly builder: DocumentBuilder, private readonly destinations: Destinations) {}

  /** One sheet for each direction that text runs in, the main one first. */
  async read(page: PdfPage): Promise<Sheet[]> {
    const paint = await paintPage(page, this.engine);
    const tags = await readTags(page);
    const links = await this.readAnnotations(page);
    const { width, height } = page.getViewport({ scale: 1 });
    const area = { left: 0, top: 0, right: width, bottom: height };
    const number = page.pageNumber;
    const glyphs: PlacedGlyph[] = this.visibleGlyphs(paint.glyphs, area, number);
    for (const glyph of glyphs) {
      const [x, y] = [glyph.x + glyph.width / 2, glyph.y - 0.3 * glyph.size];
      glyph.link = links.find((link) => x >= link.left && x <= link.right && y >= link.top && y <= link.bottom)?.address;
      glyph.tag = tags.blocks.get(glyph.markedContent ?? -1);
    }
    const pictures = this.readPictures(paint, tags, area, number);
    const directions = [...groupBy(glyphs, ({ turns }) => Math.round(turns) % 4)].sort((a, b) => b[1].length - a[1].length);
    return (directions.length ? directions : [[0, []] as [number, Glyph[]]]).map(([turns, own], index) => {
      const upright = [[1, 0, 0, 1, 0, 0], [0, -1, 1, 0, 0, width], [-1, 0, 0, -1, width, height], [0, 1, -1, 0, height, 0]][turns] as Matrix;
      const [a, b, c, d, dx, dy] = upright;
      if (turns) for (const glyph of own) [glyph.x, glyph.y] = [a * glyph.x + c * glyph.y + dx, b * glyph.x + d * glyph.y + dy];
      const turn = <T extends Rect>(rects: T[]) => (turns ? rects.map((rect) => ({ ...rect, ...transformRect(upright, rect) })) : rects);
      const sideways = index > 0;
      return {
        page: number,
        width: turns % 2 ? height : width,
        height: turns % 2 ? width : height,
        sideways,
        toPage: [a, c, b, d, -a * dx - b * dy, -c * dx - d * dy],
        lines: findLines(joinGlyphs(own, this.builder)),
        rules: turn(paint.rules),
        shapes: sideways ? [] : turn(paint.shapes),
        floats: sideways ? [] : turn(pictures),
      };
    });
  }

  private visibleGlyphs(glyphs: Glyph[], area: Rect, page: number): Glyph[] {
    const byFault = groupBy(glyphs, ({ x, y, size, turns }) => {
      if (!(size > 0 && x > -size && x < area.right + 1 && y > 0 && y < area.bottom + size)) return 'text outside the page';
      return Math.abs(turns - Math.round(turns)) > 0.1 ? 'slanted text' : '';
    });
    for (const [reason, faulty] of byFault) if (reason) this.builder.omit(spell(faulty), reason, { page });
    const visible = byFault.get('') ?? [];
    if (visible.some(({ text }) => text === UNREADABLE || (text.length === 2 && /\p{Co}/u.test(text)))) {
      this.warn('unreadable-text', `A font does not say what some of its characters are. They come out as ${UNREADABLE} or as private codes: check them.`, page);
    }
    return visible;
  }

  private readPictures(paint: Paint, tags: PageTags, pageArea: Rect, page: number): Picture[] {
    return paint.images.flatMap(({ area, bitmap, markedContent }): Picture[] => {
      if (Math.min(widthOf(area), heightOf(area)) < SMALLEST_PICTURE || !hasCenterIn(area, pageArea)) return [];
      const fillsPage = widthOf(area) * heightOf(area) > 0.8 * pageArea.right * pageArea.bottom;
      if (fillsPage && paint.glyphs.length > 100) {
        this.builder.omit('(a picture behind the whole page)', 'page background', { page });
        return [];
      }
      if (fillsPage) this.warn('scanned-page', 'This page is a picture. If it shows text, run OCR on the file and convert it again.', page);
      if (!bitmap?.data) {
        this.warn('missing-image', 'A picture cannot be decoded, and is left out.', page);
        return [];
      }
      const data = encodePng(bitmap);
      const hash = createHash('sha256').update(data).digest('hex');
      const file = this.images.get(hash) ?? { address: `image${this.images.size + 1}.png`, data };
      this.images.set(hash, file);
      const alt = tags.descriptions.get(markedContent ?? -1);
      return [{ kind: 'picture', ...area, page, image: { kind: 'image', ...file, ...(alt && { alt }), ...pixelSize(area) } }];
    });
  }

  /** Returns the links, and lists the comments as left out. What annotations draw is read with the page. */
  private async readAnnotations(page: PdfPage): Promise<(Rect & { address: string })[]> {
    const matrix = page.getViewport({ scale: 1 }).transform as Matrix;
    const links = [];
    for (const { subtype, rect, url, dest, contentsObj } of await page.getAnnotations()) {
      if (subtype === 'Link') {
        const destination = dest && !url ? await this.destinations.find(dest) : undefined;
        const address: string | undefined = url ?? (destination && `#${destination.name}`);
        if (address) links.push({ ...transformRect(matrix, { left: rect[0], top: rect[1], right: rect[2], bottom: rect[3] }), address });
      } else if (subtype !== 'Popup' && subtype !== 'FreeText') {
        this.builder.omit(contentsObj?.str ?? '', 'comment', { page: page.pageNumber });
      }
    }
    return links;
  }

  private warn(code: string, message: string, page: number): void {
    this.builder.problems.push({ code, severity: 'warning', message, file: this.builder.file, place: { page } });
  }
}

/** The text of glyphs that run in any direction. */
function spell(glyphs: Glyph[]): string {
  const isApart = (glyph: Glyph, before?: Glyph) => before && Math.hypot(glyph.x - before.x, glyph.y - before.y) > before.width + 0.15 * glyph.size;
  return glyphs.map((glyph, index) => (isApart(glyph, glyphs[index - 1]) ? ' ' : '') + glyph.text).join('');
}
