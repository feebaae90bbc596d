import { parseConstructs, placeOf, requiredAttribute, schematronProblems, unused, whereIs, type Construct, type Parsed } from '../construct';
import type { SchemaFile, SchemaFiles } from '../files';
import type { Schema } from '../model';
import { Prefixes } from '../prefixes';
import { parseCompact } from './compact';
import { ElementTypes } from './element-types';
import { flatten, RELAX_NG_NAMESPACE } from './flatten';
import { collect, namesIn } from './pattern';
import { simplify, type Simplified } from './simplify';

const LOOSENED = 'The attributes of this element decide its content in too many ways for conversion to follow. Validation still checks them.';

/** Loads a RELAX NG schema. Each of its files may be in the XML syntax or the compact one. */
export function loadRelaxNg(file: string, files: SchemaFiles): Schema {
  const modules = new Map<string, Parsed>();
  const rootOf = (module: SchemaFile): Construct => {
    const parse = () => (/^\s*</.test(module.text) ? parseConstructs(module, RELAX_NG_NAMESPACE, 'RELAX NG') : parseCompact(module));
    const parsed = modules.get(module.file) ?? parse();
    modules.set(module.file, parsed);
    return parsed.root;
  };
  const open = (at: Construct) => rootOf(files.open({ address: requiredAttribute(at, 'href') }, at.module.file, () => placeOf(at)));
  const simplified = simplify(rootOf(files.read(file)), open);

  const declared = [...modules.values()].flatMap(({ root }) => [...root.prefixes]);
  const prefixes = new Prefixes(defaultNamespace(simplified), declared);
  const { automata, roots, loosened } = new ElementTypes(simplified, prefixes);
  // Attributes are built on first use, and their prefixes must not depend on the order of use.
  for (const { namespace, localName } of simplified.attributeNames) prefixes.attributeName(namespace, localName);

  return {
    file,
    language: 'rng',
    types: automata.types,
    roots,
    prefixes: prefixes.used,
    entities: new Map(),
    files: files.files,
    problems: [...schematronProblems([...modules.values()]), ...loosened.map((at) => unused(at, LOOSENED))],
    forLibxml() {
      const { text, origins } = flatten(simplified);
      return { text, locate: (_address, line) => whereIs(origins[line - 1], file) };
    },
  };
}

function defaultNamespace({ start, elements }: Simplified): string {
  if (elements.some(({ names }) => namesIn(names).some(({ namespace }) => !namespace))) return '';
  return collect('element', start).flatMap(({ names }) => namesIn(names))[0]?.namespace ?? '';
}
