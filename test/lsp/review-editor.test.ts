import { afterAll, beforeAll, expect, test } from 'vitest';
import type { Block, LeafView, TableView } from '../../server/src/protocol';
import { Client, copyOfSample } from './client';
import { BELT, FILTERS, leafAt, SEAL, wordsAt } from './fixture';
import { longProcedure } from './sources';

let client: Client;
beforeAll(async () => {
  client = await Client.start(copyOfSample());
});
afterAll(() => client.stop());

async function pagesOf(file: string) {
  const uri = client.uri(file);
  const { revision, pages } = await client.ask('uptag/outline', { uri });
  return client.ask('uptag/pages', { uri, revision, wanted: pages.map((_, index) => ({ index })) });
}

const leavesOf = (content: Block[]): LeafView[] =>
  content.flatMap((block) => (block.kind === 'leaf' ? block : block.rows.flat().flatMap((cell) => leavesOf(cell.content))));

test('a .docx has its headings, lists and table, each leaf with its tags', async () => {
  const [{ content }] = await pagesOf(FILTERS);
  expect(content[0]).toMatchObject({ role: 'heading', text: 'Changing the compressor filters', blocks: [{ path: ['procedure', 'title'] }] });
  expect(leavesOf(content).find(({ text }) => text.startsWith('Unclip'))).toMatchObject({ marker: '2.', indent: 1 });
  const table = content.find((block) => block.kind === 'table')!;
  expect(table.rows.map((cells) => cells.map((cell) => leavesOf(cell.content)[0].text))[1]).toEqual(['AF-7310', 'Air filter element', '1']);
  expect(await client.ask('uptag/outline', { uri: client.uri(FILTERS) })).toMatchObject({ parts: [{ type: { name: 'procedure', decided: false } }] });
});

test('HTML lists are numbered as a browser would', async () => {
  const markers = async (file: string) => leavesOf((await pagesOf(file))[0].content).flatMap(({ marker }) => marker ?? []).join(' ');
  expect(await markers(SEAL)).toBe('1. 2. 3. 4. 5. a. b. 1. 2. 3. 4. 5.');
  expect(await markers(BELT)).toBe('1. 2. 3. 1. 2. 3. 4.');
});

test('the pages hold every leaf once, and only those that have changed are sent again', async () => {
  const file = 'legacy/long.html';
  await client.save(file, longProcedure(300));
  const pages = await pagesOf(file);
  const indexes = pages.flatMap(({ content }) => leavesOf(content)).map(({ index }) => index);
  expect(indexes).toEqual(Array.from({ length: 303 }, (_, index) => index));

  const { uri, revision } = await leafAt(client, file, 'Overhauling');
  const wanted = pages.map(({ index, digest }) => ({ index, digest: index === 2 ? 'older' : digest }));
  expect(await client.ask('uptag/pages', { uri, revision, wanted })).toEqual([pages[2]]);
});

test('a long table is cut between rows that no cell spans', async () => {
  const pair = '<tr><td rowspan="2">A</td><td>B</td><td>C</td></tr><tr><td>D</td><td>E</td></tr>';
  await client.save('legacy/table.html', `<h1>Spares</h1><p>All of them.</p><h2>Parts</h2><table border="1">${pair.repeat(30)}</table>`);
  const tables = (await pagesOf('legacy/table.html')).map(({ content }) => content.at(-1) as TableView);
  expect(tables.length).toBeGreaterThan(1);
  for (const { rows } of tables) expect(rows[0].map(({ rowSpan }) => rowSpan)).toEqual([2, 1, 1]);
});

test('an image is sent as data, unless it lies outside the migration', async () => {
  await client.save('../outside.svg', '<svg/>');
  await client.save('legacy/images.html', '<h1>Images</h1><p><img src="conveyors/images/tail-drum.svg"></p><p><img src="../../outside.svg"></p>');
  const at = await leafAt(client, 'legacy/images.html', 'Images');
  expect(await client.ask('uptag/image', { ...at, target: { leaf: 1, start: 0 } })).toMatch(/^data:image\/svg\+xml;base64,./);
  expect(await client.ask('uptag/image', { ...at, target: { leaf: 2, start: 0 } })).toBeNull();
});

test('find ignores case, takes signs literally, and goes on from the top', async () => {
  const { uri, target } = await wordsAt(client, SEAL, 'CASING GASKET');
  expect(await client.ask('uptag/find', { uri, text: 'casing gasket', after: target })).toEqual(target);
  expect(await client.ask('uptag/find', { uri, text: 'c.sing (', after: target })).toBeNull();
});

test('the chances of the choices agree with the confidence', async () => {
  const at = await leafAt(client, SEAL, 'Undo the casing');
  const { suggestion, alternatives } = await client.ask('uptag/explain', at);
  const [own, ...others] = await client.ask('uptag/choices', at);
  expect(own).toMatchObject({ label: 'step › action', probability: suggestion!.confidence });
  expect(others.reduce((sum, { probability }) => sum + probability!, 0)).toBeCloseTo(1 - suggestion!.confidence, 5);
  expect(alternatives.map(({ id }) => id)).toEqual(others.slice(0, 4).map(({ id }) => id));
  expect(new Set(alternatives.map(({ label }) => label)).size).toBe(4);
});
