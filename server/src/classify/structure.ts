import type { Box, SourceDocument } from '../document/source';
import { hashText, mix } from '../ml/hash';
import { tagOf } from './summary-tree';
import { TermCounter, type Terms } from './terms';

/** How a document is built: its tag paths and their order. */
export function structureTerms(document: SourceDocument): Terms[] {
  const terms = new TermCounter();
  const paths = new Map<Box, number>();
  const pathOf = (box: Box): number => {
    const path = paths.get(box) ?? mix(box.parent ? pathOf(box.parent) : 0, hashText(tagOf(box)));
    if (!paths.has(box)) terms.add(path);
    paths.set(box, path);
    return path;
  };
  for (const leaf of document.leaves) if (!leaf.furniture) pathOf(leaf.box);
  return [terms.toTerms(Math.log1p)];
}
