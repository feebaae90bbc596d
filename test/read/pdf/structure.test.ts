import { describe, expect, it } from 'vitest';
import { parseXml } from '../../../server/src/document/parse-xml';
import type { Image } from '../../../server/src/document/source';
import { textOf } from '../../../server/src/document/xml';
import { lines, makePdf, type Mark, type PdfOptions } from '../../make-pdf';
import { omissions, read, runsOf, sketchOf } from '../sketch';

const open = (pages: Mark[][], options?: PdfOptions) => read(makePdf(pages, options), 'a.pdf');
const sketch = async (pages: Mark[][], options?: PdfOptions) => sketchOf(await open(pages, options));
const at = (x: number, y: number, text: string, look = {}): Mark => ({ text, x, y, ...look });

const TEXT = ['The pump is driven by a small motor that turns', 'a shaft inside the housing, and the shaft moves', 'the blades.'];
const P = `p(${TEXT.join(' ')})`;

describe('headings', () => {
  const body = [at(72, 200, '1 Pumps'), ...lines(72, 220, TEXT), at(72, 280, 'Seals'), ...lines(72, 300, TEXT)];

  it('have their levels from the outline, even where they look like text', async () => {
    expect(await sketch([body], { outline: { Pumps: ['Seals'] } })).toBe(`h1(1 Pumps) ${P} h2(Seals) ${P}`);
  });

  it('have their levels from the contents page, which is furniture', async () => {
    const contents = [at(72, 200, 'Contents'), at(72, 230, '1 Pumps .......... 2'), at(90, 242, 'Seals .......... 2')];
    expect(await sketch([contents, body])).toBe(`p(~Contents) p(~1 Pumps .......... 2) p(~Seals .......... 2) h1(1 Pumps) ${P} h2(Seals) ${P}`);
  });

  it('have their levels from tags', async () => {
    expect(await sketch([[at(72, 200, 'Seals', { role: 'H2' }), ...lines(72, 212, TEXT, { role: 'P', element: 1 })]])).toBe(`h2(Seals) ${P}`);
  });

  it('are found by their look where nothing names them', async () => {
    const heading = (y: number, text: string, size: number) => at(72, y, text, { size, font: 'Helvetica-Bold' });
    const page = [heading(200, 'Pumps', 16), ...lines(72, 220, TEXT), heading(280, 'Seals', 12), ...lines(72, 300, TEXT)];
    expect(await sketch([page])).toBe(`h1(Pumps) ${P} h2(Seals) ${P}`);
  });

  it('are not made of a price list with leaders', async () => {
    expect(await sketch([lines(72, 200, ['Seal .......... 12', 'Valve .......... 30'])])).toBe('p(Seal .......... 12) p(Valve .......... 30)');
  });
});

describe('lists', () => {
  it('nest by their indents, and go on over a page', async () => {
    const item = (x: number, y: number, marker: string, text: string) => [at(x, y, marker), at(x + 18, y, text)];
    const first = [...lines(72, 200, TEXT), ...item(72, 250, '1.', 'Stop it'), ...item(90, 262, '•', 'Switch'), ...item(90, 274, '•', 'Fuse')];
    expect(await sketch([first, item(72, 200, '2.', 'Drain it')])).toBe(`${P} ol(li(p(«1.»Stop it) ul(li(p(«•»Switch)) li(p(«•»Fuse)))) li(p(«2.»Drain it)))`);
  });

  it('may have bullets that are drawn', async () => {
    const dots = { operators: '78 593 3 3 re f 78 581 3 3 re f' };
    expect(await sketch([[dots, ...lines(90, 200, ['Switch', 'Fuse'])]])).toBe('ul(li(p(«•»Switch)) li(p(«•»Fuse)))');
  });

  it('of terms are read across', async () => {
    const page = [...lines(72, 200, ['rpm', 'bar', 'kW']), ...lines(130, 200, ['Turns a minute', 'Pressure', 'Power'])];
    expect(await sketch([page])).toBe('dl(dt(rpm) dd(p(Turns a minute)) dt(bar) dd(p(Pressure)) dt(kW) dd(p(Power)))');
  });
});

it('has a panel for text on a shaded ground', async () => {
  const document = await open([[{ operators: 'q 1 1 0 rg 70 540 300 80 re f Q' }, at(72, 186, 'Warning'), ...lines(72, 210, TEXT), ...lines(72, 300, TEXT)]]);
  expect(sketchOf(document)).toBe(`div(p(Warning) ${P}) ${P}`);
  expect(document.leaves[0].box.parent!.look).toEqual({ background: '#ffff00' });
});

describe('footnotes', () => {
  it('move to their marks, and the text runs on past them', async () => {
    const note = [{ rule: [72, 690, 150, 690] } as Mark, at(72, 699, '1', { size: 6 }), at(76, 702, 'Of 40 W.', { size: 8 })];
    const first = [...lines(72, 650, TEXT.slice(0, 2)), at(262, 646, '1', { size: 7 }), ...note];
    expect(await sketch([first, lines(72, 200, [TEXT[2]])])).toBe(`p(${TEXT[0]}^ ${TEXT[1]} ${TEXT[2]} note(p(Of 40 W.)))`);
  });
});

describe('tables', () => {
  const across = (y: number, left = 72): Mark => ({ rule: [left, y, 372, y] });
  const down = (x: number, top: number, bottom: number): Mark => ({ rule: [x, top, x, bottom] });
  const row = (y: number, ...cells: string[]) => cells.flatMap((text, index) => (text ? at(76 + 100 * index, y, text) : []));
  const tr = (tag: string, ...cells: string[]) => `tr(${cells.map((text) => `${tag}(${text && `p(${text})`})`).join(' ')})`;

  it('have the spans that their rules show', async () => {
    const rules = [across(200), across(220), across(240, 172), across(260), down(72, 200, 260), down(172, 200, 260), down(272, 220, 260), down(372, 200, 260)];
    expect(await sketch([[...rules, ...row(214, 'Part', 'Size'), ...row(234, 'Seal', '1', '2'), ...row(254, '', '3', '4')]])).toBe(
      `table(tbody(tr(td(p(Part)) td1x2(p(Size))) tr(td2x1(p(Seal)) td(p(1)) td(p(2))) ${tr('td', '3', '4')}))`,
    );
  });

  it('need only rules above and below, and take their caption', async () => {
    const page = [at(72, 192, 'Table 1: Parts'), across(200), ...row(212, 'Part', 'Size', 'Count'), across(218), ...row(230, 'Seal', '', '2'), ...row(244, 'Nut', 'M8', '4'), across(250)];
    expect(await sketch([page])).toBe(
      `table(caption(Table 1: Parts) thead(${tr('th', 'Part', 'Size', 'Count')}) tbody(${tr('td', 'Seal', '', '2')} ${tr('td', 'Nut', 'M8', '4')}))`,
    );
  });

  it('need no rules where three columns line up', async () => {
    const rows = [['Seal', 'S1', '2'], ['Nut', 'M8', '4'], ['Bolt', 'M8', '4']];
    expect(await sketch([rows.flatMap((cells, index) => row(200 + 14 * index, ...cells))])).toBe(`table(tbody(${rows.map((cells) => tr('td', ...cells)).join(' ')}))`);
  });

  it('go on over a page, with their repeated head left out', async () => {
    const page = (...cells: string[]) => [across(300), ...row(312, 'Part', 'Count'), across(318), ...row(330, ...cells), across(336)];
    const document = await open([page('Seal', '2'), page('Nut', '4')]);
    expect(sketchOf(document)).toBe(`table(thead(${tr('th', 'Part', 'Count')}) tbody(${tr('td', 'Seal', '2')} ${tr('td', 'Nut', '4')}))`);
    expect(omissions(document)).toEqual(['repeated table head: Part Count']);
  });

  it('are not made of a framed paragraph, which is a panel', async () => {
    expect(await sketch([[across(185), across(235), down(72, 185, 235), down(372, 185, 235), ...lines(76, 200, TEXT)]])).toBe(`div(${P})`);
  });
});

describe('pictures', () => {
  const imageIn = ({ leaves }) => leaves[0].runs[0].object as Required<Image>;

  it('become PNG files, with their captions', async () => {
    const document = await open([[{ image: [72, 200, 150, 75] }, at(72, 290, 'Figure 1. The pump')]]);
    expect(sketchOf(document)).toBe('figure(p([image1.png]) figcaption(Figure 1. The pump))');
    expect(imageIn(document)).toMatchObject({ width: '200', height: '100' });
    expect(Buffer.from(imageIn(document).data).toString('latin1', 1, 4)).toBe('PNG');
  });

  it('that are drawn become SVG files, and their labels are listed', async () => {
    const chart: Mark[] = [{ rule: [72, 200, 72, 300] }, { rule: [72, 300, 250, 300] }, { rule: [72, 300, 240, 210] }, at(100, 230, 'a<b')];
    const document = await open([[...chart, at(72, 320, 'Figure 2. Flow')]]);
    expect(sketchOf(document)).toBe('figure(p([drawing1.svg]) figcaption(Figure 2. Flow))');
    expect(omissions(document)).toEqual(['text that is part of a picture: a<b']);
    expect(textOf(parseXml(Buffer.from(imageIn(document).data).toString(), { file: 'drawing1.svg' }).root).trim()).toBe('a<b');
  });
});

describe('links', () => {
  it('are made from citations to the numbered references', async () => {
    const document = await open([[at(72, 200, 'It leaks [1, 2], but not [7].'), ...lines(72, 300, ['[1] Seals.', '[2] Valves.'])]]);
    expect(runsOf(document, ({ link }) => link).filter(([, link]) => link)).toEqual([['1', '#reference-1'], ['2', '#reference-2']]);
    expect(document.leaves.map(({ anchors }) => anchors?.[0].name)).toEqual([undefined, 'reference-1', 'reference-2']);
  });

  it('lead to addresses, and to anchors on other pages', async () => {
    const links: Mark[] = [{ link: 'https://example.org/', area: [70, 190, 20, 14] }, { link: 2, area: [70, 290, 30, 14] }];
    const document = await open([[at(72, 200, 'Web'), at(72, 300, 'Seals'), ...links], [at(72, 400, 'Target')]]);
    const [anchor] = document.leaves[2].anchors!;
    expect(runsOf(document, ({ link }) => link)).toEqual([['Web', 'https://example.org/'], ['Seals', `#${anchor.name}`], ['Target', undefined]]);
  });
});
