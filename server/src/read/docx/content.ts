import type { Equation, Image } from '../../document/source';
import { textOf, type XmlElement } from '../../document/xml';
import type { Format } from '../builder';
import { chosenBranch } from './markup';

/** What a paragraph holds, once fields, tracked changes and hidden text are settled. */
export interface Content {
  pieces: Piece[];
  /** Pictures that are anchored here but stand outside the line. */
  floats: ObjectPiece[];
  /** Each holds blocks. */
  textBoxes: XmlElement[];
  /** A horizontal line is drawn in it. */
  rule?: boolean;
  /** The number of drawn lines, arrows and other shapes that are anchored here. */
  shapes: number;
}

export type Piece =
  | TextPiece
  | ObjectPiece
  | { kind: 'note'; format: Format; part: 'footnotes' | 'endnotes'; id: string }
  | { kind: 'anchor'; name: string }
  | { kind: 'index'; levels: string[] }
  | { kind: 'break' };

export interface TextPiece {
  kind: 'text';
  text: string;
  format: Format;
  /** It belongs to a table of contents or an index that Word made. */
  generated?: boolean;
}

interface ObjectPiece {
  kind: 'object';
  object: Image | Equation;
  format: Format;
}

export const emptyContent = (): Content => ({ pieces: [], floats: [], textBoxes: [], shapes: 0 });

export function isVisible(piece: Piece): boolean {
  return piece.kind === 'text' ? /\S/.test(piece.text) : piece.kind === 'object' || piece.kind === 'note';
}

/** All the words under an element, deleted ones too, for the list of what was left out. */
export function wordsOf(element: XmlElement | undefined): string {
  if (!element) return '';
  const { name } = element;
  if (name === 'mc:AlternateContent') return wordsOf(chosenBranch(element));
  if (/^([wma]:t|w:delText)$/.test(name)) return textOf(element);
  if (name === 'c:v') return `${textOf(element)} `;
  if (name === 'v:textpath') return `${element.attributes.string ?? ''} `;
  if (name === 'w:noBreakHyphen') return '\u2011';
  const inner = element.children.map((node) => (typeof node === 'string' ? '' : wordsOf(node))).join('');
  return /^[wa]:(p|p?tab|br|cr)$/.test(name) ? `${inner} ` : inner;
}

/** A paragraph of plain text, for text that the file stores in some other markup. */
export function plainParagraph(text: string): XmlElement {
  return wrap('w:p', [wrap('w:r', [wrap('w:t', [text])])]);
}

export function wrap(name: string, children: XmlElement['children']): XmlElement {
  return { name, attributes: {}, children };
}
