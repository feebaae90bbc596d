// Sets our verdict on mutated documents beside those of xmllint, Xerces and jing, and beside that of the decoder's automata.
// Needs Debian's libxml2-utils, jing, default-jdk-headless, docbook5-xml and dita-ot, and `npm ci --prefix test/oracles`.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseXml } from '../server/src/document/parse-xml';
import type { XmlElement } from '../server/src/document/xml';
import { loadSchema } from '../server/src/schema/load';
import type { Schema } from '../server/src/schema/model';
import { compareVerdicts, differs, disk, documentText, type Verdicts } from './schema-comparison';
import { askOracle, ORACLES, xercesPackage } from './schema-oracles';
import { DITA_XSD_CATALOG, ditaSchemas, DOCBOOK5_SCHEMAS, toDocBook5 } from './schema-public';

const LARGEST_DOCUMENT = 80_000;

const [corpora, perSchema = '250', seed = '1', only = ''] = process.argv.slice(2);
if (!corpora) {
  console.error('Usage: tsx bench/schema-agreement.ts CORPORA_DIR [MUTATIONS_PER_SCHEMA] [SEED] [PART_OF_A_SCHEMA_PATH]');
  process.exit(2);
}

const scratch = mkdtempSync(path.join(tmpdir(), 'uptag-agreement-'));
const docbook = documentsOf('docbook');
const dita = (root: string) => documentsOf('dita').filter(({ name }) => name === root);
const suites: { file: string; documents: XmlElement[]; catalog?: string }[] = [
  { file: path.resolve(corpora, 'docbook/schema/docbookx.dtd'), documents: docbook },
  { file: path.resolve(corpora, 'jats/schema/JATS-archivearticle1.dtd'), documents: documentsOf('jats') },
  { file: path.resolve(corpora, 'dita/schema/technicalContent/dtd/task.dtd'), documents: dita('task') },
  ...DOCBOOK5_SCHEMAS.map((file) => ({ file, documents: docbook.map(toDocBook5) })),
  ...['task', 'concept', 'reference'].map((root) => ({ file: ditaSchemas(root)[1], documents: dita(root), catalog: DITA_XSD_CATALOG })),
];

const all: Verdicts[] = [];
console.log('| schema | oracle | documents | mutations | invalid | ours differs | automata differ |\n|---|---|---|---|---|---|---|');
for (const [index, { file, documents, catalog }] of suites.entries()) {
  if (!file.includes(only)) continue;
  const schema = loadSchema(file, { resolver: disk, catalogs: catalog ? [catalog] : [] });
  const valid = validAmong(documents, schema, catalog);
  const folder = path.join(scratch, path.basename(file));
  const verdicts = await compareVerdicts({ schema, documents: valid, mutations: Number(perSchema), seed: Number(seed) * 100 + index, folder, catalog });
  if (schema.language === 'xsd' && !catalog) await checkBatch(verdicts, file);
  const count = (test: (verdict: Verdicts) => unknown) => verdicts.filter(test).length;
  const figures = [count(({ oracle }) => oracle), count(({ oracle, ours }) => !oracle !== !ours), count(({ automata, ours }) => !automata !== !ours)];
  console.log(`| ${[path.basename(file), ORACLES[schema.language], valid.length, verdicts.length, ...figures].join(' | ')} |`);
  all.push(...verdicts);
}

const differences = all.filter(differs);
console.log(`\n${all.length} mutations, ${differences.length} with a difference.`);
for (const { file, change, oracle = 'valid', ours = 'valid', automata = 'valid' } of differences) {
  console.log(`\n${file}: ${change}\n  oracle: ${oracle.slice(0, 240)}\n  ours: ${ours.slice(0, 240)}\n  automata: ${automata}`);
}
if (differences.length) process.exitCode = 1;
else rmSync(scratch, { recursive: true });

function documentsOf(corpus: string): XmlElement[] {
  const folder = path.resolve(corpora, corpus, 'train');
  const names = readdirSync(folder).filter((name) => /\.(xml|dita)$/.test(name)).sort();
  const texts = names.map((name) => readFileSync(path.join(folder, name), 'utf8'));
  return texts.filter((text) => text.length <= LARGEST_DOCUMENT).map((text) => parseXml(text).root);
}

/** The DITA corpus is newer than Debian's XSDs, so the oracle picks the documents to start from. */
function validAmong(documents: XmlElement[], schema: Schema, catalog?: string): XmlElement[] {
  const files = documents.map((_, index) => path.join(scratch, `original-${index}.xml`));
  documents.forEach((root, index) => writeFileSync(files[index], documentText(root, schema)));
  const complaints = askOracle(schema, files, catalog);
  if (complaints.every(Boolean)) throw new Error(`No document is valid against ${schema.file}: ${complaints[0]}`);
  return documents.filter((_, index) => !complaints[index]);
}

/** xsd-schema-validator is too slow for every file and reads no catalog. It confirms the batch on a sample and on each difference. */
async function checkBatch(verdicts: Verdicts[], schema: string): Promise<void> {
  const isValid = xercesPackage();
  if (!isValid) throw new Error('Run `npm ci --prefix test/oracles` first.');
  for (const { file, oracle } of verdicts.filter((verdict, index) => index < 4 || differs(verdict))) {
    if ((await isValid(file, schema)) !== !oracle) throw new Error(`xsd-schema-validator and the batch differ on ${file}.`);
  }
}
