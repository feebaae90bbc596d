import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { config, Folder, migrationFolder, page } from '../migration/folder';
import { transcript, uptag } from './command';

test('reports each source, skips it the next time, and spares an edit', () => {
  const folder = migrationFolder({ 'legacy/a.html': page('Doors') });
  expect(transcript(folder, 'convert', 'convert')).toMatchInlineSnapshot(`
    "
    $ uptag convert
    legacy/a.html -> xml/a.xml: valid, N doubtful, 5 words dropped
      dropped at 4:21: "Printed copies are not controlled." (like text that the examples drop)

    1 source: 1 converted.
    $ uptag convert
    legacy/a.html -> xml/a.xml: valid, up to date, N doubtful, 5 words dropped
      dropped at 4:21: "Printed copies are not controlled." (like text that the examples drop)

    1 source: 1 up to date.
    "
  `);
  folder.edit('xml/a.xml', 'Doors', 'Gates');
  expect(transcript(folder, 'convert', 'convert --force')).toMatchInlineSnapshot(`
    "
    $ uptag convert
    legacy/a.html -> xml/a.xml: valid, edited and left alone, N doubtful, 5 words dropped
      dropped at 4:21: "Printed copies are not controlled." (like text that the examples drop)

    1 source: 1 edited and left alone.
    ! xml/a.xml: warning: This file was edited, or not written by Uptag, so it is left as it is. Use --force to overwrite it.
    $ uptag convert --force
    legacy/a.html -> xml/a.xml: valid, N doubtful, 5 words dropped
      dropped at 4:21: "Printed copies are not controlled." (like text that the examples drop)

    1 source: 1 converted.
    "
  `);
});

test('goes on past files that it cannot read or that are past a limit', () => {
  const folder = migrationFolder({
    'legacy/deep.html': `${'<div>'.repeat(100_000)}x`,
    'legacy/empty.html': '',
    'legacy/latin.html': Buffer.from(page('Größe'), 'latin1'),
    'legacy/old.rtf': '{\\rtf1 text}',
    'legacy/sound.html': page('Doors'),
  });
  expect(transcript(folder, 'convert')).toMatchInlineSnapshot(`
    "
    $ uptag convert
    legacy/deep.html: failed
    legacy/empty.html: failed
    legacy/latin.html: failed
    legacy/old.rtf: failed
    legacy/sound.html -> xml/sound.xml: valid, N doubtful, 5 words dropped
      dropped at 4:21: "Printed copies are not controlled." (like text that the examples drop)

    5 sources: 1 converted, 4 failed.
    ! legacy/deep.html:1:4996: The content is nested more than 1000 levels deep, which is past the limit.
    ! legacy/empty.html: The file is empty. Replace it with a complete copy, or remove it.
    ! legacy/latin.html: The file is not UTF-8 and names no other encoding. Give its encoding with --encoding (windows-1252, for example), or as "encoding" in uptag.json.
    ! legacy/old.rtf: The file is in Rich Text Format, which cannot be read. Save it as .docx in Word or LibreOffice.
    [exit 1]
    "
  `);
  expect(uptag(folder, 'convert legacy/latin.html --encoding windows-1252').status).toBe(0);
  expect(folder.read('xml/latin.xml')).toContain('Größe');
});

test('with --json, every word is in the result or listed with its place and reason', () => {
  const folder = migrationFolder({ 'legacy/a.html': page('Doors', '<p>Keep it shut.</p><p hidden>Old advice.</p>') });
  const [report] = JSON.parse(uptag(folder, 'convert --json').stdout);
  expect(report).toMatchObject({ status: 'converted', valid: true, root: 'guide' });
  expect(report.dropped).toMatchObject([
    { text: 'Old advice.', reason: expect.any(String), place: { line: 3 } },
    { text: 'Printed copies are not controlled.', reason: expect.any(String), place: { line: 4 } },
  ]);
  expect(folder.read('xml/a.xml')).toMatch(/Doors[^]*Keep it shut\./);
});

test('text from a source cannot steer the terminal', () => {
  const folder = migrationFolder({ 'legacy/a.html': page('Doors', '<p hidden>red \u001b[31m text</p>') });
  const { stdout } = uptag(folder, 'convert');
  expect(stdout).toContain('[31m text');
  expect(stdout).not.toContain('\u001b');
});

test('finds the migration from a folder inside it, and from a path into it', () => {
  const folder = migrationFolder({ 'legacy/sub/a.html': page('A'), 'legacy/b.html': page('B') });
  expect(uptag(folder, 'convert a.html', 'legacy/sub').status).toBe(0);
  expect(folder.list('xml')).toEqual(['sub/a.xml']);
  folder.remove('xml');
  expect(uptag(folder, 'convert ..', 'legacy').status).toBe(0);
  expect(folder.list('xml')).toEqual(['b.xml', 'sub/a.xml']);
});

test('flags stand in for uptag.json, and leave nothing but the results', () => {
  const folder = migrationFolder({ 'uptag.json': undefined, 'a.html': page('A') });
  const before = folder.list('.');
  const line = 'convert a.html --schema guide.dtd --examples examples --out out';
  expect(uptag(folder, line).stdout).toContain('1 converted');
  expect(uptag(folder, line).stdout).toContain('1 up to date');
  expect(folder.list('.')).toEqual([...before, 'out/a.xml'].sort());
});

test('two calls do not give two sources one result', () => {
  const folder = migrationFolder({ 'one/a.html': page('One'), 'two/a.html': page('Two') });
  uptag(folder, 'convert one');
  expect(transcript(folder, 'convert two')).toMatchInlineSnapshot(`
    "
    $ uptag convert two
    two/a.html: failed

    1 source: 1 failed.
    ! two/a.html: ./xml/a.xml is the result of ./one/a.html. Convert both in one call, choose another --out, or use --force.
    [exit 1]
    "
  `);
});

test('without examples, the only possible root is used and no text is dropped', () => {
  const dtd = '<!ELEMENT memo (title, para+)><!ELEMENT title (#PCDATA)><!ELEMENT para (#PCDATA)>';
  const folder = new Folder({ 'house.dtd': dtd, 'a.html': page('Doors') });
  expect(uptag(folder, 'convert a.html --schema house.dtd').stdout).toContain('nothing dropped');
  expect(folder.read('xml/a.xml')).toMatch(/<!DOCTYPE memo SYSTEM "..\/house.dtd">\n<memo>\s*<title>Doors<\/title>/);
});

test('without a schema, the DTD comes from the examples', () => {
  const folder = migrationFolder({ 'uptag.json': config({ schemas: [] }), 'guide.dtd': undefined, 'legacy/a.html': page('Doors') });
  expect(uptag(folder, 'convert')).toMatchObject({ status: 0 });
  expect(folder.read('xml/a.xml')).toMatch(/\?>\n<guide>\s*<title>Doors<\/title>/);
  expect(uptag(folder, 'validate xml').status).toBe(0);
});

test('the sample converts to valid XML, and leaves something to review', () => {
  const folder = new Folder({});
  cpSync(new URL('../../examples/maintenance', import.meta.url), folder.root, { recursive: true, filter: (file) => !/[\\/](xml|\.uptag)$/.test(file) });
  const reports = JSON.parse(uptag(folder, 'convert --json').stdout);
  expect(reports).toMatchObject(Array(4).fill({ status: 'converted', valid: true, problems: [] }));
  expect(reports.flatMap(({ doubtful }) => doubtful)).not.toEqual([]);
  expect(folder.read('xml/pumps/pump-seal.xml')).toContain('<link href="pump-alignment.xml#measuring">');
  expect(folder.list('xml/conveyors')).toEqual(['belt-tracking.xml', 'belt-tracking_images/tail-drum.svg']);
});
