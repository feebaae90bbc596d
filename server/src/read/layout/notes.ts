import { SUPERSCRIPT, type Box, type Leaf, type NoteReference, type SourceDocument } from '../../document/source';
import { createBox } from '../builder';
import { cutText, type Cut } from './leaf-edits';
import { eachBlock, isBlock, isLeaf, leavesIn, type Block } from './tree';

const MARK = /^\s*[[(]?(\d{1,4}|[*†‡§¶]+|[a-z]{1,2}|[ivxlc]+)[\])]?\s*$/i;
const NOTE_NAME = /fn|ftn|edn|note/i;
const CITATION_NAME = /^#(b|r|ref|bib|bibr|cr|cit)[-_.]?\d+$/i;
const COMMENT_NAME = /^#cmnt\d/;
const NOTE_STYLE = /^(FM_+)?(table)?(foot|end)note( ?text)?$/i;
const NOTE_ROLE = /\b(doc-)?(foot|end|rear)note\b/;
const NOTE_CONTAINERS = new Set(['div', 'li', 'aside', 'dd']);

/** A stretch of one leaf that is one link. */
interface Link {
  leaf: Leaf;
  start: number;
  end: number;
  target: string;
  /** It is raised, or has a style for the marks of notes. */
  looksLikeMark: boolean;
}

interface Note {
  reference: Link;
  first: Leaf;
  box: Box;
}

/** Moves each note that a mark links to, and that links back or is declared a note, to where the mark stands. */
export function moveLinkedNotes(root: Block, document: SourceDocument): void {
  const marks = document.leaves.filter(({ runs }) => runs.some(({ link }) => link?.[0] === '#')).flatMap(linksIn).filter(isMark);
  if (marks.length === 0) return;
  const blocks = new Map<Box | undefined, Block>();
  eachBlock(root, (block) => blocks.set(block.box, block));
  const anchored = new Map<string, Leaf>();
  for (const leaf of document.leaves) leaf.anchors?.forEach(({ name }) => anchored.set(`#${name}`, leaf));
  const notes = findNotes(marks, document.leaves, anchored, blocks);
  if (notes.size === 0) return;
  const moved = new Set<Box>();
  const inNotes = new Set<Leaf>();
  const attached = new Map<Leaf, Block[]>();
  const references = new Map<string, NoteReference | undefined>();

  for (const [target, { reference, first, box }] of notes) {
    const block = blocks.get(box) as Block;
    const leaves = leavesIn(block);
    removeMarks(first, leaves, reference, ({ target }) => anchored.get(target) === reference.leaf);
    moved.add(box);
    leaves.forEach((leaf) => inNotes.add(leaf));
    if (COMMENT_NAME.test(target)) {
      document.omitted.push({ text: leaves.map(({ text }) => text).join(' '), reason: 'comment', place: first.place });
      references.set(target, undefined);
    } else {
      const note = createBox('note', reference.leaf.box);
      const children = block.children.map((child) => (isLeaf(child) && box.tag !== 'p' ? { box: createBox('p', note), children: [child] } : child));
      const content = { box: note, children: box.tag === 'p' ? [{ box: { ...box }, children }] : children };
      if (!attached.get(reference.leaf)?.push(content)) attached.set(reference.leaf, [content]);
      references.set(target, { kind: 'note', note });
    }
  }
  const cuts = new Map<Leaf, Cut[]>();
  // The leaves of notes have been cut already, and a mark in a note stays a link.
  for (const mark of marks.filter(({ target, leaf }) => references.has(target) && !inNotes.has(leaf))) {
    const cut = { ...extentOf(mark), object: references.get(mark.target) };
    if (!cuts.get(mark.leaf)?.push(cut)) cuts.set(mark.leaf, [cut]);
  }
  cuts.forEach((own, leaf) => cutText(leaf, own));
  eachBlock(root, (block) => {
    block.children = block.children.flatMap((child) => {
      if (isBlock(child)) return moved.has(child.box) || child.children.length === 0 ? [] : [child];
      return [child, ...(attached.get(child) ?? [])];
    });
  });
}

function linksIn(leaf: Leaf): Link[] {
  const links: Link[] = [];
  for (const { link, start, end, style } of leaf.runs) {
    if (!link?.startsWith('#')) continue;
    const last = links.at(-1);
    const looksLikeMark = (style.flags & SUPERSCRIPT) !== 0 || NOTE_NAME.test(style.name);
    if (last?.target === link && last.end === start) Object.assign(last, { end, looksLikeMark: last.looksLikeMark || looksLikeMark });
    else links.push({ leaf, start, end, target: link, looksLikeMark });
  }
  return links;
}

function isMark({ leaf, start, end, target, looksLikeMark }: Link): boolean {
  if (end - start > 10 || !MARK.test(leaf.text.slice(start, end)) || CITATION_NAME.test(target)) return false;
  return looksLikeMark || NOTE_NAME.test(target) || COMMENT_NAME.test(target);
}

function findNotes(marks: Link[], leaves: Leaf[], anchored: Map<string, Leaf>, blocks: Map<Box | undefined, Block>): Map<string, Note> {
  const order = new Map(leaves.map((leaf, index) => [leaf, index]));
  const starts = new Set(marks.map(({ target }) => anchored.get(target)));
  const notes = new Map<string, Note>();
  const taken = new Set<Leaf>();
  for (const reference of marks) {
    const first = anchored.get(reference.target);
    if (!first || taken.has(first) || taken.has(reference.leaf) || (order.get(first) ?? 0) <= (order.get(reference.leaf) ?? 0)) continue;
    const extents = [first.box.parent, first.box].filter((box) => box?.parent && (NOTE_CONTAINERS.has(box.tag) || (box === first.box && box.tag === 'p')));
    for (const box of first.box.tag === 'p' ? extents : extents.filter((extent) => extent === first.box)) {
      const block = blocks.get(box);
      if (!box || !block || !beginsWith(block, first)) continue;
      const own = leavesIn(block);
      const isAlone = own.every((leaf) => leaf === first || !(starts.has(leaf) || leaf.box.headingLevel));
      const linksBack = own.flatMap(linksIn).some(({ target }) => anchored.get(target) === reference.leaf);
      if (!isAlone || !(linksBack || isDeclaredNote(box))) continue;
      notes.set(reference.target, { reference, first, box });
      own.forEach((leaf) => taken.add(leaf));
      break;
    }
  }
  // A note that holds nothing but its mark stays where it is.
  return new Map([...notes].filter(([, { first }]) => !MARK.test(first.text)));
}

function isDeclaredNote({ name, attributes }: Box): boolean {
  return NOTE_STYLE.test(name) || NOTE_ROLE.test(attributes?.role ?? attributes?.['epub:type'] ?? '');
}

function beginsWith({ children: [child] }: Block, leaf: Leaf): boolean {
  return isLeaf(child) ? child === leaf : beginsWith(child, leaf);
}

/** The note's own copy of the mark and its link back are not its text. */
function removeMarks(first: Leaf, leaves: Leaf[], { leaf, start, end }: Link, leadsBack: (link: Link) => boolean): void {
  const last = leaves[leaves.length - 1];
  const back = linksIn(last).findLast(leadsBack);
  if (back && back.start > 0 && back.end === last.text.length && !/\p{L}/u.test(last.text.slice(back.start))) {
    cutText(last, [{ start: last.text.slice(0, back.start).trimEnd().length, end: back.end }]);
  }
  const mark = MARK.exec(leaf.text.slice(start, end))?.[1] ?? '';
  const leading = linksIn(first).find((link) => link.start <= 1 && leadsBack(link) && link.end <= 10);
  const standsApart = leading !== undefined || first.runs[0].style.flags & SUPERSCRIPT;
  const forms = [`[${mark}]`, `(${mark})`, `${mark}. `, `${mark}) `, '^', '↑', ...(standsApart ? [mark] : [])];
  const text = first.text.trimStart();
  const copy = forms.find((form) => text.startsWith(form));
  if (copy) cutText(first, [{ start: 0, end: first.text.length - text.slice(copy.length).replace(/^[.):]?\s*/, '').length }]);
}

/** The mark with its brackets, and without the spaces that the link takes in. */
function extentOf({ leaf, start, end }: Link): Cut {
  if (leaf.text[start - 1] === '[' && leaf.text[end] === ']') return { start: start - 1, end: end + 1 };
  const text = leaf.text.slice(start, end);
  return { start: end - text.trimStart().length, end: start + text.trimEnd().length };
}
