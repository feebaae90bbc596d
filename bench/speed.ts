/**
 * Times the built command beside pandoc, by the CPU time of whole processes, with our model cached and validation included.
 *
 *     npm run bench -- CORPORA_DIR [pandoc] [growth] [methods] [cores]
 *
 * Needs GNU time, and pandoc 3 on the PATH or named by PANDOC.
 */
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { schemaFiles } from './corpora';
import { corporaFolder } from './measure';

interface Cost {
  seconds: number;
  megabytes: number;
}

const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));
const PANDOC = process.env.PANDOC ?? 'pandoc';
const SHORT_RUNS = 5;
const corpora = corporaFolder('bench/speed.ts');
const parts = process.argv.length > 3 ? process.argv.slice(3) : ['pandoc', 'growth', 'methods', 'cores'];
const scratch = mkdtempSync(join(tmpdir(), 'uptag-speed-'));

try {
  if (parts.includes('pandoc')) besidePandoc();
  if (parts.includes('growth')) growth();
  if (parts.includes('methods')) await import('./methods');
  if (parts.includes('cores')) cores();
} finally {
  rmSync(scratch, { recursive: true });
}

function besidePandoc(): void {
  const row = (corpus: string, sources: string[], runs: number) => {
    const ours = median(runs, () => convert(migration(corpus), sources));
    const script = 'for source; do "$0" --standalone --to docbook4 --output pandoc.xml "$source" || exit; done';
    const theirs = median(runs, () => measure(scratch, ['sh', '-c', script, PANDOC, ...sources]));
    const ratio = (name: keyof Cost) => round(theirs[name] / ours[name]);
    return { 'uptag s': ours.seconds, 'pandoc s': theirs.seconds, 'times faster': ratio('seconds'), 'uptag MB': ours.megabytes, 'pandoc MB': theirs.megabytes, 'times smaller': ratio('megabytes') };
  };
  console.table({
    'one 10 MB HTML file': row('docbook', [page('long', bookOf(10e6))], 1),
    'one 1 MB table': row('docbook', [page('table', tableOf(1e6))], 1),
    '400 HTML files': row('docbook', copiesOf(10), 1),
    'docbook/test': row('docbook', sourcesIn('docbook', 'test'), SHORT_RUNS),
    'docbook-word/test': row('docbook-word', sourcesIn('docbook-word', 'test'), SHORT_RUNS),
  });
}

/** What ten times the input costs, once the cost of starting is taken off. */
function growth(): void {
  const sentence = 'The <tt>/etc/hosts</tt> file names <i>each</i> machine that the <b>ping</b> command reaches. ';
  const bodies: Record<string, (size: number) => string> = {
    'long document': bookOf,
    'long paragraph': (size) => `<h1>Hosts</h1><p>${sentence.repeat(size / sentence.length)}</p>`,
    'big table': (size) => tableOf(size / 2),
  };
  const folder = migration('docbook');
  const start = median(SHORT_RUNS, () => convert(folder, [page('tiny', '<h1>Title</h1><p>Text.</p>')])).seconds;
  const row = (small: number, large: number) => ({ 'small s': small, 'ten times s': large, factor: round((large - start) / (small - start)) });
  const table = Object.entries(bodies).map(([name, body]) => {
    const [small, large] = [1e6, 10e6].map((size) => convert(folder, [page('grown', body(size))]).seconds);
    return [name, row(small, large)];
  });
  const [few, many] = [1, 10].map((copies) => convert(migration('docbook', copies), [page('tiny', '<p>Text.</p>')]).seconds);
  console.table({ ...Object.fromEntries(table), 'learning 40 and 400 examples': row(few, many) });
}

/** By the clock. */
function cores(): void {
  const folder = migration('docbook');
  const collection = dirname(dirname(copiesOf(250)[0]));
  const row = (jobs: number) => {
    const start = performance.now();
    const { megabytes } = convert(folder, [collection, `--jobs=${jobs}`, `--out=xml-${jobs}`]);
    return { seconds: round((performance.now() - start) / 1000), megabytes };
  };
  console.table({ '10,000 files on one core': row(1), 'on two': row(2) });
}

/** Of the test pages, each round in a folder of its own. */
function copiesOf(rounds: number): string[] {
  return Array.from({ length: rounds }, (_, index) =>
    sourcesIn('docbook', 'test').map((file) => {
      const copy = join(scratch, `copies-${rounds}`, String(index), basename(file));
      cpSync(file, copy);
      return copy;
    }),
  ).flat();
}

function tableOf(size: number): string {
  const row = '<tr><td>pump <b>A</b></td><td>12.5</td><td>Check the seal.</td></tr>';
  return `<h1>Pumps</h1><table border="1">${row.repeat(size / row.length)}</table>`;
}

/** A folder with the corpus's examples. Without `copies`, its model is learned already. */
function migration(corpus: string, copies?: number): string {
  const folder = join(scratch, `${corpus}-${copies ?? 'learned'}`);
  if (mkdirSync(folder, { recursive: true }) === undefined) return folder;
  for (const name of readdirSync(join(corpora, corpus, 'train'))) {
    for (let copy = 0; copy < (copies ?? 1); copy++) cpSync(join(corpora, corpus, 'train', name), join(folder, 'examples', `${copy}-${name}`));
  }
  writeFileSync(join(folder, 'uptag.json'), JSON.stringify({ version: 1, schemas: schemaFiles(corpora, corpus), examples: 'examples', sources: [], output: 'xml' }));
  if (copies === undefined) convert(folder, sourcesIn(corpus, 'test'));
  return folder;
}

function convert(folder: string, sources: string[]): Cost {
  return measure(folder, [process.execPath, CLI, 'convert', '--force', ...sources]);
}

function measure(folder: string, command: string[]): Cost {
  const figures = join(scratch, 'time.txt');
  const { status, stderr, error } = spawnSync('time', ['--format=%U %S %M', `--output=${figures}`, ...command], { cwd: folder, encoding: 'utf8', stdio: ['ignore', 'ignore', 'pipe'], maxBuffer: Infinity });
  if (status !== 0) throw new Error(`${command.slice(0, 4).join(' ')} failed: ${error?.message ?? stderr.slice(-2000)}`);
  const [user, system, kilobytes] = readFileSync(figures, 'utf8').split(' ').map(Number);
  return { seconds: round(user + system), megabytes: Math.round(kilobytes / 1024) };
}

function median(runs: number, run: () => Cost): Cost {
  return Array.from({ length: runs }, run).sort((a, b) => a.seconds - b.seconds)[runs >> 1];
}

function sourcesIn(corpus: string, part: string): string[] {
  const folder = join(corpora, corpus, part);
  return readdirSync(folder).filter((name) => !name.endsWith('.xml')).map((name) => join(folder, name));
}

/** The bodies of the test pages, over and over, each round with anchors of its own. */
function bookOf(size: number): string {
  const pages = sourcesIn('docbook', 'test').map((file) => /<body[^>]*>(.*)<\/body>/s.exec(readFileSync(file, 'utf8'))?.[1] ?? '');
  let book = '';
  for (let index = 0; book.length < size; index++) book += pages[index % pages.length].replace(/ (name="|id="|href="#)/g, ` $1r${index}`);
  return book;
}

function page(name: string, body: string): string {
  const file = join(scratch, `${name}.html`);
  writeFileSync(file, `<!DOCTYPE html><html><head><meta charset="utf-8"><title>${name}</title></head><body>${body}</body></html>`);
  return file;
}

function round(value: number): number {
  return Number(value.toFixed(2));
}
