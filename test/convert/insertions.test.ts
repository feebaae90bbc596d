import { describe, expect, it } from 'vitest';
import { cell, field, heading, makeDocx, paragraph, row, run, table } from '../make-docx';
import { schemaOf } from '../schema/verdicts';
import { dtd, manual, PLAIN, SECTIONS, taught } from './teach';

const TITLE = heading(1, 'Winch');
const mark = (id) => `<w:r><w:footnoteReference w:id="${id}"/></w:r>`;
const notes = (...texts) => ({ footnotes: texts.map((text, index) => `<w:footnote w:id="${index + 1}">${text.split('|').map((part) => paragraph(part)).join('')}</w:footnote>`).join('') });
const ONCE = makeDocx(TITLE + paragraph(run('Oil it') + mark(1) + run(' daily.')), notes('Use thin oil.'));
const TWICE = makeDocx(TITLE + paragraph(run('Oil it') + mark(1) + run(' daily.')) + paragraph(run('Oil the hook') + mark(1) + run(' too.')), notes('Use thin oil.'));

describe('a footnote', () => {
  const FOOTNOTE = '<!ELEMENT footnote (para+)><!ATTLIST footnote id ID #IMPLIED>';
  const convert = taught(manual({ inlines: '| footnote', more: FOOTNOTE }), SECTIONS);

  it('stands at its mark, with all its paragraphs', async () => {
    const { flat, dropped } = await convert(makeDocx(TITLE + paragraph(run('Oil it') + mark(1) + run(' daily.') + mark(2)), notes('Use thin oil.|Never grease.', 'Or weekly.')));
    expect(flat).toContain('<para>Oil it<footnote><para>Use thin oil.</para><para>Never grease.</para></footnote> daily.<footnote><para>Or weekly.</para></footnote></para>');
    expect(dropped).toEqual([]);
  });

  it('stands in a heading', async () => {
    const { flat } = await convert(makeDocx(heading(1, run('Winch') + mark(1)) + paragraph('Oil it.'), notes('The old model.')));
    expect(flat).toBe('<manual><title>Winch<footnote><para>The old model.</para></footnote></title><para>Oil it.</para></manual>');
  });

  it('stands in a table cell', async () => {
    const schema = manual({ blocks: '| table', inlines: '| footnote', more: `${FOOTNOTE}<!ELEMENT table (row+)><!ELEMENT row (entry+)><!ELEMENT entry (%text;)*>` });
    const example = ['<h1>Loads</h1><table><tr><td>Up<td>1 t<tr><td>Down<td>2 t</table>', '<manual><title>Loads</title><table><row><entry>Up</entry><entry>1 t</entry></row><row><entry>Down</entry><entry>2 t</entry></row></table></manual>'];
    const rows = [row([cell('In'), cell(paragraph(run('3 t') + mark(1)))]), row([cell('Out'), cell('4 t')])];
    const { flat } = await taught(schema, [...SECTIONS, example])(makeDocx(TITLE + table(...rows), notes('When dry.')));
    expect(flat).toContain('<row><entry>In</entry><entry>3 t<footnote><para>When dry.</para></footnote></entry></row><row><entry>Out</entry>');
  });

  it('with two marks is written once, and referred to at the second', async () => {
    const schema = manual({ inlines: '| footnote | footnoteref', more: `${FOOTNOTE}<!ELEMENT footnoteref EMPTY><!ATTLIST footnoteref linkend IDREF #REQUIRED>` });
    const { flat, codes } = await taught(schema, SECTIONS)(TWICE);
    expect(flat).toContain('<footnote id="footnote"><para>Use thin oil.</para></footnote> daily.</para><para>Oil the hook<footnoteref linkend="footnote"/> too.');
    expect(codes).toEqual([]);
  });

  it('with two marks is referred to at both in DITA, which shows a note with an id only so', async () => {
    const schema = dtd(`<!ELEMENT manual (title, para*)><!ATTLIST manual id ID #IMPLIED><!ELEMENT title (#PCDATA)><!ELEMENT para (#PCDATA | fn | xref)*>
      <!ELEMENT fn (#PCDATA)><!ATTLIST fn id NMTOKEN #IMPLIED class CDATA "- topic/fn "><!ELEMENT xref (#PCDATA)><!ATTLIST xref href CDATA #IMPLIED type CDATA #IMPLIED>`);
    const xref = '<xref type="fn" href="#source/fn"/>';
    expect((await taught(schema, PLAIN)(TWICE)).flat).toContain(`<fn id="fn">Use thin oil.</fn>${xref} daily.</para><para>Oil the hook${xref} too.`);
  });

  it('has its second mark reported where the schema has no reference', async () => {
    expect((await convert(TWICE)).problems).toMatchObject([{ code: 'note-mark-lost', place: { paragraph: 3 } }]);
  });

  it('follows its paragraph, and is reported, where the schema has no notes', async () => {
    const { flat, codes } = await taught(manual(), SECTIONS)(ONCE);
    expect(flat).toContain('<para>Oil it daily.</para><para>Use thin oil.</para>');
    expect(codes).toEqual(['note-mark-lost']);
  });

  it('goes into the element that the examples use, whatever its name', async () => {
    const schema = manual({ inlines: '| aside', more: '<!ELEMENT aside (#PCDATA)>' });
    const example = [TWICE, '<manual><title>Winch</title><para>Oil it<aside>Use thin oil.</aside> daily.</para><para>Oil the hook too.</para></manual>'];
    const { flat } = await taught(schema, [...PLAIN, example])(makeDocx(TITLE + paragraph(run('Wind it') + mark(1) + run(' slowly.')), notes('Wear gloves.')));
    expect(flat).toContain('<para>Wind it<aside>Wear gloves.</aside> slowly.</para>');
  });

  it('leaves a reference at its mark where the examples gather notes at the end', async () => {
    const schema = dtd(`<!ELEMENT manual (title, para*, notes?)><!ELEMENT title (#PCDATA)><!ELEMENT para (#PCDATA | fn | xref)*><!ELEMENT notes (fn+)>
      <!ELEMENT fn (p+)><!ATTLIST fn id ID #IMPLIED><!ELEMENT p (#PCDATA)><!ELEMENT xref (#PCDATA)><!ATTLIST xref rid IDREFS #IMPLIED ref-type (fn | sec) #IMPLIED>`);
    const xml = '<manual><title>Winch</title><para>Oil it<xref ref-type="fn" rid="fn"/> daily.</para><notes><fn id="fn"><p>Use thin oil.</p></fn></notes></manual>';
    expect((await taught(schema, [...PLAIN, [ONCE, xml]])(ONCE)).flat).toBe(xml);
  });
});

describe('an equation', () => {
  const SQUARE = makeDocx(TITLE + paragraph(`${run('The area is ')}<m:oMath><m:sSup><m:e><m:r><m:t>r</m:t></m:r></m:e><m:sup><m:r><m:t>2</m:t></m:r></m:sup></m:sSup></m:oMath>${run(' here.')}`));
  const MATHML = `<!ELEMENT m:math (m:msup)*><!ATTLIST m:math xmlns:m CDATA #FIXED "http://www.w3.org/1998/Math/MathML">
    <!ELEMENT m:msup (m:mi, m:mn)><!ELEMENT m:mi (#PCDATA)><!ELEMENT m:mn (#PCDATA)>`;
  const WRITTEN = '<m:math xmlns:m="http://www.w3.org/1998/Math/MathML"><m:msup><m:mi>r</m:mi><m:mn>2</m:mn></m:msup></m:math>';

  it.each([
    ['inline-formula', `<!ELEMENT inline-formula (m:math)>${MATHML}`, `<inline-formula>${WRITTEN}</inline-formula>`, []],
    ['m:math', MATHML, WRITTEN, []],
    ['inlineequation', '<!ELEMENT inlineequation (mathphrase)><!ELEMENT mathphrase (#PCDATA)>', '<inlineequation><mathphrase>r^2</mathphrase></inlineequation>', ['equation-as-text']],
    ['key', '<!ELEMENT key (#PCDATA)>', 'r^2', ['equation-as-text']],
  ])('is MathML or else reported text, where paragraphs may hold <%s>', async (name, more, xml, problems) => {
    const { flat, codes } = await taught(manual({ inlines: `| ${name}`, more }), PLAIN)(SQUARE);
    expect(flat).toContain(`<para>The area is ${xml} here.</para>`);
    expect(codes).toEqual(problems);
  });

  it('is MathML in its own namespace where a wildcard lets it in', async () => {
    const schema = schemaOf({
      'house.rnc': `namespace m = "http://www.w3.org/1998/Math/MathML"
        start = element manual { element title { text }, element para { (text | element formula { math })* }* }
        math = element m:* { (text | math)* }`,
    });
    expect((await taught(schema, PLAIN)(SQUARE)).flat).toContain('<formula><math xmlns="http://www.w3.org/1998/Math/MathML"><msup><mi>r</mi>');
  });
});

describe('an index entry', () => {
  const INDEXED = makeDocx(TITLE + paragraph(run('Oil the drum.') + field('XE "drum:oiling"')));

  it.each([
    ['<!ELEMENT indexterm (primary, secondary?)><!ELEMENT primary (#PCDATA)><!ELEMENT secondary (#PCDATA)>', '<primary>drum</primary><secondary>oiling</secondary>'],
    ['<!ELEMENT indexterm (#PCDATA | indexterm)*>', 'drum<indexterm>oiling</indexterm>'],
    ['<!ELEMENT indexterm (term, indexterm?)>', '<term>drum</term><indexterm><term>oiling</term></indexterm>'],
    ['<!ELEMENT indexterm (#PCDATA)>', 'drum, oiling'],
  ])('has its levels as %s wants them', async (more, xml) => {
    expect((await taught(manual({ inlines: '| indexterm', more }), PLAIN)(INDEXED)).flat).toContain(`Oil the drum.<indexterm>${xml}</indexterm></para>`);
  });

  it('is listed as dropped where the schema has none, or its paragraph is dropped', async () => {
    const convert = taught(manual(), PLAIN);
    const entry = expect.objectContaining({ text: 'drum: oiling', reason: 'index entry' });
    expect((await convert(INDEXED)).dropped).toEqual([entry]);
    expect((await convert(INDEXED, { pins: { leaves: new Map([[1, { drop: true }]]) } })).dropped).toContainEqual(entry);
  });
});
