import { describe, expect, it } from 'vitest';
import { read, sketch } from '../sketch';

const TEXT = 'Running text is long enough to set the size of the body.';
const paragraphs = (...texts: string[]) => texts.map((text) => `<p>${text}</p>`).join('');

async function expectSketch(_: string, page: string, expected: string) {
  expect((await sketch(page)).replaceAll(TEXT, '…')).toBe(expected);
}

describe('lists', () => {
  it.each([
    ['nests typed bullets by their indent', '<p style="margin-left:18pt">· a<p style="margin-left:54pt">o&nbsp;&nbsp; b<p style="margin-left:18pt">· c', 'ul(li(p(«·»a) ul(li(p(«o»b)))) li(p(«·»c)))'],
    ['nests typed bullets by their spaces', paragraphs('• a', '&nbsp;&nbsp;&nbsp;&nbsp;• b'), 'ul(li(p(«•»a) ul(li(p(«•»b)))))'],
    ['nests letters under numbers', paragraphs('1. a', 'a) b', 'b) c', '2. d'), 'ol(li(p(«1.»a) ol:a(li(p(«a)»b)) li(p(«b)»c)))) li(p(«2.»d)))'],
    ['tells numerals from letters', paragraphs('i. a', 'ii. b'), 'ol:i(li(p(«i.»a)) li(p(«ii.»b)))'],
    ['finds a list in the lines of a paragraph', '<p>Take:<br>- oil<br>- rags', 'p(Take:) ul(li(p(«-»oil)) li(p(«-»rags)))'],
    ['keeps an indented paragraph in its item', '<p style="margin-left:36pt">• a<p style="margin-left:36pt">More<p>After', 'ul(li(p(«•»a) p(More))) p(After)'],
    ['joins a list that an indented paragraph broke off', '<ol><li>a</ol><p style="margin-left:.5in">More</p><ol start=2><li>b</ol><p>After', 'ol(li(a p(More)) li(b)) p(After)'],
    ['takes initials, years and a lone dash for text', paragraphs('A. Smith wrote it.', '12. May came.', '- he said'), 'p(A. Smith wrote it.) p(12. May came.) p(- he said)'],
    ['puts a list in a list into the item before', '<ul><li>a</li><ol><li>b</li></ol><li>c</ul>', 'ul(li(a ol(li(b))) li(c))'],
    ['keeps text between items', '<ol>Lead<li>a</li>Between<li>b</li></ol>', 'div(Lead) ol(li(a p(Between)) li(b))'],
    ['takes a list without items for an indent', '<ul>Indented</ul><ul><ul><li>a</ul></ul>', 'div(Indented) ul(li(a))'],
  ])('%s', expectSketch);
});

describe('headings', () => {
  const large = (size: number, text: string) => `<p><b><font size=${size}>${text}</font></b></p>`;

  it.each([
    ['ranks headings made by hand', large(5, 'Pump') + paragraphs(TEXT) + large(4, 'Seals') + paragraphs(TEXT), 'h1(Pump) p(…) h2(Seals) p(…)'],
    ['ranks bold headings by their numbers', paragraphs('<b>1 Pump</b>', TEXT, '<b>1.1 Seals</b>', TEXT), 'h1(«1»Pump) p(…) h2(«1.1»Seals) p(…)'],
    ['knows the names of styles in other languages', `<p class="Überschrift2">Pumpe</p>${paragraphs(TEXT)}`, 'h2(Pumpe) p(…)'],
    ['keeps skipped levels and text before the first heading', `${TEXT}<h2>A</h2><h4>B</h4>`, '… h2(A) h4(B)'],
    ['takes a label that repeats for no heading', paragraphs('<b>Note</b>', TEXT, '<b>Note</b>', TEXT), 'p(Note) p(…) p(Note) p(…)'],
    ['takes a caption for no heading', large(4, 'Figure 1: Pump') + paragraphs(TEXT), 'p(Figure 1: Pump) p(…)'],
    ['takes a large sentence for no heading', large(5, TEXT) + paragraphs(TEXT, TEXT, TEXT), 'p(…) p(…) p(…) p(…)'],
    ['takes the title of a sidebar for no heading', `<div style="border:1px solid">${large(4, 'Oil')}<p>${TEXT}</div>`, 'div(p(Oil) p(…))'],
    ['takes a picture for no heading', '<h2><img src=a.png></h2>', 'p([a.png])'],
  ])('%s', expectSketch);
});

describe('tables', () => {
  const table = (rows: string) => `<table border=1>${rows}</table>`;

  it.each([
    ['keeps spans', table('<tr><td rowspan=2>a<td colspan=2>b<tr><td>c<td>d'), 'table(tbody(tr(td2x1(a) td1x2(b)) tr(td(c) td(d))))'],
    ['fills short rows and keeps empty cells', table('<tr><td><td>b<tr><td>c'), 'table(tbody(tr(td() td(b)) tr(td(c) td())))'],
    ['cuts spans that reach past the table', table('<tr><td colspan=100>a<tr><td rowspan=9>b<td>c'), 'table(tbody(tr(td1x2(a)) tr(td(b) td(c))))'],
    ['drops a row in which no cell starts', table('<tr><td rowspan=2>a<td rowspan=2>b<tr><tr><td>c<td>d'), 'table(tbody(tr(td(a) td(b)) tr(td(c) td(d))))'],
    ['keeps a table of only a header row', table('<thead><tr><th>a<th>b'), 'table(thead(tr(th(a) th(b))))'],
    ['takes a bold first row for the head', table('<tr><td><b>Part</b><td><b>Mass</b><tr><td>a<td>b'), 'table(thead(tr(th(Part) th(Mass))) tbody(tr(td(a) td(b))))'],
    ['keeps a nested table', table(`<tr><td>a<td>${table('<tr><td>b<td>c')}`), 'table(tbody(tr(td(a) td(table(tbody(tr(td(b) td(c))))))))'],
    ['unwraps a table of one cell', table('<tr><td><p>Boxed'), 'div(div(p(Boxed)))'],
    ['unwraps a table that holds the page', '<table><tr><td>Menu<td><h1>Pump</h1><p>Text</table>', 'div(div(Menu) div(h1(Pump) p(Text)))'],
  ])('%s', expectSketch);

  it('makes no more cells than the source warrants', async () => {
    const { leaves } = await read(table(`<tr>${'<td>a'.repeat(500)}${'<tr><td>b'.repeat(500)}`));
    expect(leaves).toHaveLength(1500);
  });
});

describe('code', () => {
  const courier = (text: string) => `<p><font face="Courier New">${text}</font></p>`;

  it.each([
    ['joins lines in a fixed-width font', paragraphs(TEXT) + courier('if (a)') + paragraphs('&nbsp;') + courier('&nbsp;&nbsp;b();'), 'p(…) pre(if (a)\n\n  b();)'],
    ['joins lines with callouts', '<p style="white-space:pre">a <img src=1.png></p><p style="white-space:pre">b</p>', 'pre(a [1.png]\nb)'],
    ['leaves a typescript alone', courier('One.') + courier('Two.'), 'p(One.) p(Two.)'],
  ])('%s', expectSketch);
});

describe('notes', () => {
  const mark = (number: number) => `<sup><a id="r${number}" href="#n${number}">${number}</a></sup>`;

  it.each([
    [
      'moves notes out of a list, without their links back',
      `<p>a${mark(1)} b [${mark(2)}]</p><ol><li id=n1><p>One <a href="#r1">↩</a></p><li id=n2><p>Two</p><p>More <a href="#r2">↩</a></p></ol>`,
      'p(a^ b ^ note(p(One)) note(p(Two) p(More)))',
    ],
    ['leaves what a mark merely links to', `<p>a${mark(1)}</p><p id=n1>Smith, 1990.</p>`, 'p(a1) p(Smith, 1990.)'],
  ])('%s', expectSketch);
});

describe('furniture', () => {
  it.each([
    ['marks a bar of links', `<p><a href=a.html>Previous</a> | <a href=b.html>Next</a></p>${paragraphs(TEXT)}`, 'p(~Previous | Next) p(…)'],
    [
      'marks a bar between two joined pages',
      `${paragraphs(...Array(13).fill(TEXT))}<table><tr><td><a href=a.html>Prev</a><td><a href=b.html>Next</a></table>${paragraphs(...Array(13).fill(TEXT))}`,
      `${'p(…) '.repeat(13)}div(div(~Prev) div(~Next))${' p(…)'.repeat(13)}`,
    ],
    ['marks a list of the headings below', '<p>Contents<p><a href=#a>Oil</a><p><a href=#b>Air</a><h2 id=a>Oil</h2><h2 id=b>Air</h2>', 'p(~Contents) p(~Oil) p(~Air) h2(Oil) h2(Air)'],
    ['keeps links that a sentence introduces', '<p>See:<p><a href=#a>Oil</a><p><a href=#b>Air</a><h2 id=a>Oil</h2><h2 id=b>Air</h2>', 'p(See:) p(Oil) p(Air) h2(Oil) h2(Air)'],
    ['does not trust a name over the content', `<div class=nav>${paragraphs(...Array(5).fill(TEXT))}</div>`, 'div(p(…) p(…) p(…) p(…) p(…))'],
  ])('%s', expectSketch);
});
