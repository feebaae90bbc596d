import { describe, expect, it } from 'vitest';
import { BOLD, ITALIC, SUPERSCRIPT, type Image } from '../../../server/src/document/source';
import { field, heading, makeDocx, paragraph, run, style, styled, type DocxParts } from '../../make-docx';
import { omissions, read, runsOf, sketchOf } from '../sketch';

const open = (body: string, parts?: DocxParts) => read(makeDocx(body, parts), 'a.docx');
const sketch = async (body: string, parts?: DocxParts) => sketchOf(await open(body, parts));
const inRun = (markup: string) => `<w:r>${markup}</w:r>`;

describe('characters', () => {
  it('make one word of several runs', async () => {
    expect(await sketch(paragraph(`${run('un')}<w:proofErr/>${run('break', '<w:b/>')}${run('able')}`))).toBe('p(unbreakable)');
  });

  it.each([
    ['a no-break hyphen', inRun('<w:t>1</w:t><w:noBreakHyphen/><w:t>24</w:t>'), '1\u201124'],
    ['a soft hyphen', inRun('<w:t>pump</w:t><w:softHyphen/><w:t>ing</w:t>'), 'pump\u00ading'],
    ['a tab', inRun('<w:t>a</w:t><w:tab/><w:t>b</w:t>'), 'a b'],
    ['a symbol', inRun('<w:sym w:font="Symbol" w:char="F06D"/><w:t>g</w:t>'), 'μg'],
    ['text in the Symbol font', run('m', '<w:rFonts w:ascii="Symbol"/>') + run('g'), 'μg'],
    ['a line break', inRun('<w:t>a</w:t><w:br/><w:t>b</w:t>'), 'a|b'],
    ['signs of markup', run('a < b & ]]>'), 'a < b & ]]>'],
  ])('include %s', async (_, content, text) => {
    expect(await sketch(paragraph(content))).toBe(`p(${text})`);
  });

  it('are no code where the font of a code style is overruled', async () => {
    expect(await sketch(styled('Code', run('Plain words.', '<w:rFonts w:ascii="Calibri"/>')))).toBe('p(Plain words.)');
  });

  it('keep their spaces and lines in code', async () => {
    expect(await sketch(['if (a)', '\tb  = 1;', '', 'end'].map((line) => styled('Code', line)).join(''))).toBe('pre(if (a)\n\tb  = 1;\n\nend)');
  });
});

describe('styles', () => {
  const styles = style('Base', 'Base', '<w:rPr><w:i/><w:sz w:val="28"/></w:rPr>') + style('Lead', 'Lead', '<w:basedOn w:val="Base"/><w:rPr><w:b/></w:rPr>') +
    style('Em', 'Emphasis', '<w:rPr><w:i/></w:rPr>', 'character');

  it('inherit, switch each other off, and give way to direct formatting', async () => {
    const content = run('a') + run('b', '<w:rStyle w:val="Em"/>') + run('c', '<w:b w:val="0"/><w:vertAlign w:val="superscript"/>');
    expect(runsOf(await open(styled('Lead', content), { styles }), ({ style: { flags, size, name } }) => [flags, size, name])).toEqual([
      ['a', [BOLD | ITALIC, 14, '']], ['b', [BOLD, 14, 'Emphasis']], ['c', [ITALIC | SUPERSCRIPT, 14, '']],
    ]);
  });

  it('may be based on each other', async () => {
    expect(await sketch(styled('A', 'Text'), { styles: style('A', 'A', '<w:basedOn w:val="B"/>') + style('B', 'B', '<w:basedOn w:val="A"/>') })).toBe('p(Text)');
  });

  it('read alike in a strict file', async () => {
    expect(await sketch(heading(1, 'Pumps') + paragraph('Text'), { strict: true })).toBe('h1(Pumps) p(Text)');
  });
});

describe('changes', () => {
  it('are accepted, and what is left out is listed', async () => {
    const deleted = `<w:del>${inRun('<w:delText>old</w:delText>')}</w:del>`;
    const first = paragraph(`${run('A ')}${deleted}<w:ins>${run('new')}</w:ins><w:moveFrom>${run('pump')}</w:moveFrom>`, '<w:rPr><w:del/></w:rPr>');
    const second = paragraph(`<w:moveTo>${run(' pump')}</w:moveTo>${run('secret', '<w:vanish/>')}${inRun('<w:commentReference w:id="1"/>')}`);
    const document = await open(first + second, { comments: `<w:comment w:id="1">${paragraph('Check')}</w:comment>`, header: paragraph('Draft') });
    expect(sketchOf(document)).toBe('p(A new pump)');
    expect(omissions(document).sort()).toEqual(['comment: Check', 'hidden text: secret', 'old place of moved text: pump', 'page header: Draft', 'tracked deletion: old']);
  });
});

describe('fields', () => {
  it('give their result, and a link where they have one', async () => {
    const target = `<w:bookmarkStart w:name="_Ref1"/>${field('SEQ Table \\* ARABIC', run('1'))}`;
    const citation = field('ADDIN ZOTERO_ITEM {"id":7}', run('[7]'));
    const links = field('REF _Ref1 \\h', run('Table 1')) + field('HYPERLINK "https://example.org/" \\l "top"', run('web', '<w:u w:val="single"/>'));
    const document = await open(paragraph(target) + paragraph(links + citation));
    expect(runsOf(document, ({ link }) => link)).toEqual([['1', undefined], ['Table 1', '#_Ref1'], ['web', 'https://example.org/#top'], ['[7]', undefined]]);
    expect(document.leaves[0].anchors).toEqual([{ name: '_Ref1', offset: 0 }]);
    expect(document.leaves[1].runs[1].style.flags).toBe(0);
  });

  it('mark a table of contents over several paragraphs', async () => {
    const mark = (type: string) => inRun(`<w:fldChar w:fldCharType="${type}"/>`);
    const start = mark('begin') + inRun('<w:instrText>TOC \\o</w:instrText>') + mark('separate');
    expect(await sketch(paragraph(start + run('One')) + paragraph(run('Two') + mark('end')) + paragraph('Text'))).toBe('p(~One) p(~Two) p(Text)');
  });

  it('give index terms', async () => {
    const [leaf] = (await open(paragraph(run('Seals') + field('XE "pump:seal"')))).leaves;
    expect(leaf).toMatchObject({ text: 'Seals', indexTerms: [{ offset: 5, levels: ['pump', 'seal'] }] });
  });

  it('and content controls are looked through', async () => {
    const control = (content: string) => `<w:sdt><w:sdtPr><w:alias w:val="Name"/></w:sdtPr><w:sdtContent>${content}</w:sdtContent></w:sdt>`;
    expect(await sketch(control(paragraph(run('By ') + control(run('Ada')))))).toBe('p(By Ada)');
  });
});

describe('notes', () => {
  it('stand at their anchors, with links from their own relationships', async () => {
    const link = `<w:hyperlink r:id="r1">${run('Source')}</w:hyperlink>`;
    const document = await open(paragraph(run('A') + inRun('<w:footnoteReference w:id="2"/>') + run(' b') + inRun('<w:endnoteReference w:id="2"/>')), {
      footnotes: `<w:footnote w:id="2">${paragraph(inRun('<w:footnoteRef/>') + link)}</w:footnote>`,
      endnotes: `<w:endnote w:id="2">${paragraph('Last')}</w:endnote>`,
      relationships: { document: { r1: 'https://example.org/wrong' }, footnotes: { r1: 'https://example.org/right' } },
    });
    expect(sketchOf(document)).toBe('p(A^ b^ note(p(Source)) note(p(Last)))');
    expect(document.leaves[1].runs[0].link).toBe('https://example.org/right');
  });

  it('may refer to themselves', async () => {
    const reference = inRun('<w:footnoteReference w:id="2"/>');
    const footnotes = `<w:footnote w:id="2">${paragraph(run('Again') + reference)}</w:footnote>`;
    expect(await sketch(paragraph(run('A') + reference), { footnotes })).toBe('p(A^ note(p(Again)))');
  });
});

describe('drawings', () => {
  const picture = (attribute: string) =>
    inRun(`<w:drawing><wp:inline><wp:extent cx="952500" cy="476250"/><wp:docPr descr="A pump"/><a:graphic><a:blip ${attribute}/></a:graphic></wp:inline></w:drawing>`);

  it('give embedded and linked pictures', async () => {
    const parts = { relationships: { document: { r1: 'media/pump 1.png', r2: 'photos/valve.png' } }, files: { 'media/pump 1.png': 'bytes' } };
    const [embedded, linked] = (await open(paragraph(picture('r:embed="r1"') + picture('r:link="r2"')), parts)).leaves[0].runs.map(({ object }) => object as Image);
    expect(embedded).toMatchObject({ address: 'pump_1.png', alt: 'A pump', width: '100', height: '50' });
    expect(Buffer.from(embedded.data!).toString()).toBe('bytes');
    expect([linked.address, linked.data]).toEqual(['photos/valve.png', undefined]);
  });

  it('report a picture that is missing', async () => {
    expect((await open(paragraph(run('See') + picture('r:embed="r9"')))).problems).toMatchObject([{ code: 'missing-image', place: { paragraph: 1 } }]);
  });

  it('give a text box once, after its anchor', async () => {
    const content = `<w:txbxContent>${paragraph('Boxed')}</w:txbxContent>`;
    const choice = `<mc:Choice Requires="wps"><w:drawing><wp:anchor><wps:txbx>${content}</wps:txbx></wp:anchor></w:drawing></mc:Choice>`;
    const both = `<mc:AlternateContent>${choice}<mc:Fallback><w:pict><v:textbox>${content}</v:textbox></w:pict></mc:Fallback></mc:AlternateContent>`;
    expect(await sketch(paragraph(run('Be') + inRun(both) + run('fore')) + paragraph('After'))).toBe('p(Before) textbox(p(Boxed)) p(After)');
  });

  it('of several shapes are reported', async () => {
    const arrow = inRun('<w:drawing><wp:anchor><wps:wsp/></wp:anchor></w:drawing>');
    expect((await open(paragraph(run('See') + arrow.repeat(3)))).problems).toMatchObject([{ code: 'drawing-not-kept' }]);
  });

  it('and frames are kept', async () => {
    expect(await sketch(paragraph('Framed', '<w:framePr w:w="2000"/>') + paragraph('After'))).toBe('textbox(p(Framed)) p(After)');
  });
});
