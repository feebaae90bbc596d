import { describe, expect, it } from 'vitest';
import { manual, manualPairs, pinned, taught } from './teach';

const HTML = '<table><tr><th>@1<th>@2<tr><td>@3<td>@4<tr><td>@5<td>@6</table>';

/** Learns a table model from a plain table. The result is the XML of the tables alone. */
function tablesAs(declarations, xml, nested = []) {
  const convert = taught(manual({ blocks: '| table', more: declarations }), [...manualPairs(HTML, xml), ...nested]);
  return async (rows, options?) => {
    const { flat } = await convert(`<h1>Winch</h1><p>Read this.</p><table border="1">${rows}</table><p>Keep it dry.</p>`, options);
    return /<table.*<\/table>/.exec(flat)?.[0] ?? flat;
  };
}

const cells = (name, ...texts) => texts.map((text) => (text ? `<${name}>${text}</${name}>` : `<${name}/>`)).join('');
const rowsOf = (row, cell) => (...rows) => rows.map((texts) => `<${row}>${cells(cell, ...texts)}</${row}>`).join('');
const BODY = [['@3', '@4'], ['@5', '@6']];
const SPANS = '<tr><th>A<th>B<th>C<tr><td rowspan="2">d<td colspan="2">e<tr><td>f<td>g';

describe('a CALS table', () => {
  const rows = rowsOf('row', 'entry');
  const convert = tablesAs(
    `<!ELEMENT table (tgroup)><!ELEMENT tgroup (colspec*, thead?, tbody)><!ATTLIST tgroup cols CDATA #REQUIRED>
     <!ELEMENT colspec EMPTY><!ATTLIST colspec colname CDATA #IMPLIED colwidth CDATA #IMPLIED>
     <!ELEMENT thead (row+)><!ELEMENT tbody (row+)><!ELEMENT row (entry+)><!ELEMENT entry (#PCDATA)>
     <!ATTLIST entry namest CDATA #IMPLIED nameend CDATA #IMPLIED morerows CDATA #IMPLIED>`,
    `<table><tgroup cols="2"><thead>${rows(['@1', '@2'])}</thead><tbody>${rows(...BODY)}</tbody></tgroup></table>`,
  );

  it('counts its columns, and names them for its spans', async () => {
    expect(await convert(SPANS)).toBe(
      `<table><tgroup cols="3"><colspec colname="c1"/><colspec colname="c2"/><colspec colname="c3"/><thead>${rows(['A', 'B', 'C'])}</thead>` +
        `<tbody><row><entry morerows="1">d</entry><entry namest="c2" nameend="c3">e</entry></row>${rows(['f', 'g'])}</tbody></tgroup></table>`,
    );
  });

  it('keeps empty cells, and empty rows wherever they stand', async () => {
    const table = await convert('<tr><th><th>B<tr><td><td><tr><td><td><tr><td>c<td><tr><td><td>d<tr><td><td>');
    expect(table).toContain(`<thead>${rows(['', 'B'])}</thead><tbody>${rows(['', ''], ['', ''], ['c', ''], ['', 'd'], ['', ''])}</tbody>`);
  });

  it('keeps the widths of its columns', async () => {
    expect(await convert('<col width="100"><col width="300"><tr><th>A<th>B<tr><td>c<td>d')).toContain('<colspec colname="c1" colwidth="25*"/><colspec colname="c2" colwidth="75*"/>');
  });

  it('has a lone head row as its body', async () => {
    expect(await convert('<thead><tr><th>A<th>B</thead>')).toBe(`<table><tgroup cols="2"><tbody>${rows(['A', 'B'])}</tbody></tgroup></table>`);
  });

  it('has the empty rows of a form as its body', async () => {
    expect(await convert('<thead><tr><th>A<th>B</thead><tr><td><td><tr><td><td>')).toContain(`<thead>${rows(['A', 'B'])}</thead><tbody>${rows(['', ''], ['', ''])}</tbody>`);
  });

  it('keeps cells in their columns where a span would run from the head into the body', async () => {
    const pins = pinned({ 4: { blocks: [{ offset: 0, endsWith: ['tbody', 'row', 'entry'], opens: 3 }] } });
    const table = await convert('<thead><tr><th rowspan="2">A<th>B<tr><th>C</thead><tr><td>d<td>e', pins);
    expect(table).toContain(`<thead>${rows(['A', 'B'])}</thead><tbody>${rows(['', 'C'], ['d', 'e'])}</tbody>`);
  });

  it('keeps cells in their columns where a cell, or the row that a span begins in, is dropped', async () => {
    expect(await convert(SPANS, pinned({ 7: { drop: true } }))).toContain(rows(['', 'g']));
    expect(await convert(SPANS, pinned({ 5: { drop: true }, 6: { drop: true } }))).toContain(`<tbody>${rows(['', 'f', 'g'])}</tbody>`);
  });

  it('keeps the text of a table inside a cell that can hold none', async () => {
    const table = await convert('<tr><th>A<th>B<tr><td>c<td><table border="1"><tr><td>w<td>x<tr><td>y<td>z</table>');
    expect(table).toContain(rows(['c', 'w x y z']));
  });
});

describe('an HTML table', () => {
  const rows = rowsOf('tr', 'td');
  const inner = `<table>${rows(['@7', '@8'], ['@9', '@10'])}</table>`;
  const convert = tablesAs(
    `<!ELEMENT table (tr+)><!ELEMENT tr (th | td)+><!ELEMENT th (#PCDATA)><!ELEMENT td (#PCDATA | table)*>
     <!ATTLIST td rowspan CDATA "1" colspan CDATA "1"><!ATTLIST th rowspan CDATA "1" colspan CDATA "1">`,
    `<table><tr>${cells('th', '@1', '@2')}</tr>${rows(...BODY)}</table>`,
    manualPairs(`<table><tr><th>@1<th>@2<tr><td>@3<td>${inner}</table>`, `<table><tr>${cells('th', '@1', '@2')}</tr>${rows(['@3', inner])}</table>`),
  );

  it('has header cells and spans', async () => {
    expect(await convert(SPANS)).toBe(`<table><tr>${cells('th', 'A', 'B', 'C')}</tr><tr><td rowspan="2">d</td><td colspan="2">e</td></tr>${rows(['f', 'g'])}</table>`);
  });

  it('has an empty header cell where the source has', async () => {
    expect(await convert('<tr><th><th>B<tr><td>c<td>')).toBe(`<table><tr>${cells('th', '', 'B')}</tr>${rows(['c', ''])}</table>`);
  });

  it('holds a table inside a cell, with its own grid', async () => {
    const table = await convert('<tr><th>A<th>B<tr><td>c<td><table><tr><td>w<td>x<tr><td>y<td></table>');
    expect(table).toContain(`<tr><td>c</td><td><table>${rows(['w', 'x'], ['y', ''])}</table></td></tr></table>`);
  });
});

describe('a TEI table', () => {
  it('has spans as rows and cols', async () => {
    const rows = rowsOf('row', 'cell');
    const declarations = '<!ELEMENT table (row+)><!ELEMENT row (cell+)><!ELEMENT cell (#PCDATA)><!ATTLIST cell rows CDATA "1" cols CDATA "1">';
    const convert = tablesAs(declarations, `<table>${rows(['@1', '@2'], ...BODY)}</table>`);
    expect(await convert(SPANS)).toBe(`<table>${rows(['A', 'B', 'C'])}<row><cell rows="2">d</cell><cell cols="2">e</cell></row>${rows(['f', 'g'])}</table>`);
  });
});

describe('a simple table', () => {
  it('has empty cells in place of spans', async () => {
    const [head, rows] = [rowsOf('sthead', 'stentry'), rowsOf('strow', 'stentry')];
    const declarations = '<!ELEMENT table (sthead?, strow+)><!ELEMENT sthead (stentry+)><!ELEMENT strow (stentry+)><!ELEMENT stentry (#PCDATA)>';
    const convert = tablesAs(declarations, `<table>${head(['@1', '@2'])}${rows(...BODY)}</table>`);
    expect(await convert(SPANS)).toBe(`<table>${head(['A', 'B', 'C'])}${rows(['d', 'e', ''], ['', 'f', 'g'])}</table>`);
  });
});
