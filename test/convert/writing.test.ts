import { describe, expect, it } from 'vitest';
import { schemaOf } from '../schema/verdicts';
import { dtd, manual, manualPairs, pairs, pinned, SECTIONS, taught } from './teach';

describe('white space', () => {
  const schema = manual({ blocks: '| code', inlines: '| br', more: '<!ELEMENT code (%text;)*><!ELEMENT br EMPTY>' });
  const convert = taught(schema, [...SECTIONS, ...manualPairs('<pre>@1\n  <i>@2</i> --now</pre>', '<code>@1\n  <term>@2</term> --now</code>')]);

  it('stays as it is in code, also around inline elements', async () => {
    const { xml } = await convert('<h1>Winch</h1><p>Type this.</p><pre>  wind\t--up\n\n    <i>drum name</i>   --now</pre>');
    expect(xml).toContain('<code>  wind\t--up\n\n    <term>drum name</term>   --now</code>');
  });

  it('goes outside inline elements, and none is added inside a word', async () => {
    const { flat } = await convert('<h1>Winch</h1><p>See the<i> drum brake </i>too.</p><p>Mind the un<i>locked lever</i>s here.</p>', pinned({ 2: { spans: [{ start: 11, end: 23, is: ['term'] }] } }));
    expect(flat).toContain('<para>See the <term>drum brake</term> too.</para><para>Mind the un<term>locked lever</term>s here.</para>');
  });

  it('keeps no-break spaces, and markup in the text stays text', async () => {
    expect((await convert('<h1>Winch</h1><p>Lift 2&nbsp;t if a &lt; b &amp;&amp; c]]&gt;d.</p>')).flat).toContain('Lift 2\u00a0t if a &lt; b &amp;&amp; c]]&gt;d.');
  });

  it('becomes the empty element that the examples have for a line break', async () => {
    const broken = taught(schema, manualPairs('<p>@1<br>@2</p>', '<para>@1<br/>@2</para>'));
    expect((await broken('<h1>Winch</h1><p>Read this.</p><p>Dock Road<br>North Quay</p>')).xml).toContain('<para>Dock Road<br/>\nNorth Quay</para>');
  });

  it('parts text from the blocks beside it, which are laid out on lines', async () => {
    const lists = dtd('<!ELEMENT doc (ul)><!ELEMENT ul (li+)><!ELEMENT li (#PCDATA | ul)*>');
    const nested = taught(lists, pairs('<ul><li>$1<ul><li>$2<li>$3</ul>$4<li>$5</ul>', '<doc><ul><li>$1<ul><li>$2</li><li>$3</li></ul>$4</li><li>$5</li></ul></doc>'));
    expect((await nested('<ul><li>Oil<ul><li>the drum<li>the hook</ul>daily<li>Rest</ul>')).xml).toContain(`
    <li>Oil
      <ul>
        <li>the drum</li>
        <li>the hook</li>
      </ul> daily</li>
    <li>Rest</li>`);
  });
});

describe('attributes', () => {
  it('are copied from the source, or chosen by what it shows', async () => {
    const schema = manual({ more: '<!ATTLIST list kind (bullets | numbers) #REQUIRED first CDATA #IMPLIED>' });
    const item = '<item><para>$1</para></item>';
    const convert = taught(schema, [
      ...manualPairs('<ul><li>$1</ul>', `<list kind="bullets">${item}</list>`),
      ...[3, 7].flatMap((first) => manualPairs(`<ol start="${first}"><li>$1</ol>`, `<list kind="numbers" first="${first}">${item}</list>`, 2)),
    ]);
    const { flat } = await convert('<h1>Winch</h1><p>Read this.</p><ol start="12"><li>Oil it.</ol><p>Then:</p><ul><li>Rest.</ul>');
    expect(flat.match(/<list.*?>/g)).toEqual(['<list kind="numbers" first="12">', '<list kind="bullets">']);
  });

  it('name the schema as the caller says', async () => {
    const schemaReference = (_schema, root) => ({ prolog: `<!DOCTYPE ${root} SYSTEM "house.dtd">` });
    expect((await taught(manual(), SECTIONS)('<h1>Winch</h1>', { schemaReference })).xml).toMatch(/^<\?xml.*\n<!DOCTYPE manual SYSTEM "house.dtd">\n<manual>/);
  });
});

const XSD = {
  'house.xsd': `<schema xmlns="http://www.w3.org/2001/XMLSchema" xmlns:xlink="http://www.w3.org/1999/xlink" targetNamespace="urn:house" elementFormDefault="qualified">
    <import namespace="http://www.w3.org/1999/xlink" schemaLocation="xlink.xsd"/>
    <element name="doc"><complexType><sequence>
      <element name="title" type="string"/><element name="count" type="nonNegativeInteger"/>
      <element name="p" maxOccurs="unbounded"><complexType mixed="true">
        <sequence><element name="link" minOccurs="0" maxOccurs="unbounded"><complexType mixed="true"><attribute ref="xlink:href"/></complexType></element></sequence>
        <attribute name="level" type="positiveInteger"/>
      </complexType></element>
    </sequence></complexType></element></schema>`,
  'xlink.xsd': '<schema xmlns="http://www.w3.org/2001/XMLSchema" targetNamespace="http://www.w3.org/1999/xlink"><attribute name="href" type="anyURI"/></schema>',
};
const RELAX_NG = {
  'house.rnc': `default namespace = "urn:house" namespace xlink = "http://www.w3.org/1999/xlink"
    start = element doc { element title { text }, element count { xsd:nonNegativeInteger }, p+ }
    p = element p { attribute level { xsd:positiveInteger }?, (text | element link { attribute xlink:href { xsd:anyURI }, text })* }`,
};

describe.each([['an XSD', XSD], ['RELAX NG', RELAX_NG]])('with %s', (_language, files) => {
  const examples = [1, 2, 3].flatMap((number) =>
    pairs(`<h1>@1</h1><div>${number}</div><p data-level="${number}">$2</p>`, `<doc xmlns="urn:house"><title>@1</title><count>${number}</count><p level="${number}">$2</p></doc>`, 2),
  );
  const convert = taught(schemaOf(files), examples);

  it('a result declares the namespaces that it uses', async () => {
    const { flat, root } = await convert('<h1>Winch</h1><div>4</div><p>See <a href="https://example.org/a%zz#b#c">the shop</a>.</p>');
    expect(root.attributes).toEqual({ xmlns: 'urn:house', 'xmlns:xlink': 'http://www.w3.org/1999/xlink' });
    expect(flat).toContain('<link xlink:href="https://example.org/a%25zz#b%23c">');
  });

  it('an address is escaped where a URI must be', async () => {
    const { flat } = await convert('<h1>Winch</h1><div>4</div><p>See <a href="http://[::1]/a b|[c]">the shop</a>.</p>');
    expect(flat).toContain('<link xlink:href="http://[::1]/a%20b%7C%5Bc%5D">');
  });

  it('values are written only where they fit their types', async () => {
    expect((await convert('<h1>Winch</h1><div>4</div><p data-level="9">Oil it.</p>')).flat).toContain('<count>4</count><p level="9">');
    const { flat, problems } = await convert('<h1>Winch</h1><div>many</div><p data-level="high">Oil it.</p>');
    expect(flat).not.toMatch(/level="high"|<count>many/);
    expect(problems).toMatchObject([{ code: 'missing-content', message: expect.stringContaining('It is "0" for now.') }]);
  });
});
