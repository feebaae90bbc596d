import { describe, expect, it } from 'vitest';
import { manual, pinned, SECTIONS, sourceOf, taught } from './teach';

const schema = manual({ blocks: '| remark', inlines: '| key', more: '<!ELEMENT remark (#PCDATA)><!ELEMENT key (#PCDATA | term)*>' });
const convert = taught(schema, SECTIONS);
const PAGE = '<h1>Winch</h1><p>Read this first.</p><h2>Cable</h2><p>Look at the <i>drum brake</i> daily.</p><p>Oil it. Then wind it.</p>';
const withPin = (leaf, pins) => convert(PAGE, pinned({ [leaf]: pins }));
const inSection = (name, opens = 1) => ({ path: ['manual', 'section', name], opens });

describe('a pin on a block', () => {
  it('puts the leaf into an element that no example shows', async () => {
    const { flat, leaves } = await withPin(4, { blocks: [{ offset: 0, is: inSection('remark') }] });
    expect(flat).toContain('<remark>Oil it. Then wind it.</remark></section>');
    expect(leaves[4].blocks[0].evidence.pinned).toBe(true);
  });

  it('begins a new section, or joins the block before', async () => {
    expect((await withPin(4, { blocks: [{ offset: 0, is: inSection('title', 2) }] })).flat).toContain('</section><section><title>Oil it.');
    expect((await withPin(4, { blocks: [{ offset: 0, is: inSection('para', 0) }] })).flat).toContain('daily. Oil it.');
  });

  it('splits the leaf', async () => {
    expect((await withPin(4, { blocks: [{ offset: 8, is: inSection('remark') }] })).flat).toContain('<para>Oil it.</para><remark>Then wind it.</remark>');
  });

  it('may name only the end of the path', async () => {
    const { flat } = await withPin(4, { blocks: [{ offset: 0, endsWith: ['item', 'para'] }] });
    expect(flat).toContain('<list><item><para>Oil it. Then wind it.</para></item></list>');
  });

  it('brings up the next best reading when it rejects one', async () => {
    const [{ path, opens }] = (await withPin(4, { blocks: [{ offset: 0, isNot: [inSection('para')] }] })).leaves[4].blocks;
    expect({ path, opens }).not.toEqual(inSection('para'));
  });

  it('is reported where the schema does not allow it', async () => {
    const { flat, codes } = await withPin(4, { blocks: [{ offset: 0, is: inSection('manual') }] });
    expect(codes).toEqual(['decision-not-allowed']);
    expect(flat).toContain('<para>Oil it. Then wind it.</para>');
  });

  it('drops a leaf, or keeps one that would be dropped', async () => {
    expect((await withPin(1, { drop: true })).dropped).toMatchObject([{ text: 'Read this first.', reason: 'your decision' }]);
    const page = `<nav><a href="index.html">Home</a></nav>${PAGE}`;
    expect((await convert(page)).flat).not.toContain('Home');
    expect((await convert(page, pinned({ 0: { drop: false } }))).flat).toContain('Home');
  });

  it('names the root', async () => {
    expect((await convert(PAGE, pinned({}, 'section'))).flat).toMatch(/^<section><title>Winch/);
  });
});

describe('a pin on words', () => {
  it('tags whole words, also one element inside another', async () => {
    const spans = [{ start: 9, end: 20, is: ['key'] }, { start: 13, end: 17, is: ['key', 'term'] }];
    expect((await withPin(4, { spans })).flat).toContain('Oil it. <key>Then <term>wind</term> it</key>.');
  });

  it('makes them plain, or rejects their element', async () => {
    expect((await withPin(3, { spans: [{ start: 12, end: 22, is: [] }] })).flat).toContain('Look at the drum brake daily.');
    expect((await withPin(3, { spans: [{ start: 12, end: 22, isNot: [['term']] }] })).flat).not.toContain('<term>');
  });

  it.each([
    [8, 12, 'Oil it. wind it.'],
    [17, 20, 'Oil it. Then wind.'],
    [0, 7, 'Then wind it.'],
    [6, 7, 'Oil it Then wind it.'],
  ])('drops those from %i to %i, and leaves the right spaces', async (start, end, text) => {
    const { flat, dropped } = await withPin(4, { spans: [{ start, end, is: 'drop' }] });
    expect(flat).toContain(`<para>${text}</para>`);
    expect(dropped).toMatchObject([{ reason: 'your decision' }]);
  });
});

describe('a conversion', () => {
  it('offers the places that the schema allows for a leaf, its own first, and each can be pinned', async () => {
    const placements = (await convert(PAGE)).placements(4);
    expect(placements[0]).toMatchObject(inSection('para'));
    expect(placements).toEqual(expect.arrayContaining([inSection('remark'), inSection('para', 0), inSection('title', 2)].map((one) => expect.objectContaining(one))));
    expect(placements.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1);
    for (const { path, opens } of placements) {
      expect((await withPin(4, { blocks: [{ offset: 0, is: { path, opens } }] })).leaves[4].blocks[0]).toMatchObject({ path, opens });
    }
  });

  it('offers the inline elements that the schema allows, its own first', async () => {
    const paths = (await convert(PAGE)).inlineChoices(3, 12).map(({ path }) => path.join('/'));
    expect(paths[0]).toBe('term');
    expect(paths.toSorted()).toEqual(['', 'key', 'term']);
  });

  it('explains a block, a span and a dropped leaf in plain words', async () => {
    const conversion = await convert(PAGE);
    expect(conversion.explain(2).join(' ')).toContain('heading of level 2');
    expect(conversion.explain(3, 12).join(' ')).toContain('italic');
    expect((await convert(`<nav><a href="index.html">Home</a></nav>${PAGE}`)).explain(0)).toEqual(["It is part of the page's furniture: navigation."]);
  });

  it("does not give the model's reasons for what the user decided", async () => {
    expect((await withPin(1, { drop: true })).explain(1)).toEqual(['It was decided so.']);
    expect((await withPin(4, { blocks: [{ offset: 0, is: inSection('remark') }] })).explain(4)).toEqual(['It was decided so.']);
  });
});

describe('a pin for an empty element', () => {
  const linking = manual({ inlines: '| xref', more: '<!ELEMENT xref EMPTY><!ATTLIST xref linkend IDREF #REQUIRED>' });
  const page = '<h1>Winch</h1><p>See <a href="#cable">Section 1</a> and <a href="#drum">Section 2</a>.</p><h2 id="cable">Cable</h2><p>Oil it.</p><h2 id="drum">Drum</h2><p>Turn it.</p>';
  const first = pinned({ 1: { spans: [{ start: 4, end: 13, is: ['xref'] }] } });

  it('is offered for a link, and stands for its words, though no example has one', async () => {
    const { flat, dropped, inlineChoices, codes } = await taught(linking, SECTIONS)(page, first);
    expect(inlineChoices(1, 18).map(({ path }) => path)).toContainEqual(['xref']);
    expect(flat).toContain('<para>See <xref linkend="cable"/> and ');
    expect(dropped).toMatchObject([{ text: 'Section 1', reason: 'replaced by <xref>' }]);
    expect(codes).not.toContain('decision-not-allowed');
  });

  it('may be one that could hold the words, and then teaches that too', async () => {
    const web = manual({ inlines: '| ulink', more: '<!ELEMENT ulink (#PCDATA)><!ATTLIST ulink url CDATA #REQUIRED>' });
    const shown = (name) => `<a href="https://example.org/${name}">https://example.org/${name}</a>`;
    const links = `<h1>Winch</h1><p>See ${shown('a')} now.</p><p>Or ${shown('b')} later.</p>`;
    const pins = pinned({ 1: { spans: [{ start: 4, end: 25, is: ['ulink(empty)'] }] } });
    const { flat, leaves, inlineChoices } = await taught(web, SECTIONS)(links, pins);
    expect(inlineChoices(2, 3).map(({ path }) => path)).toEqual(expect.arrayContaining([['ulink'], ['ulink(empty)']]));
    expect(flat).toContain('<para>See <ulink url="https://example.org/a"/> now.</para>');
    expect(leaves[1].spans).toMatchObject([{ start: 4, end: 25, path: ['ulink(empty)'] }]);

    const convertTaught = taught(web, SECTIONS, { reviewed: [{ source: await sourceOf(links), ...pins }] });
    expect((await convertTaught(links)).flat).toContain('<para>Or <ulink url="https://example.org/b"/> later.</para>');
    const rejected = await convertTaught(links, pinned({ 2: { spans: [{ start: 3, end: 24, isNot: [['ulink(empty)']] }] } }));
    expect(rejected.flat).toContain('>https://example.org/b<');
    const twice = await convertTaught(links, pinned({ 2: { spans: [{ start: 3, end: 24, isNot: [['ulink(empty)'], ['ulink']] }] } }));
    expect(twice.flat).not.toContain('url="https://example.org/b"');
    expect(twice.codes).not.toContain('decision-not-allowed');
  });

  it('teaches the next link', async () => {
    const reviewed = [{ source: await sourceOf(page), ...first }];
    expect((await taught(linking, SECTIONS, { reviewed })(page)).flat).toContain('<para>See <xref linkend="cable"/> and <xref linkend="drum"/>.</para>');
  });
});
