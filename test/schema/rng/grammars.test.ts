import { describe, expect, test } from 'vitest';
import { expectVerdicts, refusalOf, schemaOf } from '../verdicts';

const RNG = 'xmlns="http://relaxng.org/ns/structure/1.0"';
const element = (name) => `<element name="${name}"><text/></element>`;

const CUSTOMISATIONS = {
  compact: {
    'main.rnc': `default namespace = "urn:house"
      include "modules/base.rnc" { title = element heading { text } }
      div { block |= element note { text } }
      common &= attribute role { text }?`,
    'modules/base.rnc': `start = element doc { common, title, block+ }
      title = element title { text }  block = element para { text }  common = attribute id { xsd:ID }?`,
  },
  XML: {
    'main.rng': `<grammar ${RNG} ns="urn:house">
      <include href="modules/base.rng"><define name="title">${element('heading')}</define></include>
      <div><define name="block" combine="choice">${element('note')}</define></div>
      <define name="common" combine="interleave"><optional><attribute name="role"/></optional></define></grammar>`,
    'modules/base.rng': `<grammar ${RNG} datatypeLibrary="http://www.w3.org/2001/XMLSchema-datatypes">
      <start><element name="doc"><ref name="common"/><ref name="title"/><oneOrMore><ref name="block"/></oneOrMore></element></start>
      <define name="title">${element('title')}</define><define name="block">${element('para')}</define>
      <define name="common"><optional><attribute name="id"><data type="ID"/></attribute></optional></define></grammar>`,
  },
};

test.each(Object.entries(CUSTOMISATIONS))('in the %s syntax, an include is overridden, combined with, and given a namespace', (_syntax, files) =>
  expectVerdicts(schemaOf(files), {
    valid: ['<doc xmlns="urn:house" id="d" role="r"><heading/><note/><para/></doc>'],
    invalid: ['<doc xmlns="urn:house"><title/><para/></doc>', '<doc><heading/><para/></doc>', '<doc xmlns="urn:house" id="1"><heading/><para/></doc>'],
  }));

test('an external grammar has its own names, and reaches those of its parent, in either syntax', () =>
  expectVerdicts(
    schemaOf({
      'main.rnc': 'start = element doc { cell, external "table.rng" }  cell = element lead { text }  inline = element b { text }',
      'table.rng': `<grammar ${RNG}><start><element name="table"><ref name="cell"/></element></start>
        <define name="cell"><element name="cell"><parentRef name="inline"/></element></define></grammar>`,
    }),
    { valid: ['<doc><lead/><table><cell><b/></cell></table></doc>'], invalid: ['<doc><lead/><table><lead/></table></doc>'] },
  ));

test('a schema may be a bare pattern, and its start gives the roots', () => {
  expect(schemaOf({ 'main.rnc': 'element a { element inner { text } } | element b { text }' }).roots.map(({ name }) => name)).toEqual(['a', 'b']);
});

test('Schematron rules are named as unchecked', () => {
  const schema = schemaOf({ 'main.rnc': 'namespace s = "http://purl.oclc.org/dsdl/schematron"\n[ s:rule [ ] ] element doc { text }' });
  expect(schema.problems).toMatchObject([{ message: expect.stringContaining('Schematron'), place: { line: 2 } }]);
});

describe('a schema that cannot be used is refused, at the cause', () => {
  test.each([
    ['a missing module', 'start = element doc { text }\ninclude "gone.rnc"', /^schema-missing main.rnc:2 "gone.rnc"/],
    ['a module on the web', '\ninclude "https://example.org/base.rnc"', /^schema-remote main.rnc:2 .*catalog/],
    ['a file that includes itself', '\ninclude "main.rnc"', /main.rnc:2 .*leads back/],
    ['an unknown datatype library', 'datatypes d = "urn:other"\nelement doc { d:colour }', /^schema-unsupported main.rnc:2 .*urn:other/],
    ['an unknown name', 'start = element doc {\nblok }', /main.rnc:2 "blok" is not defined/],
    ['a name defined twice', 'start = a\na = element a { text }\na = element b { text }', /main.rnc:3 "a" is defined twice/],
    ['a loop with no element', 'start = element doc { a }\na = a?', /main.rnc:2 "a" refers to itself/],
    ['mixed operators', 'element doc {\ntext, empty | text }', /main.rnc:2 .*parentheses/],
    ['an open brace', 'element doc {\ntext', /main.rnc:2 Expected "}"/],
    ['an attribute that stands twice', '\nelement doc { attribute a { text }, attribute a { text } }', /^schema-invalid main.rnc:2 /],
    ['a module with no start', 'a = element a { text }', /has no start/],
  ])('%s', async (_name, text, expected) => {
    expect(await refusalOf({ 'main.rnc': text })).toMatch(expected);
  });
});
