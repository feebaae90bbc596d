import { expect, test } from 'vitest';
import { expectVerdicts, schemaOf, typeNamed } from '../verdicts';

const LEAVES = 'a = element a { text }  b = element b { text }  c = element c { text }';

function docOf(content, head = '') {
  return schemaOf({ 'main.rnc': `${head}\nstart = element doc { ${content} }\n${LEAVES}` });
}

test('interleave mixes sequences and keeps the order of each', () =>
  expectVerdicts(docOf('(a, b) & c*'), {
    valid: ['<doc><a/><b/></doc>', '<doc><c/><a/><c/><b/><c/></doc>'],
    invalid: ['<doc><b/><c/><a/></doc>', '<doc><a/><c/></doc>', '<doc><a/>text<b/></doc>'],
  }));

test('an interleave of 60 elements is not multiplied out', () => {
  const names = Array.from({ length: 60 }, (_, number) => `e${number}`);
  const holding = (children) => `<doc>${children.map((name) => `<${name}/>`).join('')}</doc>`;
  const schema = docOf(names.map((name) => `element ${name} { empty }`).join(' & '));
  return expectVerdicts(schema, { valid: [holding(names.toReversed())], invalid: [holding(names.slice(1))] });
});

test('text stands only where the pattern has it', async () => {
  await expectVerdicts(docOf('a, text, b'), { valid: ['<doc> <a/>words<b/> </doc>'], invalid: ['<doc><a/><b/>words</doc>'] });
  await expectVerdicts(docOf('mixed { a, b }'), { valid: ['<doc>1<a/>2<b/>3</doc>'], invalid: ['<doc>1<b/></doc>'] });
});

test('a model need not be deterministic, and one name may have several', () =>
  expectVerdicts(docOf('(element item { a }, b) | (element item { b }, c)'), {
    valid: ['<doc><item><a/></item><b/></doc>', '<doc><item><b/></item><c/></doc>'],
    invalid: ['<doc><item><a/></item><c/></doc>'],
  }));

test('an attribute can decide the content', () =>
  expectVerdicts(docOf('(attribute kind { "short" }, a) | (attribute kind { "long" }, a, b+)'), {
    valid: ['<doc kind="short"><a/></doc>', '<doc kind=" long "><a/><b/></doc>'],
    invalid: ['<doc kind="short"><a/><b/></doc>', '<doc kind="long"><a/></doc>', '<doc><a/></doc>'],
  }));

test('one of two attributes is required, and they exclude each other', async () => {
  const schema = docOf('attribute file { text } | (attribute entity { text }, attribute format { text })');
  const type = typeNamed(schema, 'doc');
  expect(type.missingAttributes({}).map(({ name }) => name)).toEqual(['file']);
  expect(type.missingAttributes({ entity: 'e' }).map(({ name }) => name)).toEqual(['format']);
  await expectVerdicts(schema, {
    valid: ['<doc file="f"/>', '<doc entity="e" format="f"/>'],
    invalid: ['<doc/>', '<doc entity="e"/>', '<doc file="f" entity="e" format="f"/>'],
  });
});

test('datatypes take parameters, exceptions and lists', () =>
  expectVerdicts(
    docOf(`attribute size { xsd:int { minInclusive = "1" maxExclusive = "10" } - "7" }?,
      attribute point { list { xsd:decimal, xsd:decimal, ("mm" | "in")? } }?, xsd:token { pattern = "[A-Z]+" pattern = ".{2}" }`),
    {
      valid: ['<doc size="9" point="1 2.5 mm">AB</doc>', '<doc point=" 1  2 "> XY </doc>'],
      invalid: ['<doc size="10">AB</doc>', '<doc size="7">AB</doc>', '<doc point="1 mm">AB</doc>', '<doc>ABC</doc>', '<doc>ab</doc>'],
    },
  ));

test('an element holds a typed value or else elements', () =>
  expectVerdicts(docOf('xsd:int | a+'), { valid: ['<doc>3</doc>', '<doc><a/></doc>'], invalid: ['<doc>three</doc>', '<doc>3<a/></doc>', '<doc/>'] }));

test('name classes let in other vocabularies', () =>
  expectVerdicts(docOf('element (x:* - x:secret) { attribute * - local:* { text }*, text }*, element yes | no { empty }', 'namespace x = "urn:x" namespace local = ""'), {
    valid: ['<doc><any xmlns="urn:x" xml:lang="en">t</any><yes/></doc>', '<doc><no/></doc>'],
    invalid: ['<doc><secret xmlns="urn:x"/><yes/></doc>', '<doc><any xmlns="urn:y"/><yes/></doc>'],
  }));

test('a choice of names is interleaved with a wildcard that excludes them', () =>
  expectVerdicts(docOf('element x:yes | x:no { empty } & element * - x:* { text }*', 'namespace x = "urn:x"'), {
    valid: ['<doc><other/><no xmlns="urn:x"/><other/></doc>'],
    invalid: ['<doc><other/></doc>', '<doc><maybe xmlns="urn:x"/></doc>'],
  }));

test('notAllowed removes the branch that holds it', () =>
  expectVerdicts(docOf('(a, notAllowed) | b'), { valid: ['<doc><b/></doc>'], invalid: ['<doc><a/></doc>'] }));

test('ids are unique, and references have a target', () =>
  expectVerdicts(docOf('element e { attribute id { xsd:ID }?, attribute to { xsd:IDREF }?, attribute all { xsd:IDREFS }? }+'), {
    valid: ['<doc><e to="p" all="p p"/><e id="p"/></doc>'],
    invalid: ['<doc><e id="p"/><e id="p"/></doc>', '<doc><e to="p"/></doc>', '<doc><e id="p" all="p q"/></doc>', '<doc><e all=""/></doc>'],
  }));

test('names are written with the default namespace and the prefixes of the schema', () => {
  const schema = docOf('attribute l:href { xsd:anyURI }, element m:math { text }', 'default namespace = "urn:house" namespace l = "urn:links" namespace m = "urn:math"');
  expect(Object.fromEntries(schema.prefixes)).toEqual({ '': 'urn:house', l: 'urn:links', m: 'urn:math' });
  expect(schema.types.map(({ name }) => name)).toEqual(['doc', 'm:math']);
  expect(typeNamed(schema, 'doc').attributes.get('l:href').value.kind).toBe('uri');
});

test('the compact syntax has comments, annotations, escapes and joined literals', async () => {
  const schema = docOf(
    `## Documentation.
    [ n:defaultValue = "a" ~ '''"b''' ] attribute mark { 'a"b' | "\\x{63}" }?, # element ignored { empty }
    element element { empty } >> n:note [ "]" ]`,
    'namespace n = "http://relaxng.org/ns/compatibility/annotations/1.0"',
  );
  expect(typeNamed(schema, 'doc').attributes.get('mark')).toMatchObject({ preset: 'a"b', value: { choices: ['a"b', 'c'] } });
  await expectVerdicts(schema, { valid: ['<doc mark="c"><element/></doc>'], invalid: ['<doc><ignored/><element/></doc>'] });
});
