/**
 * Learns on each corpus's train/, converts its test/, and scores the results with the corpora's own scorer.
 *
 *     tsx bench/accuracy.ts CORPORA_DIR [--examples N] [CORPUS...]
 *
 * With --examples, the figures are the mean of five seeded draws of N pairs. With 0, each source is given its true root.
 */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { createConverter } from '../server/src/convert/converter';
import { learn } from '../server/src/convert/learn';
import type { Example } from '../server/src/convert/lessons';
import { readStarters } from '../server/src/migration/starters';
import { seededRandom, shuffle } from '../server/src/ml/random';
import type { Schema } from '../server/src/schema/model';
import { CORPORA, loadPairs, loadSchemas, schemaFiles } from './corpora';

type Figures = Record<string, number | null>;

const DRAWS = 5;
const { values, positionals: [folder, ...chosen] } = parseArgs({ options: { examples: { type: 'string' } }, allowPositionals: true });
if (!folder) throw new Error('Usage: tsx bench/accuracy.ts CORPORA_DIR [--examples N] [CORPUS...]');

const table: Record<string, Figures> = {};
for (const corpus of chosen.length ? chosen : Object.keys(CORPORA)) {
  const schemas = loadSchemas(folder, corpus);
  const [train, test] = [await loadPairs(folder, corpus, 'train', schemas), await loadPairs(folder, corpus, 'test', schemas)];
  const runs: Figures[] = [];
  for (const examples of draws(train, values.examples === undefined ? train.length : Number(values.examples))) runs.push(await score(corpus, schemas, examples, test));
  table[corpus] = Object.fromEntries(Object.keys(runs[0]).map((name) => [name, mean(runs.map((run) => run[name]))]));
  table[corpus]['least kept'] = Math.min(...runs.map((run) => run.kept ?? 0));
}
console.table(table);

function draws(train: Example[], size: number): Example[][] {
  if (size === 0 || size >= train.length) return [train.slice(0, size)];
  return Array.from({ length: DRAWS }, (_, seed) => {
    const pairs = [...train];
    shuffle(pairs, seededRandom(seed));
    return pairs.slice(0, size);
  });
}

async function score(corpus: string, schemas: Schema[], examples: Example[], test: Example[]): Promise<Figures> {
  const out = mkdtempSync(join(tmpdir(), 'uptag-accuracy-'));
  for (const root of examples.length ? [undefined] : new Set(test.map(({ target }) => target.name))) {
    const starters = await readStarters(schemas, root ? [root] : examples.map(({ target }) => target.name));
    const converter = await createConverter(await learn({ schemas, examples, starters, root }), schemas);
    for (const { file, source } of test.filter(({ target }) => !root || target.name === root)) {
      writeFileSync(join(out, basename(file)), converter.convert(source, { name: basename(file, '.xml') }).xml);
    }
  }
  const flags = schemaFiles(folder, corpus).flatMap((file) => ['--schema', file]);
  const figures = execFileSync(join(folder, '../tools/score'), [join(folder, corpus, 'test'), out, ...flags, '--json'], { encoding: 'utf8' });
  rmSync(out, { recursive: true });
  return JSON.parse(figures) as Figures;
}

function mean(figures: (number | null)[]): number | null {
  const known = figures.filter((figure) => figure !== null);
  return known.length ? Number((known.reduce((sum, figure) => sum + figure, 0) / known.length).toFixed(2)) : null;
}
