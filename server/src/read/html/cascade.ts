import { BOLD, ITALIC, MONOSPACE, SMALL_CAPS, STRIKE, SUBSCRIPT, SUPERSCRIPT, UNDERLINE, type BoxLook, type TextStyle } from '../../document/source';
import type { DocumentBuilder } from '../builder';
import { isMonospaceFont } from '../fonts';
import { styleName } from './class-names';
import { declare, fontSizeName, parseColor, parseDeclarations, parseFontSize, parseLength, type Declaration } from './css-values';
import { BLOCKS, HEADINGS, NO_ATTRIBUTES, tagSet, type Element } from './element';
import type { Rule, StyleSheet } from './style-sheet';

/** An element's computed style. Elements that are styled alike, and inherit the same, share one. */
export interface Computed {
  text: TextStyle;
  look: BoxLook;
  /** The element's style names. */
  name: string;
  block: boolean;
  hidden: boolean;
  preformatted: boolean;
  /** The element's own winning declarations. */
  own: Map<string, string>;
  /** The styles of its children, by what they say themselves. */
  children: Map<string, Computed>;
}

const DEFAULTS = new Map(
  Object.entries({
    'b strong': 'font-weight:bold',
    'i em cite var dfn address': 'font-style:italic',
    'tt code kbd samp': 'font-family:monospace',
    'pre listing xmp plaintext': 'font-family:monospace;white-space:pre',
    u: 'text-decoration:underline',
    's strike': 'text-decoration:line-through',
    sup: 'vertical-align:super',
    sub: 'vertical-align:sub',
    big: 'font-size:larger',
    small: 'font-size:smaller',
    mark: 'background:yellow',
    center: 'text-align:center',
    'option textarea': 'display:block',
    'iframe noembed rp': 'display:none',
    h1: 'font-size:2em',
    h2: 'font-size:1.5em',
    h3: 'font-size:1.17em',
    h5: 'font-size:.83em',
    h6: 'font-size:.67em',
  }).flatMap(([tags, declarations]) => tags.split(' ').map((tag) => [tag, declarations] as const)),
);
const TELLING_TAGS = tagSet('abbr acronym cite code dfn kbd mark q samp tt var');
const ALIGNMENTS = ['left', 'center', 'right', 'justify'] as const;
const BORDERS = ['border', 'border-top', 'border-bottom', 'border-left'].flatMap((side) => [side, `${side}-style`]);
const NO_RULES: Rule[] = [];

export class Cascade {
  readonly initial: Computed;
  private readonly declared = new Map<string, Map<string, string>>();
  private readonly heirs = new Map<TextStyle, Map<string, Computed>>();

  constructor(
    private readonly builder: DocumentBuilder,
    private readonly sheet?: StyleSheet,
  ) {
    const text = builder.style({});
    this.initial = { text, look: {}, name: '', block: true, hidden: false, preformatted: false, own: new Map(), children: new Map() };
  }

  compute(element: Element, parent: Computed): Computed {
    const rules = this.sheet?.rulesFor(element) ?? NO_RULES;
    const { tag, attributes } = element;
    const hints = attributes === NO_ATTRIBUTES ? '' : presentationalHints(element);
    let key = hints || attributes.class || attributes.style ? `${tag}|${hints}|${attributes.class}|${attributes.style}` : tag;
    if (tag === 'a' && attributes.href) key += '|link';
    for (const rule of rules) key += `|${rule.rank}`;
    let computed = parent.children.get(key);
    if (!computed) {
      const own = this.declared.get(key) ?? winners(declarationsOf(element, hints, rules));
      this.declared.set(key, own);
      parent.children.set(key, (computed = this.derive(element, parent, own)));
    }
    return computed;
  }

  private childrenOf(text: TextStyle): Map<string, Computed> {
    const children = this.heirs.get(text) ?? new Map<string, Computed>();
    this.heirs.set(text, children);
    return children;
  }

  private derive({ tag, attributes }: Element, parent: Computed, own: Map<string, string>): Computed {
    const value = (property: string): string => own.get(property)?.toLowerCase() ?? '';
    const block = BLOCKS.has(tag) || (/^(block|list-item|table|flex|grid)/.test(value('display')) && tag !== 'img' && tag !== 'br');
    const name = styleName(attributes.class);
    const text = own.size > 0 ? inheritText(parent.text, value, HEADINGS.has(tag) || tag === 'th') : { ...parent.text };
    if (!block) {
      text.background = parseColor(value('background-color'), '#ffffff') ?? text.background;
      text.name = [...new Set([parent.text.name, TELLING_TAGS.has(tag) ? tag : '', name])].filter(Boolean).join(' ');
    }
    // A link looks like one by being one.
    if (tag === 'a' && attributes.href) Object.assign(text, { color: '', flags: text.flags & ~UNDERLINE });
    const style = this.builder.style(text);
    const whiteSpace = value('white-space');
    // Editors set `pre-wrap` on ordinary prose.
    const preformatted = whiteSpace ? whiteSpace === 'pre' || (whiteSpace === 'pre-wrap' && !!(text.flags & MONOSPACE)) : parent.preformatted;
    return {
      text: style,
      look: block && own.size > 0 ? lookOf(value, text.size) : {},
      name,
      block,
      hidden: value('display') === 'none' || value('visibility') === 'hidden',
      preformatted,
      own,
      children: preformatted ? new Map() : this.childrenOf(style),
    };
  }
}

/** Weakest first. */
function declarationsOf({ tag, attributes }: Element, hints: string, rules: Rule[]): Declaration[] {
  // Word colours and underlines a tracked insertion, which is ordinary text once accepted.
  if (attributes.class === 'msoIns') return [];
  return [...parseDeclarations(`${DEFAULTS.get(tag) ?? ''};${hints}`), ...rules.flatMap((rule) => rule.declarations), ...parseDeclarations(attributes.style ?? '')];
}

/** The attributes that style an element, as declarations. */
function presentationalHints({ tag, attributes }: Element): string {
  const { align, bgcolor, border, color, face, size, hidden } = attributes;
  let hints = '';
  if (align) hints += `text-align:${align};`;
  if (bgcolor) hints += `background-color:${bgcolor};`;
  if (hidden !== undefined) hints += 'display:none;';
  if (tag === 'table' && border !== undefined) hints += `border:${border || 1}px solid;`;
  if (tag !== 'font') return hints;
  if (color) hints += `color:${color};`;
  if (face) hints += `font-family:${face};`;
  return size ? `${hints}font-size:${fontSizeName(size)}` : hints;
}

function winners(declarations: Declaration[]): Map<string, string> {
  const ordered = declarations.sort((a, b) => Number(a.important) - Number(b.important)).flatMap(longhands);
  return new Map(ordered.map(({ property, value }) => [property, value]));
}

function longhands(declaration: Declaration): Declaration[] {
  const { property, value } = declaration;
  if (property === 'background') return [declare('background-color', value)];
  if (property === 'text-decoration-line') return [declare('text-decoration', value)];
  if (property === 'margin') {
    const [top, right = top, bottom = top, left = right] = value.split(' ');
    return [declare('margin-top', top), declare('margin-bottom', bottom), declare('margin-left', left)];
  }
  const font = property === 'font' && /^(.*?)([\d.]+[a-z%]+|[x-]*(?:small|large)|medium)(?: ?\/ ?\S+)? (.+)$/i.exec(value);
  if (!font) return [declaration];
  const [, manner, size, family] = font;
  const weight = /bold|\d00/i.exec(manner)?.[0] ?? 'normal';
  const parts = { style: manner || 'normal', variant: manner || 'normal', weight, size, family };
  return Object.entries(parts).map(([name, part]) => declare(`font-${name}`, part));
}

function inheritText(inherited: TextStyle, value: (property: string) => string, isHeading: boolean): TextStyle {
  const text = { ...inherited };
  const set = (flag: number, property: string, pattern: RegExp): void => {
    const given = value(property);
    if (given && given !== 'inherit') text.flags = pattern.test(given) ? text.flags | flag : text.flags & ~flag;
  };
  // The look of a heading or a header cell is no emphasis.
  if (!isHeading) {
    set(BOLD, 'font-weight', /bold|[6-9]00/);
    set(ITALIC, 'font-style', /italic|oblique/);
  }
  set(SMALL_CAPS, 'font-variant', /small-caps/);
  // These reach all descendants, whatever those say.
  if (value('text-decoration').includes('underline')) text.flags |= UNDERLINE;
  if (value('text-decoration').includes('line-through')) text.flags |= STRIKE;
  if (value('vertical-align').startsWith('super')) text.flags = (text.flags & ~SUBSCRIPT) | SUPERSCRIPT;
  if (value('vertical-align').startsWith('sub')) text.flags = (text.flags & ~SUPERSCRIPT) | SUBSCRIPT;

  const families = value('font-family').replace(/["']/g, '').split(',').map((family) => family.trim());
  if (families[0] && families[0] !== 'inherit') {
    text.font = families[0] === 'monospace' ? '' : families[0];
    text.flags = isMonospaceFont(families[0]) || families.includes('monospace') ? text.flags | MONOSPACE : text.flags & ~MONOSPACE;
  }
  text.size = parseFontSize(value('font-size'), inherited.size) ?? inherited.size;
  text.color = parseColor(value('color'), '#000000') ?? inherited.color;
  return text;
}

function lookOf(value: (property: string) => string, em: number): BoxLook {
  const length = (property: string): number => parseLength(value(property), em) ?? 0;
  const isDrawn = (property: string): boolean =>
    /solid|double|dashed|dotted|groove|ridge|inset|outset/.test(value(property)) &&
    !/(^| )0[a-z]*( |$)/.test(`${value(property)} ${value(property.replace('style', 'width'))}`);
  const look: BoxLook = {
    align: ALIGNMENTS.find((alignment) => alignment === value('text-align')),
    indent: length('margin-left'),
    firstLineIndent: length('text-indent'),
    spaceBefore: length('margin-top'),
    spaceAfter: length('margin-bottom'),
    border: BORDERS.some(isDrawn),
    background: parseColor(value('background-color'), '#ffffff'),
  };
  return Object.fromEntries(Object.entries(look).filter(([, given]) => given));
}
