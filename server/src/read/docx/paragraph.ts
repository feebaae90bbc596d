import { BOLD, MONOSPACE, type Box, type BoxLook } from '../../document/source';
import type { XmlElement } from '../../document/xml';
import { fromSymbolFont } from '../symbol-font';
import { isVisible, type Content, type TextPiece } from './content';
import type { ParagraphFormat } from './format';
import type { Placement } from './nesting';
import { formatInList, type ParagraphSettings } from './settings';
import type { Style } from './styles';
import type { WordFile } from './word-file';

/** What kind of block a paragraph is. */
export interface Paragraph {
  tag: string;
  box: Pick<Box, 'name' | 'look' | 'headingLevel' | 'preformatted'>;
  format: ParagraphFormat;
  placement: Placement;
  marker?: string;
}

/** Call it once per paragraph, in order: it advances the list counters. */
export function describeParagraph(settings: ParagraphSettings, content: Content, word: WordFile): Paragraph {
  const { style, direct, mark } = settings;
  const counted = word.countItem(settings.format);
  const format = counted ? formatInList(settings, counted.definition) : settings.format;
  const marker = counted && fromSymbolFont(counted.marker, counted.definition.font).trim();
  const texts = content.pieces.filter((piece): piece is TextPiece => piece.kind === 'text' && isVisible(piece));
  const headingLevel = headingLevelOf(style, format, texts);
  const item = marker && !headingLevel ? counted : undefined;
  const preformatted = !headingLevel && !item && isCode(style, texts, mark, word);
  const role = headingLevel ? 'heading' : style.role === 'code' ? undefined : style.role;
  const { border, background, frame, indent = 0, firstLineIndent = 0 } = format;
  const placement: Placement = {
    // Text that hangs out to the margin is not under an item.
    indent: counted ? indent : indent + Math.min(firstLineIndent, 0),
    item,
    // LibreOffice marks an item's later paragraphs by switching off a numbering that they do not have.
    continuation: (counted && !marker) || (direct.list === '0' && !style.paragraph.list && direct.indent !== 0) || /^list continue/i.test(style.name),
    panel: border ? (background ? { border, background } : { border }) : background ? { background } : undefined,
    beginsPanel: !headingLevel && !preformatted,
    isTitle: Boolean(border || background) && !item && !preformatted && isTitle(texts),
    frame,
    role,
  };
  const tag = headingLevel ? `h${Math.min(headingLevel, 6)}` : role === 'term' && !item ? 'dt' : 'p';
  const name = style === word.styles.ofParagraph(undefined) ? '' : style.name;
  const box = { name, look: lookOf(format), headingLevel, preformatted: preformatted || undefined };
  return { tag, box, format, placement, marker };
}

/** An outline level on a longer paragraph is a slip. */
const LONGEST_HEADING = 250;

function headingLevelOf(style: Style, { outlineLevel }: ParagraphFormat, texts: TextPiece[]): number | undefined {
  const builtIn = /^heading ?([1-9])$/i.exec(style.name);
  if (builtIn) return Number(builtIn[1]);
  if (outlineLevel === undefined || outlineLevel < 0 || outlineLevel > 8) return undefined;
  return lengthOf(texts) <= LONGEST_HEADING ? outlineLevel + 1 : undefined;
}

/** Code has a style for it, or a fixed-width font throughout. A character style marks inline code, even if that fills the paragraph. */
function isCode(style: Style, texts: TextPiece[], mark: XmlElement | undefined, word: WordFile): boolean {
  const isFixed = (of: Style, properties?: XmlElement) => Boolean((word.textStyle(of, properties)?.flags ?? 0) & MONOSPACE);
  // Authors carry on in the style of the code above, and change only the font.
  if (style.role === 'code') return !isFixed(style) || 2 * lengthOf(texts.filter(({ format }) => format.style.flags & MONOSPACE)) >= lengthOf(texts);
  if (!texts.every(({ format }) => format.style.flags & MONOSPACE) || isFixed(word.styles.ofParagraph(undefined))) return false;
  return texts.length ? isFixed(style) || texts.some(({ format }) => !format.style.name) : isFixed(style, mark);
}

/** A sentence in bold is a warning's text, and a numbered label is a caption. */
function isTitle(texts: TextPiece[]): boolean {
  const words = texts.map(({ text }) => text).join('').trim();
  return words !== '' && words.length < 100 && texts.every(({ format }) => format.style.flags & BOLD) && !/[.!]$|^\p{L}+\.?\s\d/u.test(words);
}

const lengthOf = (texts: TextPiece[]) => texts.reduce((length, { text }) => length + text.length, 0);

function lookOf({ align, indent, firstLineIndent, spaceBefore, spaceAfter, tight }: ParagraphFormat): BoxLook {
  const look: BoxLook = {};
  if (align && align !== 'left') look.align = align;
  if (indent) look.indent = indent;
  if (firstLineIndent) look.firstLineIndent = firstLineIndent;
  if (spaceBefore && !tight) look.spaceBefore = spaceBefore;
  if (spaceAfter && !tight) look.spaceAfter = spaceAfter;
  return look;
}
