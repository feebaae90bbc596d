import { symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { config, migrationFolder, page } from './folder';

const linking = (address: string) => page('From', `<p>Read this first. See <a href="${address}">the list</a>.</p>`);
const TARGET = page('To', '<p>Open it.</p><h2 id="2 step">Steps</h2><p>Close it.</p>');
const hrefs = (xml: string) => Array.from(xml.matchAll(/(?:href|src)="([^"]*)"/g), (match) => match[1]);

describe('a link to another source', () => {
  test('leads to its result, and to the id that its anchor became', async () => {
    const folder = migrationFolder({ 'legacy/a/from.html': linking('../b%20c/to.html#2%20step'), 'legacy/b c/to.html': TARGET });
    await folder.convert();
    const [, id] = /<section id="([^"]+)"/.exec(folder.read('xml/b c/to.xml'))!;
    expect(hrefs(folder.read('xml/a/from.xml'))).toEqual([`../b%20c/to.xml#${id}`]);
  });

  test('follows when that result gets another name', async () => {
    const folder = migrationFolder({ 'legacy/from.html': linking('to.html'), 'legacy/to.html': TARGET });
    await folder.convert();
    folder.write('legacy/to.txt', 'Notes\n\nSome notes.');
    await folder.convert();
    expect(hrefs(folder.read('xml/from.xml'))).toEqual(['to.html.xml']);
  });

  test('is reported when the anchor goes', async () => {
    const folder = migrationFolder({ 'legacy/from.html': linking('to.html#2 step'), 'legacy/to.html': TARGET });
    await folder.convert();
    folder.edit('legacy/to.html', '2 step', 'other');
    expect((await folder.convert())['from.html'].problems).toMatchObject([{ code: 'link-anchor-missing' }]);
    expect(hrefs(folder.read('xml/from.xml'))).toEqual(['to.xml']);
  });
});

describe('images', () => {
  const showing = (...addresses: string[]) => page('Pictures', `<p>Look.</p>${addresses.map((address) => `<div><img src="${address}"></div>`).join('')}`);

  test('linked and embedded, go into a folder beside the result', async () => {
    const folder = migrationFolder({
      'legacy/a.html': showing('one/x%20y.png', 'two/x%20y.png', `data:image/png;base64,${btoa('third')}`),
      'legacy/one/x y.png': 'first',
      'legacy/two/x y.png': 'second',
    });
    await folder.convert();
    expect(hrefs(folder.read('xml/a.xml')).map((address) => folder.read(`xml/${address}`))).toEqual(['first', 'second', 'third']);
    expect(folder.list('xml/a_images')).toHaveLength(3);
  });

  test('follow their source, but are left alone once a person has edited them', async () => {
    const folder = migrationFolder({ 'legacy/a.html': showing('x.png', 'y.png'), 'legacy/x.png': 'old', 'legacy/y.png': 'gone soon' });
    await folder.convert();
    folder.write('legacy/x.png', 'new');
    folder.write('legacy/a.html', showing('x.png'));
    await folder.convert();
    expect(folder.contents('xml/a_images')).toEqual({ 'x.png': 'new' });
    folder.write('xml/a_images/x.png', 'retouched');
    expect((await folder.convert())['a.html'].status).toBe('edited');
    expect(folder.read('xml/a_images/x.png')).toBe('retouched');
  });

  test('are not taken from outside the migration, by a path or by a symbolic link', async () => {
    const folder = migrationFolder({ '../private.png': 'private', '.env': 'private' });
    folder.write('legacy/a.html', showing('../../private.png', 'alias.png', '../.env'));
    symlinkSync(folder.path('../private.png'), folder.path('legacy/alias.png'));
    expect((await folder.convert())['a.html'].problems).toMatchObject([{ code: 'image-not-copied' }]);
    expect(folder.list('xml')).toEqual(['a.xml']);
  });
});

test('a style sheet or an entity outside the migration is not read', async () => {
  const folder = migrationFolder({
    '../hide.css': 'p { display: none }',
    '../private.txt': 'private words',
    'legacy/a.html': `<link rel="stylesheet" href="../../hide.css">${page('A')}`,
    'legacy/b.xml': '<!DOCTYPE d [<!ENTITY e SYSTEM "../../private.txt">]><d><p>Before &e; after</p></d>',
  });
  const reports = await folder.convert();
  expect(folder.read('xml/a.xml')).toContain('Keep the door shut.');
  expect(JSON.stringify([reports, folder.contents('xml')])).not.toContain('private words');
});

describe('a split source', () => {
  const MANUAL = `<h1>Valves</h1><p>Open slowly. See <a href="#belts">the list</a>.</p>
    <h1>Fans &amp; blowers</h1><p>Listen.</p><h2 id="belts">Belts</h2><p>Replace them.</p>`;
  const split = (files = {}) => migrationFolder({ 'uptag.json': config({ split: 1 }), 'legacy/manual.html': MANUAL, ...files });

  test('becomes valid parts, and a master that includes them', async () => {
    const folder = split();
    expect((await folder.convert())['manual.html']).toMatchObject({ valid: true, dropped: [], problems: [] });
    expect(folder.list('xml')).toEqual(['manual.xml', 'manual_parts/fans-blowers.xml', 'manual_parts/valves.xml']);
    expect(folder.read('xml/manual.xml')).toContain('<!DOCTYPE book SYSTEM "../guide.dtd">\n<book>\n  <title>manual</title>');
    expect(hrefs(folder.read('xml/manual.xml'))).toEqual(['manual_parts/valves.xml', 'manual_parts/fans-blowers.xml']);
  });

  test('has links that follow their targets, from inside and outside', async () => {
    const folder = split({ 'legacy/from.html': linking('manual.html#belts') });
    await folder.convert();
    expect(hrefs(folder.read('xml/manual_parts/valves.xml'))).toEqual(['fans-blowers.xml#belts']);
    expect(hrefs(folder.read('xml/from.xml'))).toEqual(['manual_parts/fans-blowers.xml#belts']);
  });

  test('loses its former parts, unless they were edited', async () => {
    const folder = split();
    await folder.convert();
    folder.edit('xml/manual_parts/valves.xml', 'slowly', 'gently');
    folder.write('uptag.json', config());
    await folder.convert();
    expect(folder.list('xml')).toEqual(['manual.xml', 'manual_parts/valves.xml']);
  });

  test('gets a nested map where the schema is DITA', async () => {
    const folder = split({ 'uptag.json': config({ split: 2 }) });
    folder.edit('guide.dtd', /$/, '<!ATTLIST guide class CDATA "- topic/topic guide/guide ">');
    await folder.convert();
    expect(folder.read('xml/manual.ditamap')).toContain(`
  <topicref href="manual_parts/valves.xml" format="dita"/>
  <topicref href="manual_parts/fans-blowers.xml" format="dita">
    <topicref href="manual_parts/belts.xml" format="dita"/>
  </topicref>
</map>`);
  });
});
