import type { XmlNode } from '../../document/xml';
import { fillBefore, fillToEnd } from '../../schema/fill';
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

/** Adds the required elements and attributes that the tree lacks, as empty as the schema allows. */
export function complete(node: Node, ids: Ids, missing: Missing[], word = node.first): void {
  const needed = fills(node.type, node.children);
  const added = new Set<XmlNode>();
  if (needed?.size) {
    const fill = (index: number) => (needed.get(index) ?? []).map(({ type }) => new Node(type, node)).filter((child) => added.add(child));
    node.children = [...node.children.flatMap((child, index) => [...fill(index), child]), ...fill(node.children.length)];
  }
  for (const { name, value } of node.type.missingAttributes(node.attributes)) {
    if (name === idAttribute(node.type)?.name) ids.ensure(node);
    else node.attributes[name] = value.blank ?? '';
    if (name !== idAttribute(node.type)?.name && node.first >= 0) missing.push({ node, attribute: name, word });
  }
  if (node.type.value && node.children.length === 0) node.addText(node.type.value.blank ?? '');
  let near = word;
  for (const child of node.children) {
    if (!(child instanceof Node)) continue;
    if (child.first >= 0) near = child.first;
    if (added.has(child) && (node.first >= 0 || !node.parent)) missing.push({ node: child, word: near });
    complete(child, ids, missing, near);
  }
}

/** The empty children to insert before each index. */
function fills(type: ElementType, children: readonly XmlNode[]): Map<number, Edge[]> | undefined {
  const found = new Map<number, Edge[]>();
  let state: ContentState | undefined = type.start;
  for (let index = 0; state && index < children.length; index++) {
    const child = children[index];
    if (typeof child === 'string') {
      state = state.afterText;
    } else if (child instanceof Node) {
      const way: { fill: Edge[]; edge: Edge } | undefined = fillBefore(state, child.name).find(({ edge }) => edge.type === child.type);
      if (way?.fill.length) found.set(index, way.fill);
      state = way?.edge.to;
    } else {
      return found;
    }
  }
  const rest = state && (state.accepting ? [] : fillToEnd(state));
  return rest?.length ? found.set(children.length, rest) : rest && found;
}
