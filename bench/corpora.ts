import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Example } from '../server/src/convert/lessons';
import { parseXml } from '../server/src/document/parse-xml';
import { readSource } from '../server/src/read/read';
import { loadSchema } from '../server/src/schema/load';
import type { Schema } from '../server/src/schema/model';

const DITA = ['task', 'concept', 'reference'].map((type) => `dita/schema/technicalContent/dtd/${type}.dtd`);

/** The conversion corpora, each with its schemas within the folder of corpora. */
export const CORPORA: Record<string, string[]> = {
  shakespeare: ['shakespeare/schema/play.dtd'],
  docbook: ['docbook/schema/docbookx.dtd'],
  'docbook-word': ['docbook-word/schema/docbookx.dtd'],
  dita: DITA,
  jats: ['jats/schema/JATS-archivearticle1.dtd'],
  'jats-pdf': ['jats-pdf/schema/JATS-archivearticle1.dtd'],
  bmc: ['bmc/schema/art.dtd'],
};

const resolver = { read: (file: string) => (existsSync(file) ? readFileSync(file) : undefined) };

export function schemaFiles(folder: string, corpus: string): string[] {
  return CORPORA[corpus].map((file) => resolve(folder, file));
}

export function loadSchemas(folder: string, corpus: string): Schema[] {
  return schemaFiles(folder, corpus).map((file) => loadSchema(file, { resolver, catalogs: [] }));
}

/** The pairs of `train` or `test`, by name. Each one's `file` is its XML. */
export async function loadPairs(folder: string, corpus: string, part: string, schemas: Schema[]): Promise<Example[]> {
  const directory = resolve(folder, corpus, part);
  const pairs: Example[] = [];
  for (const name of readdirSync(directory).filter((entry) => /\.(html|docx|pdf)$/.test(entry)).sort()) {
    const [source, file] = [name, name.replace(/\.\w+$/, '.xml')].map((entry) => join(directory, entry));
    const target = parseXml(readFileSync(file, 'utf8'), { file, entities: schemas[0].entities, prefixes: schemas[0].prefixes }).root;
    pairs.push({ file, target, source: await readSource({ file: source, content: readFileSync(source), resolver }) });
  }
  return pairs;
}
