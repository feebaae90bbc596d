import { BOLD, type Box, ITALIC, type Leaf, MONOSPACE, type Run, SUBSCRIPT, SUPERSCRIPT, UNDERLINE } from '../document/source';
import { hashOf } from '../migration/files';
import type { Block, LeafView, Page, RunView, TableView } from '../protocol';
import { typeOf } from './outline';
import { boxesOf, paginate, tableOf } from './pagination';
import type { Reviewed } from './reviewed';
import type { Sessions } from './sessions';
import { blocksOf, spansOf } from './suggestions';

/** The text of the review editor, a page at a time. */
export function registerPages(sessions: Sessions): void {
  sessions.editor.answer('uptag/pages', async (params) => {
    const reviewed = await sessions.reviewedAt(params);
    return params.wanted.flatMap(({ index, digest }) => {
      const page = pageOf(reviewed, index);
      return page.digest === digest ? [] : page;
    });
  });
}

/** A leaf, with the cells around it that are still to be drawn, outermost first. */
interface Entry {
  view: LeafView;
  cells: Box[];
}

function pageOf(reviewed: Reviewed, index: number): Page {
  const { pages } = paginate(reviewed.source);
  const { first } = pages[index];
  const entries = reviewed.source.leaves.slice(first, pages[index + 1]?.first).map((leaf, position) => ({
    view: leafView(reviewed, leaf, first + position),
    cells: boxesOf(leaf).filter(({ cell }) => cell),
  }));
  const content = arrange(entries);
  return { index, digest: hashOf(JSON.stringify(content)), content };
}

function arrange(entries: Entry[]): Block[] {
  const tables = stretchesOf(entries, ({ cells }) => cells[0] && tableOf(cells[0]));
  return tables.flatMap(({ box, members }): Block[] => (box?.grid ? [tableView(box.grid.columns, members)] : members.map(({ view }) => view)));
}

function tableView(columns: number, entries: Entry[]): TableView {
  const rows: TableView['rows'] = [];
  const firstRow = entries[0].cells[0].cell?.row ?? 0;
  for (const { box, members } of stretchesOf(entries, ({ cells }) => cells[0])) {
    if (!box?.cell) continue;
    const { row, rowSpan, columnSpan } = box.cell;
    const content = arrange(members.map(({ view, cells }) => ({ view, cells: cells.slice(1) })));
    const header = box.tag === 'th' || box.parent?.parent?.tag === 'thead';
    (rows[Math.max(0, row - firstRow)] ??= []).push({ header, rowSpan, columnSpan, content });
  }
  return { kind: 'table', columns, rows: Array.from(rows, (cells = []) => cells) };
}

/** Groups neighbours that have the same box. */
function stretchesOf(entries: Entry[], boxOf: (entry: Entry) => Box | undefined): { box?: Box; members: Entry[] }[] {
  const stretches: { box?: Box; members: Entry[] }[] = [];
  for (const entry of entries) {
    const box = boxOf(entry);
    const last = stretches.at(-1);
    if (last && last.box === box) last.members.push(entry);
    else stretches.push({ box, members: [entry] });
  }
  return stretches;
}

const INDENTING = new Set(['li', 'dd', 'blockquote']);

function leafView(reviewed: Reviewed, leaf: Leaf, index: number): LeafView {
  const boxes = boxesOf(leaf);
  const inCell = boxes.slice(boxes.findLastIndex(({ cell }) => cell) + 1);
  const part = reviewed.pieces.length > 1 ? reviewed.pieces.find(({ first }) => first === index) : undefined;
  return {
    kind: 'leaf',
    index,
    text: leaf.text,
    role: roleOf(leaf, boxes),
    headingLevel: leaf.box.headingLevel,
    indent: inCell.filter(({ tag }) => INDENTING.has(tag)).length,
    marker: leaf.marker ?? paginate(reviewed.source).markers.get(index),
    runs: leaf.runs.map(runView),
    blocks: blocksOf(reviewed, index),
    spans: spansOf(reviewed, index),
    part: part && { name: part.name, type: typeOf(reviewed, part) },
  };
}

function roleOf({ box }: Leaf, boxes: Box[]): LeafView['role'] {
  if (box.headingLevel) return 'heading';
  if (box.preformatted) return 'code';
  if (boxes.some(({ tag }) => tag === 'note')) return 'note';
  return boxes.some(({ tag }) => tag === 'caption' || tag === 'figcaption') ? 'caption' : 'text';
}

const STYLES: [number, RunView['styles'][number]][] = [
  [BOLD, 'bold'],
  [ITALIC, 'italic'],
  [MONOSPACE, 'monospace'],
  [UNDERLINE, 'underline'],
  [SUPERSCRIPT, 'superscript'],
  [SUBSCRIPT, 'subscript'],
];

function runView({ start, end, style, link, object }: Run): RunView {
  const styles = STYLES.filter(([flag]) => style.flags & flag).map(([, name]) => name);
  if (link !== undefined) styles.push('link');
  const color = link === undefined && style.color ? style.color : undefined;
  return { start, end, styles, color, object: object && { kind: object.kind, label: labelOf(object) } };
}

function labelOf(object: NonNullable<Run['object']>): string {
  if (object.kind === 'image') return object.alt || object.address;
  return object.kind === 'equation' ? object.text : '†';
}
