import type { XmlElement } from '../../document/xml';
import { drawnSides, overlay, overlayParagraph, readParagraphFormat, readRunFormat, TOGGLES, type ParagraphFormat, type RunFormat } from './format';
import { child, children, descendants, value } from './markup';

/** A style with all that it inherits. */
export interface Style {
  /** Word stores the English name of a built-in style, whatever the language of its id. */
  name: string;
  /** What it, or a style that it is based on, is made for. */
  role?: 'quote' | 'term' | 'definition' | 'code';
  paragraph: ParagraphFormat;
  run: RunFormat;
  /** Of a table style: it draws borders; it sets the first row apart. */
  ruled: boolean;
  headed: boolean;
}

/** The styles part (17.7). */
export class Styles {
  private readonly definitions = new Map<string, XmlElement>();
  private readonly resolved = new Map<string, Style>();
  private readonly defaultStyle?: string;
  private readonly defaultRun: RunFormat;
  readonly defaultParagraph: ParagraphFormat;

  constructor(part: XmlElement | undefined) {
    for (const style of children(part, 'w:style')) {
      const { 'w:styleId': id, 'w:type': type, 'w:default': isDefault } = style.attributes;
      this.definitions.set(id, style);
      if (type === 'paragraph' && /^(1|true|on)$/.test(isDefault)) this.defaultStyle = id;
    }
    this.defaultStyle ??= 'Normal';
    const defaults = child(part, 'w:docDefaults');
    this.defaultRun = readRunFormat(descendants(defaults, 'w:rPr')[0]);
    this.defaultParagraph = readParagraphFormat(descendants(defaults, 'w:pPr')[0]);
  }

  ofParagraph(id: string | undefined): Style {
    return this.get(id ?? this.defaultStyle);
  }

  get(id: string | undefined): Style {
    if (id === undefined) return PLAIN;
    let style = this.resolved.get(id);
    if (!style) this.resolved.set(id, (style = this.resolve(id)));
    return style;
  }

  /** Defaults, then the paragraph's style, the run's style, and direct formatting (17.7.2). */
  runFormat(paragraphStyle: Style, direct: RunFormat): RunFormat {
    const ofCharacters = this.get(direct.style).run;
    const styled = overlay(overlay(this.defaultRun, paragraphStyle.run), ofCharacters);
    const toggled = ((paragraphStyle.run.flags ^ ofCharacters.flags) | this.defaultRun.flags) & TOGGLES;
    styled.flags = (styled.flags & ~TOGGLES) | toggled;
    return overlay(styled, direct);
  }

  private resolve(id: string): Style {
    const chain = new Set<XmlElement>();
    for (let next = this.definitions.get(id); next && !chain.has(next); next = this.definitions.get(value(next, 'w:basedOn') ?? '')) {
      chain.add(next);
    }
    // Some programs refer to built-in styles without defining them.
    if (!chain.size) return { ...PLAIN, name: id, role: roleOf(id) };
    return [...chain].reduceRight(inherit, PLAIN);
  }
}

const PLAIN: Style = { name: '', role: undefined, paragraph: readParagraphFormat(undefined), run: readRunFormat(undefined), ruled: false, headed: false };

/** The built-in styles of Word, LibreOffice and pandoc. */
const ROLES: [RegExp, Style['role']][] = [
  [/^(quote|intense quote|quotations|block ?(text|quote|quotation))$/i, 'quote'],
  [/^(list heading|definition ?term)$/i, 'term'],
  [/^(list contents|definition)$/i, 'definition'],
  [/preformatted|source ?code|code ?block|verbatim/i, 'code'],
];

const roleOf = (name: string) => ROLES.find(([names]) => names.test(name))?.[1];

function inherit(base: Style, definition: XmlElement): Style {
  // Aliases follow the name, after commas.
  const [name] = (value(definition, 'w:name') ?? definition.attributes['w:styleId'] ?? '').split(',');
  const borders = child(child(definition, 'w:tblPr'), 'w:tblBorders');
  return {
    name,
    role: roleOf(name) ?? base.role,
    paragraph: overlayParagraph(base.paragraph, readParagraphFormat(child(definition, 'w:pPr'))),
    run: overlay(base.run, readRunFormat(child(definition, 'w:rPr'))),
    ruled: borders ? drawnSides(borders).length > 0 : base.ruled,
    headed: base.headed || children(definition, 'w:tblStylePr').some(({ attributes }) => attributes['w:type'] === 'firstRow'),
  };
}
