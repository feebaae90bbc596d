import type { Box, SourceDocument } from '../document/source';

/** One path of tags. All the branches of a document that have this path are merged in it. */
export interface SummaryNode {
  tag: string;
  /** The root's is 1. */
  level: number;
  parent?: SummaryNode;
  texts: string[];
}

/**
 * The nodes of Chagheri and others' summary tree that hold text. A tag that repeats along a branch is kept only nearest the root.
 * With `tags`, any other element below the root goes, with all that it holds.
 */
export function summaryTree(document: SourceDocument, tags?: string[]): SummaryNode[] {
  const children = new Map<SummaryNode | undefined, Map<string, SummaryNode>>();
  const nodes = new Map<Box, SummaryNode | undefined>();

  function childOf(parent: SummaryNode | undefined, tag: string): SummaryNode {
    for (let above = parent; above; above = above.parent) if (above.tag === tag) return parent ?? above;
    const siblings = children.get(parent) ?? new Map<string, SummaryNode>();
    const node = siblings.get(tag) ?? { tag, level: (parent?.level ?? 0) + 1, parent, texts: [] };
    children.set(parent, siblings.set(tag, node));
    return node;
  }

  function nodeOf(box: Box): SummaryNode | undefined {
    if (!nodes.has(box)) {
      const parent = box.parent && nodeOf(box.parent);
      const removed = box.parent && (!parent || (tags && !tags.includes(box.tag)));
      nodes.set(box, removed ? undefined : childOf(parent, tagOf(box)));
    }
    return nodes.get(box);
  }

  for (const leaf of document.leaves) if (leaf.text && !leaf.furniture) nodeOf(leaf.box)?.texts.push(leaf.text);
  return [...children.values()].flatMap((siblings) => [...siblings.values()]).filter((node) => node.texts.length > 0);
}

/** A heading counts as one however it was made. */
export function tagOf(box: Box): string {
  return box.headingLevel && box.tag === 'p' ? `h${box.headingLevel}` : box.tag;
}
