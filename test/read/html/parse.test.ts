import fc from 'fast-check';
import { parse, type DefaultTreeAdapterTypes } from 'parse5';
import { describe, expect, it } from 'vitest';
import { BOLD } from '../../../server/src/document/source';
import { omissions, read, runsOf, sketch, sketchOf } from '../sketch';

describe('tag soup', () => {
  it.each([
    ['closes paragraphs and items', '<P>One<P>Two<UL><LI>a<LI>b</UL>', 'p(One) p(Two) ul(li(a) li(b))'],
    ['closes terms', '<dl><dt>Term<dd>Meaning<dt>Other</dl>', 'dl(dt(Term) dd(Meaning) dt(Other))'],
    ['makes a leaf of each line', '<p>One<br>Two<br><br>Three</p>', 'p(One|Two|Three)'],
    ['keeps text between blocks', '<div>Before<p>In</p>After</div>', 'div(Before p(In) After)'],
    ['adds no space between spans', '<p><span>pum</span><b>p</b><i> house </i> <u>two</u>', 'p(pump house two)'],
    ['keeps text after the end of the page', '<p>In</p></body></html><p>After', 'p(In) p(After)'],
    ['moves stray text before its table', '<table border=1>Stray<tr><td>a<td>b</table>', 'Stray table(tbody(tr(td(a) td(b))))'],
    ['shows no scripts or styles', '<script>if (a<b) x("<p>")</script><style>p{}</style><!-- <p>no --><p>Yes', 'p(Yes)'],
    ['keeps signs that look like markup', '<p>a < b &amp; ]]> &lt;p&gt; R&D', 'p(a < b & ]]> <p> R&D)'],
    ['turns what XML forbids into spaces', '<p>a\x01b&#11;c\ufffcd', 'p(a b c d)'],
    ['reads what a frameset offers instead', '<frameset><frame src=a.html><noframes><p>Plain <b>page</b></p></noframes></frameset>', 'p(Plain page)'],
    ['keeps preformatted text as it is', '<pre>\r\n  a  b\r\n\r\n\tc<br>d</pre>', 'pre(  a  b\n\n\tc\nd)'],
    ['drops spacing', '<p>&nbsp;</p><p>&nbsp; a&nbsp;b&nbsp;</p>', 'p(a\u00a0b)'],
  ])('%s', async (_, page, expected) => {
    expect(await sketch(page)).toBe(expected);
  });

  it('carries formatting on past its block, and ends it where it is misnested', async () => {
    const page = await read('<p><b>one<p>two</b> three<b><p>four</b> five');
    const bold = runsOf(page, ({ style }) => style.flags & BOLD).filter(([, flag]) => flag);
    expect(bold.map(([text]) => text)).toEqual(['one', 'two', 'four']);
  });

  it('has the words that a conforming parser finds, in their order', async () => {
    const tags = ['p', 'div', 'b', 'i', 'a', 'span', 'ul', 'li', 'h2', 'pre', 'dl', 'dd', 'font', 'br', 'table', 'tr', 'td', 'th'];
    const token = fc.constantFrom(...tags.flatMap((tag) => [`<${tag}>`, `</${tag}>`, '']));
    const textIn = (node: DefaultTreeAdapterTypes.Node): string => ('value' in node ? node.value : 'childNodes' in node ? node.childNodes.map(textIn).join('') : '');
    const property = fc.asyncProperty(fc.array(token, { maxLength: 40, size: 'max' }), async (tokens) => {
      const page = `<!DOCTYPE html> start ${tokens.map((tag, index) => tag || ` w${index} `).join('')}`;
      const { leaves } = await read(page);
      expect(leaves.flatMap(({ text }) => text.match(/\w+/g) ?? [])).toEqual(textIn(parse(page)).match(/\w+/g));
    });
    await fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('XHTML', () => {
  const xhtml = (body: string, subset = '') =>
    `<?xml version="1.0"?><!DOCTYPE html ${subset}><html xmlns="http://www.w3.org/1999/xhtml"><head><title/><script src="a.js"/></head><body>${body}</body></html>`;

  it.each(['page.xhtml', 'page.html', 'page.xml'])('reads empty elements, named entities and CDATA in %s', async (name) => {
    const page = await read(xhtml('<p><a id="top"/>caf&eacute;&mdash;<![CDATA[a<b]]></p><p/><p>Next</p>'), name);
    expect(sketchOf(page)).toBe('p(café—a<b) p(Next)');
    expect(page.leaves[0].anchors).toEqual([{ name: 'top', offset: 0 }]);
  });

  it('expands the entities that the page declares', async () => {
    const subset = '[<!ENTITY name "Aqua 2"><!ENTITY product "<b>&name;</b> pump">]';
    expect(await sketch(xhtml('<p>The &product; is <img src="&name;.png"/></p>', subset))).toBe('p(The Aqua 2 pump is [Aqua 2.png])');
  });

  it('reads MathML as an equation', async () => {
    expect(await sketch(xhtml('<p>So <math><msup><mi>x</mi> <mn>2</mn></msup></math>.</p>'))).toBe('p(So [x^2].)');
  });
});

describe('the same page, saved in another way', () => {
  const page = '<html>\n<body>\n<h1>Caf&eacute;</h1>\n<p class="lead">One\n<b>two</b></p>\n<pre>\na\n b</pre>\n<ol start="3">\n<li>Item</li>\n</ol>\n</body>\n</html>';
  const looks = async (content: string) => {
    const document = await read(content);
    return [sketchOf(document), runsOf(document, ({ style }) => style), document.leaves.map(({ box }) => box.name), omissions(document)];
  };

  it.each([
    ['CRLF', page.replaceAll('\n', '\r\n')],
    ['CR', page.replaceAll('\n', '\r')],
    ['capitals', page.replace(/<\/?\w+|\w+=/g, (name) => name.toUpperCase())],
    ['no quotation marks', page.replaceAll('"', '')],
    ['numeric references', page.replace('&eacute;', '&#xE9;').replace('lead', '&#108;ead')],
    ['no optional tags', page.replace(/<\/?(html|body)>|<\/(p|li)>/g, '')],
  ])('gives the same with %s', async (_, variant) => {
    expect(await looks(variant)).toEqual(await looks(page));
  });
});
