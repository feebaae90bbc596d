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
  const isXml = document.format === 'xml';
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
      // In XML the tags are the file's own, and the root is its root, which the reader has put in a body.
      const tag = isXml ? box.name.split(' ')[0] || box.tag : tagOf(box);
      const above = isXml && box.depth === 1 ? undefined : box.parent;
      const parent = above && nodeOf(above);
      const removed = above && (!parent || (tags && !tags.includes(tag)));
      nodes.set(box, removed ? undefined : childOf(parent, tag));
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
