import { BOLD, ITALIC, SMALL_CAPS, STRIKE, SUBSCRIPT, SUPERSCRIPT, UNDERLINE, type BoxLook } from '../../document/source';
import { childElements, type XmlElement } from '../../document/xml';
import { integer, isOn, points, value } from './markup';

/** What one `w:rPr` says. */
export interface RunFormat {
  /** The flags of a TextStyle, and HIDDEN: those that it speaks of, and those of them that it turns on. */
  given: number;
  flags: number;
  style?: string;
  size?: number;
  /** A name, or `+major` or `+minor` for a font of the theme. */
  font?: string;
  color?: string;
  background?: string;
}

/** What one `w:pPr` says. */
export interface ParagraphFormat extends Omit<BoxLook, 'afterRule'> {
  style?: string;
  list?: string;
  listLevel?: number;
  /** From 0. Body text has 9. */
  outlineLevel?: number;
  ruleAbove?: boolean;
  ruleBelow?: boolean;
  /** Spacing is ignored between paragraphs of this style. */
  tight?: boolean;
  /** Paragraphs with equal values lie in one frame. */
  frame?: string;
  dropCap?: boolean;
}

export const HIDDEN = 1 << 16;
/** Between styles, these switch over instead of on (17.7.3). */
export const TOGGLES = BOLD | ITALIC | STRIKE | SMALL_CAPS | HIDDEN;

const UNFORMATTED: RunFormat = { given: 0, flags: 0 };

export function readRunFormat(properties: XmlElement | undefined): RunFormat {
  const format = overlay(UNFORMATTED, UNFORMATTED);
  const set = (given: number, flags: number) => {
    format.given |= given;
    format.flags |= flags;
  };
  for (const property of properties?.children ?? []) {
    if (typeof property === 'string') continue;
    const { name, attributes } = property;
    const setting = attributes['w:val'];
    const flag = SWITCHES.get(name);
    if (flag) set(flag, isOn(property) && setting !== 'none' ? flag : 0);
    else if (name === 'w:rStyle') format.style = setting;
    else if (name === 'w:sz') format.size = points(setting, 2);
    else if (name === 'w:rFonts') format.font = fontOf(attributes);
    else if (name === 'w:color') format.color = colorOf(setting, '#000000');
    else if (name === 'w:shd') format.background ||= colorOf(attributes['w:fill'], '#ffffff');
    else if (name === 'w:highlight') format.background = HIGHLIGHTS.get(setting) ?? '';
    else if (name === 'w:vertAlign') set(SHIFTS, setting === 'superscript' ? SUPERSCRIPT : setting === 'subscript' ? SUBSCRIPT : 0);
    else if (name === 'w:position') {
      // Smaller shifts only adjust the baseline.
      const shift = points(setting, 2) ?? 0;
      if (Math.abs(shift) >= 2) set(SHIFTS, shift > 0 ? SUPERSCRIPT : SUBSCRIPT);
    }
  }
  return format;
}

export function overlay(below: RunFormat, above: RunFormat): RunFormat {
  return {
    given: below.given | above.given,
    flags: (below.flags & ~above.given) | above.flags,
    style: above.style,
    size: above.size ?? below.size,
    font: above.font ?? below.font,
    color: above.color ?? below.color,
    background: above.background ?? below.background,
  };
}

/** Spelled out, because objects of one shape are several times faster to make and to read than spread ones. */
export function overlayParagraph(below: ParagraphFormat, above: ParagraphFormat): ParagraphFormat {
  return {
    style: above.style ?? below.style,
    list: above.list ?? below.list,
    listLevel: above.listLevel ?? below.listLevel,
    outlineLevel: above.outlineLevel ?? below.outlineLevel,
    align: above.align ?? below.align,
    indent: above.indent ?? below.indent,
    firstLineIndent: above.firstLineIndent ?? below.firstLineIndent,
    spaceBefore: above.spaceBefore ?? below.spaceBefore,
    spaceAfter: above.spaceAfter ?? below.spaceAfter,
    tight: above.tight ?? below.tight,
    border: above.border ?? below.border,
    background: above.background ?? below.background,
    ruleAbove: above.ruleAbove ?? below.ruleAbove,
    ruleBelow: above.ruleBelow ?? below.ruleBelow,
    frame: above.frame ?? below.frame,
    dropCap: above.dropCap ?? below.dropCap,
  };
}

export function readParagraphFormat(properties: XmlElement | undefined): ParagraphFormat {
  const format = overlayParagraph({}, {});
  for (const property of properties?.children ?? []) {
    if (typeof property === 'string') continue;
    const { attributes } = property;
    switch (property.name) {
      case 'w:pStyle':
        format.style = attributes['w:val'];
        break;
      case 'w:numPr':
        format.list = value(property, 'w:numId');
        format.listLevel = integer(property, 'w:ilvl');
        break;
      case 'w:outlineLvl':
        format.outlineLevel = integer(properties, 'w:outlineLvl');
        break;
      case 'w:jc':
        format.align = ALIGNMENTS.get(attributes['w:val']) ?? 'left';
        break;
      case 'w:ind': {
        const hanging = points(attributes['w:hanging']);
        format.indent = points(attributes['w:left'] ?? attributes['w:start']);
        format.firstLineIndent = hanging ? -hanging : (points(attributes['w:firstLine']) ?? hanging);
        break;
      }
      case 'w:spacing':
        format.spaceBefore = points(attributes['w:before']);
        format.spaceAfter = points(attributes['w:after']);
        break;
      case 'w:contextualSpacing':
        format.tight = isOn(property);
        break;
      case 'w:shd':
        format.background = colorOf(attributes['w:fill'], '#ffffff');
        break;
      case 'w:pBdr': {
        const sides = drawnSides(property);
        format.border = sides.some((side) => /left|right|start|end/.test(side));
        format.ruleAbove = sides.includes('w:top');
        format.ruleBelow = sides.includes('w:bottom');
        break;
      }
      case 'w:framePr':
        if (/drop|margin/.test(attributes['w:dropCap'] ?? '')) format.dropCap = true;
        else format.frame = JSON.stringify(attributes);
    }
  }
  return format;
}

export function drawnSides(borders: XmlElement | undefined): string[] {
  const sides = borders ? childElements(borders) : [];
  return sides.filter(({ attributes }) => !/^(nil|none)$/.test(attributes['w:val'])).map(({ name }) => name);
}

/** Empty for `auto` and for the colour that is usual in this place. */
export function colorOf(hex: string | undefined, usual: string): string {
  const color = `#${hex?.toLowerCase()}`;
  return /^#[0-9a-f]{6}$/.test(color) && color !== usual ? color : '';
}

const SHIFTS = SUPERSCRIPT | SUBSCRIPT;
const SWITCHES = new Map(Object.entries({
  'w:b': BOLD, 'w:i': ITALIC, 'w:u': UNDERLINE, 'w:strike': STRIKE, 'w:dstrike': STRIKE, 'w:smallCaps': SMALL_CAPS, 'w:vanish': HIDDEN,
}));
const ALIGNMENTS = new Map<string, BoxLook['align']>([
  ['center', 'center'], ['right', 'right'], ['end', 'right'], ['both', 'justify'], ['distribute', 'justify'],
]);
const HIGHLIGHTS = new Map(Object.entries({
  black: '#000000', blue: '#0000ff', cyan: '#00ffff', green: '#00ff00', magenta: '#ff00ff', red: '#ff0000', yellow: '#ffff00',
  darkBlue: '#000080', darkCyan: '#008080', darkGreen: '#008000', darkMagenta: '#800080', darkRed: '#800000', darkYellow: '#808000',
  darkGray: '#808080', lightGray: '#c0c0c0',
}));

function fontOf(attributes: Record<string, string>): string | undefined {
  const theme = attributes['w:asciiTheme'];
  return theme ? `+${theme.slice(0, 'major'.length)}` : (attributes['w:ascii'] ?? attributes['w:hAnsi']);
}
