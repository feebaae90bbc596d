import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { Client, emptyFolder } from '../lsp/client';
import { guide, GUIDE_DTD } from '../schema/guide';
import { completions, eventually, fixTitles, takeFirstFix, underlined } from './xml-client';

const withDoctype = (body, address = 'guide.dtd') => `<!DOCTYPE guide SYSTEM "${address}">\r\n${guide(body)}`;

let client;
beforeEach(async () => {
  client = await Client.start(emptyFolder());
  await client.save('guide.dtd', '<!ENTITY % all SYSTEM "modules/all.mod">\n%all;');
  await client.save('modules/all.mod', GUIDE_DTD);
});
afterEach(() => client.stop());

test('an error appears at its place as it is typed, and its quick fix removes it', async () => {
  await client.open('a.xml', withDoctype('\r\n<para>𝒜 &firm; <term>oil</term></para>'));
  await client.edit('a.xml', '<term>oil</term>', '<trem>oil</trem>');
  await eventually(() => underlined(client, 'a.xml')).toEqual(['invalid-element: trem']);
  expect(client.diagnostics('a.xml')[0].message).toContain('Did you mean <term>? Allowed here: text, <ref> or <term>');
  expect(await client.actions('a.xml', '<pa‸ra>')).toEqual([]);
  expect((await client.actions('a.xml', '<tr‸em>'))[0]).toMatchObject({ kind: 'quickfix', isPreferred: true, diagnostics: client.diagnostics('a.xml') });
  expect(await takeFirstFix(client, 'a.xml', '<tr‸em>')).toContain('<term>oil</term>');
  await eventually(() => client.diagnostics('a.xml')).toEqual([]);
});

test('a file without a schema is checked for well-formedness, and a closed file has no errors', async () => {
  await client.open('a.xml', '<project><name></project>');
  await eventually(() => underlined(client, 'a.xml')).toEqual(['not-well-formed: </project>']);
  await client.close('a.xml');
  await eventually(() => client.diagnostics('a.xml')).toEqual([]);
});

test('an unsaved edit to a module revalidates what is open, and closing it brings back the saved one', async () => {
  await client.open('a.xml', withDoctype('<tip/>'));
  await eventually(() => underlined(client, 'a.xml')).toEqual(['invalid-element: tip']);
  await client.open('modules/all.mod');
  await client.edit('modules/all.mod', 'section*)>', 'tip?)> <!ELEMENT tip EMPTY>');
  await eventually(() => client.diagnostics('a.xml')).toEqual([]);
  await client.close('modules/all.mod');
  await eventually(() => underlined(client, 'a.xml')).toEqual(['invalid-element: tip']);
});

test('an error in a schema shows in its file, open or not, and the document says that it was not validated', async () => {
  await client.open('a.xml', withDoctype(''));
  await client.save('modules/all.mod', '<!ELEMENT guide (title)>\n<!ELEMENT title (a; b)>');
  await eventually(() => client.diagnostics('modules/all.mod')).toMatchObject([{ code: 'schema-syntax', range: { start: { line: 1, character: 18 } } }]);
  await eventually(() => underlined(client, 'a.xml')).toEqual(['schema-broken: <!DOCTYPE guide SYSTEM "guide.dtd">']);
  expect(client.diagnostics('a.xml')[0].message).toContain('all.mod:2:19');
  await client.save('modules/all.mod', GUIDE_DTD);
  await eventually(() => [...client.diagnostics('a.xml'), ...client.diagnostics('modules/all.mod')]).toEqual([]);
});

test('a missing module is an error until the file is there, even if no watcher tells of it', async () => {
  await client.save('modules/all.mod');
  await client.open('a.xml', withDoctype(''));
  await eventually(() => client.diagnostics('guide.dtd')).toMatchObject([{ code: 'schema-missing', severity: 1, range: { start: { line: 1 } } }]);
  writeFileSync(path.join(client.folder, 'modules/all.mod'), GUIDE_DTD);
  await client.edit('a.xml', 'Pump', 'Fan');
  await eventually(() => [...client.diagnostics('a.xml'), ...client.diagnostics('guide.dtd')]).toEqual([]);
});

test.each([
  ['a.dtd', '<!ELEMENT a (b c)>', 'schema-syntax: c', 1],
  ['a.dtd', '<!ELEMENT a (%inline;)>', 'schema-undefined: %inline;', 2],
  ['a.rnc', 'start = element a { b }', 'schema-undefined: b', 2],
  ['a.xsd', '<schema xmlns="http://www.w3.org/2001/XMLSchema"><include schemaLocation="b.xsd"/></schema>', 'schema-missing: <include schemaLocation="b.xsd"/>', 1],
])('%s is checked when it is open alone: %s', async (file, text, expected, severity) => {
  await client.open(file, text);
  await eventually(() => underlined(client, file)).toEqual([expected]);
  expect(client.diagnostics(file)[0].severity).toBe(severity);
});

test('a schema at a web address gets the advice to use a catalog, which works, and no request is made', async () => {
  let connections = 0;
  const server = createServer((_, response) => response.end(GUIDE_DTD)).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const web = `http://127.0.0.1:${server.address().port}`;
  await client.save('web.xsd', `<schema xmlns="http://www.w3.org/2001/XMLSchema"><include schemaLocation="${web}/part.xsd"/></schema>`);
  const documents = {
    'doctype.xml': withDoctype('', `${web}/guide.dtd`),
    'module.xml': `<!DOCTYPE guide [<!ENTITY % all SYSTEM "${web}/all.mod"> %all; <!ELEMENT guide ANY>]><guide/>`,
    'entity.xml': `<!DOCTYPE guide SYSTEM "guide.dtd" [<!ENTITY part SYSTEM "${web}/part.xml">]>${guide('&part;')}`,
    'model.xml': `<?xml-model href="${web}/guide.rng"?><guide/>`,
    'location.xml': `<guide xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="${web}/guide.xsd"/>`,
    'include.xml': '<?xml-model href="web.xsd"?><guide/>',
  };
  for (const [file, text] of Object.entries(documents)) {
    await client.open(file, text);
    await eventually(() => client.diagnostics(file)).toMatchObject([{ message: expect.stringContaining('map the address to it in an XML catalog') }]);
  }
  await client.save('local/copy/guide.dtd', GUIDE_DTD);
  await client.save('catalog.xml', /<catalog.*<\/catalog>/.exec(client.diagnostics('doctype.xml')[0].message)[0]);
  await eventually(() => client.diagnostics('doctype.xml')).toEqual([]);
  expect(connections).toBe(0);
});

test('completion writes snippets, and does not open at a space in prose', async () => {
  await client.open('a.xml', withDoctype('<para>Use </para><figure /><'));
  const warning = (await completions(client, 'a.xml', '/><‸', '<')).find(({ label }) => label === 'warning');
  expect(warning.textEdit.newText).toBe('warning level="${1:low}"><para>$2</para></warning>');
  expect((await completions(client, 'a.xml', '<figure ‸', ' ')).map(({ label }) => label)).toEqual(['file', 'width']);
  expect(await completions(client, 'a.xml', 'Use ‸', ' ')).toEqual([]);
});

test('the switch turns errors, fixes and completion off, and on again', async () => {
  const set = (validateXml) => client.connection.sendNotification('workspace/didChangeConfiguration', { settings: { uptag: { validateXml } } });
  await client.open('a.xml', withDoctype('<list></list>'));
  await eventually(() => underlined(client, 'a.xml')).toEqual(['missing-element: list']);
  await set(false);
  await eventually(() => client.diagnostics('a.xml')).toEqual([]);
  expect([...(await fixTitles(client, 'a.xml', '<li‸st>')), ...(await completions(client, 'a.xml', '<list>‸'))]).toEqual([]);
  await set(true);
  await eventually(() => underlined(client, 'a.xml')).toEqual(['missing-element: list']);
});
