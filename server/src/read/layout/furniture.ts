import type { Box, Leaf, Run } from '../../document/source';
import { wordsAre } from './leaf-edits';

const CONTENTS_STYLE = /^(toc|contents|verzeichnis|tm|tdc|sommario|inhopg) ?([1-9]|heading)$/i;
const CONTENTS_TITLE = /^((table of )?contents|inhalt(sverzeichnis)?|sommaire|table des matières|índice|indice|содержание|оглавление):?$/i;
const STEP = /^\W*(prev|previous|next|zurück|weiter|précédent|suivant|anterior|siguiente)( (page|topic|section|chapter|scene))?\W*$/i;
const TO_TOP = /^\W*((back|return|go) to (the )?top|top)( of (the )?page)?\W*$/i;
/** A bar lies within so many leaves of the start or end, and has at most so many rows and characters. */
const BAR_LEAVES = 12;
const BAR_ROWS = 3;
const BAR_LENGTH = 400;

/** Marks tables of contents and navigation that nothing declares as such, where there is no doubt. */
export function markFurniture(leaves: Leaf[]): void {
  markBars(leaves);
  markLinkedContents(leaves);
  leaves.forEach((leaf, index) => {
    if (leaf.box.name && CONTENTS_STYLE.test(leaf.box.name)) leaf.furniture ??= 'table of contents';
    if (leaf.runs[0]?.link?.startsWith('#') && TO_TOP.test(leaf.text)) leaf.furniture ??= 'navigation';
    const before = leaves[index - 1];
    if (leaf.furniture === 'table of contents' && before && CONTENTS_TITLE.test(before.text)) before.furniture = leaf.furniture;
  });
}

/** Away from the file's ends, as where pages were joined into one, only a table that leads both back and on is a bar. */
function markBars(leaves: Leaf[]): void {
  leaves.forEach((leaf, index) => {
    if (leaf.furniture || !isStep(leaf)) return;
    const isAtEdge = index < BAR_LEAVES || index >= leaves.length - BAR_LEAVES;
    const table = tableOf(leaf.box);
    if (!table && isAtEdge) leaf.furniture = 'navigation';
    if (!table?.grid || table.grid.rows.length > BAR_ROWS || table.look.border) return;
    const bar = leaves.slice(Math.max(0, index - 2 * BAR_LEAVES), index + 2 * BAR_LEAVES).filter(({ box }) => tableOf(box) === table);
    const isSmall = bar.every(({ box }) => !box.headingLevel) && bar.reduce((length, { text }) => length + text.length, 0) <= BAR_LENGTH;
    if (isSmall && bar.length < 2 * BAR_LEAVES && (isAtEdge || bar.filter(isStep).length > 1)) for (const part of bar) part.furniture ??= 'navigation';
  });
}

function isStep(leaf: Leaf): boolean {
  const leadsOn = ({ link, object, start, end }: Run) => link && STEP.test(object?.kind === 'image' ? (object.alt ?? '') : leaf.text.slice(start, end));
  return leaf.runs.some(leadsOn) && leaf.runs.every(({ link, start, end }) => link || !/\p{L}/u.test(leaf.text.slice(start, end)));
}

function tableOf(box: Box | undefined): Box | undefined {
  while (box && !box.grid) box = box.parent;
  return box;
}

/** Links that repeat the headings below them. With a sentence to introduce them, they are part of the text. */
function markLinkedContents(leaves: Leaf[]): void {
  const linksWithin = (leaf: Leaf): boolean => !leaf.box.headingLevel && leaf.runs.some(({ link }) => link?.includes('#')) && isLinked(leaf);
  if (!leaves.some(linksWithin)) return;
  const headings = new Map<string, number>();
  leaves.forEach((leaf, index) => leaf.box.headingLevel && headings.set(titleOf(leaf), index));
  const isEntry = (index: number): boolean => {
    return index < leaves.length && linksWithin(leaves[index]) && (headings.get(titleOf(leaves[index])) ?? 0) > index;
  };
  for (let start = 0, end = 0; start < leaves.length; start = ++end) {
    while (isEntry(end)) end++;
    if (end - start < 2) continue;
    const before = leaves[start - 1];
    if (before && !CONTENTS_TITLE.test(before.text) && !before.furniture && (!before.box.headingLevel || /[.:]$/.test(before.text))) continue;
    for (const leaf of leaves.slice(start, end)) leaf.furniture ??= 'table of contents';
  }
}

function isLinked(leaf: Leaf): boolean {
  return wordsAre(leaf, ({ link, start, end }) => link || !/\p{L}/u.test(leaf.text.slice(start, end)));
}

/** Without its number, and without the page number of an entry. */
function titleOf({ text }: Leaf): string {
  return text.replace(/\P{L}+/gu, '').toLowerCase();
}
