import type { XmlNode } from '../../document/xml';
import { fillBefore, type FilledEdge, fillToEnd } from '../../schema/fill';
import type { ContentState, Edge, ElementType } from '../../schema/model';
import { idAttribute, type Ids } from '../attributes/ids';
import { Node } from './node';

/** Something that the schema requires and the source lacks. It is left empty. */
export interface Missing {
  node: Node;
  /** Unset where the element itself is missing. */
  attribute?: string;
  /** The word that it is reported at, or -1. */
  word: number;
}

/** Whether the children fit the element, once what it requires is added. */
export function canHold(type: ElementType, children: readonly XmlNode[]): boolean {
  return fills(type, children) !== undefined;
}

/** Puts the elements, together, at the last place that the schema allows. False if there is none. */
export function insertLast(container: Node, nodes: readonly Node[]): boolean {
  const { type, children } = container;
  const states: (ContentState | undefined)[] = [type.start];
  children.forEach((child, index) => {
    const state = states[index];
    states.push(child instanceof Node ? state && wayTo(state, child)?.edge.to : state?.afterText);
  });
  for (let index = children.length; index >= 0; index--) {
    const state = states[index];
    const grown = state && wayTo(state, nodes[0]) && [...children.slice(0, index), ...nodes, ...children.slice(index)];
    if (!grown || !canHold(type, grown)) continue;
    container.setChildren(grown);
    return true;
  }
  return false;
}

/** Adds the required elements and attributes that the tree lacks, as empty as the schema allows. */
export function complete(node: Node, ids: Ids, missing: Missing[], word = node.first): void {
  const added = addRequiredChildren(node);
  const isReported = node.first >= 0 || !node.parent;
  for (const { name, value } of node.type.missingAttributes(node.attributes)) {
    if (name === idAttribute(node.type)?.name) {
      ids.ensure(node);
      continue;
    }
    node.attributes[name] = value.blank ?? '';
    if (isReported) missing.push({ node, attribute: name, word });
  }
  if (node.type.value && node.children.length === 0) node.addText(node.type.value.blank ?? '');
  let near = word;
  for (const child of node.children) {
    if (!(child instanceof Node)) continue;
    if (child.first >= 0) near = child.first;
    if (isReported && added?.has(child)) missing.push({ node: child, word: near });
    complete(child, ids, missing, near);
  }
}

function addRequiredChildren(node: Node): Set<Node> | undefined {
  const needed = fills(node.type, node.children);
  if (!needed?.length) return undefined;
  const added = new Map(needed.map(({ index, edges }) => [index, edges.map(({ type }) => new Node(type, node))]));
  node.children = [...node.children.flatMap((child, index) => [...(added.get(index) ?? []), child]), ...(added.get(node.children.length) ?? [])];
  return new Set([...added.values()].flat());
}

/** The empty children to insert, each row before an index. */
function fills(type: ElementType, children: readonly XmlNode[]): { index: number; edges: Edge[] }[] | undefined {
  const found = [];
  let state: ContentState | undefined = type.start;
  for (let index = 0; state && index < children.length; index++) {
    const child = children[index];
    if (typeof child === 'string') {
      state = state.afterText;
    } else if (child instanceof Node) {
      const way = wayTo(state, child);
      if (way?.fill.length) found.push({ index, edges: way.fill });
      state = way?.edge.to;
    } else {
      return found;
    }
  }
  const edges = state?.accepting === false && fillToEnd(state);
  if (edges) found.push({ index: children.length, edges });
  return edges || state?.accepting ? found : undefined;
}

function wayTo(state: ContentState, { name, type }: Node): FilledEdge | undefined {
  for (const way of fillBefore(state, name)) if (way.edge.type === type) return way;
  return undefined;
}
