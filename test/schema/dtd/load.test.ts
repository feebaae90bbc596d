import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { disk } from '../../../bench/schema-comparison';
import { loadSchema } from '../../../server/src/schema/load';
import { at, inMemory, problemThrownBy, unmark } from '../in-memory';
import { expectVerdicts } from '../verdicts';

const load = (files) => loadSchema(at(Object.keys(files)[0]), { resolver: inMemory(files) });

test('a customisation layer overrides the parameter entities of its modules', () =>
  expectVerdicts(
    load({
      'house.dtd': '<!ENTITY % local.inline "| part"> <!ENTITY % base SYSTEM "my modules/base.mod"> %base; <!ELEMENT part (#PCDATA)>',
      'my modules/base.mod': '<?xml encoding="UTF-8"?><!ENTITY % local.inline ""> <!ENTITY % more SYSTEM "more.mod"> %more;',
      'my modules/more.mod': '<!ENTITY % inline "#PCDATA %local.inline;"> <!ELEMENT p (%inline;)*>',
    }),
    { valid: ['<p>A <part>seal</part></p>'], invalid: ['<p><p/></p>'] },
  ));

test('conditional sections nest, and an ignored one may hold anything', () => {
  const schema = load({
    'a.dtd': `<!ENTITY % on "INCLUDE"> <!ENTITY % off "IGNORE">
      <![%on;[ <!ELEMENT a EMPTY> <![ %off; [ <!ELEMENT b EMPTY> <![INCLUDE[ <!ELEMENT c EMPTY> ]]> no DTD ]]> <!ELEMENT d ANY> ]]>`,
  });
  expect(schema.types.map(({ name }) => name)).toEqual(['a', 'd']);
});

test('attributes have their types, and the first definition binds', () =>
  expectVerdicts(
    load({
      'a.dtd': `<!ELEMENT a (a*)> <!NOTATION png SYSTEM "png"> <!ENTITY logo SYSTEM "logo.png" NDATA png>
        <!ATTLIST a id ID #IMPLIED to IDREFS #IMPLIED kind (x | y) "x" version CDATA #FIXED "1 > 0" image ENTITY #IMPLIED>
        <!ATTLIST a kind CDATA #REQUIRED>`,
    }),
    {
      valid: ['<a/>', '<a id="p" to="p q" version="1 > 0"><a id="q" kind=" y " image="logo"/></a>'],
      invalid: ['<a id="1"/>', '<a to="p"/>', '<a kind="z"/>', '<a version="2"/>', '<a image="other"/>', '<a id="p"><a id="p"/></a>'],
    },
  ));

test('a content model that is not deterministic is still checked', () =>
  expectVerdicts(load({ 'a.dtd': '<!ELEMENT a ((b, c) | (b, b))> <!ELEMENT b EMPTY> <!ELEMENT c EMPTY>' }), {
    valid: ['<a><b/><b/></a>', '<a><b/><c/></a>'],
    invalid: ['<a><b/></a>', '<a><c/></a>'],
  }));

test('entity sets are known, in whatever encoding their file declares', () => {
  const set = Buffer.from('<?xml encoding="windows-1252"?><!ENTITY euro "\x80"> <!ENTITY less "&#38;#60;">', 'latin1');
  const { entities } = load({ 'a.dtd': '<!ENTITY % set SYSTEM "set.ent"> %set; <!ELEMENT a (#PCDATA)>', 'set.ent': set });
  expect([entities.get('euro'), entities.get('less'), entities.get('other')]).toEqual(['€', '&#60;', undefined]);
});

test('a file that is not UTF-8 and names no encoding is refused, with advice', () => {
  const problem = problemThrownBy(() => load({ 'a.dtd': Buffer.from('<!ENTITY firm "Caf\xe9"> <!ELEMENT a EMPTY>', 'latin1') }));
  expect(problem).toMatchObject({ code: 'unknown-encoding', file: at('a.dtd'), message: expect.stringContaining('Save it as UTF-8') });
});

describe('an error stands at its place in the module that has it', () => {
  test.each([
    ['<!ENTITY % gone SYSTEM "gone.mod"> «%gone;»', 'schema-missing', '"gone.mod" was not found'],
    ['<!ENTITY % web SYSTEM "https://example.org/web.mod"> «%web;»', 'schema-remote', 'XML catalog'],
    ['<!ELEMENT b («%inline;»)>', 'schema-undefined', '%inline; is not declared'],
    ['<!ELEMENT b (a, a «|» a)>', 'schema-syntax', 'found "|" where "," or ")" must come'],
    ['«<!ELEMENT b (#PCDATA | a)>»', 'schema-syntax', '(#PCDATA | a | b)*'],
    ['<!ATTLIST a «kind» STRING #IMPLIED>', 'schema-syntax', 'The attribute "kind" of <a> is malformed'],
    ['«<!ELEMENT» b (a)\n<!ELEMENT c EMPTY>', 'schema-syntax', 'lacks its ">"'],
    ['<!ELEMENT «a» ANY>', 'schema-syntax', 'declared twice'],
    ['«<![INCLUDE[» <!ELEMENT b ANY>', 'schema-syntax', 'never closed'],
    ['«%module;»', 'schema-syntax', 'refers to itself'],
  ])('%s', (marked, code, message) => {
    const { text, start, end } = unmark(marked);
    const problem = problemThrownBy(() => load({ 'a.dtd': '<!ELEMENT a EMPTY> <!ENTITY % module SYSTEM "b.mod"> %module;', 'b.mod': text }));
    expect(problem).toMatchObject({ code, message: expect.stringContaining(message), file: at('b.mod'), place: { start, end } });
  });
});

test('parameter entities are refused past the limit', () => {
  const levels = Array.from({ length: 12 }, (_, level) => `<!ENTITY % e${level + 1} "${`%e${level};`.repeat(10)}">`);
  expect(problemThrownBy(() => load({ 'a.dtd': `<!ENTITY % e0 "ha">${levels.join('')}` })).code).toBe('entity-expansion');
});

const DOCBOOK = '/usr/share/xml/docbook/schema/dtd/4.5/docbookx.dtd';

test.skipIf(!existsSync(DOCBOOK))('DocBook 4.5 loads as it is, with its entity sets', async () => {
  const schema = loadSchema(DOCBOOK, { resolver: disk });
  expect(schema.types).toHaveLength(406);
  expect(schema.entities.get('mdash')).toBe('—');
  await expectVerdicts(schema, { valid: ['<section><title>Oil</title><para/></section>'], invalid: ['<section><para/></section>'] });
});
