import type { Leaf } from '../../document/source';
import { cutText, handOverPoints, isBlankText } from './leaf-edits';
import { looksListed } from './markers';
import { eachBlock, isBlock, leavesIn, type Block } from './tree';

/** In points. */
const SPACE_WIDTH = 4;

/** Removes the empty paragraphs and the no-break spaces that authors use for spacing. Their anchors go to the next leaf. */
export function dropBlanks(root: Block): void {
  const blanks = new Set<Leaf>();
  const leaves = leavesIn(root);
  let heir = leaves.findLast((leaf) => !isBlankText(leaf.text));
  let offset = heir?.text.length ?? 0;
  for (const leaf of leaves.reverse()) {
    if (!isBlankText(leaf.text)) {
      const isLine = leaf.afterBreak || (heir !== leaf && heir?.afterBreak && heir.box === leaf.box);
      if (!leaf.box.preformatted) trim(leaf, Boolean(isLine));
      heir = leaf;
      offset = 0;
    } else {
      blanks.add(leaf);
      if (heir) handOverPoints(leaf, heir, () => offset);
    }
  }
  if (blanks.size === 0) return;
  eachBlock(root, (block) => {
    block.children = block.children.filter((child) => (isBlock(child) ? child.children.length > 0 : !blanks.has(child)));
    const [first] = block.children;
    if (first && !isBlock(first)) first.afterBreak = undefined;
  });
}

/** Lines keep their indent, which matters in verse and in listings. */
function trim(leaf: Leaf, isLine: boolean): void {
  const { length } = leaf.text.trimEnd();
  if (length < leaf.text.length) cutText(leaf, [{ start: length, end: leaf.text.length }]);
  const indent = length - leaf.text.trimStart().length;
  if (indent === 0 || isLine) return;
  cutText(leaf, [{ start: 0, end: indent }]);
  if (leaf.typedMarker) leaf.typedMarker -= indent;
  // The spaces before a typed bullet give its level.
  const { box } = leaf;
  if (looksListed(leaf.text)) box.look = { ...box.look, indent: (box.look.indent ?? 0) + indent * SPACE_WIDTH };
}
