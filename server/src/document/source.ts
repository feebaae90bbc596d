import type { Place, Problem } from './problem';
import type { XmlElement } from './xml';

/** What every reader makes, whatever the format. The same content gives the same boxes, looks and runs in each. */
export interface SourceDocument {
  format: 'html' | 'docx' | 'pdf' | 'text' | 'xml';
  /** From the file's metadata, not from its text. */
  title?: string;
  /** In reading order. The leaves of a note come straight after the leaf that refers to it. */
  leaves: Leaf[];
  /** What the reader itself left out: deletions, comments, hidden text. */
  omitted: Omission[];
  problems: Problem[];
  /** The decoded file, for the formats whose places are offsets. */
  markup?: string;
}

/** A paragraph-level block, one line of it, or an empty cell. An image on its own is a leaf of one object. */
export interface Leaf {
  /**
   * White space is collapsed and trimmed, except in preformatted text, which is one leaf with LF line ends.
   * No-break spaces stay. Each inline object is one OBJECT character. Empty only for an empty cell.
   */
  text: string;
  /** They cover the text, in order and without gaps. Neighbours differ in style, link, object or source element. */
  runs: Run[];
  /** The innermost box. Lines of one paragraph share it. */
  box: Box;
  place: Place;
  /** Set on a line that follows a line break inside its box. */
  afterBreak?: boolean;
  /** Names that links can point to. One that stands before the leaf, or on a box that begins with it, has offset 0. */
  anchors?: Anchor[];
  /** Index entries, each with its levels. */
  indexTerms?: { offset: number; levels: string[] }[];
  /** A bullet or number that the authoring tool generated. It is not in the text. */
  marker?: string;
  /** The length of a typed bullet or of a heading's typed number, which begins the text. */
  typedMarker?: number;
  /** Set where the reader is sure that this is not content. It is dropped unless examples or decisions keep it. */
  furniture?: 'running head' | 'page number' | 'navigation' | 'table of contents';
}

export const OBJECT = '\ufffc';

export interface Anchor {
  name: string;
  offset: number;
}

export interface Run {
  /** Offsets into the leaf's text. */
  start: number;
  end: number;
  /** Equal styles of one document are one object. */
  style: TextStyle;
  /** `#name` for an anchor of this document, else the address. */
  link?: string;
  /** A run with an object is one OBJECT character long. */
  object?: Image | NoteReference | Equation;
  /** Offsets into `markup`. */
  sourceStart?: number;
  sourceEnd?: number;
}

/** The computed style of text. */
export interface TextStyle {
  /** A sum of the flags below. */
  flags: number;
  /** In points. */
  size: number;
  /** In lower case. Empty where unknown. */
  font: string;
  /** `#rrggbb`. Empty for the default (black text, no background). */
  color: string;
  background: string;
  /** The character style, or the classes and telling tags (`kbd`, `var`, `cite`) of the inline elements. Never a generated name. */
  name: string;
}

export const BOLD = 1;
export const ITALIC = 2;
export const MONOSPACE = 4;
export const UNDERLINE = 8;
export const SUPERSCRIPT = 16;
export const SUBSCRIPT = 32;
export const STRIKE = 64;
export const SMALL_CAPS = 128;

export interface Image {
  kind: 'image';
  /** As the source writes it. For an embedded image, a file name that is unique in the document. */
  address: string;
  alt?: string;
  /** As the source gives them: `320` (pixels) or `65%`. */
  width?: string;
  height?: string;
  /** The bytes of an embedded image. */
  data?: Uint8Array;
}

/** Stands for the mark of a footnote or endnote. Neither the mark nor its copy in the note is text. */
export interface NoteReference {
  kind: 'note';
  /** The box, tagged `note`, that holds the note's leaves. Its parent is the box of the leaf with the first reference. */
  note: Box;
}

export interface Equation {
  kind: 'equation';
  /** A `math` element. Its names have no prefix. */
  mathml: XmlElement;
  /** The same in one readable line. */
  text: string;
  display: boolean;
}

/** A block-level container. Readers of flat formats build the boxes that the same content has in plain HTML. */
export interface Box {
  /**
   * An HTML block tag in lower case (`body` for the root, `p`, `h1`, `ul`, `li`, `table`, `thead`, `tbody`, `tr`, `td`,
   * `th`, `caption`, `pre`, `div` and so on), `note`, `textbox`, or an element name of an XML source.
   * A `tr` always lies in a `thead`, `tbody` or `tfoot`. A nested list lies in the `li` before it.
   */
  tag: string;
  parent?: Box;
  /** The root's is 0. */
  depth: number;
  /** The paragraph style or the classes. Never a generated name. */
  name: string;
  /** 1 to 9, however the heading was made. */
  headingLevel?: number;
  preformatted?: boolean;
  look: BoxLook;
  /** Those of the source element, without `class` and `style`. An `ol` has `start` and `type` where they are not the default. */
  attributes?: Record<string, string>;
  /** On `td` and `th`. */
  cell?: Cell;
  /** On `table`. */
  grid?: Grid;
}

/** The box's own formatting. Lengths are in points. */
export interface BoxLook {
  align?: 'left' | 'center' | 'right' | 'justify';
  indent?: number;
  firstLineIndent?: number;
  spaceBefore?: number;
  spaceAfter?: number;
  border?: boolean;
  background?: string;
  /** A horizontal rule stands just before the box. */
  afterRule?: boolean;
}

/** Rows and columns count from 0, through the whole table. */
export interface Cell {
  row: number;
  column: number;
  rowSpan: number;
  columnSpan: number;
}

export interface Grid {
  columns: number;
  /** The `tr` boxes, each with the cells that start in it. Cells and spans fill the grid: gaps get empty cells. */
  rows: { box: Box; cells: Box[] }[];
  /** Relative widths of the columns, where the source gives them. */
  widths?: number[];
}

/** Text that is not in the result. */
export interface Omission {
  text: string;
  /** A few plain words, the same for all of a kind: `tracked deletion`, `comment`, `page number`. */
  reason: string;
  place: Place;
}
