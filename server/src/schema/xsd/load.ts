import { fail, schematronProblems, unused, type Construct } from '../construct';
import type { SchemaFiles } from '../files';
import type { Schema } from '../model';
import { Prefixes } from '../prefixes';
import { localNamespace, type SchemaDocument } from './components';
import { Documents } from './documents';
import { ElementTypes } from './element-types';
import { flatten } from './flatten';

const CONSTRAINT = 'Validation checks the key, keyref and unique constraints of this schema, but conversion does not steer by them.';

/** Loads an XSD 1.0 schema. */
export function loadXsd(file: string, files: SchemaFiles): Schema {
  const documents = new Documents(file, files);
  const [main] = documents.all;
  const hasBareElements = documents.all.some((document) => declaresBareElement(document.root, document));
  const prefixes = new Prefixes(hasBareElements ? '' : main.namespace, documents.all.flatMap(({ root }) => [...root.prefixes]));
  const { automata, roots, constraints } = new ElementTypes(documents.components, prefixes);
  if (!roots.length) fail(main.root, 'This schema declares no element at its top level. If it is a module, name the schema that includes it.', 'schema-undefined');

  return {
    file,
    language: 'xsd',
    types: automata.types,
    roots,
    prefixes: prefixes.used,
    entities: new Map(),
    files: files.files,
    problems: [
      ...documents.problems,
      ...schematronProblems([...documents.modules.values()]),
      ...constraints.slice(0, 1).map((at) => unused(at, CONSTRAINT)),
    ],
    forLibxml: () => flatten(documents),
  };
}

/** Whether an element in no namespace is declared inside `construct`. */
function declaresBareElement(construct: Construct, document: SchemaDocument): boolean {
  return construct.children.some((child) => {
    const declares = child.name === 'element' && child.attributes.name !== undefined;
    if (declares && !(construct === document.root ? document.namespace : localNamespace(child, document))) return true;
    return declaresBareElement(child, document);
  });
}
