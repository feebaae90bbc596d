import { expect, test } from 'vitest';
import { config, EXAMPLES, Folder, GUIDE_DTD, migrationFolder, page } from '../migration/folder';
import { transcript } from './command';

const converting = (files, line = 'convert') => transcript(migrationFolder({ 'legacy/a.html': page('Doors'), ...files }), line);

test('a missing schema', () => {
  expect(converting({ 'guide.dtd': undefined })).toMatchInlineSnapshot(`
    "
    $ uptag convert
    ! uptag.json:4:5: There is no schema file ./guide.dtd.
    [exit 2]
    "
  `);
});

test('a broken schema', () => {
  expect(converting({ 'guide.dtd': GUIDE_DTD.replace('(#PCDATA | link)*', '(#PCDATA | link') })).toMatchInlineSnapshot(`
    "
    $ uptag convert
    ! guide.dtd:7:1: In <para>, text must be declared as (#PCDATA) or as (#PCDATA | a | b)*.
    [exit 2]
    "
  `);
});

test('an invalid example', () => {
  expect(converting({ 'examples/fans.xml': EXAMPLES['examples/fans.xml'].replaceAll('note>', 'tip>') })).toMatchInlineSnapshot(`
    "
    $ uptag convert
    ! examples/fans.xml:2:75: This example is invalid. The schema has no element <tip>. Allowed here: <para>, <image>, <section> or <note>, or the end of <guide>.
    [exit 2]
    "
  `);
});

test('examples without partners', () => {
  expect(converting({ 'examples/fans.xml': undefined, 'examples/pumps.html': undefined })).toMatchInlineSnapshot(`
    "
    $ uptag convert
    ! examples/fans.html: This example has no partner. Add its converted form as fans.xml, or remove it.
    ! examples/pumps.xml: This example has no partner. Add the source that it was made from, such as pumps.html, pumps.docx or pumps.source.xml, or remove it.
    [exit 2]
    "
  `);
});

test('a mistyped folder of examples', () => {
  expect(converting({ 'uptag.json': config({ examples: 'exmples' }) })).toMatch(/! uptag.json:\d+:\d+: There is no folder .\/exmples\. Correct its name.*\n\[exit 2]/);
});

test('an unknown root', () => {
  expect(converting({ 'uptag.json': config({ root: 'guides' }) })).toMatchInlineSnapshot(`
    "
    $ uptag convert
    ! uptag.json:9:11: The schema has no root element "guides". It has: guide.
    [exit 2]
    "
  `);
});

test('several possible roots', () => {
  const dtd = '<!ELEMENT memo (para+)><!ELEMENT letter (para+)><!ELEMENT para (#PCDATA)>';
  expect(transcript(new Folder({ 'house.dtd': dtd, 'a.html': page('A') }), 'convert a.html --schema house.dtd')).toMatchInlineSnapshot(`
    "
    $ uptag convert a.html --schema house.dtd
    ! house.dtd: Several elements can be the root, and no example shows which. Name one with --root, or as "root" in uptag.json. Likely: memo, letter.
    [exit 2]
    "
  `);
});

test('a bad uptag.json', () => {
  const texts = ['{ "version": 1,, }', config({ schema: 'guide.dtd' }), config({ sources: 'legacy' }), config({ version: 2 }), config({ sources: ['old'] })];
  expect(texts.map((text) => converting({ 'uptag.json': text })).join('')).toMatchInlineSnapshot(`
    "
    $ uptag convert
    ! uptag.json:1:16: This is not JSON: property name expected.
    [exit 2]

    $ uptag convert
    ! uptag.json:9:3: There is no setting "schema". The settings are: schemas, examples, sources, output, root, catalogs, exclude, encoding, extension, split, grammar.
    [exit 2]

    $ uptag convert
    ! uptag.json:6:14: "sources" must be a list of folders or files, such as ["legacy"].
    [exit 2]

    $ uptag convert
    ! uptag.json:2:14: This file has version 2, and this Uptag reads version 1. Upgrade Uptag.
    [exit 2]

    $ uptag convert
    ! uptag.json:7:5: There is no file or folder ./old.
    [exit 2]
    "
  `);
});

test('a wrong call', () => {
  const lines = ['convert', 'convert b.html', 'convert a.html', 'convert --shard 0/2', 'covert'];
  expect(transcript(new Folder({ 'a.html': page('A') }), ...lines)).toMatchInlineSnapshot(`
    "
    $ uptag convert
    ! Name the files or folders to convert, or start a migration with: uptag init
    [exit 2]
    $ uptag convert b.html
    ! b.html: There is no such file or folder.
    [exit 2]
    $ uptag convert a.html
    ! There is neither a schema nor an example pair. Give --schema FILE or --examples DIR, or name them in uptag.json.
    [exit 2]
    $ uptag convert --shard 0/2
    ! error: option '--shard <i/n>' argument '0/2' is invalid. Give a share such as 2/4, from 1/4 to 4/4.
    ! Add --help for the commands and their flags.
    [exit 2]
    $ uptag covert
    ! error: unknown command 'covert'
    ! (Did you mean convert?)
    ! Add --help for the commands and their flags.
    [exit 2]
    "
  `);
});

test('a document in a format that cannot be read, with no export beside it', () => {
  const told = converting({ 'legacy/a.odt': 'PK', 'legacy/b.odt': 'PK' });
  expect(told).toContain('! legacy/b.odt: warning: Left out, since this format cannot be read.');
  expect(told).not.toContain('a.odt');
});

test('a Windows path pasted into uptag.json', () => {
  expect(converting({ 'uptag.json': String.raw`{ "version": 1, "schemas": ["dtd\guide.dtd"] }` })).toContain('In a path, write / or a double backslash.');
});
