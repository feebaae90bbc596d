import type { Leaf } from '../../document/source';
import { createBox } from '../builder';
import { looksListed, markerOf, type Marker } from './markers';
import { eachContainer, firstLine, isBlock, isLeaf, type Block, type Item } from './tree';

/** Indents that differ by less, in points, look the same. */
const SAME_INDENT = 6;
/** A browser's indent for a list, and for each level that only the name of a style gives. */
const LIST_INDENT = 36;
const DEEPEST = 12;

interface OpenList {
  list: Block;
  item: Block;
  marker: Marker;
  indent: number;
}

/** Makes nested lists of the paragraphs that have a bullet or a number, and puts each list within a list into the item before it. */
export function buildLists(root: Block): void {
  eachContainer(root, (block) => {
    if (block.children.some(isList)) block.children = block.children.flatMap((child) => (isList(child) ? withItemsOnly(child) : child));
    if (!block.children.some((child, index) => mayBeListed(child) || isIndentedAfterList(child, block.children[index - 1]))) return;
    const children = block.children.flatMap(splitAtMarkers);
    const markers = confirmedMarkers(children);
    // The marker of an item's first paragraph is the item's own.
    if (block.box.tag === 'li') markers[0] = undefined;
    block.children = nest(children, markers);
  });
}

function isList(item: Item | undefined): item is Block {
  return item !== undefined && isBlock(item) && (item.box.tag === 'ul' || item.box.tag === 'ol');
}

/** What stands between the items goes into the item before, and what stands before the first goes before the list. */
function withItemsOnly(list: Block): Item[] {
  const first = list.children.findIndex(isItem);
  const loose = list.children.slice(0, first < 0 ? undefined : first);
  // A list without items is a way to indent.
  const indented = { box: { ...list.box, tag: 'div', look: { indent: LIST_INDENT, ...list.box.look } }, children: loose };
  const before = loose.every(isList) ? loose : [indented];
  if (first < 0) return before;
  const items: Block[] = [];
  for (const child of list.children.slice(first)) {
    if (isItem(child)) items.push(child);
    else items[items.length - 1].children.push(isLeaf(child) ? { box: createBox('p', undefined), children: [child] } : child);
  }
  list.children = items;
  return [...before, list];
}

/** Some exporters wrap items in a `div`. */
function isItem(item: Item): item is Block {
  return isBlock(item) && (item.box.tag === 'li' || (item.box.tag === 'div' && item.children.some(isItem)));
}

function linesOf(item: Item): Leaf[] {
  const first = firstLine(item);
  return first && isBlock(item) && !first.furniture && !item.box.headingLevel && !item.box.preformatted ? item.children.filter(isLeaf) : [];
}

function mayBeListed(item: Item): boolean {
  return isBlock(item) && item.children.some((line) => isLeaf(line) && (line.marker || looksListed(line.text))) && linesOf(item).length > 0;
}

/** Word processors have no way to put a second paragraph into an item but to indent it. */
function isIndentedAfterList(item: Item, before: Item | undefined): boolean {
  return isList(before) && isBlock(item) && (item.box.tag === 'p' || item.box.tag === 'pre') && indentOf(item, undefined) > LIST_INDENT - SAME_INDENT;
}

/** A list may be typed as the lines of one paragraph. */
function splitAtMarkers(item: Item): Item[] {
  const lines = linesOf(item);
  if (lines.length < 2 || isLeaf(item) || lines[0].marker) return [item];
  const markers = confirmedMarkers(lines.map((line) => ({ box: item.box, children: [line] })));
  const starts = new Set<Item>(lines.filter((_, index) => markers[index]));
  if (starts.size < 2) return [item];
  const paragraphs: Block[] = [];
  for (const child of item.children) {
    if (isLeaf(child) && (starts.has(child) || paragraphs.length === 0)) {
      child.afterBreak = undefined;
      paragraphs.push({ box: { ...item.box }, children: [] });
    }
    paragraphs[paragraphs.length - 1].children.push(child);
  }
  return paragraphs;
}

/** A dash counts next to another, and a number in a series that began at 1. */
function confirmedMarkers(children: Item[]): (Marker | undefined)[] {
  const numbers = new Map<string, number>();
  const previous = new Map<string, Marker>();
  const markers = children.map((child) => {
    const [line] = linesOf(child);
    const marker = line && markerOf(line, numbers);
    if (!marker?.type) return marker;
    const before = previous.get(marker.form);
    if (before?.number === marker.number - 1 && (before.sure || before.number <= 1)) before.sure = marker.sure = true;
    if (marker.sure || marker.number <= 1) previous.set(marker.form, marker);
    numbers.set(marker.form, marker.number);
    return marker;
  });
  return markers.map((marker, index) => {
    const neighbours = [markers[index - 1], markers[index + 1]];
    return marker?.sure || (marker && !marker.type && neighbours.some((other) => other?.sure || other?.form === marker.form)) ? marker : undefined;
  });
}

function nest(children: Item[], markers: (Marker | undefined)[]): Item[] {
  const result: Item[] = [];
  const open: OpenList[] = [];
  let textIndent = 0;
  children.forEach((child, index) => {
    const marker = markers[index];
    const indent = isBlock(child) ? indentOf(child, marker) : 0;
    if (!marker || isLeaf(child)) {
      const [outermost] = open;
      const continues = isBlock(child) && !child.box.headingLevel && indent > textIndent + SAME_INDENT;
      open.length = continues ? open.findLastIndex((list) => indent > list.indent - SAME_INDENT) + 1 : 0;
      if (open.length === 0) textIndent = indent;
      if (outermost && isList(child) && resumes(child, outermost, children[index - 1])) child.children.forEach((item) => outermost.list.children.push(item));
      else (open.at(-1)?.item.children ?? result).push(child);
      if (isList(child) && open.length === 0) openMarkedList(result[result.length - 1], open);
      return;
    }
    if (marker.typed) linesOf(child)[0].typedMarker = marker.typed;
    const sibling = closeLists(open, marker, indent);
    const list = sibling?.list ?? createList(marker);
    if (!sibling) (open.at(-1)?.item.children ?? result).push(list);
    const item = { box: createBox('li', list.box), children: [child] };
    list.children.push(item);
    open.push({ list, item, marker, indent });
  });
  return result;
}

function indentOf({ box }: Block, marker: Marker | undefined): number {
  const { indent, firstLineIndent = 0 } = box.look;
  // A paragraph begins where its first line hangs out. In an item, only the marker hangs out.
  if (!marker) return (indent ?? 0) + Math.min(firstLineIndent, 0);
  return indent ?? Number(/(?:list|bullet|number).*?(\d)$/i.exec(box.name)?.[1] ?? 0) * LIST_INDENT;
}

/** Word writes the outer level as a real list, breaks it off for inner levels and further paragraphs, and then resumes it. */
function openMarkedList(list: Item, open: OpenList[]): void {
  const item = isList(list) ? list.children.at(-1) : undefined;
  if (!isList(list) || !item || isLeaf(item)) return;
  const marker = { form: '', number: Number(list.box.attributes?.start ?? 1) + list.children.length - 1, sure: true };
  open.push({ list, item, marker, indent: item.box.look.indent ?? LIST_INDENT });
}

function resumes({ box }: Block, { list, marker }: OpenList, before: Item): boolean {
  const wasInterrupted = marker.form === '' && !isList(before) && box.tag === list.box.tag;
  return wasInterrupted && (box.tag === 'ul' || Number(box.attributes?.start) === marker.number + 1);
}

/** Leaves open the lists that hold the new item's list. Returns that list, if the item continues one. */
function closeLists(open: OpenList[], marker: Marker, indent: number): OpenList | undefined {
  const isNext = (list: OpenList): boolean => list.marker.form === marker.form && (!marker.type || list.marker.number === marker.number - 1);
  // Numbers that are set flush right have uneven indents.
  const same = open.findLastIndex((list) => isNext(list) && Math.abs(list.indent - indent) < (marker.type ? 2 : 1) * SAME_INDENT);
  if (same >= 0) return open.splice(same)[0];
  let closed: OpenList | undefined;
  while (open.length > 0) {
    const last = open[open.length - 1];
    const beginsSublist = marker.typed && last.marker.type && last.marker.form !== marker.form && marker.number <= 1;
    if (open.length < DEEPEST && (indent > last.indent + SAME_INDENT || (indent > last.indent - SAME_INDENT && beginsSublist))) break;
    closed = open.pop();
  }
  return closed && isNext(closed) ? closed : undefined;
}

function createList({ type, number }: Marker): Block {
  const attributes = { ...(number !== 1 && { start: String(number) }), ...(type !== '1' && { type }) } as Record<string, string>;
  return { box: createBox(type ? 'ol' : 'ul', undefined, type && Object.keys(attributes).length > 0 ? { attributes } : {}), children: [] };
}
