import { describe, expect, it } from 'vitest';
import { omissions, read, runsOf, sketch, sketchOf } from '../sketch';

const marker = (label: string) => `<![if !supportLists]><span style='mso-list:Ignore'>${label}<span style='font:7pt "Times New Roman"'>&nbsp;&nbsp; </span></span><![endif]>`;
const item = (level: number, label: string, text: string, list = 'l0') => `<p class=MsoListParagraph style='mso-list:${list} level${level} lfo1'>${marker(label)}${text}</p>`;
const fieldMark = (kind: string) => `<span style='mso-element:field-${kind}'></span>`;
const field = (code: string, result = '') =>
  `<!--[if supportFields]>${fieldMark('begin')} ${code} ${fieldMark('separator')}<![endif]-->${result}<!--[if supportFields]>${fieldMark('end')}<![endif]-->`;

describe("Word's HTML", () => {
  it('nests the paragraphs of a list, without their markers', async () => {
    const bullet = '<span style="font-family:Symbol">·</span>';
    const page = item(1, bullet, 'Check') + item(2, 'a.', 'Seal') + item(2, 'b.', 'Valve') + item(1, bullet, 'Close');
    expect(await sketch(page)).toBe('ul(li(p(Check) ol:a(li(p(Seal)) li(p(Valve)))) li(p(Close)))');
  });

  it('carries the numbering on after a paragraph', async () => {
    expect(await sketch(`${item(1, '1.', 'Open')}<p>Wait.</p>${item(1, '2.', 'Close')}`)).toBe('ol(li(p(Open))) p(Wait.) ol:2(li(p(Close)))');
  });

  it('joins a real list that Word broke off for an inner level', async () => {
    const inner = `<p style='margin-left:1in;mso-list:l0 level2 lfo1'>${marker('o')}Inner</p>`;
    expect(await sketch(`<ol><li>One</li></ol>${inner}<ol start=2><li>Two</li></ol>`)).toBe('ol(li(One ul(li(p(Inner)))) li(Two))');
  });

  it('keeps numbered headings as headings', async () => {
    const page = await read(`<h2 style='mso-list:l0 level1 lfo1'>${marker('1.')}Scope</h2><p style='mso-outline-level:3'>Limits</p><p>Text.`);
    expect(sketchOf(page)).toBe('h2(Scope) h3(Limits) p(Text.)');
    expect(page.leaves[0].marker).toBe('1.');
  });

  it('reads its runs of spaces as one space, except in code', async () => {
    const spaces = `<span style='mso-spacerun:yes'>&nbsp; </span>`;
    const page = `<p>Stop.${spaces}Go on to the next step.</p><p style='font-family:Courier'>a<span style='mso-tab-count:1'>&nbsp;&nbsp; </span>b</p>`;
    expect(await sketch(page)).toBe('p(Stop. Go on to the next step.) pre(a   b)');
  });

  it('loses no text to a condition that is never closed', async () => {
    expect(await sketch('<p><![if !supportLists]>This fence has lost its end.</p><p><![if !supportAnnotations]></p><p>Next')).toBe('p(This fence has lost its end.) p(Next)');
  });

  it('reads a picture and its fallback once', async () => {
    const vml = '<!--[if gte vml 1]><v:shape id="s1"><v:imagedata src="a.png"/></v:shape><![endif]-->';
    expect(await sketch(`<!--[if gte mso 9]><xml><o:Author>Ann</o:Author></xml><![endif]--><p>${vml}<![if !vml]><img src="a.jpg" v:shapes="s1"><![endif]>`)).toBe('p([a.jpg])');
  });

  it('puts a text box after its paragraph, once', async () => {
    const box = '<v:textbox><![if !mso]><table><tr><td><![endif]><div><p>Boxed</p></div><![if !mso]></td></tr></table><![endif]></v:textbox>';
    const page = `<p>Before <!--[if gte vml 1]><v:shape id="s1">${box}</v:shape><![endif]--><![if !vml]><img src="box.gif" v:shapes="s1"><![endif]>after</p>`;
    expect(await sketch(page)).toBe('p(Before after) textbox(div(p(Boxed)))');
  });

  it('reads an equation and not its picture', async () => {
    const equation = '<!--[if gte msEquation 12]><m:oMath><m:f><m:num><m:r>a</m:r></m:num><m:den><m:r>b</m:r></m:den></m:f></m:oMath><![endif]-->';
    expect(await sketch(`<p>${equation}<![if !msEquation]><span><![if !vml]><img src="e.png"><![endif]></span><![endif]> holds`)).toBe('p([a/b] holds)');
  });

  it('accepts tracked changes, and reports deletions and comments', async () => {
    const anchor = '<span class=MsoCommentReference><![if !supportAnnotations]><a class=msocomanchor href="#_msocom_1">[AB1]</a><![endif]></span>';
    const comment = `<div style='mso-element:comment-list'><div style='mso-element:comment'><p>Is it?</p></div></div>`;
    const page = await read(`<p>It is <span class=msoDel><del>cold</del></span><span class=msoIns><ins>hot</ins></span>${anchor}.</p>${comment}`);
    expect(sketchOf(page)).toBe('p(It is hot.)');
    expect(omissions(page)).toEqual(['tracked deletion: cold', 'comment: Is it?']);
  });

  it('joins paragraphs whose mark was deleted', async () => {
    expect(await sketch('<p>One <del><o:p></o:p></del></p>\n<p>sentence.</p><p>Next</p>')).toBe('p(One sentence.) p(Next)');
  });

  it('keeps the results of fields, with cross-references and index entries', async () => {
    const page = await read(`<p>See ${field('REF _Ref1 \\h', 'Table 1')}${field('XE &quot;pump:seal&quot;')}, no. ${field('SEQ Table', '2')}</p>`);
    expect(runsOf(page, ({ link }) => link)).toEqual([['See ', undefined], ['Table 1', '#_Ref1'], [', no. 2', undefined]]);
    expect(page.leaves[0].indexTerms).toEqual([{ offset: 11, levels: ['pump', 'seal'] }]);
  });

  it('moves a footnote to its mark, with its links', async () => {
    const mark = (to: string, name: string) => `<a href="#${to}" name="${name}"><span class=MsoFootnoteReference><![if !supportFootnotes]>[1]<![endif]></span></a>`;
    const note = `<div><hr><div id=ftn1><p class=MsoFootnoteText>${mark('_ftnref1', '_ftn1')} See <a href="https://example.org">this</a>.</p></div></div>`;
    const page = await read(`<p>Claim${mark('_ftn1', '_ftnref1')} made.</p><p>Next</p>${note}`);
    expect(sketchOf(page)).toBe('p(Claim^ made. note(p(See this.))) p(Next)');
    expect(runsOf(page, ({ link }) => link)).toContainEqual(['this', 'https://example.org']);
  });

  it('reads a single-file page with its pictures', async () => {
    const part = (name: string, type: string, encoding: string, content: string) =>
      `--part\r\nContent-Location: file:///C:/x/${name}\r\nContent-Transfer-Encoding: ${encoding}\r\nContent-Type: ${type}\r\n\r\n${content}\r\n`;
    const html = part('a.htm', 'text/html; charset="windows-1252"', 'quoted-printable', '<p>Caf=E9 lo=\r\nng</p><p><img src=3D"a_files/i.gif">');
    const archive = `MIME-Version: 1.0\r\nContent-Type: multipart/related; boundary="part"\r\n\r\n${html}${part('a_files/i.gif', 'image/gif', 'base64', 'R0lG')}--part--\r\n`;
    const page = await read(Buffer.from(archive), 'a.mht');
    expect(sketchOf(page)).toBe('p(Café long) p([image1.gif])');
    expect(page.leaves[1]).toMatchObject({ place: { paragraph: 2 }, runs: [{ object: { data: new Uint8Array(Buffer.from('GIF')) } }] });
  });
});

describe('Google Docs', () => {
  it('nests sibling lists by the level in their class', async () => {
    const list = (tag: string, level: number, text: string) => `<${tag} class="c1 lst-kix_ab-${level}"><li>${text}</li></${tag}>`;
    expect(await sketch(list('ul', 0, 'a') + list('ol', 1, 'b') + list('ul', 0, 'c'))).toBe('ul(li(a ol(li(b))) li(c))');
  });

  it("takes a link with the page's own name for one within the page", async () => {
    const page = await read('<p>See <a href="page.html#a%20b">this</a> and <a href="old/page.html#a">that</a>.</p>');
    expect(page.leaves[0].runs.flatMap(({ link }) => link ?? [])).toEqual(['#a b', 'old/page.html#a']);
  });

  it('unwraps links, and takes their look for no emphasis', async () => {
    const link = '<a href="https://www.google.com/url?q=https://example.org/a%3Fb%3D1&amp;sa=D">site</a>';
    const [[, run]] = runsOf(await read(`<span style="color:#15c;text-decoration:underline">${link}</span>`), (each) => each);
    expect(run).toMatchObject({ link: 'https://example.org/a?b=1', style: { flags: 0, color: '' } });
  });

  it('reports comments', async () => {
    const page = await read('<p>Text<sup><a href="#cmnt1" id="cmnt_ref1">[a]</a></sup></p><div><p><a href="#cmnt_ref1" id="cmnt1">[a]</a>Shorten</p></div>');
    expect([sketchOf(page), omissions(page)]).toEqual(['p(Text)', ['comment: Shorten']]);
  });
});

describe('LibreOffice', () => {
  it('reads frames, comments and page headers of a saved page', async () => {
    const frame = '<span id="Frame1" dir="ltr" style="float: left"><p>Framed</p></span>';
    const page = await read(`<meta name="generator" content="LibreOffice 7.4"/><div title="header"><p>Draft</p></div><p>One ${frame}line<!-- Check -->.</p>`);
    expect([sketchOf(page), omissions(page)]).toEqual(['div(p(~Draft)) p(One line.) textbox(p(Framed))', ['comment: Check']]);
  });

  it('reads the markers and comments of exported XHTML', async () => {
    const number = '<span style="display:block;float:left;min-width:0.6cm">1.</span>';
    const page = await read(`<ol><li><p>${number}Open <span class="annotation_style_by_filter"><br/>[Why?]</span>it<span class="odfLiEnd"/>&#160;</p></li></ol>`);
    expect([sketchOf(page), omissions(page)]).toEqual(['ol(li(p(Open it)))', ['comment: [Why?]']]);
  });
});

describe('FrameMaker and RoboHelp', () => {
  it('finds headings, lists and code in the names of styles', async () => {
    const paragraphs = [['Heading_Level2', 'Setup'], ['ListBullets_Level1', '•&nbsp; a'], ['ListBullets_Level2', '•&nbsp; b'], ['BodyCode', 'make'], ['BodyCode', '&nbsp; all']];
    const page = paragraphs.map(([name, text]) => `<p class="FM__${name}">${text}</p>`).join('');
    expect(await sketch(page)).toBe('h2(Setup) ul(li(p(«•»a) ul(li(p(«•»b))))) pre(make\n  all)');
  });

  it('moves a footnote that does not link back', async () => {
    const note = '<DIV CLASS="footnote"><P CLASS="Footnote"><SPAN CLASS="footnoteNumber">1.</SPAN> <A NAME="pgfId-9"></A>At 20 °C.</P></DIV>';
    expect(await sketch(`<P>Dense<A HREF="#pgfId-9" CLASS="footnote">1</A></P><DIV CLASS="footnotes">${note}</DIV>`)).toBe('p(Dense^ note(p(At 20 °C.)))');
  });

  it("marks the viewer's furniture", async () => {
    expect(await sketch('<div class="topic-header rh-hide"><a href="#">Show in context</a></div><p>Text')).toBe('div(~Show in context) p(Text)');
  });
});
