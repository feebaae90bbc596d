import { BOLD, ITALIC, MONOSPACE, SUBSCRIPT, SUPERSCRIPT, type Box, type Leaf } from '../../document/source';
import { wordsAre } from './leaf-edits';
import { firstLine, isBlock, isLeaf, type Block, type Item } from './tree';

const HEADING_WORD = 'heading|head|h|überschrift|titre|t[ií]tulo|titolo|kop|rubrik|overskrift|otsikko|nagłówek|nadpis|заголовок|标题|見出し';
const LEVEL_STYLE = new RegExp(`(?:^|[ _-])(?:${HEADING_WORD})[ _-]*(?:level[ _-]*)?([1-9])$`, 'i');
const SUBHEADING_STYLE = /sub[ _-]?heading|heading[ _-]*sub/i;
const OTHER_STYLE = /title|caption|author|date|quote/i;
const CAPTION = /^(fig(ure|\.)?|tab(le|\.)?|example|listing|abbildung|tabelle|tableau|рис(унок|\.)|таблица)\s*[A-Z]?\d/i;
const ADMONITION = /^\W*(note|tip|hint|important|caution|warning|danger|notice|attention|hinweis|achtung|warnung|remarque)\W*$/i;
const NUMBER = /^\s*((?:\d{1,3}|[A-Z])(?:\.\d{1,3})+\.?|\d{1,2}[.)]?|[IVX]+\.|[A-Z]\.)\s+(?=\S)/;
/** Headings lie in the flow of the page, which these interrupt. */
const ASIDES = new Set(['table', 'ul', 'ol', 'dl', 'note', 'textbox', 'blockquote', 'figure']);
const SENTENCE = /[,;]$|^(?:\S+\s+){9}.*\.$/;
const LONGEST = 200;
const LONGEST_AT_BODY_SIZE = 100;

/** What sets the headings of one level apart. */
interface Look {
  size: number;
  bold: boolean;
  /** The number of parts in its number. */
  depth: number;
  capitals: boolean;
  italic: boolean;
}

interface Candidate {
  box: Box;
  line: Leaf;
  look: Look;
}

/** Gives a level to the paragraphs that are headings by the name of their style, or by their look. */
export function findHeadings(root: Block, leaves: Leaf[]): void {
  const flows = flowsIn(root);
  markByStyle(flows);
  demoteFalseHeadings(leaves);
  const bodySize = commonSize(leaves);
  const groups = new Map<string, Candidate[]>();
  for (const candidate of flows.flatMap((flow) => candidatesIn(flow, bodySize))) {
    const key = JSON.stringify(candidate.look);
    if (!groups.get(key)?.push(candidate)) groups.set(key, [candidate]);
  }
  assignLevels([...groups.values()].filter((group) => isConvincing(group, bodySize)), leaves);
}

/** Sets `typedMarker` on the headings that begin with a number. On its own, "3.5 inch disks" or "A. Smith" has none. */
export function markHeadingNumbers(leaves: Leaf[]): void {
  const numbered = leaves.flatMap((leaf) => {
    const number = leaf.box.headingLevel && !leaf.afterBreak && !leaf.marker && NUMBER.exec(leaf.text);
    return number ? [{ leaf, length: number[0].length, number: number[1] }] : [];
  });
  for (const { leaf, length, number } of numbered) {
    if (numbered.length > 1 || /\d\.$/.test(number)) leaf.typedMarker ??= length;
  }
}

export function numberDepth(text: string): number {
  return NUMBER.exec(text)?.[1].split('.').filter(Boolean).length ?? 0;
}

function flowsIn(block: Block, flows: Block[] = []): Block[] {
  if (!block.children.some(isBlock)) return flows;
  flows.push(block);
  for (const child of block.children) if (isBlock(child) && !ASIDES.has(child.box.tag)) flowsIn(child, flows);
  return flows;
}

function markByStyle(flows: Block[]): void {
  for (const { children } of flows) {
    let level = 1;
    for (const child of children) {
      const { box } = child;
      if (box.name && !box.headingLevel && (firstLine(child)?.text.length ?? Infinity) <= LONGEST) {
        const named = LEVEL_STYLE.exec(box.name)?.[1];
        if (named) box.headingLevel = Number(named);
        else if (SUBHEADING_STYLE.test(box.name)) box.headingLevel = Math.min(level + 1, 9);
      }
      if (box.headingLevel && !SUBHEADING_STYLE.test(box.name)) level = box.headingLevel;
    }
  }
}

/** Word gives a subtitle an outline level, and pictures often stand in a paragraph that has a heading's style by accident. */
function demoteFalseHeadings(leaves: Leaf[]): void {
  const headings = leaves.filter(({ box }) => box.headingLevel);
  const worded = new Set(headings.filter(({ text }) => /[^\s\ufffc]/.test(text)).map(({ box }) => box));
  for (const { box, runs } of headings) {
    const isPicture = !worded.has(box) && runs.every(({ object }) => !object || object.kind === 'image');
    if (isPicture || (box.tag === 'p' && /^subtitle$/i.test(box.name))) Object.assign(box, { tag: 'p', headingLevel: undefined });
  }
}

/** The size of most of the running text. */
function commonSize(leaves: Leaf[]): number {
  const lengths = new Map<number, number>();
  for (const { runs, box } of leaves) {
    if (box.headingLevel || box.preformatted) continue;
    // Reference lists and tables in small print can outweigh the text, so small sizes count for less.
    for (const { style, start, end } of runs) {
      if (!(style.flags & MONOSPACE)) lengths.set(style.size, (lengths.get(style.size) ?? 0) + (end - start) * style.size ** 2);
    }
  }
  return [...lengths].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 12;
}

/** A heading has something under it: text, or a lesser heading. */
function candidatesIn({ box, children }: Block, bodySize: number): Candidate[] {
  const candidates = children.map((child) => asCandidate(child, bodySize));
  // The title of a sidebar begins no section.
  const isPanel = box.parent && (box.look.border || box.look.background);
  if (isPanel && children.every((child, index) => index === 0 || !(candidates[index] || (isBlock(child) && child.box.headingLevel)))) return [];
  return candidates.filter((candidate, index): candidate is Candidate => {
    const [next, below] = [children[index + 1], candidates[index + 1]];
    if (!candidate || !next) return false;
    // The last item of a bold list is no more a heading than the others.
    const above = candidates[index - 1];
    if (candidate.line.marker && above?.line.marker && compareLooks(above.look, candidate.look) === 0) return false;
    if (isBlock(next) && next.box.headingLevel) return candidate.look.size > bodySize && candidate.look.bold;
    return !below || compareLooks(candidate.look, below.look) < 0;
  });
}

function asCandidate(item: Item, bodySize: number): Candidate | undefined {
  const line = firstLine(item);
  if (!line || isLeaf(item) || line.text.length > LONGEST || line.furniture) return undefined;
  const { box, children } = item;
  if (box.headingLevel || box.preformatted || OTHER_STYLE.test(box.name) || children.length > 2) return undefined;
  if (!line.runs.some(({ style }) => style.flags & BOLD || style.size > bodySize)) return undefined;
  const look = lookOf(line);
  const isLarge = look.size >= bodySize * (look.bold ? 1.08 : 1.15);
  if (!isLarge && !(look.bold && look.size >= bodySize && line.text.length <= LONGEST_AT_BODY_SIZE && children.length === 1)) return undefined;
  if (children.some((other) => isLeaf(other) && lookOf(other).size !== look.size)) return undefined;
  const looksLikeText = isLarge ? SENTENCE : /[.,;:]$/;
  if (!/\p{L}{2}/u.test(line.text) || [CAPTION, ADMONITION, looksLikeText].some((pattern) => pattern.test(line.text))) return undefined;
  const isListed = line.marker ? !/\d/.test(line.marker) : /^[^\p{L}\p{N}"“'‘«([]+\s/u.test(line.text.trimStart());
  return isListed || wordsAre(line, (run) => run.link) ? undefined : { box, line, look };
}

function lookOf(line: Leaf): Look {
  const words = line.runs.filter(({ style, start, end }) => !(style.flags & (SUPERSCRIPT | SUBSCRIPT)) && /\p{L}/u.test(line.text.slice(start, end)));
  const has = (flag: number): boolean => words.every(({ style }) => style.flags & flag);
  return {
    size: words.reduce((least, { style }) => Math.min(least, style.size), words[0]?.style.size ?? 0),
    bold: has(BOLD),
    depth: Math.max(numberDepth(line.marker ? `${line.marker} x` : line.text), 1),
    capitals: line.text.length > 7 && line.text === line.text.toUpperCase() && line.text !== line.text.toLowerCase(),
    italic: has(ITALIC),
  };
}

/** Negative if the first is the higher heading. */
function compareLooks(a: Look, b: Look): number {
  return b.size - a.size || +b.bold - +a.bold || a.depth - b.depth || +b.capitals - +a.capitals || +a.italic - +b.italic;
}

/** A look that barely stands out must recur, and with other words: the names of speakers and labels such as "Note" repeat. */
function isConvincing(group: Candidate[], bodySize: number): boolean {
  const [{ look, line }] = group;
  if (look.size >= bodySize * (look.bold ? 1.08 : 1.3) || (look.bold && numberDepth(line.text) > 0)) return true;
  const distinct = new Set(group.map((candidate) => candidate.line.text)).size;
  return distinct >= 2 && distinct * 2 > group.length;
}

/** Each look gets the level of the marked headings of its size, or else lies just below all that outranks it. */
function assignLevels(groups: Candidate[][], leaves: Leaf[]): void {
  if (groups.length === 0) return;
  const markedSizes = new Map<number, number>();
  for (const leaf of leaves) {
    if (leaf.box.headingLevel && !markedSizes.has(leaf.box.headingLevel)) markedSizes.set(leaf.box.headingLevel, lookOf(leaf).size);
  }
  const marked = [...markedSizes].sort((a, b) => a[0] - b[0]);
  let level = 0;
  for (const group of groups.sort((a, b) => compareLooks(a[0].look, b[0].look))) {
    const { size } = group[0].look;
    const peer = marked.find(([, markedSize]) => markedSize === size)?.[0];
    const above = marked.findLast(([, markedSize]) => markedSize > size)?.[0] ?? 0;
    level = Math.min(Math.max(level + 1, peer ?? above + 1), 9);
    for (const { box } of group) box.headingLevel = level;
  }
}
