import { describe, expect, it } from 'vitest';
import { ITALIC } from '../../../server/src/document/source';
import { omissions, read, refusal, runsOf, sketch, sketchOf } from '../sketch';

describe('XML as a source', () => {
  it.each([
    ['keeps the names of unknown elements', '<memo><to>Ann</to><from>Bo</from></memo>', 'memo(to(Ann) from(Bo))'],
    ['takes what stands amid text for a phrase', '<d><line>The <part>seal</part></line><line><part>Cap</part></line></d>', 'd(line(The seal) line(Cap))'],
    ['keeps fields in a phrase apart', '<d>By <name><first>Ann</first><last>Ray</last></name>.</d>', 'd(By Ann Ray.)'],
    ['finds blocks amid text', '<para>Take <itemizedlist><listitem><para>oil</para></listitem></itemizedlist> along</para>', 'p(Take ul(li(p(oil))) along)'],
    ['ranks titles by their depth', '<a><title>A</title><s><title>B <b>b</b></title><fig><title>F</title></fig></s><s><title><i>C</i></title></s></a>', 'a(h1(A) s(h2(B b) figure(title(F))) s(h2(C)))'],
    ['keeps listings as they are', '<d><screen>a\n  <b>b</b></screen></d>', 'd(pre(a\n  b))'],
    ['reads line breaks', '<p>One<lb/>Two</p>', 'p(One|Two)'],
    ['moves footnotes behind their leaf', '<d><p>a<fn>Note</fn> b</p><p>c</p></d>', 'd(p(a^ b note(p(Note))) p(c))'],
    ['reads images and equations', '<p><graphic fileref="a.png"/> <m:math xmlns:m="m"><m:mi>x</m:mi></m:math></p>', 'p([a.png] [x])'],
    ['takes the rows of a database for no table', '<rows><row><part>Seal</part></row></rows>', 'rows(row(part(Seal)))'],
    [
      'reads a CALS table with its spans',
      `<tgroup><colspec colname="a"/><colspec colname="b"/><thead><row><entry namest="a" nameend="b">H</entry></row></thead>
       <tbody><row><entry morerows="1">x</entry><entry/></row><row><entry>y</entry></row></tbody></tgroup>`,
      'table(thead(tr(th1x2(H))) tbody(tr(td2x1(x) td()) tr(td(y))))',
    ],
    ['knows the standard entities without the DTD', '<!DOCTYPE d SYSTEM "https://example.org/d.dtd" [<!ENTITY n "Aqua">]><d>&n;&mdash;&eacute;</d>', 'd(Aqua—é)'],
  ])('%s', async (_, xml, expected) => {
    expect(await sketch(xml, 'source.xml')).toBe(expected);
  });

  it('gives phrases their names, links and anchors', async () => {
    const source = await read('<p id="top">A <emphasis>b</emphasis><link linkend="top">c</link><indexterm><primary>x</primary><secondary>y</secondary></indexterm></p>', 'a.xml');
    expect(runsOf(source, ({ style, link }) => [style.name, style.flags, link])).toEqual([['A ', ['', 0, undefined]], ['b', ['emphasis', ITALIC, undefined]], ['c', ['link', 0, '#top']]]);
    expect(source.leaves[0]).toMatchObject({ anchors: [{ name: 'top', offset: 0 }], indexTerms: [{ offset: 4, levels: ['x', 'y'] }] });
  });

  it("reads the entities of the document's DTD", async () => {
    const files = { 'd.dtd': '<!ELEMENT d ANY><!ENTITY legal SYSTEM "legal.ent">', 'legal.ent': '<p>No warranty.</p>' };
    expect(await sketch('<!DOCTYPE d SYSTEM "d.dtd"><d>&legal;</d>', 'a.xml', { files })).toBe('d(p(No warranty.))');
  });

  it('fails on an entity that the resolver refuses', async () => {
    const { message } = await refusal('<!DOCTYPE d [<!ENTITY secret SYSTEM "../../secret.txt">]><d>&secret;</d>', 'a.xml');
    expect(message).toContain('secret.txt');
  });

  it('reports an inclusion', async () => {
    const source = await read('<d xmlns:xi="http://www.w3.org/2001/XInclude"><p>a</p><xi:include href="b.xml"/></d>', 'a.xml');
    expect([sketchOf(source), omissions(source)]).toEqual(['d(p(a))', ['inclusion of another file: b.xml']]);
  });

  it('gives the place where a file is not well-formed', async () => {
    expect(await refusal('<d>\n<p>a</d>', 'a.xml')).toMatchObject({ code: 'not-well-formed', place: { line: 2, column: 5 } });
  });
});
