import { readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { DiagnosticSeverity, type MarkupContent } from 'vscode-languageserver/node';
import { Client, copyOfSample } from './client';
import { BELT, eventually, SEAL, serve } from './fixture';

describe('an open source', () => {
  let client: Client;
  beforeAll(async () => {
    client = await Client.start(copyOfSample(), { maxDoubts: 2 });
    await client.open(SEAL);
  });
  afterAll(() => client.stop());

  test('has a hint before each leaf and after each inline element', async () => {
    const hints = await client.hints(SEAL);
    const labelAt = (marked: string) => hints.find(({ position }) => JSON.stringify(position) === JSON.stringify(client.range(SEAL, marked).start))?.label;
    expect(labelAt('<h1>‸Replacing')).toMatch(/^(procedure › )?title/);
    expect(labelAt('<li>‸Press')).toMatch(/^steps › step › action/);
    expect(labelAt('MS-3500‸</tt></td>')).toMatch(/^partno/);
  });

  test('has hints only in the range that is asked for', async () => {
    expect(await client.hints(SEAL, client.range(SEAL, '«<h2>Parts</h2>»'))).toMatchObject([{ label: expect.stringContaining('parts › title') }]);
  });

  test('lists its most doubtful readings first, up to the cap', async () => {
    await eventually(() => client.diagnostics(SEAL).filter(({ code }) => code === 'doubt')).toHaveLength(2);
    const doubts = client.diagnostics(SEAL).filter(({ code }) => code === 'doubt');
    const [first, second] = doubts.map(({ message }) => Number(/(\d+)% sure/.exec(String(message))![1]));
    expect(first).toBeLessThanOrEqual(second);
    expect(doubts[0].severity).toBe(DiagnosticSeverity.Information);
  });

  test('names the text to fade', async () => {
    const { ranges } = await client.ask('uptag/dropped', { uri: client.uri(SEAL) });
    expect(ranges.map((range) => client.textIn(SEAL, range))).toEqual(expect.arrayContaining(['WARNING:', expect.stringMatching(/^Printed copies.*issue\.$/)]));
  });

  test('explains a leaf in a hover', async () => {
    const { value } = (await client.hover(SEAL, 'Undo the cas‸ing'))!.contents as MarkupContent;
    expect(value).toMatch(/^procedure › stage › steps › \*\*step › action\*\* · .*\d+\\% sure\n\n- .+\n[^]*\nOr: /);
  });

  test('offers the actions that fit the cursor', async () => {
    const titles = async (marked: string) => (await client.actions(SEAL, marked)).map(({ title }) => title.replace(/\d+/, 'N'));
    const others = ['Change to…', 'Drop this text', 'Apply to all similar (N in this file)…', 'Approve the document'];
    expect(await titles('Undo the cas‸ing')).toEqual(['Accept step › action', 'Reject step › action', ...others]);
    expect(await titles('‸<h2>Parts')).toEqual(['Accept parts › title', 'Reject parts › title', ...others]);
    expect(await titles('strap wr‸ench')).toEqual(['Accept tool', 'Reject tool', ...others]);
    expect(await titles('the «casing bolts» and')).toEqual(['Tag the selection as…', 'Drop the selection', 'Approve the document']);
    expect(await titles('Printed cop‸ies')).toContain('Keep this text');
    expect(await titles('font-fam‸ily')).toEqual([]);
  });

  test('finds the same place in the preview, and back', async () => {
    const uri = client.uri(SEAL);
    const line = await client.ask('uptag/previewLine', { uri, position: client.range(SEAL, 'Wet the sle‸eve').start });
    expect((await client.preview(SEAL)).split('\n')[line!]).toContain('<action>Wet the sleeve');
    const place = await client.ask('uptag/sourcePlace', { uri, previewLine: line! });
    expect(client.textIn(SEAL, place!.range!)).toMatch(/^Wet the sleeve/);
  });

  test('is followed through an edit, and read from the disk again once it is closed', async () => {
    await client.edit(SEAL, 'soapy water', 'glycerine');
    expect(await client.preview(SEAL)).toContain('with glycerine');
    await client.close(SEAL);
    expect(await client.preview(SEAL)).toContain('with soapy water');
    await eventually(() => client.diagnostics(SEAL)).toEqual([]);
  });

  test('keeps its characters when the editor has taken windows-1252 for UTF-8', async () => {
    const file = 'legacy/latin.html';
    const bytes = Buffer.from(readFileSync(path.join(client.folder, BELT), 'latin1').replace('plastic scraper', 'caf\xe9 spoon'), 'latin1');
    await client.save(file, bytes);
    await client.open(file, bytes.toString('utf8'));
    expect(await client.preview(file)).toContain('café spoon');
    await eventually(() => client.diagnostics(file).map(({ code }) => code)).toContain('editor-encoding');
  });

  test('is placed rightly with CRLF, entities and astral characters', async () => {
    const file = 'legacy/odd.html';
    await client.save(file, '<h1>Odd</h1>\r\n<p>Why.</p>\r\n<h2>Go</h2>\r\n<ol><li>😀 A&amp;B\r\n   then the lid</li></ol>');
    await client.open(file);
    await client.decide(file, 'the «lid»', 'change', 'tool');
    expect(await client.preview(file)).toContain('😀 A&amp;B then the <tool>lid</tool>');
    expect(await client.hints(file)).toContainEqual(expect.objectContaining({ label: 'tool ✓', position: client.range(file, 'lid‸').start }));
  });

  test('cannot put a link into a hover', async () => {
    const file = 'legacy/link.html';
    await client.save(file, '<h1>Title</h1><p><u>[x](command:y) ![z](w) $(bug)</u></p>');
    await client.open(file);
    const { value } = (await client.hover(file, '‸[x]'))!.contents as MarkupContent;
    expect(value).not.toMatch(/(?<!\\)[[\]$]/);
  });

  test('has a warning for what the schema requires and it lacks', async () => {
    const file = 'legacy/bare.html';
    await client.save(file, '<h1>Only a title</h1>');
    await client.open(file);
    await eventually(() => client.diagnostics(file).filter(({ severity }) => severity === DiagnosticSeverity.Warning).length).toBeGreaterThan(0);
  });

  test('has an error if it cannot be read', async () => {
    await client.save('legacy/empty.html', '');
    await client.open('legacy/empty.html');
    await eventually(() => client.diagnostics('legacy/empty.html')).toMatchObject([{ code: 'empty-source', severity: DiagnosticSeverity.Error }]);
  });

  test('gets nothing where it is no source', async () => {
    await client.save('notes.html', '<p>Not a source.</p>');
    await client.open('notes.html');
    expect(await client.hints('notes.html')).toEqual([]);
    await expect(client.preview('notes.html')).rejects.toThrow('not among the sources');
  });
});

test('hints can be turned off', async () => {
  const client = await serve(copyOfSample(), { inlayHints: false });
  await client.open(SEAL);
  expect(await client.hints(SEAL)).toEqual([]);
});
