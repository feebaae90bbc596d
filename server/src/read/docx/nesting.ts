import type { Box, BoxLook } from '../../document/source';
import type { DocumentBuilder } from '../builder';
import type { ListItem } from './numbering';

/** What decides which containers a paragraph or table lies in. */
export interface Placement {
  indent: number;
  item?: ListItem;
  /** It is marked as one more paragraph of the item before. */
  continuation?: boolean;
  /** Its border or shading. */
  panel?: BoxLook;
  /** Code and headings may lie in a panel, but their own shading does not begin one. */
  beginsPanel?: boolean;
  /** A short line in bold. After a panel that began with one, the next begins another. */
  isTitle?: boolean;
  frame?: string;
  role?: 'quote' | 'term' | 'definition' | 'heading';
}

type Container = { box: Box } & (
  | { kind: 'frame' | 'quote'; key: string }
  | { kind: 'panel'; key: string; titled?: boolean }
  | { kind: 'item'; list: Box; item: ListItem; indent: number }
  | { kind: 'terms' }
  | { kind: 'definition' }
);

/** Indents that differ by less, in points, look the same. */
const SAME_INDENT = 6;
const LIST_TYPES = new Map(Object.entries({ lowerLetter: 'a', upperLetter: 'A', lowerRoman: 'i', upperRoman: 'I' }));

/** Gives Word's flat row of paragraphs the lists, panels and quotations that a reader sees in it. */
export class Nesting {
  private readonly open: Container[] = [];

  constructor(private readonly builder: DocumentBuilder, private readonly root: Box) {}

  get current(): Box {
    return this.open.at(-1)?.box ?? this.root;
  }

  get inPanel(): boolean {
    return this.has('panel');
  }

  /** Closes and opens containers as the next block needs, and returns its parent. */
  place(block: Placement): Box {
    const outermost = this.open.findIndex((container) => container.kind === 'item');
    const ended = this.beginsAnew(block) ? outermost : this.open.findIndex((container) => !holds(container, block));
    const [previous] = ended < 0 ? [] : this.open.splice(ended);
    const { item, panel, frame, role, indent } = block;
    if (item && previous?.kind === 'item' && compareDepth(block, previous) === 0 && follows(item, previous.item)) {
      return this.openItem(previous.list, item, indent);
    }
    if (frame && !this.has('frame')) this.open.push({ kind: 'frame', key: frame, box: this.box('textbox') });
    if (panel && block.beginsPanel && !this.inPanel) {
      this.open.push({ kind: 'panel', key: keyOf(panel), titled: block.isTitle, box: this.box('div', { look: panel }) });
    }
    if (role === 'quote' && !this.has('quote')) this.open.push({ kind: 'quote', key: '', box: this.box('blockquote') });
    if ((role === 'term' || role === 'definition') && !this.has('terms')) this.open.push({ kind: 'terms', box: this.box('dl') });
    if (role === 'definition' && !this.has('definition')) this.open.push({ kind: 'definition', box: this.box('dd') });
    return item ? this.openItem(this.listBox(item), item, indent) : this.current;
  }

  /** A blank line ends a panel unless it has the same look, but does not end a list. */
  skipBlank({ panel }: Placement): void {
    const ended = this.open.findIndex((container) => container.kind === 'panel' && container.key !== keyOf(panel));
    if (ended >= 0) this.open.length = ended;
  }

  /** A list that breaks into the inner levels of another, and lies no deeper than they do, is not a part of it. */
  private beginsAnew(block: Placement): boolean {
    const items = this.open.filter((container) => container.kind === 'item');
    const [outer, inner] = [items[0], items[items.length - 1]];
    if (block.item?.definition.level !== 0 || items.length < 2 || items.some(({ item }) => item.series !== outer.item.series)) return false;
    const isLevelWithInner = block.indent < inner.indent + SAME_INDENT && block.indent > outer.indent + SAME_INDENT;
    return block.item.series !== outer.item.series && inner.item.definition.level > 0 && isLevelWithInner && !follows(block.item, inner.item);
  }

  private openItem(list: Box, item: ListItem, indent: number): Box {
    const box = this.builder.box('li', list);
    this.open.push({ kind: 'item', box, list, item, indent });
    return box;
  }

  private listBox({ definition, number }: ListItem): Box {
    if (definition.format === 'bullet') return this.box('ul');
    const type = LIST_TYPES.get(definition.format);
    const attributes = { ...(number !== 1 && { start: String(number) }), ...(type && { type }) };
    return this.box('ol', number !== 1 || type ? { attributes } : {});
  }

  private box(tag: string, properties?: Partial<Box>): Box {
    return this.builder.box(tag, this.current, properties);
  }

  private has(kind: Container['kind']): boolean {
    return this.open.some((container) => container.kind === kind);
  }
}

function holds(container: Container, block: Placement): boolean {
  switch (container.kind) {
    case 'frame':
      return container.key === block.frame;
    case 'panel':
      return container.key === keyOf(block.panel) && !(container.titled && block.isTitle);
    case 'quote':
      return block.role === 'quote';
    case 'terms':
      return block.role === 'term' || block.role === 'definition';
    case 'definition':
      return block.role === 'definition';
    case 'item':
      if (block.item) return compareDepth(block, container) > 0;
      if (block.role === 'heading') return false;
      return block.indent > 0 ? block.indent > container.indent - SAME_INDENT : Boolean(block.continuation);
  }
}

/** Positive if the block lies deeper than the open item. Levels say so within one list, and indents between lists. */
function compareDepth({ item, indent }: Placement, open: { item: ListItem; indent: number }): number {
  const levels = (item?.definition.level ?? 0) - open.item.definition.level;
  if (item?.series === open.item.series && (levels !== 0 || (item.definition.format !== 'bullet' && follows(item, open.item)))) return levels;
  return Math.abs(indent - open.indent) >= 2 * SAME_INDENT ? indent - open.indent : levels;
}

function follows(item: ListItem, previous: ListItem): boolean {
  const { format } = item.definition;
  return format === previous.definition.format && (format === 'bullet' || item.number === previous.number + 1);
}

function keyOf(panel: BoxLook | undefined): string {
  return panel ? `${panel.border} ${panel.background}` : '';
}
