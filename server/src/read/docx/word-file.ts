import type { Place } from '../../document/problem';
import { BOLD, MONOSPACE, UNDERLINE, type SourceDocument, type TextStyle } from '../../document/source';
import type { XmlElement } from '../../document/xml';
import { DocumentBuilder } from '../builder';
import { isMonospaceFont } from '../fonts';
import { HIDDEN, readRunFormat, type ParagraphFormat, type RunFormat } from './format';
import { child, descendants, parseMarkup } from './markup';
import { Numbering, type ListItem } from './numbering';
import type { Package } from './package';
import { readSettings, type ParagraphSettings } from './settings';
import { Styles, type Style } from './styles';

/** One .docx while it is being read: what its body, notes and text boxes share. Parts are parsed when first needed. */
export class WordFile {
  readonly builder: DocumentBuilder;
  readonly styles: Styles;
  /** Embedded documents (`w:altChunk`) that could be read, by part. */
  readonly chunks = new Map<string, SourceDocument>();
  /** The paragraph being read. Notes and text boxes have that of their anchor. */
  place: Place = { paragraph: 0 };
  private numbering?: Numbering;
  /** By paragraph style, then by the run's properties. */
  private readonly textStyles = new Map<Style, Map<XmlElement | undefined, TextStyle | undefined>>();
  private readonly settings = new Map<XmlElement | undefined, ParagraphSettings>();
  private themeFonts?: Map<string, string | undefined>;
  private readonly imageNames = new Map<string, string>();
  private readonly takenNames = new Set<string>();

  constructor(readonly parts: Package, readonly main: string) {
    this.builder = new DocumentBuilder('docx', parts.file);
    this.styles = loadStyles(parts, parts.related(main, 'styles')[0]);
  }

  /** Counts a paragraph. Undefined if it is in no list. */
  countItem(format: ParagraphFormat): ListItem | undefined {
    if (format.list === undefined || format.list === '0') return undefined;
    return (this.numbering ??= new Numbering(this.related('numbering'), this.styles)).next(format.list, format);
  }

  related(type: string): XmlElement | undefined {
    return this.parts.xml(this.parts.related(this.main, type)[0]);
  }

  /** The computed style of a run with a `w:rPr`. Undefined for hidden text. */
  textStyle(paragraphStyle: Style, properties: XmlElement | undefined): TextStyle | undefined {
    let known = this.textStyles.get(paragraphStyle);
    if (!known) this.textStyles.set(paragraphStyle, (known = new Map()));
    if (!known.has(properties)) known.set(properties, this.computeStyle(paragraphStyle, readRunFormat(properties)));
    return known.get(properties);
  }

  paragraphSettings(properties: XmlElement | undefined): ParagraphSettings {
    let settings = this.settings.get(properties);
    if (!settings) this.settings.set(properties, (settings = readSettings(properties, this.styles)));
    return settings;
  }

  /** Blue underlining says no more than the link itself, and HTML leaves it to the browser. */
  withoutLinkLook(style: TextStyle): TextStyle {
    return this.builder.style({ ...style, flags: style.flags & ~UNDERLINE, color: '', name: /link/i.test(style.name) ? '' : style.name });
  }

  /** A file name for an embedded image that no other has. `key` tells images apart, and ends in the name that is wanted. */
  imageName(key: string): string {
    let name = this.imageNames.get(key);
    if (name) return name;
    const wanted = key.slice(key.lastIndexOf('/') + 1).replace(/[^\p{L}\p{N}._-]|^\./gu, '_');
    name = wanted;
    for (let copy = 2; this.takenNames.has(name.toLowerCase()); copy++) name = `${copy}-${wanted}`;
    this.takenNames.add(name.toLowerCase());
    this.imageNames.set(key, name);
    return name;
  }

  omit(text: string, reason: string): void {
    this.builder.omit(text, reason, this.place);
  }

  warn(code: string, message: string): void {
    this.builder.problems.push({ code, severity: 'warning', message, file: this.parts.file, place: this.place });
  }

  private computeStyle(paragraphStyle: Style, direct: RunFormat): TextStyle | undefined {
    const { flags, size = 10, font: given = '', color = '', background = '' } = this.styles.runFormat(paragraphStyle, direct);
    if (flags & HIDDEN) return undefined;
    const font = (given[0] === '+' ? this.themeFont(given.slice(1)) : given).toLowerCase();
    const implied = (isMonospaceFont(font) ? MONOSPACE : 0) | (/\b(semi)?bold$/.test(font) ? BOLD : 0);
    return this.builder.style({ flags: flags | implied, size, font, color, background, name: this.styles.get(direct.style).name });
  }

  private themeFont(role: string): string {
    if (!this.themeFonts) {
      const [scheme] = descendants(this.related('theme'), 'a:fontScheme');
      this.themeFonts = new Map(['major', 'minor'].map((name) => [name, child(child(scheme, `a:${name}Font`), 'a:latin')?.attributes.typeface]));
    }
    return this.themeFonts.get(role) ?? '';
  }
}

/** The documents of a collection mostly come from a few templates, and their styles are often longer than their text. */
const recentStyles = new Map<string, Styles>();
const RECENT_STYLES = 8;

function loadStyles(parts: Package, part: string | undefined): Styles {
  const text = parts.text(part) ?? '';
  const styles = recentStyles.get(text) ?? new Styles(part && text ? parseMarkup(text, part, parts.file) : undefined);
  recentStyles.delete(text);
  recentStyles.set(text, styles);
  if (recentStyles.size > RECENT_STYLES) recentStyles.delete([...recentStyles.keys()][0]);
  return styles;
}
