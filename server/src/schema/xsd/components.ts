import { expandName, fail, requiredAttribute, type Construct } from '../construct';

export const XSD_NAMESPACE = 'http://www.w3.org/2001/XMLSchema';

/** One `schema` element, as it is used. A file without a target namespace takes that of the file that includes it. */
export interface SchemaDocument {
  root: Construct;
  namespace: string;
}

/** A named declaration or definition at the top of a document. */
export interface Component {
  construct: Construct;
  document: SchemaDocument;
  namespace: string;
  localName: string;
  /** The one that this one redefines. */
  original?: Component;
  /** Set on one that another has replaced. */
  redefined?: boolean;
}

/** Each has its own names. Simple and complex types share one. */
export type Space = 'element' | 'attribute' | 'type' | 'group' | 'attributeGroup' | 'notation';

const SPACES: Record<string, Space> = {
  element: 'element',
  attribute: 'attribute',
  simpleType: 'type',
  complexType: 'type',
  group: 'group',
  attributeGroup: 'attributeGroup',
  notation: 'notation',
};

/** The top-level components of all the documents of a schema. */
export class Components {
  private readonly byKey = new Map<string, Component>();

  add(construct: Construct, document: SchemaDocument): void {
    const { key, component } = keyed(construct, document);
    const earlier = this.byKey.get(key);
    if (earlier) fail(construct, `The ${construct.name} "${component.localName}" is already defined in ${earlier.construct.module.file}.`);
    this.byKey.set(key, component);
  }

  redefine(construct: Construct, document: SchemaDocument): void {
    const { key, component } = keyed(construct, document);
    const original = this.byKey.get(key) ?? fail(construct, `There is no ${construct.name} "${component.localName}" to redefine.`);
    this.byKey.set(key, { ...component, original: { ...original, redefined: true } });
  }

  all(space?: Space): Component[] {
    return [...this.byKey.values()].filter(({ construct }) => !space || SPACES[construct.name] === space);
  }

  /**
   * The component that `name` stands for in the construct `at`, which lies in `owner`.
   * A redefinition means the original by its own name where it takes it as its base, or refers to it as a group (Part 1, 4.2.2).
   */
  find(space: Space, name: string, at: Construct, owner: Component): Component {
    const [namespace, localName] = expand(name, at, owner.document);
    const found = this.byKey.get(`${space} ${localName} ${namespace}`);
    if (!found) fail(at, `The ${space} "${name}" is not defined${namespace ? ` in the namespace ${namespace}` : ''}.`, 'schema-undefined');
    const isOwn = owner.original && owner.localName === localName && owner.namespace === namespace && SPACES[owner.construct.name] === space;
    return isOwn && (space !== 'type' || at.attributes.base !== undefined) ? (owner.original as Component) : found;
  }
}

export function expand(name: string, at: Construct, document: SchemaDocument): [namespace: string, localName: string] {
  const chameleon = document.root.attributes.targetNamespace === undefined;
  return expandName(at, name.trim(), at.prefixes.get('') || (chameleon ? document.namespace : ''));
}

/** The namespace of a local element or attribute declaration. */
export function localNamespace(declaration: Construct, { root, namespace }: SchemaDocument): string {
  return (declaration.attributes.form ?? root.attributes[`${declaration.name}FormDefault`])?.trim() === 'qualified' ? namespace : '';
}

export function isSet(construct: Construct, attribute: string): boolean {
  return ['true', '1'].includes(construct.attributes[attribute]?.trim() ?? '');
}

export function childNamed(construct: Construct, ...names: string[]): Construct | undefined {
  return construct.children.find((child) => names.includes(child.name));
}

/** Fails at the first child that is not one of these, and says so if it belongs to XSD 1.1. */
export function allowChildren(construct: Construct, names: readonly string[]): void {
  const stray = construct.children.find((child) => !names.includes(child.name));
  if (stray) refuse(stray, construct);
}

export function refuse(stray: Construct, parent: Construct): never {
  if (['assert', 'assertion', 'alternative', 'openContent', 'defaultOpenContent', 'override', 'explicitTimezone'].includes(stray.name)) {
    fail(stray, `<${stray.name}> belongs to XSD 1.1, and only XSD 1.0 can be used.`, 'schema-unsupported');
  }
  return fail(stray, `<${stray.name}> cannot stand in <${parent.name}>.`);
}

function keyed(construct: Construct, document: SchemaDocument): { key: string; component: Component } {
  if (!Object.hasOwn(SPACES, construct.name)) refuse(construct, document.root);
  const { namespace } = document;
  const localName = requiredAttribute(construct, 'name');
  return { key: `${SPACES[construct.name]} ${localName} ${namespace}`, component: { construct, document, namespace, localName } };
}

/** Works out one thing for each definition, once, and reports a definition that depends on itself. */
export class Resolved<T> {
  private readonly known = new Map<SchemaDocument, Map<Construct, T | undefined>>();

  get(construct: Construct, { document }: Component, work: () => T): T {
    const known = this.known.get(document) ?? new Map<Construct, T | undefined>();
    this.known.set(document, known);
    if (known.has(construct)) {
      return known.get(construct) ?? fail(construct, `The ${construct.name} "${construct.attributes.name ?? ''}" is defined in terms of itself.`);
    }
    known.set(construct, undefined);
    const result = work();
    known.set(construct, result);
    return result;
  }
}
