import { MAX_MARKUP_BYTES } from '../../document/limits';
import { XML_NAMESPACE } from '../../document/parse-xml';
import { escapeAttribute } from '../../document/xml';
import { whereIs, type Construct } from '../construct';
import { tokensOf } from '../datatypes/simple-type';
import type { LibxmlSchema } from '../model';
import { expand, localNamespace, XSD_NAMESPACE, type Component, type Space } from './components';
import type { Documents } from './documents';

/** The attributes that name components, and the kind that each names. A `ref` names the kind of the construct that has it. */
const REFERENCES: Record<string, Space | undefined> = { type: 'type', base: 'type', itemType: 'type', memberTypes: 'type', substitutionGroup: 'element' };

/** What each of a schema's `block` and `final` defaults can mean for each kind of component. */
const DEFAULTED: Record<string, Record<string, string[]> | undefined> = {
  element: { block: ['extension', 'restriction', 'substitution'], final: ['extension', 'restriction'] },
  complexType: { block: ['extension', 'restriction'], final: ['extension', 'restriction'] },
  simpleType: { final: ['restriction', 'list', 'union'] },
};

interface Line {
  text: string;
  origin?: Construct;
}

/**
 * The schema as one document for each namespace, with no includes or redefines left, so that libxml2 has nothing to look up and
 * sees exactly the components that we do. Each construct has a line of its own, by which libxml2's messages are placed.
 */
export function flatten({ all, components }: Documents): LibxmlSchema {
  const namespaces = [...new Set(all.map(({ namespace }) => namespace))];
  const prefixOf = (namespace: string) => (namespace === XSD_NAMESPACE ? '_xs' : namespace === XML_NAMESPACE ? 'xml' : `_${namespaces.indexOf(namespace)}`);
  const qualify = (namespace: string, localName: string) => (namespace ? `${prefixOf(namespace)}:${localName}` : localName);

  const rewrite = (name: string, value: string, construct: Construct, owner: Component): string => {
    // libxml2 refuses a count past 30 bits, and no document that we take can reach one.
    if (name === 'maxOccurs' && Number(value) > MAX_MARKUP_BYTES) return 'unbounded';
    const space = name === 'ref' ? (construct.name as Space) : REFERENCES[name];
    if (!space && name !== 'refer') return value;
    const rewriteOne = (written: string) => {
      const [namespace, localName] = expand(written, construct, owner.document);
      return qualify(namespace, space && namespace !== XSD_NAMESPACE ? nameOf(components.find(space, written, construct, owner)) : localName);
    };
    return name === 'memberTypes' ? tokensOf(value).map(rewriteOne).join(' ') : rewriteOne(value);
  };

  const write = (construct: Construct, owner: Component, lines: Line[]): void => {
    const attributes = implied(construct, owner);
    for (const name in construct.attributes) {
      if (!name.includes(':') && name !== 'xmlns' && name !== 'id') attributes[name] ??= rewrite(name, construct.attributes[name] ?? '', construct, owner);
    }
    lines.push({ text: startTag(construct.name, attributes), origin: construct });
    for (const child of construct.children) write(child, owner, lines);
    lines[lines.length - 1].text += `</_xs:${construct.name}>`;
  };

  const declarations = [XSD_NAMESPACE, ...namespaces].filter((namespace) => namespace && namespace !== XML_NAMESPACE);
  const documents = namespaces.map((namespace, index) => {
    const xmlns = Object.fromEntries(declarations.map((declared) => [`xmlns:${prefixOf(declared)}`, declared]));
    const imports = namespaces.map((other, number) => {
      const attributes = { namespace: other || undefined, schemaLocation: index === 0 ? `namespace-${number}.xsd` : undefined };
      return other === namespace ? '' : `${startTag('import', attributes)}</_xs:import>`;
    });
    const lines: Line[] = [{ text: startTag('schema', { ...xmlns, targetNamespace: namespace || undefined }) + imports.join('') }];
    for (const latest of components.all().filter((component) => component.namespace === namespace)) {
      for (let component: Component | undefined = latest; component; component = component.original) write(component.construct, component, lines);
    }
    return [...lines, { text: '</_xs:schema>' }];
  });

  const linesAt = (address: string | undefined): Line[] | undefined => documents[Number(/namespace-(\d+)\.xsd$/.exec(address ?? '')?.[1])];
  const join = (lines: Line[]) => lines.map(({ text }) => text).join('\n');
  return {
    text: join(documents[0]),
    read: (address) => linesAt(address) && join(linesAt(address) ?? []),
    locate: (address, line) => whereIs((linesAt(address) ?? documents[0])[line - 1]?.origin, all[0].root.module.file),
  };
}

/** The attributes that say what a construct took from its place in the file. */
function implied(construct: Construct, owner: Component): Construct['attributes'] {
  const { name, attributes, prefixes } = construct;
  const added: Construct['attributes'] = {};
  const isTop = construct === owner.construct;
  const isLocal = !isTop && (name === 'element' || name === 'attribute') && attributes.name !== undefined;
  if (isTop) added.name = nameOf(owner);
  if (isLocal && localNamespace(construct, owner.document)) added.form = 'qualified';
  for (const [attribute, methods] of isTop || isLocal ? Object.entries(DEFAULTED[name] ?? {}) : []) {
    const preset = tokensOf(owner.document.root.attributes[`${attribute}Default`] ?? '');
    const applies = (isTop && !owner.redefined) || (isLocal && attribute === 'block');
    if (!applies || !preset.length || attributes[attribute] !== undefined) continue;
    added[attribute] = methods.filter((method) => preset.includes(method) || preset.includes('#all')).join(' ');
  }
  // Paths, and values that are qualified names, keep the prefixes of their file.
  if ([attributes.xpath, attributes.value, attributes.fixed, attributes.default].some((value) => value?.includes(':'))) {
    for (const [prefix, namespace] of prefixes) if (prefix && prefix !== 'xml') added[`xmlns:${prefix}`] = namespace;
  }
  return added;
}

/** A component that was redefined lives on under a name of its own, as the base of its redefinition. */
function nameOf(component: Component): string {
  let depth = 0;
  for (let earlier = component.original; earlier; earlier = earlier.original) depth++;
  return component.redefined ? `${component.localName}.original${depth || ''}` : component.localName;
}

function startTag(name: string, attributes: Construct['attributes']): string {
  let tag = `<_xs:${name}`;
  for (const attribute in attributes) {
    const value = attributes[attribute];
    if (value !== undefined) tag += ` ${attribute}="${escapeAttribute(value)}"`;
  }
  return `${tag}>`;
}
