import { MONOSPACE, type Leaf, type Run, type SourceDocument } from '../../document/source';
import { createLeaf } from '../builder';
import { handOverPoints, isBlankText, wordsAre } from './leaf-edits';
import { eachContainer, firstLine, isBlock, isLeaf, type Block, type Item } from './tree';

const CODE_NAME = /code|preformatted|verbatim|programlisting/i;
/** With more of its text in a fixed-width font, a document is a typescript, and the font marks nothing. */
const TYPESCRIPT_SHARE = 0.8;

/** Joins paragraphs that are lines of code into one preformatted leaf. */
export function joinCode(root: Block, { format, leaves }: SourceDocument): void {
  const byLook = format === 'html' && monospaceShare(leaves) < TYPESCRIPT_SHARE;
  const isCode = (item: Item): boolean => isCodeParagraph(item, byLook);
  eachContainer(root, (block) => {
    if (!block.children.some(isCode)) return;
    const { children } = block;
    block.children = [];
    for (let start = 0, end = 1; start < children.length; start = end++) {
      const first = children[start];
      if (!isCode(first)) {
        block.children.push(first);
        continue;
      }
      for (let next = end; next < children.length; next++) {
        if (isCode(children[next])) end = next + 1;
        else if (!isBlankParagraph(children[next])) break;
      }
      const lines = children.slice(start, end).flatMap((item) => (isBlock(item) ? item.children.filter(isLeaf) : []));
      // One line in a cell or an item is a name or a value.
      const isPhrase = lines.length === 1 && !first.box.preformatted && (block.box.cell || block.box.tag === 'li');
      block.children.push(isPhrase ? first : { box: { ...first.box, tag: 'pre', preformatted: true }, children: [joinLines(lines)] });
    }
  });
}

function isCodeParagraph(item: Item, byLook: boolean): boolean {
  const first = firstLine(item);
  if (!first || isLeaf(item) || item.box.headingLevel || first.marker || first.furniture) return false;
  if (item.box.preformatted) return item.box.tag === 'p' && item.children.every(isLeaf);
  if (!byLook || item.box.tag !== 'p' || isBlankText(first.text)) return false;
  // A paragraph of one <tt> is inline code on its own.
  const isFixed = ({ style }: Run): unknown => style.flags & MONOSPACE && (style.font || item.children.length > 1);
  const named = CODE_NAME.test(item.box.name) && !/caption|title|head/i.test(item.box.name);
  return item.children.every((line) => isText(line) && (named || hasOnly(line, isFixed)));
}

function hasOnly(line: Leaf, test: (run: Run) => unknown): boolean {
  return line.runs.some(test) && (line.runs.every(test) || wordsAre(line, test));
}

function isText(item: Item): item is Leaf {
  return isLeaf(item) && !item.runs.some((run) => run.object);
}

function isBlankParagraph(item: Item): boolean {
  return isBlock(item) && item.box.tag === 'p' && item.children.every((child) => isLeaf(child) && isBlankText(child.text));
}

function monospaceShare(leaves: Leaf[]): number {
  let [fixed, all] = [0, 1];
  for (const { runs, box, text } of leaves) {
    if (box.preformatted) continue;
    all += text.length;
    for (const { style, start, end } of runs) if (style.flags & MONOSPACE) fixed += end - start;
  }
  return fixed / all;
}

function joinLines(lines: Leaf[]): Leaf {
  const first = Math.max(lines.findIndex(({ text }) => !isBlankText(text)), 0);
  const last = lines.findLastIndex(({ text }) => !isBlankText(text));
  const { box, place } = lines[first];
  const joined = createLeaf('', [], box, place.end === undefined || last < 0 ? place : { ...place, end: lines[last].place.end });
  lines.forEach((line, index) => {
    if (joined.runs.length > 0 && index <= last) addLineEnd(joined);
    const previous = joined.runs.at(-1);
    const offset = joined.text.length;
    const blank = isBlankText(line.text);
    handOverPoints(line, joined, (within) => offset + (blank ? 0 : within));
    if (blank) return;
    // No-break spaces are how a word processor keeps the spacing of code in HTML.
    joined.text += line.text.replaceAll('\u00a0', ' ');
    for (const run of line.runs) {
      if (run.start === 0 && previous?.style === run.style && previous.link === run.link && !run.object) {
        previous.end = offset + run.end;
        if (run.sourceEnd !== undefined) previous.sourceEnd = run.sourceEnd;
      } else {
        joined.runs.push({ ...run, start: offset + run.start, end: offset + run.end });
      }
    }
  });
  return joined;
}

function addLineEnd(leaf: Leaf): void {
  const last = leaf.runs[leaf.runs.length - 1];
  leaf.text += '\n';
  if (last.object) leaf.runs.push({ ...last, start: last.end, end: last.end + 1, link: undefined, object: undefined, sourceStart: last.sourceEnd });
  else last.end++;
}
