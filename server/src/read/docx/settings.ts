import type { XmlElement } from '../../document/xml';
import { overlayParagraph, readParagraphFormat, type ParagraphFormat } from './format';
import { child } from './markup';
import type { ListLevel } from './numbering';
import type { Style, Styles } from './styles';

/** What a `w:pPr` means, given the styles. */
export interface ParagraphSettings {
  style: Style;
  direct: ParagraphFormat;
  /** With what it has from the style and the defaults. */
  format: ParagraphFormat;
  /** The `w:rPr` of the paragraph mark. */
  mark?: XmlElement;
  /** Its mark is deleted, or it is a drop cap. */
  joinsNext: boolean;
}

export function readSettings(properties: XmlElement | undefined, styles: Styles): ParagraphSettings {
  const direct = readParagraphFormat(properties);
  const style = styles.ofParagraph(direct.style);
  const format = overlayParagraph(overlayParagraph(styles.defaultParagraph, style.paragraph), direct);
  const mark = child(properties, 'w:rPr');
  return { style, direct, format, mark, joinsNext: Boolean(direct.dropCap || child(mark, 'w:del') || child(mark, 'w:moveFrom')) };
}

/** A list that the paragraph names overrides the indents of its style. One that the style names does not (17.9.23). */
export function formatInList({ style, direct, format }: ParagraphSettings, { paragraph: ofList }: ListLevel): ParagraphFormat {
  return overlayParagraph(overlayParagraph(format, ofList), direct.list ? direct : overlayParagraph(style.paragraph, direct));
}
