import type { XmlNode } from '../../document/xml';
import { fillBefore } from '../../schema/fill';
import type { Habits } from '../model';
import { canHold, insertLast } from './complete';
import { Node } from './node';
import type { Tree } from './tree';

/** Moves floating elements, such as figures, from the running text to where the examples gather them. A note leaves a reference behind. */
export function sendHome(tree: Tree, homes: Habits['homes']): void {
  const { root } = tree;
  for (const path of new Map([...homes.values()].map((names) => [names.join(), names])).values()) {
    if (path[0] !== root.name) continue;
    const names = new Set([...homes].filter(([, home]) => home.join() === path.join()).map(([name]) => name));
    const floats = leaving(root, names, path[path.length - 1]);
    const parents = new Map(floats.map((node) => [node as XmlNode, node.parent as Node]));
    if (!floats.length || !settle(root, path.slice(1), floats)) continue;
    for (const parent of new Set(parents.values())) {
      parent.setChildren(parent.children.flatMap((child) => (parents.has(child) ? tree.noteReferences.inPlaceOf(child as Node, parent) : [child])));
    }
    for (const node of floats) node.inline = false;
  }
}

/** In document order, those that their parents can do without. */
function leaving(parent: Node, names: ReadonlySet<string>, home: string, found: Node[] = []): Node[] {
  const isFloat = (child: XmlNode) => child instanceof Node && names.has(child.name);
  const rest = parent.name !== home && parent.children.some(isFloat) ? parent.children.filter((child) => !isFloat(child)) : [];
  const canSpare = rest.length > 0 && canHold(parent.type, rest);
  for (const child of parent.parts()) {
    if (!isFloat(child)) leaving(child, names, home, found);
    else if (canSpare) found.push(child);
  }
  return found;
}

/** Where it fails, nothing has changed. */
function settle(container: Node, path: readonly string[], floats: Node[]): boolean {
  if (path.length === 0) return insertLast(container, floats);
  const existing = container.parts().findLast(({ name }) => name === path[0]);
  if (existing) return settle(existing, path.slice(1), floats);
  const type = fillBefore(container.type.start, path[0]).at(0)?.edge.type;
  const inner = type && new Node(type, container);
  const { children } = container;
  if (!inner || !insertLast(container, [inner])) return false;
  Object.assign(inner, { first: floats[0].first, last: floats[floats.length - 1].last, before: floats[0].before });
  if (settle(inner, path.slice(1), floats)) return true;
  container.children = children;
  return false;
}
