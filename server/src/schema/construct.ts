import { parseXml, scopeInside, XML_NAMESPACE, type ParsedElement, type Scope } from '../document/parse-xml';
import { LineIndex, UptagError, type Place, type Problem } from '../document/problem';
import { childElements, localName } from '../document/xml';
import type { Facet } from './datatypes/facets';
import type { SchemaFile } from './files';

/** An element of XSD or RELAX NG, or what a piece of the compact syntax stands for. */
export interface Construct {
  /** The local name. */
  name: string;
  /** By name as written. */
  attributes: Record<string, string | undefined>;
  /** Without annotations. */
  children: Construct[];
  text: string;
  /** The prefixes in scope. */
  prefixes: Scope;
  module: SchemaFile;
  start: number;
  end: number;
}

export type Located = Pick<Construct, 'module' | 'start' | 'end'>;

export interface Parsed {
  root: Construct;
  /** The namespaces of the annotations, each with the place of its first element. */
  annotations: Map<string, Located>;
}

const SCHEMATRON = ['http://purl.oclc.org/dsdl/schematron', 'http://www.ascc.net/xml/schematron'];

/** Reads a file whose constructs are the elements in `namespace`. `language` names it in messages. */
export function parseConstructs(module: SchemaFile, namespace: string, language: string): Parsed {
  const annotations = new Map<string, Located>();
  const locate = ({ start, contentStart }: ParsedElement) => ({ module, start, end: contentStart });
  const note = (element: ParsedElement): void => {
    if (element.namespace && !annotations.has(element.namespace)) annotations.set(element.namespace, locate(element));
    childElements(element).forEach(note);
  };
  const convert = (element: ParsedElement, outer: Scope): Construct => {
    const { attributes, start, contentStart: end } = element;
    const prefixes = scopeInside(outer, attributes);
    const children: Construct[] = [];
    let text = '';
    for (const child of element.children) {
      if (typeof child === 'string') text += child;
      else if (child.namespace === namespace && localName(child.name) !== 'annotation') children.push(convert(child, prefixes));
      else note(child);
    }
    return { name: localName(element.name), attributes, children, text, prefixes, module, start, end };
  };
  const { root } = parseXml(module.text, { file: module.file });
  if (root.namespace !== namespace) fail(locate(root), `This is not ${language}: <${root.name}> is not in the namespace ${namespace}.`);
  return { root: convert(root, new Map([['xml', XML_NAMESPACE]])), annotations };
}

/** Names the Schematron rules in these files, if there are any. */
export function schematronProblems(modules: Parsed[]): Problem[] {
  const first = modules.flatMap(({ annotations }) => SCHEMATRON.flatMap((namespace) => annotations.get(namespace) ?? []));
  return first.slice(0, 1).map((at) => unused(at, 'The Schematron rules in this schema are not checked. A Schematron processor can check them.'));
}

/** Names something that the schema says and that has no effect here. */
export function unused(at: Located, message: string): Problem {
  return { code: 'schema-unused', severity: 'info', message, file: at.module.file, place: placeOf(at) };
}

export function facetOf(construct: Construct, name: string, value: string): Facet {
  return { name, value, fail: (message) => fail(construct, message) };
}

export function placeOf({ module, start, end }: Located): Place {
  return new LineIndex(module.text).place(start, end);
}

export function fail(at: Located, message: string, code = 'schema-syntax'): never {
  throw new UptagError(code, message, at.module.file, placeOf(at));
}

export function requiredAttribute(construct: Construct, name: string): string {
  return construct.attributes[name]?.trim() ?? fail(construct, `<${construct.name}> needs the attribute "${name}".`);
}

/** The namespace and local name of a name that is written in `construct`. */
export function expandName(construct: Construct, name: string, unprefixed: string): [namespace: string, localName: string] {
  const colon = name.indexOf(':');
  if (colon < 0) return [unprefixed, name];
  const prefix = name.slice(0, colon);
  return [construct.prefixes.get(prefix) ?? fail(construct, `The prefix "${prefix}" is not declared.`), name.slice(colon + 1)];
}

/** The file and place of a construct, or else the file alone. */
export function whereIs(at: Located | undefined, file: string): Pick<Problem, 'file' | 'place'> {
  return at ? { file: at.module.file, place: placeOf(at) } : { file };
}
