import { describe, expect, it } from 'vitest';
import { cell, heading, item, list, LISTS, makeDocx, numbered, paragraph, row, run, style, styled, table, type DocxParts } from '../../make-docx';
import { read, sketch as sketchFile, sketchOf } from '../sketch';

const open = (body: string[], parts?: DocxParts) => read(makeDocx(body.join(''), parts), 'a.docx');
const sketch = async (body: string[], parts?: DocxParts) => sketchOf(await open(body, parts));
const TEXT = 'The pump is driven by a small motor.';

describe('headings', () => {
  it('come from a localised style, or from an outline level', async () => {
    const body = [styled('berschrift1', 'Eins'), paragraph('Zwei', '<w:outlineLvl w:val="1"/>')];
    expect(await sketch(body, { styles: style('berschrift1', 'Überschrift 1') })).toBe('h1(Eins) h2(Zwei)');
  });

  it('may be made by hand', async () => {
    expect(await sketch([paragraph(run('Pumps', '<w:b/><w:sz w:val="36"/>')), paragraph(TEXT)])).toBe(`h1(Pumps) p(${TEXT})`);
  });

  it('that Word numbers are no list', async () => {
    const titled = (level: number) => paragraph('Title', `<w:pStyle w:val="Heading${level + 1}"/>${numbered(3, level)}`);
    const document = await open([titled(0), titled(1), titled(1)], { numbering: list(3, ['decimal', '%1'], ['decimal', '%1.%2']) });
    expect(sketchOf(document)).toBe('h1(Title) h2(Title) h2(Title)');
    expect(document.leaves.map(({ marker }) => marker)).toEqual(['1', '1.1', '1.2']);
  });
});

describe('lists', () => {
  it('nest numbered items under a bulleted one', async () => {
    expect(await sketch([item('A'), item('B', 2, 1), item('C', 2, 1), item('D')])).toBe('ul(li(p(A) ol:a(li(p(B)) li(p(C)))) li(p(D)))');
  });

  it('carry on their numbering after a paragraph', async () => {
    expect(await sketch([item('A', 2), paragraph('Pause'), item('B', 2)])).toBe('ol(li(p(A))) p(Pause) ol:2(li(p(B)))');
  });

  it('start again where they say so', async () => {
    const restarted = '<w:num w:numId="3"><w:abstractNumId w:val="2"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>';
    expect(await sketch([item('A', 2), item('B', 3), item('C', 3)], { numbering: LISTS + restarted })).toBe('ol(li(p(A))) ol(li(p(B)) li(p(C)))');
  });

  it('hold the paragraphs that are indented under an item, but not one that hangs out to the margin', async () => {
    const body = [item('A'), paragraph('More', '<w:ind w:left="720"/>'), paragraph('Out', '<w:ind w:left="720" w:hanging="720"/>')];
    expect(await sketch(body)).toBe('ul(li(p(A) p(More))) p(Out)');
  });

  it('may come from a style', async () => {
    expect(await sketch([styled('Strich', 'A'), styled('Strich', 'B')], { styles: style('Strich', 'Aufzählung', `<w:pPr>${numbered(1)}</w:pPr>`) })).toBe('ul(li(p(A)) li(p(B)))');
  });

  it('may be typed', async () => {
    expect(await sketch([paragraph('•\tA'), paragraph('•\tB')])).toBe('ul(li(p(«•»A)) li(p(«•»B)))');
  });

  it('end where another begins at the depth of their inner level', async () => {
    const other = paragraph('C', `${numbered(1)}<w:ind w:left="1440"/>`);
    expect(await sketch([item('A', 2), item('B', 2, 1), other])).toBe('ol(li(p(A) ol:a(li(p(B))))) ul(li(p(C)))');
  });
});

it('has a panel for each shaded stretch with a title', async () => {
  const shaded = (content: string) => paragraph(content, '<w:shd w:fill="EEEEEE"/>');
  const body = ['Note', 'Tip'].flatMap((title) => [shaded(run(title, '<w:b/>')), shaded(TEXT)]);
  expect(await sketch(body)).toBe(`div(p(Note) p(${TEXT})) div(p(Tip) p(${TEXT}))`);
});

describe('tables', () => {
  it('keep their spans and fill their gaps', async () => {
    const rows = [
      row([cell('A', '<w:vMerge w:val="restart"/>'), cell('B', '<w:gridSpan w:val="2"/>')]),
      row([cell('', '<w:vMerge/>'), 'C', 'D']),
      row(['E'], '<w:gridBefore w:val="1"/>'),
    ];
    expect(await sketch([table(...rows)])).toBe('table(tbody(tr(td2x1(p(A)) td1x2(p(B))) tr(td(p(C)) td(p(D))) tr(td() td(p(E)) td())))');
  });

  it('may have only a header row', async () => {
    expect(await sketch([table(row(['A', 'B'], '<w:tblHeader/>'))])).toMatch(/^table\(t(head|body)\(tr\(th\(p\(A\)\) th\(p\(B\)\)\)\)\)$/);
  });

  it('may lie in a cell', async () => {
    const inner = cell(table(row(['B', 'C'])) + paragraph(''));
    expect(await sketch([table(row(['A', inner]))])).toBe('table(tbody(tr(td(p(A)) td(table(tbody(tr(td(p(B)) td(p(C)))))))))');
  });

  it('that only frame their content are none', async () => {
    expect(await sketch([table(row([cell(heading(1, 'Pumps') + paragraph(TEXT))]))])).toBe(`div(div(h1(Pumps) p(${TEXT})))`);
  });
});

it('gives the sections, lists and tables of the same content in HTML', async () => {
  const body = [heading(1, 'Pumps'), item('Stop', 2), item('Fuse', 1, 1), item('Drain', 2), heading(2, 'Parts'), table(row(['Part', 'Count'], '<w:tblHeader/>'), row(['Seal', '2']))];
  const html = '<h1>Pumps</h1><ol><li><p>Stop<ul><li><p>Fuse</ul><li><p>Drain</ol><h2>Parts</h2>' +
    '<table><thead><tr><th><p>Part<th><p>Count<tbody><tr><td><p>Seal<td><p>2</table>';
  expect(await sketch(body)).toBe(await sketchFile(html));
});

it('merges in an embedded web page', async () => {
  const body = [paragraph('Before'), '<w:altChunk r:id="r1"/>', '<w:altChunk r:id="r2"/>'];
  const document = await open(body, { relationships: { document: { r1: 'a.html', r2: 'b.rtf' } }, files: { 'a.html': '<p>Inside', 'b.rtf': '{\\rtf1 Old}' } });
  expect(sketchOf(document)).toBe('p(Before) div(p(Inside))');
  expect(document.problems).toMatchObject([{ code: 'embedded-document' }]);
});
