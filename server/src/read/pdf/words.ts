import type { DocumentBuilder } from '../builder';
import { isRightToLeft } from './direction';
import type { Span, Tag } from './model';
import type { Glyph } from './paint';

/** A glyph of upright text, with the link and the block that it lies in. */
export interface PlacedGlyph extends Glyph {
  link?: string;
  tag?: Tag;
}

/** A narrower gap, in ems, is kerning. Justified text squeezes its spaces to little more. */
export const WORD_GAP = 0.13;

const ACCENTS = new Map(Object.entries({
  '`': '\u0300', '´': '\u0301', ˆ: '\u0302', '^': '\u0302', '˜': '\u0303', '~': '\u0303', '¯': '\u0304', ˉ: '\u0304', '˘': '\u0306',
  '˙': '\u0307', '¨': '\u0308', '˚': '\u030a', '˝': '\u030b', ˇ: '\u030c', '¸': '\u0327', '˛': '\u0328',
}));

/** Joins glyphs into words, in the order of drawing. */
export function joinGlyphs(glyphs: PlacedGlyph[], builder: DocumentBuilder): Span[] {
  const spans: Span[] = [];
  let previous: PlacedGlyph | undefined;
  let spaceAt: number | undefined;
  for (const glyph of combineAccents(withoutOverprint(glyphs))) {
    const { text, x, y, width, size, font, color, link, tag } = glyph;
    if (!text.trim()) {
      spaceAt = x;
      continue;
    }
    const span = spans.at(-1);
    const gap = span ? x - span.right : Infinity;
    // A drawn space counts only where it takes up room.
    const afterSpace = gap > (spaceAt === undefined ? WORD_GAP : 0.04) * Math.max(size, previous?.size ?? 0);
    const alike = previous?.font === font && previous.color === color && previous.link === link && previous.tag === tag;
    const stepsBack = gap < -size || (gap < -width && isRightToLeft(text));
    if (span && alike && !afterSpace && !stepsBack && Math.abs(y - span.baseline) < 0.1 * size && Math.abs(size - span.style.size) < 0.5) {
      span.text += text;
      span.right = Math.max(span.right, x + width);
    } else {
      const style = builder.style({ flags: font.flags, size: Math.round(size * 2) / 2 || 0.5, font: font.family, color: visibleColor(color) });
      spans.push({ text, left: x, right: x + width, top: y - 0.75 * size, bottom: y + 0.2 * size, baseline: y, style, afterSpace, link, tag });
    }
    previous = glyph;
    spaceAt = undefined;
  }
  return spans;
}

/** Print black comes out of CMYK as a very dark grey. */
function visibleColor(color: string): string {
  return /^#([0-2].){3}$/.test(color) ? '' : color;
}

/** Bold and shadows are faked by drawing text again, slightly shifted. */
function withoutOverprint(glyphs: PlacedGlyph[]): PlacedGlyph[] {
  const drawn = new Map<number, PlacedGlyph>();
  return glyphs.filter((glyph) => {
    const key = Math.round(glyph.y / 2) * 1e5 + Math.round(glyph.x);
    for (let near = key - 1; near <= key + 1; near++) {
      const other = drawn.get(near);
      if (other?.text === glyph.text && Math.abs(other.x - glyph.x) < 0.25 * glyph.width) return false;
    }
    drawn.set(key, glyph);
    return true;
  });
}

/** TeX draws an accent as a glyph of its own, over the letter before or after it. */
function combineAccents(glyphs: PlacedGlyph[]): PlacedGlyph[] {
  return glyphs.filter((accent, index) => {
    const mark = ACCENTS.get(accent.text) ?? (accent.text >= '\u0300' && accent.text <= '\u036f' ? accent.text : undefined);
    if (!mark) return true;
    const center = accent.x + accent.width / 2;
    const isUnder = (glyph?: PlacedGlyph) =>
      glyph && /^\p{L}/u.test(glyph.text) && center > glyph.x && center <= glyph.x + glyph.width + 0.01 && Math.abs(glyph.y - accent.y) < glyph.size;
    const neighbours = [glyphs[index - 1], glyphs[index + 1]];
    const letter = neighbours.find(isUnder) ?? (mark === accent.text ? neighbours[0] : undefined);
    if (letter) letter.text = (letter.text.replace('ı', 'i') + mark).normalize('NFC');
    return !letter;
  });
}
