import { describe, expect, test } from 'vitest';
import { config, Folder, GUIDE_DTD, migrationFolder, page } from '../migration/folder';
import { transcript, uptag } from './command';

test('init writes uptag.json from sound flags, and only once', () => {
  const folder = new Folder({ 'guide.dtd': GUIDE_DTD });
  expect(transcript(folder, 'init --schema gide.dtd', 'init --schema guide.dtd --root guide', 'init')).toMatchInlineSnapshot(`
    "
    $ uptag init --schema gide.dtd
    ! There is no schema file ./gide.dtd.
    [exit 2]
    $ uptag init --schema guide.dtd --root guide
    Wrote uptag.json. Put the sources in legacy and any example pairs in examples, then run: uptag convert
    $ uptag init
    ! uptag.json: This migration exists already. Edit the file to change it.
    [exit 2]
    "
  `);
  expect(JSON.parse(folder.read('uptag.json'))).toEqual({ version: 1, schemas: ['guide.dtd'], examples: 'examples', sources: ['legacy'], output: 'xml', root: 'guide' });
});

describe('validate', () => {
  const VALID = '<guide><title>A</title></guide>';

  test('takes the schema from the flag, the file or the migration', () => {
    const folder = migrationFolder({
      'memo.dtd': '<!ELEMENT memo EMPTY>',
      'xml/bad.xml': '<guide>\n  <para>No title</para>\n</guide>',
      'xml/broken.xml': '<guide>\n<title>',
      'xml/good.xml': VALID,
      'xml/own.xml': '<!DOCTYPE memo SYSTEM "../memo.dtd"><memo/>',
    });
    expect(transcript(folder, 'validate xml', 'validate xml/good.xml', 'validate xml/own.xml --schema guide.dtd')).toMatchInlineSnapshot(`
      "
      $ uptag validate xml
      xml/bad.xml:2:4: <para> is not allowed here in <guide>: something must come before it, such as <title>. Allowed here: <title>.
      xml/broken.xml:2:2: <title> is never closed. Close it with </title>.
      ! 4 files: 2 invalid.
      [exit 1]
      $ uptag validate xml/good.xml
      ! 1 file: valid.
      $ uptag validate xml/own.xml --schema guide.dtd
      xml/own.xml:1:38: The schema has no element <memo>. Allowed as the root: <book>, <para>, <note>, <link>, <guide>, <title>, <image> or <section>.
      ! 1 file: 1 invalid.
      [exit 1]
      "
    `);
    expect(JSON.parse(uptag(folder, 'validate xml/bad.xml --json').stdout)).toMatchObject([{ valid: false, problems: [{ place: { line: 2 } }] }]);
  });

  test('says when there is no schema', () => {
    expect(transcript(new Folder({ 'a.xml': VALID }), 'validate a.xml', 'validate a.xml --schema none.dtd')).toMatchInlineSnapshot(`
      "
      $ uptag validate a.xml
      a.xml:1:1: This file names no schema. Give one with --schema.
      ! 1 file: 1 invalid.
      [exit 1]
      $ uptag validate a.xml --schema none.dtd
      ! There is no schema file ./none.dtd.
      [exit 2]
      "
    `);
  });

  test('follows XInclude', () => {
    const master = (name) => `<book><title>All</title>\n<xi:include xmlns:xi="http://www.w3.org/2001/XInclude" href="parts/${name}.xml"/>\n</book>`;
    const folder = migrationFolder({ 'parts/good.xml': VALID, 'parts/bad.xml': '<guide>\n\n\n</guide>', 'a.xml': master('good'), 'b.xml': master('bad'), 'c.xml': master('none') });
    expect(transcript(folder, 'validate a.xml b.xml c.xml')).toMatchInlineSnapshot(`
      "
      $ uptag validate a.xml b.xml c.xml
      b.xml:2:1: <guide> lacks <title>.
      c.xml:2:1: "parts/none.xml" cannot be included: it is missing, on the web, or includes this file.
      ! 3 files: 2 invalid.
      [exit 1]
      "
    `);
  });
});

describe('schema', () => {
  test('prints a DTD that the examples are valid against', () => {
    const folder = migrationFolder();
    folder.write('inferred.dtd', uptag(folder, 'schema').stdout);
    expect(folder.read('inferred.dtd')).toContain('<!ELEMENT para (#PCDATA | link)*>');
    expect(uptag(folder, 'validate examples --schema inferred.dtd').status).toBe(0);
  });

  test('prints the grammar, and an edited one sets its probabilities', () => {
    const folder = migrationFolder({ 'legacy/a.html': page('Doors') });
    folder.write('guide.grammar', uptag(folder, 'schema --grammar').stdout);
    folder.edit('guide.grammar', /^guide after title ->.*/m, 'guide after title -> note 3 | para 1');
    folder.write('uptag.json', config({ grammar: 'guide.grammar' }));
    expect(uptag(folder, 'schema --grammar').stdout).toContain('guide after title -> note 0.75 | para 0.25\n');
    folder.write('guide.grammar', '\nguide after title -> note often');
    expect(transcript(folder, 'convert')).toMatchInlineSnapshot(`
      "
      $ uptag convert
      ! guide.grammar:2:1: "note often" is not a name and a probability, such as "para 0.8".
      [exit 2]
      "
    `);
  });
});
