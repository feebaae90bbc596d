import type { Box, Leaf } from '../../document/source';

/** A box with what it holds. The analysis rearranges these, and `flatten` then sets the parents of boxes and leaves. */
export interface Block {
  box: Box;
  children: Item[];
}

export type Item = Block | Leaf;

export function isBlock(item: Item): item is Block {
  return (item as Block).children !== undefined;
}

export function isLeaf(item: Item): item is Leaf {
  return (item as Block).children === undefined;
}

export function treeOf(leaves: Leaf[]): Block | undefined {
  const blocks = new Map<Box, Block>();
  let root: Block | undefined;
  const add = (item: Item, box: Box): void => {
    const known = blocks.get(box);
    if (known) return void known.children.push(item);
    const block = { box, children: [item] };
    blocks.set(box, block);
    if (box.parent) add(block, box.parent);
    else root = block;
  };
  for (const leaf of leaves) add(leaf, leaf.box);
  return root;
}

export function flatten(block: Block, leaves: Leaf[] = []): Leaf[] {
  for (const child of block.children) {
    if (isBlock(child)) {
      child.box.parent = block.box;
      child.box.depth = block.box.depth + 1;
      flatten(child, leaves);
    } else {
      child.box = block.box;
      leaves.push(child);
    }
  }
  return leaves;
}

/** Like `eachBlock`, but only for those that hold blocks, which few do. */
export function eachContainer(block: Block, visit: (block: Block) => void): void {
  let holdsBlocks = false;
  for (let index = 0; index < block.children.length; index++) {
    const child = block.children[index];
    if (isLeaf(child)) continue;
    holdsBlocks = true;
    eachContainer(child, visit);
  }
  if (holdsBlocks) visit(block);
}

/** Visits the inner blocks first, so that a visit may rearrange the block's children. */
export function eachBlock(block: Block, visit: (block: Block) => void): void {
  for (const child of block.children) if (isBlock(child)) eachBlock(child, visit);
  visit(block);
}

export function leavesIn(item: Item, leaves: Leaf[] = []): Leaf[] {
  if (isLeaf(item)) leaves.push(item);
  else for (const child of item.children) leavesIn(child, leaves);
  return leaves;
}

/** The first line of a block that is one paragraph: lines of text, and perhaps their notes. */
export function firstLine(item: Item | undefined): Leaf | undefined {
  if (!item || isLeaf(item)) return undefined;
  const { box, children } = item;
  if (box.tag !== 'p' && box.tag !== 'div' && box.tag !== 'center') return undefined;
  return children.every((child) => isLeaf(child) || child.box.tag === 'note') ? children.find(isLeaf) : undefined;
}
