import type { Box, SourceDocument } from '../document/source';
import { hashText, mix } from '../ml/hash';
import { tagOf } from './summary-tree';
import { damp, TermCounter, type Terms } from './terms';

const [TAG, PAIR] = [hashText('tag'), hashText('pair')];

/**
 * How a document is built, in two views. Nesting is each block's tag path, with its last tag and its last two, which hold
 * however deep the block lies. Order is which tag follows which under a path.
 */
export function structureTerms(document: SourceDocument): Terms[] {
  const nesting = new TermCounter();
  const order = new TermCounter();
  const visited = new Map<Box, { tag: number; path: number; lastChild: number }>();
  const top = { tag: 0, path: 0, lastChild: 0 };

  function visit(box: Box): typeof top {
    const known = visited.get(box);
    if (known) return known;
    const parent = box.parent ? visit(box.parent) : top;
    const tag = hashText(tagOf(box));
    const node = { tag, path: mix(parent.path, tag), lastChild: 0 };
    nesting.add(node.path);
    nesting.add(mix(TAG, tag));
    nesting.add(mix(mix(PAIR, parent.tag), tag));
    order.add(mix(node.path, parent.lastChild));
    parent.lastChild = tag;
    visited.set(box, node);
    return node;
  }

  for (const leaf of document.leaves) if (!leaf.furniture) visit(leaf.box);
  return [nesting.toTerms(damp), order.toTerms(damp)];
}
