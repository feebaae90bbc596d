import { BOLD, ITALIC, MONOSPACE, SMALL_CAPS } from '../../document/source';
import { isMonospaceFont } from '../fonts';
import { fromSymbolFont } from '../symbol-font';
import { isRightToLeft } from './direction';

/** The part of a pdf.js font that is used. */
export interface LoadedFont {
  name?: string;
  bold?: boolean;
  black?: boolean;
  italic?: boolean;
  fallbackName?: string;
  fontMatrix?: number[];
  vertical?: boolean;
}

export interface Font {
  family: string;
  flags: number;
  /** From the units of glyph widths to text space. */
  scale: number;
  vertical: boolean;
  italic?: Font;
}

export const UNREADABLE = '\ufffd';

/** Style is in the PostScript name: spelled out, in Adobe's and URW's abbreviations, or in the codes of TeX's fonts. */
export function describeFont(font: LoadedFont): Font {
  const name = (font.name ?? '').replace(/^[A-Z]{6}\+/, '');
  const family = name.replace(/[-,].*|\d+$/, '').replace(/(PS)?(MT)?$/, '').replace(/(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
  const bold = font.bold || font.black || /bold|black|heavy|demi|-(bd|medi(ital)?$)|^(cm|ec|sf)(ss)?bx|^cmb\d|\.B(I)?$/i.test(name);
  const italic = font.italic || /ital|obli|slant|^(cm|ec|sf)(bx)?(ti|sl|mi|it)/i.test(name) || /[-a-z]It$|\.B?I$/.test(name);
  const fixed = isMonospaceFont(family) || /^(cm|ec|sf|tx)(sl|i)?tt|^nimbusmon/i.test(name);
  const flags = (bold ? BOLD : 0) | (italic ? ITALIC : 0) | (fixed ? MONOSPACE : 0) | (/^cmcsc|[a-z-](SC|Caps)\d*$/i.test(name) ? SMALL_CAPS : 0);
  return { family, flags, scale: font.fontMatrix?.[0] ?? 0.001, vertical: Boolean(font.vertical) };
}

/** Fonts for mathematics give their italic letters codes of their own. In text they are letters in italics. */
export function isMathItalic(unicode: string): boolean {
  return unicode > '~' && /^[\u{1d434}-\u{1d467}\u{1d6e2}-\u{1d71b}\u210e]$/u.test(unicode);
}

export function italicOf(font: Font): Font {
  return (font.italic ??= { ...font, flags: font.flags | ITALIC });
}

/** The characters that a glyph stands for. Ligatures and the shaped forms of Arabic become their letters. */
export function charactersOf(unicode: string, font: Font): string {
  if (unicode.length === 1 && unicode >= ' ' && unicode <= '~') return unicode;
  if (isMathItalic(unicode)) return unicode.normalize('NFKC');
  const text = /[\uf020-\uf0ff]/.test(unicode) ? fromSymbolFont(unicode, font.family) : unicode;
  const letters = text.replace(/[\ufb00-\ufdff\ufe70-\ufefc]/g, (form) => form.normalize('NFKC')).replace(/(?!\s)\p{Cc}|^$/gu, UNREADABLE);
  // Words from the right are turned round later, ligatures and all.
  return isRightToLeft(letters) ? (letters.match(/\P{M}\p{M}*|./gsu) ?? []).reverse().join('') : letters;
}
