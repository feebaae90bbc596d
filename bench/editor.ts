// Times the built language server over LSP, by the clock, so run it on a quiet machine.
// Usage: tsx bench/editor.ts CORPORA_DIR
import { readdirSync, readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Verb } from '../server/src/protocol';
import { Client, copyOfSample, emptyFolder } from '../test/lsp/client';
import { longProcedure } from '../test/lsp/sources';
import { schemaFiles } from './corpora';

const SOURCE = 'legacy/source.html';
const SOURCE_BYTES = 100_000;
const ROUNDS = 60;
/** Between one action and the next, as a very fast reviewer's. The model is learned again meanwhile. */
const PAUSE_MS = 300;

const corpora = process.argv[2];
if (!corpora) {
  console.error('Usage: tsx bench/editor.ts CORPORA_DIR');
  process.exit(2);
}

const rows: Record<string, object> = {};
await timeDocBook(resolve(corpora));
await timeLongSource();
console.table(rows);
console.log(`Load average: ${loadavg()[0].toFixed(1)}`);

async function timeDocBook(folder: string): Promise<void> {
  let client = await Client.start(emptyFolder());
  const settings = { version: 1, schemas: schemaFiles(folder, 'docbook'), examples: join(folder, 'docbook/train'), sources: ['legacy'] };
  await client.save(SOURCE, joinedPages(join(folder, 'docbook/test')));
  await client.save('uptag.json', JSON.stringify(settings));
  await client.preview(SOURCE);

  await measure('first hints from a new process, model cached', 5, async () => {
    await client.stop({ keepFolder: true });
    return async () => {
      client = await Client.start(client.folder);
      await client.open(SOURCE);
      await client.hints(SOURCE);
    };
  });

  const uri = client.uri(SOURCE);
  const shown = () => Promise.all([client.hints(SOURCE), client.preview(SOURCE)]);
  const openings = [...new Set(client.read(SOURCE).match(/<p>[A-Z]\w+ \w+/g))];
  const edit = (name: string, rounds: number, added: string) =>
    measure(`${name}, to hints and preview`, rounds, (round) => {
      const opening = openings[(round * 7) % openings.length];
      return () => client.edit(SOURCE, opening, opening + added).then(shown);
    });
  await edit('a new word', ROUNDS, ' so');
  await edit('a new paragraph', ROUNDS / 3, '.</p><p>So');

  const decide = (verb: Verb) => async (round: number) => {
    const { revision, leaves } = await client.ask('uptag/outline', { uri });
    const doubt = await client.ask('uptag/nextDoubt', { uri, scope: 'document' });
    const target = doubt?.target ?? { leaf: (round * 7) % leaves, start: 0 };
    return () => client.ask('uptag/decide', { uri, revision, target, verb }).then(shown);
  };
  await measure('accept, to hints and preview', ROUNDS, decide('accept'));
  await measure('drop, to hints and preview', ROUNDS, decide('drop'));

  const waits: number[] = [];
  await measure('decision, to the new model', 5, async (round) => {
    await client.ask('uptag/report', { uri });
    const decision = await decide('accept')(ROUNDS + round);
    return async () => {
      await decision();
      let isLearned = false;
      client.connection.onNotification('uptag/changed', (changed) => void (isLearned ||= changed.uri === undefined));
      while (!isLearned) {
        waits.push(await timed(() => client.hints(SOURCE)));
        await sleep(50);
      }
    };
  });
  record('hints, while the model is learned', waits);
  await client.stop();
}

async function timeLongSource(): Promise<void> {
  const client = await Client.start(copyOfSample());
  await client.save(SOURCE, longProcedure(20_000));
  const uri = client.uri(SOURCE);
  await measure('20,000 leaves: open', 1, () => () => client.ask('uptag/outline', { uri }));
  const { revision, pages } = await client.ask('uptag/outline', { uri });
  const at = (round: number) => ({ uri, revision, target: { leaf: 100 + round * 900, start: 0 } });
  const page = (round: number) => client.ask('uptag/pages', { uri, revision, wanted: [{ index: (round * 19) % pages.length }] });
  await measure('20,000 leaves: scroll to a page', 20, (round) => () => page(round));
  await measure('20,000 leaves: move and explain', 20, (round) => () => client.ask('uptag/explain', at(round)));
  for (const verb of ['accept', 'drop'] as const) {
    await measure(`20,000 leaves: ${verb}, to the page`, 5, (round) => () => client.ask('uptag/decide', { ...at(round), verb }).then(() => page(round)));
  }
  await client.stop();
}

/** The bodies of the folder's pages as one page of just over the wanted size. */
function joinedPages(folder: string): string {
  let body = '';
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.html')).sort()) {
    if (body.length < SOURCE_BYTES) body += /<body[^>]*>([^]*)<\/body>/i.exec(readFileSync(join(folder, name), 'utf8'))?.[1];
  }
  return `<!DOCTYPE html><meta charset="utf-8"><body>${body}</body>`;
}

type Work = () => Promise<unknown>;

/** Times the work that `prepare` returns, and not the preparation. */
async function measure(name: string, rounds: number, prepare: (round: number) => Work | Promise<Work>): Promise<void> {
  const times: number[] = [];
  for (let round = 0; round < rounds; round++) {
    times.push(await timed(await prepare(round)));
    await sleep(PAUSE_MS);
  }
  record(name, times);
}

async function timed(work: Work): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function record(name: string, times: number[]): void {
  const sorted = times.toSorted((first, second) => first - second);
  const at = (share: number) => Math.round(sorted[Math.ceil(share * sorted.length) - 1]);
  rows[name] = { runs: sorted.length, 'median ms': at(0.5), '95% ms': at(0.95), 'worst ms': at(1) };
}
