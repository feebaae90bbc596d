import { REMOVE } from '../model';
import type { Placement } from '../pins';

/** What the paper's methods make of a source: a label for each leaf, and a tree over the leaves that are kept. */
export interface Annotation {
  /** By leaf: the element that holds it, or REMOVE. Undefined for a leaf without words. */
  labels: (string | undefined)[];
  /** None from a classifier alone. */
  tree?: Branch;
}

/** An element, whose children are elements and the numbers of leaves. */
export interface Branch {
  name: string;
  children: (Branch | number)[];
}

/** Reads the leaves of a conversion or of an example as the paper does: each whole, in the block where it begins. */
export function annotationOf(root: string, leaves: readonly { dropped: boolean; blocks: Placement[] }[]): Required<Annotation> {
  const tree: Branch = { name: root, children: [] };
  const open = [tree];
  const labels = leaves.map(({ dropped, blocks: [block] }, leaf) => {
    if (!block) return dropped ? REMOVE : undefined;
    const { path, opens } = block;
    let depth = 1;
    while (depth < path.length - opens && open[depth]?.name === path[depth]) depth++;
    open.length = depth;
    for (const name of path.slice(depth)) {
      const branch: Branch = { name, children: [] };
      open[open.length - 1].children.push(branch);
      open.push(branch);
    }
    open[open.length - 1].children.push(leaf);
    return path[path.length - 1];
  });
  return { labels, tree };
}

/** The branch and all those in it, outer before inner. */
export function branchesOf(branch: Branch): Branch[] {
  return [branch, ...branch.children.flatMap((child) => (typeof child === 'number' ? [] : branchesOf(child)))];
}
