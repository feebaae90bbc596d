import type { SourceDocument } from '../../document/source';
import { dropBlanks } from './blanks';
import { joinCode } from './code';
import { markFurniture } from './furniture';
import { findHeadings, markHeadingNumbers } from './headings';
import { buildLists } from './lists';
import { moveLinkedNotes } from './notes';
import { completeTables, unwrapLayoutTables } from './tables';
import { flatten, treeOf } from './tree';

/** Finds the structure that a source shows and does not mark up, in the same way for every format. Changes the document in place. */
export function analyseLayout(document: SourceDocument): SourceDocument {
  const root = treeOf(document.leaves);
  if (!root) return document;
  // An XML source says what its parts are.
  if (document.format !== 'xml') {
    moveLinkedNotes(root, document);
    joinCode(root, document);
    dropBlanks(root);
    const leaves = flatten(root);
    markFurniture(leaves);
    unwrapLayoutTables(root);
    findHeadings(root, leaves);
    markHeadingNumbers(leaves);
    buildLists(root);
  }
  completeTables(root);
  document.leaves = flatten(root);
  return document;
}
