import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { SchemaLocator } from '../../server/src/schema/locate';
import { referenceOf, schemaReference } from '../../server/src/schema/reference';
import { validate } from '../../server/src/schema/validate';
import { at, inMemory, problemThrownBy, unmark } from './in-memory';

const XSI = 'xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"';
const xsd = (attributes) => `<x:schema xmlns:x="http://www.w3.org/2001/XMLSchema" ${attributes}><x:element name="note" type="x:string"/></x:schema>`;

function project() {
  const files = {
    'my schemas/note.dtd': '<!ENTITY % extra ""> <!ELEMENT note (#PCDATA %extra;)*> <!ENTITY firm "Works">',
    'my schemas/note.rnc': 'start = element note { text }',
    'my schemas/plain.xsd': xsd(''),
    'my schemas/named.xsd': xsd('targetNamespace="urn:note"'),
    'catalog.xml': '<catalog><public publicId="-//Works//Note//EN" uri="my schemas/note.dtd"/></catalog>',
    'xml/part.ent': '<b>Part</b>',
  };
  const options = { resolver: inMemory(files) };
  const locator = new SchemaLocator(options);
  const locate = (text, given?, file = 'xml/a.xml') => locator.locate({ file: at(file), text }, given);
  const problems = async (text) => {
    const { schema, entities } = locate(text);
    return (await validate(text, schema, { entities })).map(({ message }) => message);
  };
  return { files, options, locator, locate, problems, load: (name) => locator.load(at(`my schemas/${name}`)) };
}

describe('the schema of a document', () => {
  test.each([
    ['<!DOCTYPE note SYSTEM "../my schemas/note.dtd"><note/>', 'note.dtd'],
    ['<!DOCTYPE note SYSTEM "..\\my%20schemas\\note.dtd"><note/>', 'note.dtd'],
    ['<!DOCTYPE note PUBLIC "-//Works//Note//EN" "https://example.org/note.dtd"><note/>', 'note.dtd'],
    ['<?xml-model href="rules.sch"?><?xml-model href="../my schemas/note.rnc"?><note/>', 'note.rnc'],
    [`<note ${XSI} xsi:noNamespaceSchemaLocation="../my schemas/plain.xsd"/>`, 'plain.xsd'],
    [`<note xmlns="urn:note" ${XSI} xsi:schemaLocation="urn:other other.xsd\n urn:note ../my%20schemas/named.xsd"/>`, 'named.xsd'],
    ['<!DOCTYPE note [<!ELEMENT note EMPTY>]><note/>', 'a.xml'],
  ])('%s is valid against %s', async (text, name) => {
    const { locate, problems } = project();
    expect(path.basename(locate(text).schema.file)).toBe(name);
    expect(await problems(text)).toEqual([]);
  });

  test('is the migration’s that has its root, where it names none that can be found', () => {
    const { locate, load } = project();
    const known = [load('named.xsd'), load('note.dtd')];
    expect(locate('<note/>', { known }).schema).toBe(known[1]);
    expect(locate('<!DOCTYPE note SYSTEM "gone.dtd"><note/>', { known }).schema).toBe(known[1]);
    expect(locate('<note xmlns="urn:note"/>', { known }).schema).toBe(known[0]);
    expect(locate('<project/>', { known })).toBeUndefined();
  });

  test('can be forced', () => {
    const { locate, load } = project();
    const known = [load('note.rnc')];
    expect(locate('<!DOCTYPE note SYSTEM "../my schemas/note.dtd"><note/>', { known, forced: true }).schema).toBe(known[0]);
  });

  test('is changed by the internal subset', async () => {
    const subset = '<!ENTITY % extra "| b"> <!ELEMENT b (#PCDATA)> <!ENTITY part SYSTEM "part.ent">';
    const { problems } = project();
    expect(await problems(`<!DOCTYPE note PUBLIC "-//Works//Note//EN" "" [${subset}]><note>&firm; &part;</note>`)).toEqual([]);
    expect(await problems('<!DOCTYPE note PUBLIC "-//Works//Note//EN" ""><note><b/></note>')).toHaveLength(1);
  });

  test('may be RELAX NG, with a DOCTYPE for the entities', async () => {
    expect(await project().problems('<?xml-model href="../my schemas/note.rnc"?><!DOCTYPE note PUBLIC "-//Works//Note//EN" ""><note>&firm;</note>')).toEqual([]);
  });

  test.each([
    ['«<!DOCTYPE note SYSTEM "gone.dtd">»<note/>', 'schema-missing'],
    ['«<?xml-model href="https://example.org/note.rng"?>»<note/>', 'schema-remote'],
    [`<note ${XSI} «xsi:noNamespaceSchemaLocation="http://example.org/note.xsd"»/>`, 'schema-remote'],
  ])('is reported where %s names it in vain', (marked, code) => {
    const { text, start, end } = unmark(marked);
    expect(problemThrownBy(() => project().locate(text))).toMatchObject({ code, file: at('xml/a.xml'), place: { start, end } });
  });

  test('is loaded once, and again when one of its files has changed', () => {
    const { files, locator, load } = project();
    const first = load('note.dtd');
    expect(locator.forget(at('xml/a.xml'))).toBe(false);
    expect(load('note.dtd')).toBe(first);
    files['my schemas/note.dtd'] = '<!ELEMENT memo EMPTY>';
    expect(locator.forget(at('my schemas/note.dtd'))).toBe(true);
    expect(load('note.dtd').types[0].name).toBe('memo');
  });
});

describe('a result', () => {
  test.each(['note.dtd', 'note.rnc', 'plain.xsd', 'named.xsd'])('names %s so that it is found from the result’s folder', async (name) => {
    const { load, locate } = project();
    const { prolog, attributes = {} } = schemaReference(load(name), 'note', at('xml/deep/a.xml'));
    const written = Object.entries({ xmlns: load(name).prefixes.get(''), ...attributes }).flatMap(([key, value]) => (value ? ` ${key}="${value}"` : []));
    const text = `${prolog}<note${written.join('')}/>`;
    expect(locate(text, {}, 'xml/deep/a.xml').schema).toBe(load(name));
    expect(await validate(text, load(name))).toEqual([]);
  });

  test.each([
    ['PUBLIC "-//Works//Note//EN" "https://example.org/note.dtd"', 'PUBLIC "-//Works//Note//EN" "https://example.org/note.dtd"'],
    ['PUBLIC "-//Works//Note//EN" "note.dtd"', 'PUBLIC "-//Works//Note//EN" "note.dtd"'],
    ['SYSTEM "../my schemas/note.dtd"', 'SYSTEM "../../my%20schemas/note.dtd"'],
    ['SYSTEM "gone.dtd"', 'SYSTEM "../../my%20schemas/note.dtd"'],
  ])('has for an example’s %s the DOCTYPE %s', (given, expected) => {
    const { load, options } = project();
    const reference = referenceOf({ file: at('examples/a.xml'), text: `<!DOCTYPE note ${given}><note/>` }, load('note.dtd'), options);
    expect(schemaReference(load('note.dtd'), 'note', at('xml/deep/a.xml'), [reference]).prolog).toBe(`<!DOCTYPE note ${expected}>`);
  });
});
