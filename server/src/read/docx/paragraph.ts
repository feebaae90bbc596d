import { MONOSPACE, type Box, type BoxLook } from '../../document/source';
import type { XmlElement } from '../../document/xml';
import { fromSymbolFont } from '../symbol-font';
import { isVisible, type Content, type TextPiece } from './content';
import { readRunFormat, type ParagraphFormat } from './format';
import type { Placement } from './nesting';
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

/** Call it once per paragraph, in order: it advances the list counters. `mark` is the `w:rPr` of the paragraph mark. */
export function describeParagraph(direct: ParagraphFormat, mark: XmlElement | undefined, content: Content, word: WordFile): Paragraph {
  const style = word.styles.ofParagraph(direct.style);
  const counted = (direct.list ?? style.paragraph.list) ? word.numbering.next({ ...style.paragraph, ...direct }) : undefined;
  // A list that the paragraph names overrides the indents of its style. One that the style names does not (17.9.23).
  const ofList = counted?.definition.paragraph;
  const format = { ...word.styles.defaultParagraph, ...ofList, ...style.paragraph, ...(direct.list && ofList), ...direct };
  const marker = counted && fromSymbolFont(counted.marker, counted.definition.font).trim();
  const texts = content.pieces.filter((piece): piece is TextPiece => piece.kind === 'text' && isVisible(piece));
  const headingLevel = headingLevelOf(style, format, texts);
  const item = marker && !headingLevel ? counted : undefined;
  const preformatted = !headingLevel && !item && isCode(style, texts, mark, word);
  const role = headingLevel ? 'heading' : ROLES.find(([names]) => style.lineage.some((name) => names.test(name)))?.[1];
  const { border, background, frame, indent = 0, firstLineIndent = 0 } = format;
  const placement: Placement = {
    // Text that hangs out to the margin is not under an item.
    indent: counted ? indent : indent + Math.min(firstLineIndent, 0),
    item,
    // LibreOffice marks an item's later paragraphs by switching off a numbering that they do not have.
    continuation: (counted && !marker) || (direct.list === '0' && !style.paragraph.list && direct.indent !== 0) || /^list continue/.test(style.lineage[0] ?? ''),
    panel: border || background ? { ...(border && { border }), ...(background && { background }) } : undefined,
    beginsPanel: !headingLevel && !preformatted,
    frame,
    role,
  };
  const tag = headingLevel ? `h${Math.min(headingLevel, 6)}` : role === 'term' && !item ? 'dt' : 'p';
  const name = style === word.styles.ofParagraph(undefined) ? '' : style.name;
  const box = { name, look: lookOf(format), ...(headingLevel && { headingLevel }), ...(preformatted && { preformatted }) };
  return { tag, box, format, placement, marker };
}

/** The built-in styles of Word, LibreOffice and pandoc. */
const ROLES: [RegExp, Placement['role']][] = [
  [/^(quote|intense quote|quotations|block ?(text|quote|quotation))$/, 'quote'],
  [/^(list heading|definition ?term)$/, 'term'],
  [/^(list contents|definition)$/, 'definition'],
];
const CODE_STYLE = /preformatted|source ?code|code ?block|verbatim/;
/** An outline level on a longer paragraph is a slip. */
const LONGEST_HEADING = 250;

function headingLevelOf(style: Style, { outlineLevel }: ParagraphFormat, texts: TextPiece[]): number | undefined {
  const builtIn = /^heading ?([1-9])$/.exec(style.lineage[0] ?? '');
  if (builtIn) return Number(builtIn[1]);
  if (outlineLevel === undefined || outlineLevel < 0 || outlineLevel > 8) return undefined;
  return texts.reduce((length, { text }) => length + text.length, 0) <= LONGEST_HEADING ? outlineLevel + 1 : undefined;
}

/** Code has a style for it, or a fixed-width font throughout. A character style marks inline code, even if that fills the paragraph. */
function isCode(style: Style, texts: TextPiece[], mark: XmlElement | undefined, word: WordFile): boolean {
  if (style.lineage.some((name) => CODE_STYLE.test(name))) return true;
  const isFixed = (of: Style, properties?: XmlElement) => Boolean((word.textStyle(of, readRunFormat(properties))?.flags ?? 0) & MONOSPACE);
  if (!texts.every(({ format }) => format.style.flags & MONOSPACE) || isFixed(word.styles.ofParagraph(undefined))) return false;
  return texts.length ? isFixed(style) || texts.some(({ format }) => !format.style.name) : isFixed(style, mark);
}

function lookOf({ align, indent, firstLineIndent, spaceBefore, spaceAfter, tight }: ParagraphFormat): BoxLook {
  const look: BoxLook = {};
  if (align && align !== 'left') look.align = align;
  if (indent) look.indent = indent;
  if (firstLineIndent) look.firstLineIndent = firstLineIndent;
  if (spaceBefore && !tight) look.spaceBefore = spaceBefore;
  if (spaceAfter && !tight) look.spaceAfter = spaceAfter;
  return look;
}
