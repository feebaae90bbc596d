import type { ElementType } from '../../schema/model';
import { fillBefore } from '../../schema/fill';
import type { Habits } from '../model';
import { canHold } from './complete';
import { Node } from './node';

/** Moves floating elements, such as figures, from the running text to where the examples gather them. */
export function sendHome(root: Node, homes: Habits['homes']): void {
  if (homes.size === 0) return;
  for (const node of root.descendants()) {
    const { parent } = node;
    const path = homes.get(node.name);
    if (!parent || path?.[0] !== root.name || path.at(-1) === parent.name) continue;
    const rest = parent.children.filter((child) => child !== node);
    if (rest.length && canHold(parent.type, rest) && settle(root, path.slice(1), node)) parent.children = rest;
  }
}

function settle(container: Node, path: readonly string[], node: Node): boolean {
  if (path.length === 0) return insert(container, node);
  const existing = container.parts().findLast(({ name }) => name === path[0]);
  if (existing) return settle(existing, path.slice(1), node);
  const type: ElementType | undefined = fillBefore(container.type.start, path[0])[0]?.edge.type;
  const inner = type && new Node(type, container);
  const { parent } = node;
  if (inner && settle(inner, path.slice(1), node) && insert(container, inner)) {
    Object.assign(inner, { first: node.first, last: node.last, before: node.before });
    return true;
  }
  node.parent = parent;
  return false;
}

/** At the last place that the schema allows. */
function insert(container: Node, node: Node): boolean {
  for (let index = container.children.length; index >= 0; index--) {
    const children = container.children.toSpliced(index, 0, node);
    if (!canHold(container.type, children)) continue;
    container.children = children;
    node.parent = container;
    node.inline = false;
    return true;
  }
  return false;
}
