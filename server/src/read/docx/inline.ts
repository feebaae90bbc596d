import { textOf, type XmlElement } from '../../document/xml';
import type { Format } from '../builder';
import { readEquation } from '../omml';
import { fromSymbolFont } from '../symbol-font';
import { wordsOf, type Content } from './content';
import { readDrawing } from './drawing';
import { interpretField, linkTo, type FieldMeaning } from './fields';
import { child, chosenBranch, descendants } from './markup';
import type { Style } from './styles';
import type { WordFile } from './word-file';

interface Field {
  code: string;
  form?: XmlElement;
  /** Set once the code is complete. What follows is the result. */
  meaning?: FieldMeaning;
}

/** Reads what is inside the paragraphs of one story: the body, a note or a text box. Fields can run from one paragraph into the next. */
export class InlineReader {
  private readonly fields: Field[] = [];

  constructor(
    private readonly word: WordFile,
    private readonly part: string,
    private readonly onComment: (id: string) => void,
  ) {}

  read(parent: XmlElement | undefined, style: Style, content: Content, link?: string): void {
    let hidden = '';
    for (const element of parent?.children ?? []) {
      if (typeof element === 'string') continue;
      const { attributes } = element;
      switch (element.name) {
        case 'w:r':
          hidden += this.readRun(element, style, content, link);
          break;
        case 'w:pPr':
        case 'w:sdtPr':
          break;
        case 'w:del':
          this.word.omit(wordsOf(element), 'tracked deletion');
          break;
        case 'w:moveFrom':
          this.word.omit(wordsOf(element), 'old place of moved text');
          break;
        case 'w:bookmarkStart':
          if (isLinkTarget(element)) content.pieces.push({ kind: 'anchor', name: attributes['w:name'] });
          break;
        case 'w:hyperlink': {
          const address = this.word.parts.relationships(this.part).get(attributes['r:id'])?.target;
          this.read(element, style, content, linkTo(address, attributes['w:anchor']) ?? link);
          break;
        }
        case 'w:fldSimple': {
          const meaning = interpretField(attributes['w:instr'] ?? '');
          this.fields.push({ code: '', meaning: wordsOf(element) ? { ...meaning, text: undefined } : meaning });
          this.read(element, style, content, link);
          this.endField(content, this.paragraphFormat(style, link));
          break;
        }
        case 'm:oMath':
        case 'm:oMathPara':
          for (const deletion of descendants(element, 'w:del')) this.word.omit(wordsOf(deletion), 'tracked deletion');
          content.pieces.push({ kind: 'object', object: readEquation(element), format: this.paragraphFormat(style, link) });
          break;
        case 'mc:AlternateContent':
          this.read(chosenBranch(element), style, content, link);
          break;
        case 'w:subDoc':
          this.word.warn('embedded-document', 'A subdocument is in a file of its own, and is not part of this result. Convert that file too.');
          break;
        default:
          // Insertions, content controls, smart tags and custom XML only wrap runs.
          this.read(element, style, content, link);
      }
    }
    if (hidden) this.word.omit(hidden, 'hidden text');
  }

  /** Returns the run's text if it is hidden. */
  private readRun(run: XmlElement, paragraphStyle: Style, content: Content, outerLink: string | undefined): string {
    const properties = child(run, 'w:rPr');
    const style = this.word.textStyle(paragraphStyle, properties);
    if (!style) {
      for (const element of run.children) if (typeof element !== 'string') this.readFieldPart(element, content, undefined);
      return wordsOf(run);
    }
    let isNoteMark = false;
    const visit = (parent: XmlElement | undefined): void => {
      for (const element of parent?.children ?? []) {
        if (typeof element === 'string' || element === properties) continue;
        const link = outerLink ?? this.fields.findLast((field) => field.meaning?.link)?.meaning?.link;
        const format: Format = { style: link ? this.word.withoutLinkLook(style) : style, link };
        const text = charactersOf(element, style.font);
        if (text !== undefined) {
          if (isNoteMark) this.word.omit(text, 'note mark');
          else this.addText(text, format, content);
        } else if (element.name === 'mc:AlternateContent') {
          visit(chosenBranch(element));
        } else if (!this.readFieldPart(element, content, format)) {
          isNoteMark ||= /^(1|true|on)$/.test(element.attributes['w:customMarkFollows'] ?? '');
          this.readRunObject(element, paragraphStyle, format, content);
        }
      }
    };
    visit(run);
    return '';
  }

  private readRunObject(element: XmlElement, paragraphStyle: Style, format: Format, content: Content): void {
    const id = element.attributes['w:id'];
    switch (element.name) {
      case 'w:br':
      case 'w:cr':
        return void content.pieces.push({ kind: 'break' });
      case 'w:footnoteReference':
        return void content.pieces.push({ kind: 'note', format, part: 'footnotes', id });
      case 'w:endnoteReference':
        return void content.pieces.push({ kind: 'note', format, part: 'endnotes', id });
      case 'w:commentReference':
        return this.onComment(id);
      case 'w:drawing':
      case 'w:pict':
      case 'w:object':
        return readDrawing(element, format, content, this.word, this.part);
      case 'w:ruby':
        this.read(child(element, 'w:rubyBase'), paragraphStyle, content, format.link);
        return this.addText(`(${wordsOf(child(element, 'w:rt'))})`, format, content);
      default:
        return this.word.omit(wordsOf(element), element.name === 'w:delText' ? 'tracked deletion' : 'unknown markup');
    }
  }

  /** Whether the element was part of a field's machinery (17.16.18). There is no format in hidden text. */
  private readFieldPart(element: XmlElement, content: Content, format: Format | undefined): boolean {
    const field = this.fields.at(-1);
    if (element.name === 'w:instrText') {
      if (field && !field.meaning) field.code += textOf(element);
      return true;
    }
    if (element.name !== 'w:fldChar') return false;
    const type = element.attributes['w:fldCharType'];
    if (type === 'begin') this.fields.push({ code: '', form: child(element, 'w:ffData') });
    else if (type === 'end') this.endField(content, format);
    else if (field) field.meaning = interpretField(field.code, field.form);
    return true;
  }

  private endField(content: Content, format: Format | undefined): void {
    const field = this.fields.pop();
    if (!field) return;
    const { indexLevels, text } = field.meaning ?? interpretField(field.code, field.form);
    if (indexLevels?.length) content.pieces.push({ kind: 'index', levels: indexLevels });
    if (text && format) this.addText(text, format, content);
  }

  private addText(text: string, format: Format, content: Content): void {
    const field = this.fields.at(-1);
    // The result of a field that stands in the code of another is part of that code.
    const outer = field?.meaning && this.fields.findLast(({ meaning }) => !meaning);
    if (outer) {
      outer.code += text;
      return;
    }
    if (field?.meaning) field.meaning.text = undefined;
    content.pieces.push({ kind: 'text', text, format, generated: field && this.fields.some(({ meaning }) => meaning?.generated) });
  }

  private paragraphFormat(style: Style, link: string | undefined): Format {
    return { style: this.word.textStyle(style, undefined) ?? this.word.builder.style({}), link };
  }
}

/** Word keeps the place of the last edit as a bookmark. */
export function isLinkTarget({ attributes }: XmlElement): boolean {
  return Boolean(attributes['w:name']) && attributes['w:name'] !== '_GoBack';
}

function charactersOf(element: XmlElement, font: string): string | undefined {
  switch (element.name) {
    case 'w:t':
      return fromSymbolFont(textOf(element), font);
    case 'w:tab':
    case 'w:ptab':
      return '\t';
    case 'w:noBreakHyphen':
      return '\u2011';
    case 'w:softHyphen':
      return '\u00ad';
    case 'w:br':
      return /page|column/.test(element.attributes['w:type'] ?? '') ? ' ' : undefined;
    case 'w:sym': {
      const code = parseInt(element.attributes['w:char'], 16) || 0xfffd;
      const symbolFont = (element.attributes['w:font'] ?? font).toLowerCase();
      return fromSymbolFont(String.fromCharCode(code), symbolFont);
    }
    default:
      return undefined;
  }
}
