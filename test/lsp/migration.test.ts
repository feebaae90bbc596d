import { readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { CancellationTokenSource } from 'vscode-languageserver/node';
import { emptyFolder } from './client';
import { eventually, FILTERS, listed, SEAL, serve } from './fixture';
import { longProcedure } from './sources';

const RESULT = 'xml/pumps/pump-seal.xml';

test('a new migration is written once, and lists sources as they come and go', async () => {
  const client = await serve();
  rmSync(path.join(client.folder, 'uptag.json'));
  await expect(client.preview(SEAL)).rejects.toThrow('is in no migration');
  const params = { folder: client.uri('.'), schemas: [client.uri('schema/procedure.dtd')], sources: client.uri('legacy') };
  expect((await client.ask('uptag/roots', params))[0]).toBe('procedure');
  await client.ask('uptag/newMigration', params);
  await expect(client.ask('uptag/newMigration', params)).rejects.toThrow('exists already');
  expect(await listed(client)).toHaveLength(4);

  await client.save('legacy/broken.docx', 'not a zip');
  await client.save(FILTERS, undefined);
  const sources = async () => (await client.ask('uptag/migrations', {}))[0].sources;
  await eventually(sources).toContainEqual(expect.objectContaining({ name: 'broken.docx', state: 'failed' }));
  expect((await sources()).map(({ name }) => name)).not.toContain('air/compressor-filters.docx');
});

test('a fault in uptag.json or in the schema is shown at its place until it is mended', async () => {
  const client = await serve();
  await client.open(SEAL);
  for (const [file, before, after, line] of [['uptag.json', '"output"', '"outptu"', 5], ['schema/procedure.dtd', '(step+)', '(step+', 30]] as const) {
    const good = client.read(file);
    await client.save(file, good.replace(before, after));
    await eventually(() => client.diagnostics(file)[0]?.range.start.line).toBe(line);
    await expect(client.preview(SEAL)).rejects.toThrow(path.basename(file));
    expect((await client.ask('uptag/migrations', {}))[0].failure).toContain(path.basename(file));
    await client.save(file, good);
    await eventually(() => client.diagnostics(file)).toEqual([]);
    await eventually(() => client.preview(SEAL)).toContain('<procedure');
  }
});

test('an edited result is overwritten only on request, and becomes an example as it stands', async () => {
  const client = await serve();
  const uri = client.uri(SEAL);
  expect(await client.ask('uptag/write', { uri })).toMatchObject({ result: client.uri(RESULT), edited: false });
  const corrected = client.read(RESULT).replace('soapy water', '<tool>soapy water</tool>');
  await client.save(RESULT, corrected);
  expect(await client.ask('uptag/write', { uri })).toMatchObject({ edited: true });
  expect(client.read(RESULT)).toBe(corrected);

  await client.ask('uptag/useAsExample', { uri: client.uri(RESULT) });
  expect(client.read('examples/pump-seal.xml')).toContain('<tool>soapy water</tool>');
  expect(await client.ask('uptag/write', { uri, overwrite: true })).toMatchObject({ edited: false });
  expect(client.read(RESULT)).not.toBe(corrected);
});

test('Convert All goes on past a bad file, writes what the preview shows, and skips what is up to date', async () => {
  const client = await serve();
  const uri = client.uri('uptag.json');
  await client.save('legacy/broken.docx', 'not a zip');
  expect(await client.ask('uptag/convertAll', { uri })).toMatchObject({ written: 4, failures: [expect.stringContaining('broken.docx')] });
  expect(client.read(RESULT)).toContain(await client.preview(SEAL));
  expect(await client.ask('uptag/convertAll', { uri })).toMatchObject({ written: 0, upToDate: 4 });
});

test('Convert All can be cancelled', async () => {
  const client = await serve();
  for (let number = 0; number < 300; number++) await client.save(`legacy/many/${number}.html`, longProcedure(200));
  const cancellation = new CancellationTokenSource();
  client.connection.onNotification('uptag/converted', () => cancellation.cancel());
  const summary = await client.ask('uptag/convertAll', { uri: client.uri('uptag.json') }, cancellation.token);
  expect(summary.cancelled).toBe(true);
  expect(summary.written).toBeGreaterThan(0);
  expect(readdirSync(path.join(client.folder, 'xml'), { recursive: true }).length).toBeLessThan(300);
});

test('the report has the progress, the dropped text by kind, and the accuracy', async () => {
  const client = await serve();
  const uri = client.uri('uptag.json');
  const { progress, dropped } = await client.ask('uptag/report', { uri });
  expect(progress.doubtful + progress.clear).toBe(4);
  expect(dropped.flatMap(({ samples }) => samples)).toContainEqual(expect.objectContaining({ text: expect.stringMatching(/^Printed copies/), times: 3 }));
  const { examples, elements, curve } = await client.ask('uptag/accuracy', { uri });
  expect(examples).toBe(5);
  expect(elements.find(({ name }) => name === 'title')!.f1).toBeGreaterThan(0.8);
  expect(curve.length).toBeGreaterThan(1);
});

test('metadata is extracted from a paper that is in no migration', async () => {
  const client = await serve(emptyFolder());
  await client.save('paper.txt', 'Wear in Slurry Pumps\n\nInes Valtorta\nines@example.org\n\nAbstract\n\nWe measure how impellers wear.');
  expect(await client.ask('uptag/extract', { uri: client.uri('paper.txt') })).toContain('<email>ines@example.org</email>');
});
