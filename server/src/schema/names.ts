import { isNamespaceDeclaration, prefixOf, type Scope, XML_NAMESPACE } from '../document/parse-xml';
import { childElements, localName, type XmlElement } from '../document/xml';
import type { ElementType, Schema } from './model';

/** Adds the xmlns attributes that a tree with the schema's names needs: on the root, or as far out as a DTD allows them. */
export function declareNamespaces(root: XmlElement, schema: Schema): void {
  const names = namesOf(schema);
  const isDtd = schema.language === 'dtd';
  const declaration = (element: XmlElement, name: string) => names.typesNamed(element.name)[0]?.attributes.get(name);
  const path: XmlElement[] = [];
  const declare = (prefix: string) => {
    const namespace = schema.prefixes.get(prefix);
    const name = prefix ? `xmlns:${prefix}` : 'xmlns';
    if (!namespace || path.some((element) => name in element.attributes)) return;
    const holder = path.find((element) => !isDtd || declaration(element, name));
    if (holder) holder.attributes = { [name]: namespace, ...holder.attributes };
  };
  const visit = (element: XmlElement, outerDefault: string | undefined) => {
    path.push(element);
    const ownDefault = isDtd ? declaration(element, 'xmlns')?.preset : undefined;
    if (ownDefault && ownDefault !== outerDefault) element.attributes = { xmlns: ownDefault, ...element.attributes };
    declare(prefixOf(element.name));
    for (const name of Object.keys(element.attributes)) if (name.includes(':')) declare(prefixOf(name));
    for (const child of childElements(element)) visit(child, element.attributes.xmlns ?? outerDefault);
    path.pop();
  };
  if (schema.prefixes.size || schema.types.some((type) => type.namespace)) visit(root, undefined);
}

export const NO_PREFIXES: Scope = new Map([['xml', XML_NAMESPACE]]);

export function namesOf(schema: Schema): Names {
  let names = known.get(schema);
  if (!names) known.set(schema, (names = new Names(schema)));
  return names;
}

/** Translates between the names that a document writes, with its own prefixes, and those that a schema's types have. */
export class Names {
  private readonly types = new Map<string, ElementType[]>();
  private readonly prefixes = new Map([[XML_NAMESPACE, 'xml']]);
  private readonly isLiteral: boolean;

  constructor(private readonly schema: Schema) {
    this.isLiteral = schema.language === 'dtd';
    for (const type of schema.types) this.types.set(type.name, [...this.typesNamed(type.name), type]);
    for (const [prefix, namespace] of schema.prefixes) if (prefix) this.prefixes.set(namespace, prefix);
  }

  typesNamed(name: string): readonly ElementType[] {
    return this.types.get(name) ?? [];
  }

  /** A name in a namespace that the schema does not know becomes `{namespace}name`. */
  element(written: string, scope: Scope): string {
    if (this.isLiteral) return written;
    const namespace = scope.get(prefixOf(written)) ?? '';
    return namespace === (this.schema.prefixes.get('') ?? '') ? localName(written) : this.prefixed(namespace, written);
  }

  attribute(written: string, scope: Scope): string {
    return this.isLiteral || !written.includes(':') ? written : this.prefixed(scope.get(prefixOf(written)) ?? '', written);
  }

  /** Only to a DTD are namespace declarations attributes. */
  attributes(written: Record<string, string>, scope: Scope): Record<string, string> {
    if (this.isLiteral) return written;
    const attributes: Record<string, string> = {};
    for (const name in written) if (!isNamespaceDeclaration(name)) attributes[this.attribute(name, scope)] = written[name];
    return attributes;
  }

  /** How to write one of the schema's names in a scope, and the namespace declaration that must come with it. */
  write(name: string, kind: 'element' | 'attribute', scope: Scope): { name: string; declarations: Record<string, string> } {
    const prefix = prefixOf(name);
    if (prefix === 'xml' || prefix === 'xmlns' || (!prefix && (kind === 'attribute' || this.isLiteral))) return { name, declarations: {} };
    const namespace = this.schema.prefixes.get(prefix) ?? '';
    if ((scope.get(prefix) ?? '') === namespace) return { name, declarations: {} };
    const own = this.isLiteral ? undefined : [...scope].find(([other, bound]) => bound === namespace && (other || kind === 'element'));
    if (own) return { name: own[0] ? `${own[0]}:${localName(name)}` : localName(name), declarations: {} };
    return { name, declarations: { [prefix ? `xmlns:${prefix}` : 'xmlns']: namespace } };
  }

  private prefixed(namespace: string, written: string): string {
    const prefix = this.prefixes.get(namespace);
    return prefix ? `${prefix}:${localName(written)}` : `{${namespace}}${localName(written)}`;
  }
}

const known = new WeakMap<Schema, Names>();
