import { once } from 'node:events';
import { truncateSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { config, Folder, migrationFolder, page } from './folder';

test('required content that the source lacks is left empty and reported', async () => {
  const folder = migrationFolder({ 'legacy/a.html': '<p>Open each door slowly.</p>' });
  folder.edit('guide.dtd', 'section*)>', 'section*, end)>\n<!ELEMENT end (#PCDATA)>');
  for (const name of ['valves', 'pumps', 'fans']) folder.edit(`examples/${name}.xml`, '</guide>', '<end>Signed by the foreman</end></guide>');
  const report = (await folder.convert())['a.html'];
  expect(report.valid).toBe(true);
  expect(report.problems).toContainEqual(expect.objectContaining({ severity: 'warning', message: expect.stringContaining('<end>') }));
  expect(folder.read('xml/a.xml')).toContain('<end/>');
});

test('where no valid result can hold the text, the source fails and nothing is written', async () => {
  const folder = new Folder({ 'uptag.json': config(), 'guide.dtd': '<!ELEMENT guide (mark)><!ELEMENT mark EMPTY>', 'legacy/a.html': page('A') });
  const report = (await folder.convert())['a.html'];
  expect(report.status).toBe('failed');
  expect(report.problems[0].code).not.toBe('internal-error');
  expect(folder.list('xml')).toEqual([]);
});

test('nothing that a source names is fetched', async () => {
  const requests: unknown[] = [];
  const server = createServer((request, response) => response.end(String(requests.push(request.url)))).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const web = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const folder = migrationFolder({
    'legacy/a.html': `<link rel="stylesheet" href="${web}/site.css">${page('A', `<p>Look.</p><img src="${web}/a.png">`)}`,
    'legacy/b.xml': `<!DOCTYPE d SYSTEM "${web}/d.dtd"><d><p>Some words.</p></d>`,
  });
  await folder.convert();
  expect(folder.read('xml/a.xml')).toContain(`${web}/a.png`);
  expect(requests).toEqual([]);
});

test('too much markup and too much expansion are refused, and the batch goes on', async () => {
  const entities = Array.from({ length: 10 }, (_, level) => `<!ENTITY e${level + 1} "${`&e${level};`.repeat(10)}">`).join('');
  const folder = migrationFolder({ 'legacy/a.html': page('A'), 'legacy/huge.html': '', 'legacy/swollen.xml': `<!DOCTYPE d [<!ENTITY e0 "word ">${entities}]><d>&e10;</d>` });
  truncateSync(folder.path('legacy/huge.html'), 200_000_001);
  expect(await folder.convert({ jobs: 1 })).toMatchObject({
    'a.html': { status: 'converted' },
    'huge.html': { status: 'failed', problems: [{ message: expect.stringContaining('200 MB') }] },
    'swollen.xml': { status: 'failed', problems: [{ message: expect.stringContaining('50 MB') }] },
  });
});
