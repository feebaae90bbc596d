import type { Box } from '../../document/source';
import { hashText, mix } from '../../ml/hash';

/** Kinds of box that mean the same in any source, as bits. */
export const LIST = 1;
export const ITEM = 2;
export const TABLE = 4;
export const ROW = 8;
export const CELL = 16;
export const TABLE_HEAD = 32;
export const QUOTE = 64;
export const FRAMED = 128;
export const NOTE = 256;
export const CAPTION = 512;

const KINDS = new Map(
  Object.entries({
    ul: LIST, ol: LIST, dl: LIST, li: ITEM, dd: ITEM, table: TABLE, tr: ROW, td: CELL, th: CELL, thead: TABLE_HEAD,
    blockquote: QUOTE, aside: FRAMED, textbox: FRAMED, note: NOTE, caption: CAPTION, figcaption: CAPTION,
  }),
);
/** Boxes that only group, and that the same content has or lacks depending on the tool that wrote it. */
const NEUTRAL = new Set(['body', 'div', 'p', 'center', 'section', 'article', 'main', 'tbody', 'tr', 'table']);

/** What the features need to know of a box, worked out once. */
export class BoxFacts {
  readonly tag: number;
  /** Its style name, or that of the nearest box around it that has one. */
  readonly name: number;
  readonly kind: number;
  /** The kinds of this box and all around it. */
  readonly within: number;
  /** The tags of the nearest two boxes that are not neutral, this one included. */
  readonly role: number;
  readonly outerRole: number;
  readonly listDepth: number;
  readonly indent: number;
  readonly align: number;
  /** The nearest cell, this box included. */
  readonly cell: BoxFacts | undefined;
  readonly note: Box | undefined;
  /** The first and last leaf with words in it. */
  first = -1;
  last = -1;

  constructor(readonly box: Box, readonly parent: BoxFacts | undefined) {
    const { look } = box;
    const kind = KINDS.get(box.tag) ?? 0;
    const framed = (look.border || look.background) && parent && !box.preformatted && !(kind & (TABLE | ROW | CELL | TABLE_HEAD));
    this.kind = kind | (framed ? FRAMED : 0);
    this.tag = mix(hashText(box.headingLevel ? 'h' : box.preformatted ? 'pre' : box.tag), Number(Boolean(framed)));
    this.name = box.name ? hashText(box.name) : (parent?.name ?? 0);
    this.note = kind & NOTE ? box : parent?.note;
    // A note's leaves look the same wherever its mark stands.
    const outer = kind & NOTE ? undefined : parent;
    this.within = this.kind | (outer?.within ?? 0);
    const neutral = NEUTRAL.has(box.tag) && !framed && !box.headingLevel && !box.preformatted;
    this.role = neutral ? (outer?.role ?? 0) : this.tag;
    this.outerRole = neutral ? (outer?.outerRole ?? 0) : (outer?.role ?? 0);
    this.listDepth = (outer?.listDepth ?? 0) + (kind & LIST ? 1 : 0);
    this.indent = (outer?.indent ?? 0) + (look.indent ?? 0);
    this.align = look.align ? ['center', 'right'].indexOf(look.align) + 1 : (outer?.align ?? 0);
    this.cell = box.cell ? this : outer?.cell;
  }
}
