/** A light HTML tree. Names are in lower case, and offsets point into the decoded file. */
export interface Element {
  /** A name that begins with `#` stands for a comment that holds content, such as Word's conditional ones. */
  tag: string;
  attributes: Record<string, string>;
  children: Node[];
  parent: Element | undefined;
  start: number;
  end: number;
}

export interface Text {
  tag?: undefined;
  text: string;
  start: number;
  end: number;
}

export type Node = Element | Text;

export const NO_ATTRIBUTES: Record<string, string> = Object.freeze({});

export const tagSet = (names: string): ReadonlySet<string> => new Set(names.split(' '));

export const HEADINGS = tagSet('h1 h2 h3 h4 h5 h6');
export const ROW_GROUPS = tagSet('thead tbody tfoot');
export const TABLE_PARTS = tagSet('caption colgroup col thead tbody tfoot tr td th');
export const BLOCKS = new Set([
  ...HEADINGS,
  ...TABLE_PARTS,
  ...tagSet('address article aside blockquote center dd details dialog dir div dl dt fieldset figcaption figure footer form header'),
  ...tagSet('hgroup hr legend li listing main menu nav ol p plaintext pre search section summary table ul xmp'),
]);
/** Elements whose text is code or data for the browser. */
export const UNRENDERED = tagSet('script style title template xml datalist');

export function createElement(tag: string, attributes: Record<string, string>, start: number, end = start): Element {
  return { tag, attributes, children: [], parent: undefined, start, end };
}

export function append(parent: Element, child: Node): void {
  parent.children.push(child);
  if (child.tag !== undefined) child.parent = parent;
}

/** The words of a node, with a space around each block. */
export function textIn(node: Node): string {
  if (node.tag === undefined) return node.text;
  if (UNRENDERED.has(node.tag) || node.tag === '#field') return '';
  const text = node.children.map(textIn).join('');
  return BLOCKS.has(node.tag) || node.tag === 'br' ? ` ${text} ` : text;
}

/** The outermost descendants that pass the test. */
export function findAll(root: Element, test: (element: Element) => boolean, found: Element[] = []): Element[] {
  for (const child of root.children) {
    if (child.tag === undefined) continue;
    if (test(child)) found.push(child);
    else findAll(child, test, found);
  }
  return found;
}

export function isBlank(node: Node): boolean {
  return node.tag === undefined && !/[^ \t\n\f\r]/.test(node.text);
}

/** A text box of Word or a frame of LibreOffice: blocks that stand inside a paragraph without ending it. */
export function isTextBox({ tag, attributes }: Element): boolean {
  if (tag === 'span') return attributes.id !== undefined && attributes.dir !== undefined && /float|absolute/.test(attributes.style ?? '');
  return tag === 'v:textbox' || (tag === 'div' && attributes['v:shape'] !== undefined);
}
