import type { Box } from '../../document/source';
import type { DocumentBuilder } from '../builder';
import { GridBuilder } from '../grid';
import type { Computed } from './cascade';
import { parseLength } from './css-values';
import { BLOCKS, findAll, HEADINGS, NO_ATTRIBUTES, type Element } from './element';

const SYNONYMS = new Map(Object.entries({ dir: 'ul', menu: 'ul', listing: 'pre', xmp: 'pre', plaintext: 'pre' }));
const LIST_TYPES = new Map(Object.entries({ 'lower-alpha': 'a', 'lower-latin': 'a', 'upper-alpha': 'A', 'upper-latin': 'A', 'lower-roman': 'i', 'upper-roman': 'I' }));
/** Word's indent for each level of a list, in points. */
const LEVEL_INDENT = 36;

/** Makes the box of each block element of one page, with the grids of its tables. */
export class PageBoxes {
  private readonly grids = new Map<Box | undefined, GridBuilder>();
  /** The last indent of each of Word's list levels. */
  private readonly levelIndents = new Map<string, number>();

  constructor(private readonly builder: DocumentBuilder) {}

  create(element: Element, computed: Computed, parent: Box): Box {
    const tag = BLOCKS.has(element.tag) ? (SYNONYMS.get(element.tag) ?? element.tag) : 'div';
    const box = this.builder.box(tag, parent);
    box.name = computed.name;
    box.look = computed.look;
    if (computed.preformatted) box.preformatted = true;
    if (element.attributes !== NO_ATTRIBUTES || tag === 'ol') this.copyAttributes(element, computed, box);
    const level = HEADINGS.has(tag) ? tag[1] : (computed.own.get('mso-outline-level') ?? ariaLevel(element));
    if (level && /^[1-9]$/.test(level)) box.headingLevel = Number(level);
    if (tag === 'p' && computed.own.has('mso-list')) this.indentByLevel(box, computed.own.get('mso-list') ?? '');
    this.addToGrid(element, box);
    return box;
  }

  private copyAttributes(element: Element, { own }: Computed, box: Box): void {
    const given = box.tag === 'ol' ? { ...element.attributes, ...numberingOf(element, own) } : element.attributes;
    for (const name in given) {
      const isDefault = box.tag === 'ol' && given[name] === '1' && (name === 'start' || name === 'type');
      if (name !== 'class' && name !== 'style' && !isDefault) (box.attributes ??= {})[name] = given[name];
    }
  }

  /** Lists are nested by indent, which Word leaves to its `@list` rules where the paragraph has none of its own. */
  private indentByLevel(box: Box, list: string): void {
    const [, id, level] = /(\w+) level(\d)/.exec(list) ?? [];
    if (!level) return;
    const outer = this.levelIndents.get(`${id} ${Number(level) - 1}`) ?? (level === '1' ? -Infinity : 0);
    const given = box.look.indent ?? 0;
    const indent = given > outer ? given : outer + LEVEL_INDENT;
    this.levelIndents.set(`${id} ${level}`, indent);
    if (indent !== given) box.look = { ...box.look, indent };
  }

  private addToGrid(element: Element, box: Box): void {
    if (box.tag === 'table') {
      const builder = new GridBuilder(box);
      const widths = columnWidths(element);
      if (widths.length > 0 && widths.every((width) => width > 0)) builder.grid.widths = widths;
      this.grids.set(box, builder);
    } else if (box.tag === 'tr') {
      this.grids.get(box.parent?.parent)?.addRow(box);
    } else if (box.tag === 'td' || box.tag === 'th') {
      const rows = parseInt(element.attributes.rowspan);
      const columns = parseInt(element.attributes.colspan);
      // A span of 0 reaches the end of the row group.
      this.grids.get(box.parent?.parent?.parent)?.addCell(box, rows === 0 ? Infinity : rows > 0 ? rows : 1, columns > 0 ? columns : 1);
    }
  }
}

function numberingOf({ attributes, children }: Element, own: Computed['own']): Record<string, string> {
  return {
    type: LIST_TYPES.get(own.get('list-style-type') ?? own.get('list-style') ?? '') ?? attributes.type ?? '1',
    start: children.find((child) => child.tag !== undefined)?.attributes.value ?? attributes.start ?? '1',
  };
}

function ariaLevel({ attributes }: Element): string | undefined {
  return attributes.role === 'heading' ? (attributes['aria-level'] ?? '2') : undefined;
}

/** From the `col` elements, or else from the cells of the first row. */
function columnWidths(table: Element): number[] {
  const parts = findAll(table, ({ tag }) => tag === 'col' || tag === 'tr' || tag === 'caption');
  const columns = parts.filter(({ tag }) => tag === 'col');
  const cells = parts.find(({ tag }) => tag === 'tr')?.children.filter((child) => child.tag !== undefined) ?? [];
  return (columns.length > 0 ? columns : cells).flatMap(({ attributes }) => {
    const given = attributes.width ?? /(?:^|[;\s])width\s*:\s*([^;\s]+)/.exec(attributes.style ?? '')?.[1] ?? '';
    const width = /^[\d.]+[%*]?$/.test(given) ? parseFloat(given) : (parseLength(given, 12) ?? 0);
    return Array<number>(Math.min(Math.max(parseInt(attributes.span) || 1, 1), 1000)).fill(width);
  });
}
