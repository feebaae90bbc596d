import { describe, expect, test } from 'vitest';
import { expectVerdicts, refusalOf, schemaOf } from '../verdicts';
import { doc, xsd, xsdOf } from './xsd';

const HOUSE = 'targetNamespace="urn:house" xmlns="urn:house"';

test('an included file without a namespace takes that of its includer, and may include it back', () =>
  expectVerdicts(
    schemaOf({
      'main.xsd': xsd(`<xs:include schemaLocation="my%20parts/note.xsd"/>${doc('<xs:sequence><xs:element ref="note"/></xs:sequence>')}`, HOUSE),
      'my parts/note.xsd': xsd(`<xs:include schemaLocation="note.xsd"/><xs:element name="note" type="brief"/>
        <xs:simpleType name="brief"><xs:restriction base="xs:string"><xs:maxLength value="3"/></xs:restriction></xs:simpleType>`),
    }),
    {
      valid: ['<doc xmlns="urn:house"><note>abc</note></doc>', '<h:doc xmlns:h="urn:house"><h:note/></h:doc>'],
      invalid: ['<doc xmlns="urn:house"><note>abcd</note></doc>', '<doc xmlns="urn:house"><note xmlns=""/></doc>', '<doc><note/></doc>'],
    },
  ));

test('an imported namespace keeps the prefix that the schema gives it', async () => {
  const schema = schemaOf({
    'main.xsd': xsd(
      `<xs:import namespace="urn:parts" schemaLocation="parts.xsd"/>${doc('<xs:sequence><xs:element ref="p:part"/></xs:sequence><xs:attribute ref="p:code"/>')}`,
      `${HOUSE} xmlns:p="urn:parts"`,
    ),
    'parts.xsd': xsd('<xs:element name="part" type="xs:string"/><xs:attribute name="code" type="xs:int"/>', 'targetNamespace="urn:parts"'),
  });
  expect(Object.fromEntries(schema.prefixes)).toEqual({ '': 'urn:house', p: 'urn:parts' });
  expect(schema.types).toContainEqual(expect.objectContaining({ name: 'p:part', namespace: 'urn:parts' }));
  await expectVerdicts(schema, {
    valid: ['<doc xmlns="urn:house" xmlns:other="urn:parts" other:code="1"><other:part/></doc>'],
    invalid: ['<doc xmlns="urn:house"><part/></doc>', '<doc xmlns="urn:house" code="1"><part xmlns="urn:parts"/></doc>'],
  });
});

test('where local elements are unqualified, the target namespace gets a prefix', async () => {
  const schema = xsdOf(doc('<xs:sequence><xs:element name="local" type="xs:string"/></xs:sequence>'), 'targetNamespace="urn:house" xmlns:h="urn:house"');
  expect(schema.types.map(({ name }) => name)).toEqual(['h:doc', 'h:a', 'h:b', 'h:c', 'local']);
  await expectVerdicts(schema, { valid: ['<h:doc xmlns:h="urn:house"><local/></h:doc>'], invalid: ['<doc xmlns="urn:house"><local/></doc>'] });
});

test('the xml: attributes need no file', () =>
  expectVerdicts(
    xsdOf(`<xs:import namespace="http://www.w3.org/XML/1998/namespace" schemaLocation="http://www.w3.org/2001/xml.xsd"/>${doc('<xs:attribute ref="xml:lang"/>')}`),
    { valid: ['<doc xml:lang="en-GB"/>'], invalid: ['<doc xml:lang="not a language"/>', '<doc xml:space="preserve"/>'] },
  ));

test('a redefinition builds on the original, also for the original file, and can be redefined again', () =>
  expectVerdicts(
    schemaOf({
      'main.xsd': xsd(`<xs:redefine schemaLocation="middle.xsd">
        <xs:group name="blocks"><xs:choice><xs:group ref="blocks"/><xs:element ref="c"/></xs:choice></xs:group>
        <xs:simpleType name="size"><xs:restriction base="size"><xs:maxInclusive value="5"/></xs:restriction></xs:simpleType></xs:redefine>`),
      'middle.xsd': xsd(`<xs:redefine schemaLocation="base.xsd">
        <xs:group name="blocks"><xs:choice><xs:group ref="blocks"/><xs:element ref="b"/></xs:choice></xs:group>
        <xs:attributeGroup name="common"><xs:attributeGroup ref="common"/><xs:attribute name="added"/></xs:attributeGroup></xs:redefine>`),
      'base.xsd': xsd(`${doc('<xs:group ref="blocks" maxOccurs="unbounded"/><xs:attributeGroup ref="common"/>')}
        <xs:group name="blocks"><xs:choice><xs:element ref="a"/></xs:choice></xs:group>
        <xs:attributeGroup name="common"><xs:attribute name="size" type="size"/></xs:attributeGroup>
        <xs:simpleType name="size"><xs:restriction base="xs:int"/></xs:simpleType>`),
    }),
    { valid: ['<doc size="5" added="x"><c/><b/><a/></doc>'], invalid: ['<doc size="6"><a/></doc>', '<doc/>'] },
  ));

test('Schematron rules are named as unchecked', () => {
  const rules = '<xs:annotation><xs:appinfo>\n<pattern xmlns="http://purl.oclc.org/dsdl/schematron"/></xs:appinfo></xs:annotation>';
  expect(xsdOf(rules + doc('')).problems).toMatchObject([{ message: expect.stringContaining('Schematron'), place: { line: 2 } }]);
});

describe('a schema that cannot be used is refused, at the cause', () => {
  test.each([
    ['a missing module', `\n<xs:include schemaLocation="gone.xsd"/>${doc('')}`, /^schema-missing main.xsd:2 "gone.xsd"/],
    ['a module on the web', `\n<xs:import namespace="urn:x" schemaLocation="https://example.org/x.xsd"/>${doc('')}`, /^schema-remote main.xsd:2 .*catalog/],
    ['an assertion', doc('\n<xs:assert test="true()"/>'), /^schema-unsupported main.xsd:2 <assert> belongs to XSD 1.1/],
    ['an override', '\n<xs:override schemaLocation="x.xsd"/>', /^schema-unsupported main.xsd:2 <override>/],
    ['an unknown type', '\n<xs:element name="doc" type="nothing"/>', /^schema-undefined main.xsd:2 The type "nothing" is not defined/],
    ['a circular group', `${doc('<xs:group ref="g"/>')}\n<xs:group name="g"><xs:sequence><xs:group ref="g"/></xs:sequence></xs:group>`, /main.xsd:2 .*itself/],
    ['a bad pattern', doc('<xs:attribute name="x"><xs:simpleType><xs:restriction base="xs:string">\n<xs:pattern value="("/></xs:restriction></xs:simpleType></xs:attribute>'), /main.xsd:2 /],
    ['an ambiguous model', `\n${doc('<xs:sequence><xs:element ref="a" minOccurs="0"/><xs:element ref="a"/></xs:sequence>')}`, /^schema-invalid main.xsd:2 .*determinis/],
    ['a module with no element', '<xs:complexType name="t"/>', /declares no element/],
  ])('%s', async (_name, body, expected) => {
    expect(await refusalOf({ 'main.xsd': xsd(body) })).toMatch(expected);
  });

  test('a fault in a module', async () => {
    const files = { 'main.xsd': xsd(`<xs:include schemaLocation="part.xsd"/>${doc('')}`), 'part.xsd': xsd('\n\n<xs:element name="a"/>') };
    expect(await refusalOf({ ...files, 'part.xsd': xsd('\n\n<xs:element name="x" type="xs:integr"/>') })).toMatch(/part.xsd:3 "xs:integr"/);
    expect(await refusalOf(files)).toMatch(/"a" is already defined in .*part.xsd/);
  });
});
