import { afterAll, beforeAll, expect, test } from 'vitest';
import { Client, copyOfSample } from '../lsp/client';
import { completions, eventually, fixTitles, takeFirstFix, underlined } from './xml-client';

const procedure = (stage) => `<procedure id="a"><title>Pump</title><purpose><para/></purpose><stage><title>Draining</title>${stage}</stage></procedure>`;
const labels = async (file, marked) => (await completions(client, file, marked)).map(({ label }) => label);

let client;
beforeAll(async () => (client = await Client.start(copyOfSample())));
afterAll(() => client.stop());

test('a file that names no schema goes by the migration’s, and its fixes by the examples', async () => {
  await client.open('xml/empty.xml', procedure(''));
  await eventually(() => underlined(client, 'xml/empty.xml')).toEqual(['missing-element: stage']);
  await eventually(async () => (await fixTitles(client, 'xml/empty.xml', '<sta‸ge>'))[0]).toBe('Insert <steps>');
});

test('elements and attributes are completed in the order of the examples', async () => {
  await client.open('xml/typing.xml', procedure('<steps><step><action>Fit the <</action></step></steps><figure><graphic src="a" /></figure><'));
  await eventually(async () => (await labels('xml/typing.xml', '</figure><‸'))[0]).toBe('steps');
  expect((await labels('xml/typing.xml', 'the <‸')).slice(-2)).toEqual(['link', '/action']);
  expect(await labels('xml/typing.xml', '"a" ‸')).toEqual(['alt']);
});

test('bare text gets the tags that the model gives to such words', async () => {
  const first = async (name, words) => {
    await client.open(name, procedure(`<steps><step><action/></step></steps>${words}`));
    return async () => (await fixTitles(client, name, `</steps>${words[0]}‸`))[0];
  };
  await eventually(await first('xml/warning.xml', 'WARNING: Hot oil can burn you.')).toBe('Wrap the text in <warning><para>');
  await eventually(await first('xml/note.xml', 'Note: The seal is supplied dry.')).toBe('Wrap the text in <note><para>');
  await takeFirstFix(client, 'xml/note.xml', 'No‸te:');
  await eventually(() => client.diagnostics('xml/note.xml')).toEqual([]);
});

test('editing the migration’s schema revalidates its files', async () => {
  await client.open('xml/tip.xml', procedure('<para/><tip/>'));
  await eventually(() => underlined(client, 'xml/tip.xml')).toEqual(['invalid-element: tip']);
  await client.open('schema/procedure.dtd');
  await client.edit('schema/procedure.dtd', 'caution | note">', 'caution | note | tip"> <!ELEMENT tip EMPTY>');
  await eventually(() => client.diagnostics('xml/tip.xml')).toEqual([]);
  await client.edit('schema/procedure.dtd', 'tip EMPTY', 'tip NOTHING');
  await eventually(() => underlined(client, 'schema/procedure.dtd')).toEqual(['schema-syntax: NOTHING']);
  await eventually(() => underlined(client, 'xml/tip.xml')).toEqual(['schema-broken: <procedure']);
});
