import { type ParsedElement, type ParsedXml, scopeInside } from '../document/parse-xml';
import type { Schema } from './model';
import { type Names, namesOf, NO_PREFIXES } from './names';
import { type Fault, Reader, type Reading } from './reading';

/** What the automata make of a document. */
export interface Analysis {
  xml: ParsedXml;
  schema: Schema;
  names: Names;
  reader: Reader;
  /** Empty if the automata accept the document. */
  faults: Fault[];
  /** The elements that were read. What a wildcard lets in is not. */
  readings: Map<ParsedElement, Reading>;
  ids: Map<string, ParsedElement>;
}

/** A `reader` that has read another version of the document does not read again the elements that the two share. */
export function findFaults(xml: ParsedXml, schema: Schema, reader = new Reader(schema)): Analysis {
  const names = namesOf(schema);
  const root = readRoot(xml, schema, reader);
  const analysis: Analysis = { xml, schema, names, reader, faults: [], readings: new Map(), ids: new Map() };
  const references: Reference[] = [];
  const visit = (reading: Reading) => {
    const { element, type, scope } = reading;
    analysis.readings.set(element, reading);
    for (const fault of reading.faults) analysis.faults.push(fault);
    for (const name in element.attributes) {
      const valueType = type?.attributes.get(names.attribute(name, scope))?.value;
      if (!valueType?.kind.startsWith('id')) continue;
      const value = element.attributes[name].trim();
      if (!valueType.accepts(value)) continue;
      if (valueType.kind !== 'id') for (const id of value.split(/\s+/)) references.push({ kind: 'unknown-id', element, name, id });
      else if (analysis.ids.has(value)) analysis.faults.push({ kind: 'duplicate-id', element, name, id: value });
      else analysis.ids.set(value, element);
    }
    for (const child of reading.children) visit(child);
  };
  visit(root);
  const dangling = references.filter(({ id }) => !analysis.ids.has(id));
  // Whether an attribute that was not read is an id is for libxml2 to say.
  const unread = dangling.length ? unreadValues(xml.root, analysis, new Set()) : new Set();
  for (const reference of dangling) if (!unread.has(reference.id)) analysis.faults.push(reference);
  return analysis;
}

type Reference = Extract<Fault, { id: string }>;

function unreadValues(element: ParsedElement, analysis: Analysis, values: Set<string>): Set<string> {
  const reading = analysis.readings.get(element);
  for (const name in element.attributes) {
    if (!reading?.type?.attributes.has(analysis.names.attribute(name, reading.scope))) values.add(element.attributes[name].trim());
  }
  for (const child of element.children) if (typeof child !== 'string') unreadValues(child, analysis, values);
  return values;
}

function readRoot({ root, doctype }: ParsedXml, schema: Schema, reader: Reader): Reading {
  const names = namesOf(schema);
  const name = names.element(root.name, scopeInside(NO_PREFIXES, root.attributes));
  const types = schema.roots.filter((type) => type.name === name);
  if (types.length && (schema.language !== 'dtd' || !doctype || doctype.name === name)) return reader.best(root, types, NO_PREFIXES);
  const scope = scopeInside(NO_PREFIXES, root.attributes);
  // In a wrong namespace every element is wrong, and one message says it all.
  const unread: Reading = { element: root, scope, children: [], faults: [], faultCount: 0 };
  const reading = name.startsWith('{') ? unread : reader.best(root, names.typesNamed(name), NO_PREFIXES);
  return { ...reading, faults: [{ kind: 'root', element: root }, ...reading.faults], faultCount: reading.faultCount + 1 };
}
