import path from 'node:path';
import { expect } from 'vitest';
import { parseXml } from '../../server/src/document/parse-xml';
import { findFaults } from '../../server/src/schema/faults';
import { loadSchema } from '../../server/src/schema/load';
import { validate } from '../../server/src/schema/validate';

/** Loads the first of these files, which exist only in memory. */
export function schemaOf(files: Record<string, string>) {
  const contents = new Map(Object.entries(files).map(([name, text]) => [path.resolve('/schemas', name), Buffer.from(text)]));
  return loadSchema([...contents.keys()][0], { resolver: { read: (file) => contents.get(file) } });
}

/** The verdict and the decoder's automata must both accept each valid document, and both refuse each invalid one. */
export async function expectVerdicts(schema, { valid, invalid }) {
  for (const text of [...valid, ...invalid]) {
    const verdict = (await validate(text, schema)).length === 0;
    const automata = findFaults(parseXml(text), schema).faults.length === 0;
    expect({ text, verdict, automata }).toEqual({ text, verdict: valid.includes(text), automata: valid.includes(text) });
  }
}

/** Why the schema cannot be used, as `code file:line message`. */
export async function refusalOf(files: Record<string, string>) {
  try {
    await validate('<doc/>', schemaOf(files));
  } catch ({ problem }) {
    return `${problem.code} ${path.basename(problem.file)}:${problem.place?.line} ${problem.message}`;
  }
  return 'The schema was loaded.';
}

export function typeNamed(schema, name) {
  return schema.types.find((type) => type.name === name);
}
