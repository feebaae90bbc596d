import { describe, expect, it } from 'vitest';
import { dtd, manual, manualPairs, pairs, pinned, PLAIN, SECTIONS, taught } from './teach';

const schema = manual({
  inlines: '| link | ulink',
  more: `<!ELEMENT link (#PCDATA | term)*><!ATTLIST link linkend IDREF #REQUIRED>
    <!ELEMENT ulink (#PCDATA | term)*><!ATTLIST ulink url CDATA #REQUIRED>`,
});
const WEB_LINKS = manualPairs('<p>Order the <a href="https://example.org/parts">@1</a> early.</p>', '<para>Order the <ulink url="https://example.org/parts">@1</ulink> early.</para>');
const page = (text, rest = '<h2 id="hook">Hook</h2><p>Never weld it.</p>') => `<h1>Winch</h1><p>${text}</p>${rest}`;

describe('a link that no example shows', () => {
  const convert = taught(schema, SECTIONS);

  it('keeps its address, in the element that the schema has for its kind', async () => {
    const { flat, codes } = await convert(page('<a href="#hook">The hook</a> is in <a href="https://example.org/?a=1&amp;b=2">the shop</a>.'));
    expect(flat).toContain('<para><link linkend="hook">The hook</link> is in <ulink url="https://example.org/?a=1&amp;b=2">the shop</ulink>.</para><section id="hook">');
    expect(codes).toEqual([]);
  });

  it('is one element, however many words and signs it has', async () => {
    const { flat } = await convert(page('It lifts. <a href="guide.html">The Owner\'s Guide (part 2): Winches, Hooks</a>'));
    expect(flat.match(/<ulink/g)).toHaveLength(1);
  });

  it('is a span of its leaf, which the user can make plain', async () => {
    const linked = page('See <a href="#hook">the hook</a>.');
    expect((await convert(linked)).leaves[1].spans).toMatchObject([{ path: ['link'], start: 4, end: 12 }]);
    expect((await convert(linked, pinned({ 1: { spans: [{ start: 4, end: 12, is: [] }] } }))).flat).toContain('<para>See the hook.</para>');
  });

  it('is reported where the schema has no element for it', async () => {
    const { problems } = await taught(manual(), SECTIONS)(page('See <a href="https://example.org/shop">the shop</a>.'));
    expect(problems).toMatchObject([{ code: 'link-not-kept', message: expect.stringContaining('https://example.org/shop') }]);
  });
});

describe('a link', () => {
  const convert = taught(schema, [...SECTIONS, ...WEB_LINKS]);

  it('within the document becomes a reference, though the examples have only links to the web', async () => {
    expect((await convert(page('Order the <a href="#hook">steel hook</a> early.'))).flat).toContain('<link linkend="hook">steel hook</link>');
  });

  it('without a target stays as text and is reported', async () => {
    const { flat, root, problems } = await convert(page('Order the <a href="#gone" id="here">steel hook</a> early.'));
    expect(flat).toContain('<para>Order the steel hook early.</para>');
    expect(root.children[1]).toMatchObject({ children: ['Order the steel hook early.'] });
    expect(problems).toMatchObject([{ code: 'broken-reference', message: expect.stringContaining('#gone') }]);
  });

  it('to a place where the schema allows no id stays as text and is reported', async () => {
    const { flat, codes } = await convert(page('Order the <a href="#top-text">steel hook</a> early.', '<p id="top-text">Never weld it.</p>'));
    expect(flat).toContain('<para>Order the steel hook early.</para>');
    expect(codes).toEqual(['link-not-kept']);
  });

  it('keeps its target where the user stretches it over more words', async () => {
    const pins = pinned({ 1: { spans: [{ start: 6, end: 14, is: ['link'] }] } });
    expect((await convert(page('Order <a href="#hook">hook</a> two early.'), pins)).flat).toContain('<link linkend="hook">hook two</link>');
  });

  it('takes its address from its text, where the source has no other', async () => {
    const pins = pinned({ 1: { spans: [{ start: 4, end: 19, is: ['ulink'] }] } });
    expect((await convert(page('See www.example.org now.'), pins)).flat).toContain('<ulink url="http://www.example.org">');
  });

  it('to another source leads where the migration says', async () => {
    const { flat } = await convert(page('Order the <a href="drum.html#cable">steel cable</a> early.'), { linkAddress: (address) => address.replace('.html', '.xml') });
    expect(flat).toContain('<ulink url="drum.xml#cable">');
  });

  it('stays plain where the examples leave such links plain', async () => {
    const unlinked = manualPairs('<p>Order the <a href="https://example.org/parts">@1</a> early.</p>', '<para>Order the @1 early.</para>');
    const { flat, codes } = await taught(schema, unlinked)(page('Order the <a href="https://example.org/shop">steel hook</a> early.', ''));
    expect(flat).toContain('<para>Order the steel hook early.</para>');
    expect(codes).toEqual([]);
  });

  it('whose text was generated becomes an empty element, and the text is listed', async () => {
    const withRefs = manual({ inlines: '| xref', more: '<!ELEMENT xref EMPTY><!ATTLIST xref linkend IDREF #REQUIRED>' });
    const examples = pairs(
      '<h1>@1</h1><p>$2 See <a href="#part">Section 1</a> below.</p><h2 id="part">@3</h2><p>$4</p>',
      '<manual><title>@1</title><para>$2 See <xref linkend="part"/> below.</para><section id="part"><title>@3</title><para>$4</para></section></manual>',
    );
    const { flat, dropped } = await taught(withRefs, examples)(page('It lifts. See <a href="#hook">Section 4</a> below.'));
    expect(flat).toContain('See <xref linkend="hook"/> below.');
    expect(dropped).toMatchObject([{ text: 'Section 4', reason: 'replaced by <xref>' }]);
  });
});

describe('ids', () => {
  const convert = taught(schema, SECTIONS);
  const idsOf = async (...anchors) => {
    const { flat } = await convert(page(anchors.map((anchor) => `<a href="#${anchor}">See</a>.`).join(' '), anchors.map((anchor) => `<h2 id="${anchor}">Part</h2><p>Text.</p>`).join('')));
    const values = (name) => [...flat.matchAll(new RegExp(` ${name}="(.*?)"`, 'g'))].map((match) => match[1]);
    expect(values('linkend')).toEqual(values('id'));
    return values('id');
  };

  it('are legal and unique, and every reference finds its own', async () => {
    expect(await idsOf('1st', 'a b', 'a,b', '???', 'ns:name')).toEqual(['id-1st', 'a-b', 'a-b-2', 'id', 'ns-name']);
  });

  it('keep the letters of other languages', async () => {
    expect(await idsOf('Größe', 'введение', '概要', 'x😀y')).toEqual(['Größe', 'введение', '概要', 'x-y']);
  });

  it('go to the first of two equal anchors', async () => {
    const { flat } = await convert(page('Read on.', '<h2 id="part">One</h2><h2 id="part">Two</h2>'));
    expect(flat).toContain('<section id="part"><title>One</title></section><section><title>Two');
  });

  it("are made from Word's own bookmarks only where something links to them", async () => {
    const { flat } = await convert(page('See <a href="#_Ref2">two</a>.', '<h2><a name="_Toc1"></a>One</h2><h2><a name="_Ref2"></a>Two</h2>'));
    expect(flat).toContain('<section><title>One</title></section><section id="_Ref2">');
  });
});

describe('where ids hold only within a topic, as in DITA', () => {
  const topics = dtd(`<!ELEMENT topic (title, p*, topic*)><!ATTLIST topic id ID #REQUIRED><!ELEMENT title (#PCDATA)>
    <!ELEMENT p (#PCDATA | xref)*><!ATTLIST p id NMTOKEN #IMPLIED>
    <!ELEMENT xref (#PCDATA)><!ATTLIST xref href CDATA #IMPLIED scope (local | external) #IMPLIED>`);
  const convert = taught(topics, pairs(
    '<h1>@1</h1><p>See <a href="https://example.org">@2</a> now.</p><p>$5</p><h2>@3</h2><p>$4</p>',
    `<topic id="a"><title>@1</title><p>See <xref href="https://example.org" scope="external">@2</xref> now.</p><p>$5</p>
     <topic id="b"><title>@3</title><p>$4</p></topic></topic>`,
  ));
  const PAGE = page('See <a href="#weld">the rule</a> now.', '<h2>Care of the hook</h2><p id="weld">Never weld it.</p>');

  it("a link names the topic and the element, and a topic's id comes from its title", async () => {
    const { flat, fragments } = await convert(PAGE);
    expect(flat).toContain('<topic id="care-of-the-hook"><title>Care of the hook</title><p id="weld">');
    expect(flat).toContain('<xref href="#care-of-the-hook/weld">the rule</xref>');
    expect(fragments.get('weld')).toBe('care-of-the-hook/weld');
  });

  it('only a link that leaves the migration is marked as external', async () => {
    const linkTo = async (address) => (await convert(page(`See <a href="${address}">the drum</a> now.`, ''), { linkAddress: (link) => link.replace('drum.html', 'drum.dita') })).flat;
    expect(await linkTo('https://example.org/drum')).toContain('<xref href="https://example.org/drum" scope="external">');
    expect(await linkTo('old drum.pdf')).toContain('<xref href="old%20drum.pdf" scope="external">');
    expect(await linkTo('drum.html')).toContain('<xref href="drum.dita">');
  });
});

describe('an image', () => {
  it('keeps the link around it', async () => {
    const more = '<!ELEMENT image EMPTY><!ATTLIST image src CDATA #REQUIRED><!ELEMENT ulink (#PCDATA | image)*><!ATTLIST ulink url CDATA #REQUIRED>';
    const examples = manualPairs('<p>Press <img src="a.png"> twice.</p>', '<para>Press <image src="a.png"/> twice.</para>');
    const { flat, codes } = await taught(manual({ inlines: '| image | ulink', more }), examples)(page('Press <a href="https://example.org/big.png"><img src="small.png"></a> now.', ''));
    expect(flat).toContain('<para>Press <ulink url="https://example.org/big.png"><image src="small.png"/></ulink> now.</para>');
    expect(codes).toEqual([]);
  });

  const IMAGE = '<h1>Winch</h1><p>Read this.</p><p><img src="drum.png" alt="The drum &amp; cable" width="320"></p>';
  const mediaobjects = manual({
    blocks: '| mediaobject',
    more: `<!ELEMENT mediaobject (imagedata, textobject?)><!ELEMENT textobject (phrase)><!ELEMENT phrase (#PCDATA)>
      <!ELEMENT imagedata EMPTY><!ATTLIST imagedata fileref CDATA #REQUIRED width CDATA #IMPLIED>`,
  });

  it('keeps its address and its alternative text with no example of one', async () => {
    const { flat } = await taught(mediaobjects, PLAIN)(IMAGE, { imageAddress: ({ address }) => `images/${address}` });
    expect(flat).toContain('<mediaobject><imagedata fileref="images/drum.png"/><textobject><phrase>The drum &amp; cable</phrase></textobject></mediaobject>');
  });

  it.each([
    ['<!ELEMENT image (alt?)><!ELEMENT alt (#PCDATA)><!ATTLIST image href CDATA #IMPLIED>', '<image href="drum.png"><alt>The drum &amp; cable</alt></image>'],
    ['<!ELEMENT image EMPTY><!ATTLIST image src CDATA #REQUIRED alt CDATA #IMPLIED>', '<image src="drum.png" alt="The drum &amp; cable"/>'],
  ])('has its alternative text where %s wants it', async (more, xml) => {
    expect((await taught(manual({ blocks: '| image', more }), PLAIN)(IMAGE)).flat).toContain(xml);
  });

  it('follows examples that copy its width and leave out its alternative text, which is then listed', async () => {
    const examples = manualPairs('<p><img src="a.png" alt="@1" width="90"></p>', '<mediaobject><imagedata fileref="a.png" width="90"/></mediaobject>');
    const { flat, dropped } = await taught(mediaobjects, examples)(IMAGE);
    expect(flat).toContain('<mediaobject><imagedata fileref="drum.png" width="320"/></mediaobject>');
    expect(dropped).toMatchObject([{ text: 'The drum & cable', reason: 'alternative text of an image' }]);
  });
});
