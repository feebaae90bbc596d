// Times the loading of the large public schemas, each in a process of its own. Needs Debian's docbook5-xml and dita-ot.
import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { loadSchema } from '../server/src/schema/load';
import { validate } from '../server/src/schema/validate';
import { disk } from './schema-comparison';
import { DITA_CATALOG, ditaSchemas, DOCBOOK5_SCHEMAS } from './schema-public';

const RUNS = 3;
const WARM_UP = path.resolve('nothing.dtd');

const [corpora, file] = process.argv.slice(2);
if (!corpora) {
  console.error('Usage: tsx bench/schema-load.ts CORPORA_DIR');
  process.exit(2);
}
if (file) console.log(JSON.stringify(await timeOne(file)));
else timeAll();

function timeAll(): void {
  const ofCorpora = ['docbook/schema/docbookx.dtd', 'jats/schema/JATS-archivearticle1.dtd', 'dita/schema/technicalContent/dtd/task.dtd'];
  console.log('| schema | element types | load, ms | load, CPU ms | first verdict, ms | first verdict, CPU ms |\n|---|---|---|---|---|---|');
  for (const schema of [...ofCorpora.map((name) => path.resolve(corpora, name)), ...DOCBOOK5_SCHEMAS, ...ditaSchemas('task'), ...ditaSchemas('ditabase')]) {
    const run = (): number[] => JSON.parse(execFileSync(process.execPath, [...process.execArgv, process.argv[1], corpora, schema], { encoding: 'utf8' }));
    const runs = Array.from({ length: RUNS }, run);
    const least = runs[0].map((_, column) => Math.round(Math.min(...runs.map((figures) => figures[column]))));
    console.log(`| ${[schema.split(path.sep).slice(-3).join('/'), ...least].join(' | ')} |`);
  }
}

/** The first verdict includes having libxml2 compile the schema. */
async function timeOne(entry: string): Promise<number[]> {
  // Under tsx, importing libxml2 costs five times what it does in the product, so it is left out.
  await validate('<nothing/>', loadSchema(WARM_UP, { resolver: { read: () => Buffer.from('<!ELEMENT nothing EMPTY>') } }));
  const start = clocks();
  const schema = loadSchema(entry, { resolver: disk, catalogs: entry.startsWith(path.dirname(DITA_CATALOG)) ? [DITA_CATALOG] : [] });
  const loading = since(start);
  const loaded = clocks();
  await validate('<nothing/>', schema);
  return [schema.types.length, ...loading, ...since(loaded)];
}

function since(start: number[]): number[] {
  return clocks().map((time, clock) => time - start[clock]);
}

function clocks(): number[] {
  const { user, system } = process.cpuUsage();
  return [performance.now(), (user + system) / 1000];
}
