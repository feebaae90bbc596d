import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { disk } from '../../../bench/schema-comparison';
import { oddsFor } from '../../../server/src/lsp/xml/odds';
import { complete } from '../../../server/src/schema/editing/completion';
import { applyEdits } from '../../../server/src/schema/editing/edit';
import { withoutSlots } from '../../../server/src/schema/editing/markup';
import { loadSchema } from '../../../server/src/schema/load';
import { guide, guideSchema } from '../guide';
import { unmark } from '../in-memory';

/** The document after each completion, by label, in the order of the offer. */
function completions(marked, schema = guideSchema) {
  const { text, start: offset } = unmark(marked);
  const offered = complete({ text, offset, schema, odds: oddsFor(text, undefined) });
  return new Map(offered.map(({ label, markup, start, end }) => [label, applyEdits(text, [{ start, end, text: withoutSlots(markup) }])]));
}

test.each([
  ['<guide><‸', ['title', '/guide']],
  ['<!DOCTYPE guide SYSTEM "guide.dtd">\n<‸', ['guide']],
  [guide('<list>‸</list>'), ['item']],
  [guide('<para>Use <term>oil</term> <!-- <list> --> <‸</para>'), ['term', 'ref', '/para']],
  [guide('<section id="a"><para/></section><‸'), ['section', '/guide']],
  [guide('<list><item><para/></‸'), ['item']],
  [guide('<figure ‸/>'), ['file', 'width']],
  [guide('<figure ‸ file="a > b"/>'), ['width']],
  [guide('<para audience="all"/><para ‸'), ['audience', 'id']],
  [guide('<warning level="‸"'), ['low', 'high']],
  [guide('<warning level="high"><para/></warning><warning level=\'‸'), ['high', 'low']],
  [guide('<para audience="fitters"/><para audience="‸"/>'), ['fitters']],
  [guide('<para id="a"><ref to="‸"/></para><section id="b">'), ['a', 'b']],
  [guide('<para>A ‸</para>'), ['term', 'ref']],
  [guide('<para>A te‸</para>'), []],
  [guide('<!-- <‸ -->'), []],
  [guide('<para><![CDATA[ <‸ ]]></para>'), []],
  [guide('<unknown ‸>'), []],
])('%s offers %j', (marked, labels) => {
  expect([...completions(marked).keys()]).toEqual(labels);
});

test.each([
  ['<li‸', 'list', '<list><item><para></para></item></list>'],
  ['li‸', 'list', '<list><item><para></para></item></list>'],
  ['<‸>', 'figure', '<figure file=""/>'],
  ['<para id="section"/><‸', 'section', '<para id="section"/><section id="section-2"><title></title><para></para></section>'],
  ['<pa‸ra id="a"/>', 'figure', '<figure id="a"/>'],
  ['<figure wi‸/>', 'width', '<figure width=""/>'],
  ['<figure wi‸de="2"/>', 'width', '<figure width="2"/>'],
  ['<warning level="l‸ow">', 'high', '<warning level="high">'],
  ['<para>Oil</‸', 'para', '<para>Oil</para>'],
])('at %s, %s writes %s', (marked, label, written) => {
  expect(completions(guide(marked)).get(label)).toBe(guide(written));
});

test('what the document has in such a place comes first, unless it would be in the way of what follows', () => {
  const sections = '<section id="a"><title/><figure file="a"/></section>'.repeat(3);
  expect([...completions(guide(`${sections}<section id="b"><title/><‸</section>`)).keys()][0]).toBe('figure');
  expect([...completions(guide(`<‸<para/>${sections}`)).keys()].slice(-2)).toEqual(['section', '/guide']);
});

describe.each(['manual.xsd', 'manual.rnc'])('with %s', (name) => {
  const schema = loadSchema(fileURLToPath(new URL(`../manual/${name}`, import.meta.url)), { resolver: disk });
  const section = (content) => `<m:manual xmlns:m="urn:example:manual"><m:section id="a"><m:title/>${content}`;

  test('names have the document’s prefixes, and one that it lacks is declared', () => {
    expect([...completions(section('<m:steps><‸'), schema).keys()]).toEqual(['m:step', '/m:steps']);
    expect(completions(section('<m:para><m:link ‸'), schema).get('l:href')).toBe(section('<m:para><m:link l:href="" xmlns:l="urn:example:links"'));
  });

  test('a root comes with its namespace', () => {
    expect(completions('<‸', schema).get('manual')).toMatch(/^<manual xmlns="urn:example:manual">/);
  });
});
