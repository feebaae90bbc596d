import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseXml } from '../server/src/document/parse-xml';
import type { Resolver } from '../server/src/document/resolver';
import type { XmlElement } from '../server/src/document/xml';
import { seededRandom } from '../server/src/ml/random';
import { findFaults } from '../server/src/schema/faults';
import type { Schema } from '../server/src/schema/model';
import { validate } from '../server/src/schema/validate';
import { markupOf, mutate } from './schema-mutations';
import { askOracle } from './schema-oracles';

export const disk: Resolver = { read: (file) => (existsSync(file) && statSync(file).isFile() ? readFileSync(file) : undefined) };

/** Three verdicts on one file: each is the first complaint, or undefined for valid. */
export interface Verdicts {
  file: string;
  change: string;
  oracle?: string;
  ours?: string;
  automata?: string;
}

export interface Trial {
  schema: Schema;
  /** Valid documents. */
  documents: XmlElement[];
  mutations: number;
  seed: number;
  /** The mutated files are left here. */
  folder: string;
  catalog?: string;
}

export async function compareVerdicts({ schema, documents, mutations, seed, folder, catalog }: Trial): Promise<Verdicts[]> {
  const random = seededRandom(seed);
  mkdirSync(folder, { recursive: true });
  const verdicts: Verdicts[] = [];
  for (let number = 0; number < mutations; number++) {
    const { root, change } = mutate(documents[number % documents.length], schema, random);
    const file = path.join(folder, `${number}.xml`);
    const text = documentText(root, schema);
    writeFileSync(file, text);
    const ours = (await validate(text, schema, { file })).find(({ severity }) => severity === 'error')?.message;
    const [fault] = findFaults(parseXml(text, { prefixes: schema.language === 'dtd' ? schema.prefixes : undefined }), schema).faults;
    verdicts.push({ file, change, ours, automata: fault?.kind });
  }
  const complaints = askOracle(schema, verdicts.map(({ file }) => file), catalog);
  return verdicts.map((verdict, index) => ({ ...verdict, oracle: complaints[index] }));
}

export function documentText(root: XmlElement, { language, file }: Pick<Schema, 'language' | 'file'>): string {
  return `${language === 'dtd' ? `<!DOCTYPE ${root.name} SYSTEM "${pathToFileURL(file).href}">\n` : ''}${markupOf(root)}\n`;
}

export function differs({ oracle, ours, automata }: Verdicts): boolean {
  return !oracle !== !ours || !ours !== !automata;
}
