import { statSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { heading, makeDocx, paragraph } from '../make-docx';
import { config, migrationFolder, page } from './folder';

describe('names', () => {
  test('results keep the folder structure of the sources', async () => {
    const folder = migrationFolder({ 'legacy/a.html': page('A'), 'legacy/süd west/b c.htm': page('B'), 'legacy/~$lock.docx': 'x', 'legacy/a_files/header.htm': page('H') });
    await folder.convert();
    expect(folder.list('xml')).toEqual(['a.xml', 'süd west/b c.xml']);
  });

  test('two sources never share a result, on any file system', async () => {
    const docx = makeDocx(heading(1, 'Word') + paragraph('Text.'));
    const folder = migrationFolder({ 'legacy/a.html': page('Page'), 'legacy/a.docx': docx, 'legacy/b.html': page('One'), 'legacy/B.htm': page('Two') });
    await folder.convert();
    expect(folder.list('xml')).toEqual(['B.htm.xml', 'a.docx.xml', 'a.html.xml', 'b.html.xml']);
  });

  test('uptag.json sets the ending, excludes files and may use Windows separators', async () => {
    const settings = config({ sources: ['legacy\\live'], exclude: ['drafts\\**', '*.old.html'], extension: 'dita', output: 'out\\put' });
    const files = ['a.html', 'a.old.html', 'drafts/b.html'].map((name) => [`legacy/live/${name}`, page('A')]);
    const folder = migrationFolder({ 'uptag.json': settings, ...Object.fromEntries(files) });
    await folder.convert();
    expect(folder.list('out/put')).toEqual(['a.dita']);
  });
});

describe('a result that a person has edited', () => {
  const converted = async () => {
    const folder = migrationFolder({ 'legacy/a.html': page('Doors') });
    await folder.convert();
    folder.edit('legacy/a.html', 'shut', 'open');
    return folder;
  };

  test('is overwritten only by force', async () => {
    const folder = await converted();
    folder.edit('xml/a.xml', 'Doors', 'Gates');
    expect((await folder.convert())['a.html']).toMatchObject({ status: 'edited', valid: true, problems: [{ code: 'result-edited' }] });
    expect(folder.read('xml/a.xml')).toContain('Gates');
    await folder.convert({ force: true });
    expect(folder.read('xml/a.xml')).toContain('Keep the door open.');
  });

  test('is judged as it stands', async () => {
    const folder = await converted();
    folder.edit('xml/a.xml', /<title>.*<\/title>/, '');
    expect((await folder.convert())['a.html']).toMatchObject({ status: 'edited', valid: false });
  });

  test.each([
    ['without its hash', /<\?uptag.*/, ''],
    ['with text after its hash', /$/, '<!-- mine -->'],
  ])('includes one %s', async (_, from, to) => {
    const folder = await converted();
    folder.edit('xml/a.xml', from, to);
    expect((await folder.convert())['a.html'].status).toBe('edited');
  });

  test('does not include one whose line ends changed', async () => {
    const folder = await converted();
    folder.edit('xml/a.xml', /\n/g, '\r\n');
    expect((await folder.convert())['a.html'].status).toBe('converted');
  });

  test('includes one with unsaved edits', async () => {
    const folder = await converted();
    const unsaved = new Map([[folder.path('xml/a.xml'), folder.read('xml/a.xml').replace('Doors', 'Gates')]]);
    expect((await folder.open({ unsaved }).write(folder.path('legacy/a.html'))).status).toBe('edited');
  });
});

describe('even by force', () => {
  const SOURCE = '<doc><h>Doors</h><p>Keep them shut.</p></doc>';

  test('a source is not overwritten', async () => {
    const folder = migrationFolder({ 'legacy/a.xml': SOURCE });
    symlinkSync(folder.path('legacy'), folder.path('alias'), 'junction');
    for (const output of ['legacy', 'alias']) {
      expect((await folder.convert({ force: true }, { output }))['a.xml']).toMatchObject({ status: 'failed', problems: [{ code: 'result-taken' }] });
    }
    expect(folder.contents('legacy')).toEqual({ 'a.xml': SOURCE });
  });

  test('an example is not overwritten', async () => {
    const folder = migrationFolder({ 'legacy/fans.html': page('Fans'), 'old/examples/fans.html': page('Fans') });
    const before = folder.contents('examples');
    await expect(folder.convert({ force: true }, { output: 'examples' })).rejects.toThrow('may not go into the folder of examples');
    expect((await folder.convert({ force: true }, { output: '.', sources: ['old'] }))['fans.html'].status).toBe('failed');
    expect(folder.contents('examples')).toEqual(before);
  });
});

describe('what is up to date', () => {
  const files = { 'legacy/a.html': `<link rel="stylesheet" href="site.css">${page('A')}`, 'legacy/site.css': 'p { color: black }', 'legacy/b.html': page('B') };
  const statuses = async (folder) => Object.values<{ status: string }>(await folder.convert()).map(({ status }) => status);

  test('is skipped, with its whole report', async () => {
    const folder = migrationFolder(files);
    const first = await folder.convert();
    const written = statSync(folder.path('xml/a.xml')).mtimeMs;
    expect((await folder.convert())['a.html']).toEqual({ ...first['a.html'], status: 'skipped' });
    expect(statSync(folder.path('xml/a.xml')).mtimeMs).toBe(written);
  });

  test.each([
    ['its source', (folder) => folder.edit('legacy/a.html', 'shut', 'open'), 'skipped'],
    ['its style sheet', (folder) => folder.edit('legacy/site.css', 'black', 'red'), 'skipped'],
    ['its result', (folder) => folder.remove('xml/a.xml'), 'skipped'],
    ['an example', (folder) => folder.edit('examples/fans.xml', /note>/g, 'para>'), 'converted'],
    ['the schema', (folder) => folder.edit('guide.dtd', /$/, '<!ELEMENT extra EMPTY>'), 'converted'],
  ])('is converted again after a change to %s', async (_, change, other) => {
    const folder = migrationFolder(files);
    await folder.convert();
    change(folder);
    expect(await statuses(folder)).toEqual(['converted', other]);
  });

  test('the cache ignores itself in git, and may be deleted or damaged', async () => {
    const folder = migrationFolder(files);
    await folder.convert();
    const results = folder.contents('xml');
    expect(folder.read('.uptag/.gitignore')).toBe('*\n');
    for (const name of folder.list('.uptag')) folder.write(`.uptag/${name}`, 'damaged');
    expect(await statuses(folder)).toEqual(['converted', 'converted']);
    folder.remove('.uptag');
    expect(await statuses(folder)).toEqual(['converted', 'converted']);
    expect(folder.contents('xml')).toEqual(results);
  });
});
