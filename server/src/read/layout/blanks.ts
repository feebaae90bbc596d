import type { Leaf } from '../../document/source';
import { handOverPoints, isBlankText } from './leaf-edits';
import { eachBlock, isBlock, leavesIn, type Block } from './tree';

/** Removes the empty paragraphs that authors use for spacing. Their anchors go to the next leaf. */
export function dropBlanks(root: Block): void {
  const blanks = new Set<Leaf>();
  const leaves = leavesIn(root);
  let heir = leaves.findLast((leaf) => !isBlankText(leaf.text));
  let offset = heir?.text.length ?? 0;
  for (const leaf of leaves.reverse()) {
    if (!isBlankText(leaf.text)) {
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
    if (first && !isBlock(first) && first.afterBreak) delete first.afterBreak;
  });
}
