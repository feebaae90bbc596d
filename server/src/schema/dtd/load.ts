import { EntityExpander, type EntitySource } from '../../document/entities';
import { prefixOf, XML_NAMESPACE } from '../../document/parse-xml';
import { UptagError } from '../../document/problem';
import { Automata } from '../automaton';
import type { SchemaFile, SchemaFiles } from '../files';
import type { Particle, Schema } from '../model';
import { type AttributeContext, checkAttributes, parseAttributes } from './attributes';
import { checkContent, isMixed, parseContent } from './content';
import { type Declaration, dtdError, DtdScanner, narrow } from './scan';

/** The declarations that a document makes in its DOCTYPE. */
export interface InternalSubset {
  document: SchemaFile;
  text: string;
  start: number;
}

const NOTHING: Particle = { kind: 'nothing' };
const NAMESPACE_DEFAULT = /(?:^|\s)xmlns(?::(\S+))?\s+(?:CDATA|\([^)]*\))\s+(?:#FIXED\s+)?(?:"([^"]*)"|'([^']*)')/g;

/** Loads a DTD: an internal subset, which is read first, a file, or both. */
export function loadDtd(file: string | undefined, files: SchemaFiles, subset?: InternalSubset): Schema {
  const scanner = new DtdScanner(files);
  if (subset) scanner.scan(subset.document, subset.text, subset.start);
  if (file) scanner.scan(files.read(file));
  const elements = checkedElements(scanner);
  if (!elements.size && !subset) throw new UptagError('schema-undefined', 'The DTD declares no element.', file);

  const lists = new Map<string, Declaration[]>();
  for (const list of scanner.attributeLists) lists.set(list.name, [...(lists.get(list.name) ?? []), list]);
  const entities = generalEntities(scanner);
  const expander = new EntityExpander(entities);
  const unparsed = [...scanner.entities].flatMap(([name, entity]) => ('id' in entity && entity.notation ? [{ name, notation: entity.notation }] : []));
  const context: AttributeContext = { unparsedEntities: unparsed.map(({ name }) => name), expandEntities: (text) => expander.expandAll(text) };
  const { prefixes, defaults } = namespaces(scanner);

  const automata = new Automata();
  const particles = new Map<string, Particle>();
  for (const [name, declaration] of elements) {
    const type = automata.addType({
      name,
      namespace: (name.includes(':') ? undefined : defaults.get(name)) ?? prefixes.get(prefixOf(name)) ?? '',
      mixed: isMixed(declaration),
      // A model may name an element that is not declared, but no valid document can hold it.
      content: () => parseContent(declaration, (child) => particles.get(child) ?? NOTHING, elements.keys()),
      attributes: () => parseAttributes(lists.get(name) ?? [], context),
    });
    particles.set(name, { kind: 'element', type });
  }

  const flatten = (unchecked: ReadonlySet<string> = new Set()) => [
    ...new Set(scanner.notations.map(({ name }) => `<!NOTATION ${name} SYSTEM "notation">`)),
    ...unparsed.map(({ name, notation }) => `<!ENTITY ${name} SYSTEM "unparsed" NDATA ${notation}>`),
    ...scanner.elements.map(({ name, body }) => `<!ELEMENT ${name} ${unchecked.has(name) ? 'ANY' : body}>`),
    ...scanner.attributeLists.map(({ name, body }) => `<!ATTLIST ${name} ${context.expandEntities(body)}>`),
  ];

  return {
    file: file ?? (subset as InternalSubset).document.file,
    language: 'dtd',
    types: automata.types,
    roots: automata.types,
    prefixes,
    entities,
    get files() {
      return files.files;
    },
    forLibxml: (unchecked) => ({ text: flatten(unchecked).join('\n') }),
  };
}

function checkedElements(scanner: DtdScanner): Map<string, Declaration> {
  const elements = new Map<string, Declaration>();
  for (const declaration of scanner.elements) {
    const { name, site } = declaration;
    if (elements.has(name)) throw dtdError(`<${name}> is declared twice. Remove one of the declarations.`, narrow(site, name));
    checkContent(declaration);
    elements.set(name, declaration);
  }
  scanner.attributeLists.forEach(checkAttributes);
  return elements;
}

function generalEntities(scanner: DtdScanner): EntitySource {
  return {
    get(name) {
      const entity = scanner.entities.get(name);
      return !entity || ('id' in entity && entity.notation) ? undefined : scanner.textOf(entity);
    },
  };
}

/** A DTD knows no namespaces, but gives them away in the defaults of its xmlns attributes. */
function namespaces({ attributeLists, elements }: DtdScanner): { prefixes: Map<string, string>; defaults: Map<string, string> } {
  const prefixes = new Map<string, string>();
  const defaults = new Map<string, string>();
  for (const { name, body } of attributeLists) {
    if (!body.includes('xmlns')) continue;
    for (const [, prefix, double, single] of body.matchAll(NAMESPACE_DEFAULT)) {
      const [known, key] = prefix ? [prefixes, prefix] : [defaults, name];
      if (!known.has(key) && (double ?? single) !== XML_NAMESPACE) known.set(key, double ?? single);
    }
  }
  // An island such as `math` has a default namespace too. The document's own is on most elements, or on one that no other holds.
  const counts = new Map<string, number>();
  for (const namespace of defaults.values()) counts.set(namespace, (counts.get(namespace) ?? 0) + 1);
  const isHeld = (name: string) => elements.some((other) => other.name !== name && other.body.split(/[\s(),|?*+]+/).includes(name));
  const main = [...counts].find(([, count]) => count * 2 > elements.length)?.[0] ?? [...defaults].find(([name]) => !isHeld(name))?.[1];
  if (main) prefixes.set('', main);
  return { prefixes, defaults };
}
