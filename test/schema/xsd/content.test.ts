import { expect, test } from 'vitest';
import { validate } from '../../../server/src/schema/validate';
import { expectVerdicts, typeNamed } from '../verdicts';
import { doc, INSTANCE, xsdOf } from './xsd';

test('a named group is used with the occurrences of its reference', () =>
  expectVerdicts(
    xsdOf(`${doc('<xs:sequence><xs:group ref="pair" maxOccurs="2"/></xs:sequence>')}
      <xs:group name="pair"><xs:sequence><xs:element ref="a"/><xs:choice><xs:element ref="b"/><xs:element ref="c"/></xs:choice></xs:sequence></xs:group>`),
    {
      valid: ['<doc><a/><b/></doc>', '<doc><a/><c/> <a/><b/></doc>'],
      invalid: ['<doc/>', '<doc><a/></doc>', '<doc><a/><b/><a/><b/><a/><b/></doc>', '<doc>text<a/><b/></doc>'],
    },
  ));

test('all takes its elements in any order, once each', () =>
  expectVerdicts(xsdOf(doc('<xs:all><xs:element ref="a"/><xs:element ref="b"/><xs:element ref="c" minOccurs="0"/></xs:all>')), {
    valid: ['<doc><b/><a/></doc>', '<doc><a/><c/><b/></doc>'],
    invalid: ['<doc><a/><c/></doc>', '<doc><a/><b/><a/></doc>'],
  }));

test('an all of 60 elements is not multiplied out', async () => {
  const names = Array.from({ length: 60 }, (_, number) => `e${number}`);
  const schema = xsdOf(doc(`<xs:all>${names.map((name) => `<xs:element name="${name}"/>`).join('')}</xs:all>`));
  const holding = (children) => `<doc>${children.map((name) => `<${name}/>`).join('')}</doc>`;
  await expectVerdicts(schema, { valid: [holding(names.toReversed())], invalid: [holding(names.slice(1))] });
});

test('a large maxOccurs is counted, not unrolled', async () => {
  const schema = xsdOf(doc('<xs:sequence><xs:element ref="a" minOccurs="2" maxOccurs="3000"/><xs:element ref="b" minOccurs="0" maxOccurs="99999999"/></xs:sequence>'));
  const holding = (count) => `<doc>${'<a/>'.repeat(count)}<b/></doc>`;
  await expectVerdicts(schema, { valid: [holding(2), holding(3000)], invalid: [holding(1), holding(3001)] });
});

test('a maxOccurs past what 32 bits hold is taken', () =>
  expectVerdicts(xsdOf(doc('<xs:sequence><xs:element ref="a" maxOccurs="99999999999"/></xs:sequence>')), {
    valid: ['<doc><a/><a/></doc>'],
    invalid: ['<doc/>'],
  }));

test('local elements of one name have their own types', async () => {
  const holder = (name, type) => `<xs:element name="${name}"><xs:complexType><xs:sequence>
    <xs:element name="value" type="${type}"/></xs:sequence></xs:complexType></xs:element>`;
  const schema = xsdOf(doc(`<xs:sequence>${holder('count', 'xs:int')}${holder('label', 'xs:string')}</xs:sequence>`));
  expect(schema.types.filter(({ name }) => name === 'value')).toHaveLength(2);
  await expectVerdicts(schema, {
    valid: ['<doc><count><value>3</value></count><label><value>three</value></label></doc>'],
    invalid: ['<doc><count><value>three</value></count><label><value>3</value></label></doc>', '<value>3</value>'],
  });
});

test('mixed content takes text anywhere, and still orders its elements', () =>
  expectVerdicts(xsdOf(doc('<xs:sequence><xs:element ref="a"/><xs:element ref="b"/></xs:sequence>').replace('<xs:complexType>', '<xs:complexType mixed="true">')), {
    valid: ['<doc>one <a/> two <b/> three</doc>'],
    invalid: ['<doc>one <b/><a/></doc>'],
  }));

const BASE = `<xs:complexType name="base"><xs:sequence><xs:element ref="a"/><xs:element ref="b" minOccurs="0"/></xs:sequence>
  <xs:attribute name="kind"/><xs:attribute name="note"/></xs:complexType>`;

test('an extension adds to the content and attributes of its base', () =>
  expectVerdicts(
    xsdOf(BASE + doc(`<xs:complexContent><xs:extension base="base"><xs:sequence><xs:element ref="c"/></xs:sequence>
      <xs:attribute name="size" type="xs:int"/></xs:extension></xs:complexContent>`)),
    {
      valid: ['<doc kind="k" size="2"><a/><b/><c/></doc>'],
      invalid: ['<doc><c/><a/></doc>', '<doc><a/></doc>', '<doc size="big"><a/><c/></doc>'],
    },
  ));

test('a restriction replaces the content, and keeps the attributes that it does not prohibit', () =>
  expectVerdicts(
    xsdOf(BASE + doc(`<xs:complexContent><xs:restriction base="base"><xs:sequence><xs:element ref="a"/></xs:sequence>
      <xs:attribute name="note" use="prohibited"/></xs:restriction></xs:complexContent>`)),
    { valid: ['<doc kind="k"><a/></doc>'], invalid: ['<doc><a/><b/></doc>', '<doc note="n"><a/></doc>'] },
  ));

test('simple content is extended with attributes and restricted with facets', () =>
  expectVerdicts(
    xsdOf(`<xs:complexType name="measure"><xs:simpleContent><xs:extension base="xs:decimal">
      <xs:attribute name="unit" use="required"/></xs:extension></xs:simpleContent></xs:complexType>
      ${doc('<xs:simpleContent><xs:restriction base="measure"><xs:maxInclusive value="10"/></xs:restriction></xs:simpleContent>')}`),
    { valid: ['<doc unit="mm"> 9.5 </doc>'], invalid: ['<doc unit="mm">11</doc>', '<doc>1</doc>', '<doc unit="mm"/>'] },
  ));

test('members of a substitution group stand in for an abstract head, also through other members', () =>
  expectVerdicts(
    xsdOf(`${doc('<xs:sequence><xs:element ref="block" maxOccurs="unbounded"/></xs:sequence>')}
      <xs:element name="block" type="xs:string" abstract="true"/>
      <xs:element name="note" substitutionGroup="block"/><xs:element name="warning" type="xs:token" substitutionGroup="note"/>`),
    { valid: ['<doc><note>n</note><warning>w</warning></doc>'], invalid: ['<doc><block/></doc>', '<doc><a/></doc>', '<doc><note><a/></note></doc>'] },
  ));

test('a head that blocks substitution keeps its member out', () =>
  expectVerdicts(
    xsdOf(`${doc('<xs:sequence><xs:element ref="note"/></xs:sequence>')}
      <xs:element name="note" type="xs:string" block="substitution"/><xs:element name="warning" type="xs:token" substitutionGroup="note"/>`),
    { valid: ['<doc><note/></doc>'], invalid: ['<doc><warning/></doc>'] },
  ));

test('an element of an abstract type must name a derived one', async () => {
  const schema = xsdOf(`<xs:element name="doc" type="shape"/><xs:complexType name="shape" abstract="true"/>
    <xs:complexType name="circle"><xs:complexContent><xs:extension base="shape"><xs:attribute name="r"/></xs:extension></xs:complexContent></xs:complexType>`);
  expect(typeNamed(schema, 'doc').missingAttributes({})).toMatchObject([{ name: 'xsi:type', value: { blank: 'circle' } }]);
  await expectVerdicts(schema, { valid: [`<doc ${INSTANCE} xsi:type="circle" r="1"/>`], invalid: ['<doc/>'] });
});

test('only a nillable element may be nil', async () => {
  const schema = xsdOf('<xs:element name="doc" type="xs:int" nillable="true"/><xs:element name="other" type="xs:string"/>');
  expect(await validate(`<doc ${INSTANCE} xsi:nil="true"/>`, schema)).toEqual([]);
  expect(await validate(`<other ${INSTANCE} xsi:nil="true"/>`, schema)).toMatchObject([{ message: expect.stringContaining('nillable') }]);
});

test.each([
  ['namespace="##other" processContents="skip"', ['<x xmlns="urn:x"><y/></x>'], ['<a/>']],
  ['namespace="urn:x ##local" processContents="lax"', ['<x xmlns="urn:x"/>', '<a>text</a>', '<unknown/>'], ['<x xmlns="urn:y"/>', '<a><b/></a>']],
  ['', ['<a/>'], ['<unknown/>']],
])('a wildcard with %j', (attributes, valid, invalid) =>
  expectVerdicts(xsdOf(doc(`<xs:sequence><xs:any ${attributes}/></xs:sequence>`)), {
    valid: valid.map((child) => `<doc>${child}</doc>`),
    invalid: invalid.map((child) => `<doc>${child}</doc>`),
  }));

test('attribute groups nest, and bring their wildcard', () =>
  expectVerdicts(
    xsdOf(`${doc('<xs:attributeGroup ref="outer"/>')}
      <xs:attributeGroup name="outer"><xs:attribute name="id" type="xs:ID" use="required"/><xs:attributeGroup ref="inner"/></xs:attributeGroup>
      <xs:attributeGroup name="inner"><xs:attribute name="version" type="xs:decimal" fixed="1.0"/>
        <xs:anyAttribute namespace="##other" processContents="lax"/></xs:attributeGroup>`),
    {
      valid: ['<doc id="d" version="1.00" xmlns:x="urn:x" x:any="1"/>'],
      invalid: ['<doc/>', '<doc id="1"/>', '<doc id="d" version="2"/>', '<doc id="d" any="1"/>'],
    },
  ));

test('ids are unique, and references have a target', () =>
  expectVerdicts(
    xsdOf(doc(`<xs:sequence><xs:element name="e" maxOccurs="unbounded"><xs:complexType>
      <xs:attribute name="id" type="xs:ID"/><xs:attribute name="to" type="xs:IDREFS"/></xs:complexType></xs:element></xs:sequence>`)),
    {
      valid: ['<doc><e id="p" to="q p"/><e id="q"/></doc>'],
      invalid: ['<doc><e id="p"/><e id="p"/></doc>', '<doc><e id="p" to="p q"/></doc>'],
    },
  ));

test('lists and unions give attribute values their kinds', async () => {
  const schema = xsdOf(doc(`<xs:attribute name="widths"><xs:simpleType><xs:list itemType="xs:positiveInteger"/></xs:simpleType></xs:attribute>
    <xs:attribute name="size" use="required"><xs:simpleType><xs:union memberTypes="xs:positiveInteger"><xs:simpleType>
      <xs:restriction base="xs:token"><xs:enumeration value="auto"/></xs:restriction></xs:simpleType></xs:union></xs:simpleType></xs:attribute>`));
  expect(typeNamed(schema, 'doc').attributes.get('size').value.blank).toBe('1');
  await expectVerdicts(schema, { valid: ['<doc size="auto" widths="1 20"/>', '<doc size="3"/>'], invalid: ['<doc size="0"/>', '<doc size="1" widths="1 x"/>'] });
});

test('a key is checked by the verdict, and named as something that conversion does not follow', async () => {
  const schema = xsdOf(`<xs:element name="doc"><xs:complexType><xs:sequence><xs:element name="part" type="xs:string" maxOccurs="9"/></xs:sequence></xs:complexType>
    <xs:unique name="once"><xs:selector xpath="part"/><xs:field xpath="."/></xs:unique></xs:element>`);
  expect(schema.problems).toMatchObject([{ code: 'schema-unused', place: { line: 2 } }]);
  expect(await validate('<doc><part>1</part><part>2</part></doc>', schema)).toEqual([]);
  expect(await validate('<doc><part>1</part>\n<part>1</part></doc>', schema)).toMatchObject([{ place: { line: 2 } }]);
});
