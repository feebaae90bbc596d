/**
 * How few decisions take a collection from nothing to right: npx tsx bench/reviewer.ts CORPORA_DIR [--on train] [CORPUS...]
 * A simulated reviewer answers questions about train/, and the model is scored on the untouched test/.
 */
import { parseArgs } from 'node:util';
import type { Converter } from '../server/src/convert/converter';
import type { Example } from '../server/src/convert/lessons';
import { parseXml } from '../server/src/document/parse-xml';
import { Scorecard } from '../server/src/evaluate/scorecard';
import { readStarters } from '../server/src/migration/starters';
import { seededRandom } from '../server/src/ml/random';
import { loadPairs, loadSchemas } from './corpora';
import { SimulatedReviewer } from './simulated-reviewer';

const DECISIONS = 200;
/** The editor learns again after every decision. These fewer times keep the benchmark quick, and do not favour it. */
const RELEARN_AFTER = [5, 10, 20, 30, 40, 50, 65, 80, 100, 120, 140, 160, 180, 200];
const SCORE_AFTER = [50, 100, 200];
const SEEDS = [1, 2];

const { values, positionals } = parseArgs({ allowPositionals: true, options: { on: { type: 'string', default: 'test' } } });
const [folder, ...named] = positionals;
if (!folder) throw new Error('Give the folder of the corpora.');

const table: Record<string, Record<string, number>> = {};
for (const corpus of named.length > 0 ? named : ['docbook', 'docbook-word', 'dita']) {
  const schemas = loadSchemas(folder, corpus);
  const [pairs, scored] = await Promise.all(['train', values.on].map((part) => loadPairs(folder, corpus, part, schemas)));
  const roots = pairs.map(({ target }) => target.name);
  const lessons = { schemas, examples: [], starters: await readStarters(schemas, roots), root: roots[0] };

  const asked = await SimulatedReviewer.open(lessons, pairs);
  const row: Record<string, number> = { 'no decisions': elementsScore(asked.converter, scored) };
  for (let count = 1; count <= DECISIONS; count++) {
    asked.answerNextDoubt();
    if (RELEARN_AFTER.includes(count)) await asked.relearn();
    if (SCORE_AFTER.includes(count)) row[`${count} asked`] = elementsScore(asked.converter, scored);
  }
  for (const seed of SEEDS) {
    const reviewer = await SimulatedReviewer.open(lessons, pairs);
    const random = seededRandom(seed);
    for (let count = 1; count <= DECISIONS; count++) reviewer.answerAtRandom(random);
    await reviewer.relearn();
    row[`${DECISIONS} at random, seed ${seed}`] = elementsScore(reviewer.converter, scored);
  }
  table[corpus] = row;
}
console.table(table);

function elementsScore(converter: Converter, pairs: readonly Example[]): number {
  const scorecard = new Scorecard();
  for (const pair of pairs) {
    const { xml, schema } = converter.convert(pair.source, { name: 'source', pins: { root: pair.target.name, leaves: new Map() } });
    scorecard.add(pair, { root: parseXml(xml, { prefixes: schema.prefixes }).root, valid: true });
  }
  return scorecard.scores().figures.elements ?? 0;
}
