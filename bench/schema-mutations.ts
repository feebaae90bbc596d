import { isNamespaceDeclaration, prefixOf } from '../server/src/document/parse-xml';
import { childElements, escapeAttribute, escapeText, type XmlElement, type XmlNode } from '../server/src/document/xml';
import type { Schema } from '../server/src/schema/model';

/** Values at the edges of the common datatypes. */
const VALUES = [
  ...['', ' ', 'x', 'two words', ' padded ', 'é', '9lives', 'a:b', 'en-GB', 'true', 'AB-123', '65%', 'http://example.org/a b#c'],
  ...['0', '1', '-1', '+007', '2.50', '1e3', '101', '99999999999999999999', '2024-02-29', '2023-02-29', 'PT90M'],
];

interface Site {
  parent: XmlElement;
  element: XmlElement;
  index: number;
}

/** A copy of a document with one random change, which may or may not leave it valid, and the name of that change. */
export function mutate(original: XmlElement, schema: Schema, random: () => number): { root: XmlElement; change: string } {
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)];
  const root = structuredClone(original);
  const sites = sitesIn(root);
  // Names are drawn first, so that a rare element is changed as often as a common one.
  const name = pick([...new Set(sites.map((site) => site.element.name))]);
  const { parent, element, index } = pick(sites.filter((site) => site.element.name === name));
  const type = pick(schema.types.filter((candidate) => candidate.name === name));
  const otherName = () => (random() < 0.6 ? pick(sites).element.name : pick(schema.types).name);
  const present = Object.keys(element.attributes).filter((attribute) => !isNamespaceDeclaration(attribute));
  const declared = [...(type?.attributes.keys() ?? [])].filter((attribute) => !isNamespaceDeclaration(attribute));
  const usedValues = sites.flatMap((site) => Object.values(site.element.attributes));
  const setAttribute = (attribute = 'unknown') => {
    const fitting = [...(type?.attributes.get(attribute)?.value.choices ?? usedValues), 'x'];
    element.attributes[attribute] = pick(random() < 0.5 ? VALUES : fitting);
  };
  const replace = (...nodes: XmlNode[]) => parent.children.splice(index, 1, ...nodes);
  const insert = (host: XmlElement, node: XmlNode) => host.children.splice(Math.floor(random() * (host.children.length + 1)), 0, node);

  const changes: Record<string, () => unknown> = {
    delete: () => replace(),
    repeat: () => replace(element, structuredClone(element)),
    unwrap: () => replace(...element.children),
    wrap: () => replace({ name: otherName(), attributes: {}, children: [element] }),
    rename: () => (element.name = otherName()),
    empty: () => (element.children = []),
    reorder: () => insert(parent, replace()[0]),
    move: () => {
      replace();
      insert(pick([root, ...sitesIn(root).map((site) => site.element)]), element);
    },
    'insert element': () => insert(element, { name: otherName(), attributes: {}, children: [] }),
    'insert text': () => insert(element, pick(['word', ' '])),
    'set text': () => (element.children = [pick(VALUES)]),
    'add attribute': () => setAttribute(pick(declared)),
    'add two attributes': () => [pick(declared), pick(declared)].forEach((attribute) => setAttribute(attribute)),
    'add stray attribute': () => setAttribute(pick(Object.keys(pick(sites).element.attributes).filter((key) => !isNamespaceDeclaration(key)))),
    'change attribute': () => setAttribute(pick(present) ?? pick(declared)),
    'remove attribute': () => Reflect.deleteProperty(element.attributes, pick(present)),
  };
  const change = pick(Object.keys(changes).filter((candidate) => present.length || candidate !== 'remove attribute'));
  changes[change]();
  declarePrefixes(root, new Set(['', 'xml', 'xmlns']), new Map([...schema.prefixes, ...prefixesIn(original)]));
  return { root, change: `${change} at <${name}>` };
}

/** The markup of a tree, with no white space added. */
export function markupOf(node: XmlNode): string {
  if (typeof node === 'string') return escapeText(node);
  const attributes = Object.entries(node.attributes).map(([name, value]) => ` ${name}="${escapeAttribute(value)}"`);
  return `<${node.name}${attributes.join('')}>${node.children.map(markupOf).join('')}</${node.name}>`;
}

function sitesIn(parent: XmlElement): Site[] {
  return parent.children.flatMap((element, index) => (typeof element === 'string' ? [] : [{ parent, element, index }, ...sitesIn(element)]));
}

function prefixesIn(root: XmlElement): [string, string][] {
  const attributes = [root, ...sitesIn(root).map((site) => site.element)].flatMap((element) => Object.entries(element.attributes));
  return attributes.filter(([name]) => name.startsWith('xmlns:')).map(([name, namespace]) => [name.slice('xmlns:'.length), namespace]);
}

/** Keeps a changed document well-formed. */
function declarePrefixes(element: XmlElement, outer: Set<string>, namespaces: Map<string, string>): void {
  const names = Object.keys(element.attributes);
  const known = new Set([...outer, ...names.filter((name) => name.startsWith('xmlns:')).map((name) => name.slice('xmlns:'.length))]);
  for (const prefix of [element.name, ...names].map(prefixOf)) {
    if (!known.has(prefix)) element.attributes[`xmlns:${prefix}`] = namespaces.get(prefix) ?? `urn:example:${prefix}`;
    known.add(prefix);
  }
  for (const child of childElements(element)) declarePrefixes(child, known, namespaces);
}
