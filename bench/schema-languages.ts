// Moves the docbook corpus to DocBook 5, and converts it under the DTD, the XSD and both syntaxes of RELAX NG.
// Needs Debian's docbook5-xml, libxml2-utils and jing.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseXml } from '../server/src/document/parse-xml';
import { Scorecard } from '../server/src/evaluate/scorecard';
import { convertHeldOut } from '../server/src/evaluate/trials';
import { loadSchema } from '../server/src/schema/load';
import type { Schema } from '../server/src/schema/model';
import { loadPairs, loadSchemas } from './corpora';
import { disk } from './schema-comparison';
import { markupOf } from './schema-mutations';
import { askOracle } from './schema-oracles';
import { DOCBOOK5_SCHEMAS, toDocBook5 } from './schema-public';

const SHOWN = ['blocks', 'inlines', 'elements', 'attributes', 'kept'] as const;

const [corpora] = process.argv.slice(2);
if (!corpora) {
  console.error('Usage: tsx bench/schema-languages.ts CORPORA_DIR');
  process.exit(2);
}

const scratch = mkdtempSync(path.join(tmpdir(), 'uptag-languages-'));
const docbook4 = loadSchemas(corpora, 'docbook');
const [training, heldOut] = await Promise.all(['train', 'test'].map(loadAsDocBook5));
console.log(`| schema | ${SHOWN.join(' | ')} | accepted by xmllint or jing |\n|${'---|'.repeat(SHOWN.length + 2)}`);
for (const file of DOCBOOK5_SCHEMAS) {
  const schema = loadSchema(file, { resolver: disk });
  const scorecard = new Scorecard();
  const results: string[] = [];
  for await (const { example, conversion } of convertHeldOut({ schemas: [schema], examples: training }, [{ training, heldOut }], () => undefined)) {
    scorecard.add(example, conversion && { root: parseXml(conversion.xml).root, valid: true });
    results.push(path.join(scratch, `${path.basename(file)}-${path.basename(example.file)}`));
    writeFileSync(results[results.length - 1], conversion?.xml ?? '');
  }
  const { figures } = scorecard.scores();
  const refused = refusedAmong(results, schema);
  console.log(`| ${path.basename(file)} | ${SHOWN.map((name) => figures[name]).join(' | ')} | ${results.length - refused.length} of ${results.length} |`);
  for (const result of refused) console.error(`Not valid: ${result}`);
  if (refused.length) process.exitCode = 1;
}
if (!process.exitCode) rmSync(scratch, { recursive: true });

async function loadAsDocBook5(part: string) {
  const pairs = await loadPairs(corpora, 'docbook', part, docbook4);
  return pairs.map((pair) => ({ ...pair, target: parseXml(markupOf(toDocBook5(pair.target))).root }));
}

function refusedAmong(files: string[], schema: Schema): string[] {
  if (schema.language === 'rng') {
    const complaints = askOracle(schema, files);
    return files.filter((_, index) => complaints[index]);
  }
  const flag = schema.language === 'dtd' ? '--dtdvalid' : '--schema';
  return files.filter((file) => spawnSync('xmllint', ['--noout', '--nonet', flag, schema.file, file]).status !== 0);
}
