import { describe, expect, it } from 'vitest';
import { BOLD, ITALIC, SUPERSCRIPT } from '../../../server/src/document/source';
import { lines, makePdf, type Mark } from '../../make-pdf';
import { omissions, read, runsOf, sketchOf } from '../sketch';

const open = (...pages: Mark[][]) => read(makePdf(pages), 'a.pdf');
const sketch = async (...pages: Mark[][]) => sketchOf(await open(...pages));

const FIRST = ['The pump is driven by a small motor that turns', 'a shaft inside the housing, and the shaft moves', 'the blades.'];
const SECOND = ['Water comes in through the valve at the bottom', 'and leaves again through the pipe on top of the', 'housing.'];
const THIRD = ['Every part can be replaced without special tools', 'by anyone who has read this manual with care', 'and patience.'];
const p = (...parts: string[][]) => `p(${parts.flat().join(' ')})`;

describe('paragraphs', () => {
  it('end at a gap, and at a short line', async () => {
    expect(await sketch([...lines(72, 200, [...FIRST, ...SECOND]), ...lines(72, 290, THIRD)])).toBe([p(FIRST), p(SECOND), p(THIRD)].join(' '));
  });

  it('end before an indented line', async () => {
    const full = [FIRST[0], 'a shaft inside the housing, which is made of iron.'];
    const page = [...lines(72, 200, full), ...lines(90, 224, ['Water comes in through the valve at the top']), ...lines(72, 236, SECOND.slice(1))];
    expect((await open(page)).leaves.map(({ text }) => text.slice(0, 5))).toEqual(['The p', 'Water']);
  });

  it('may hang out, as references do', async () => {
    const entry = (y: number, [first, ...rest]: string[]) => [...lines(72, y, [first]), ...lines(84, y + 12, rest.map((line) => line.slice(0, 44)))];
    expect((await open([...entry(200, FIRST), ...entry(236, SECOND)])).leaves).toHaveLength(2);
  });

  it('run on over the end of a page', async () => {
    expect(await sketch(lines(72, 600, FIRST.slice(0, 2)), lines(72, 200, [FIRST[2], ...SECOND]))).toBe(`${p(FIRST)} ${p(SECOND)}`);
  });

  it('keep code as it is set', async () => {
    const code = [...lines(72, 260, ['if (dry) {'], { font: 'Courier' }), ...lines(84, 272, ['stop(  1);'], { font: 'Courier' }), ...lines(72, 296, ['}'], { font: 'Courier' })];
    expect(await sketch([...lines(72, 200, FIRST), ...code])).toBe(`${p(FIRST)} pre(if (dry) {\n  stop(  1);\n\n})`);
  });
});

describe('reading order', () => {
  it('follows two columns under a title, whatever the order of drawing', async () => {
    const title = lines(150, 170, ['A title that reaches across both columns'], { size: 18 });
    const page = [...lines(320, 220, SECOND), ...lines(320, 270, THIRD), ...lines(72, 220, FIRST), ...lines(72, 270, THIRD), ...title];
    expect(await sketch(page)).toBe(['h1(A title that reaches across both columns)', p(FIRST), p(THIRD), p(SECOND), p(THIRD)].join(' '));
  });

  it('joins a paragraph across columns, and puts the figure that cut it after it', async () => {
    const page = [...lines(72, 200, [...FIRST, ...SECOND.slice(0, 2)]), { image: [320, 190, 100, 40] } as Mark, ...lines(320, 250, [SECOND[2], ...THIRD])];
    expect(await sketch(page)).toBe([p(FIRST), p(SECOND), 'p([image1.png])', p(THIRD)].join(' '));
  });

  it('reads a page that is set sideways', async () => {
    expect(await sketch([{ operators: 'q 0 1 -1 0 792 0 cm' }, ...lines(72, 300, FIRST), { operators: 'Q' }])).toBe(p(FIRST));
  });

  it('reads Hebrew from the right', async () => {
    expect(await sketch(lines(300, 300, ['.גג 12 גבא']))).toBe('p(אבג 12 גג.)');
  });
});

describe('words', () => {
  const joined = async (end: string, start: string, elsewhere = 'Nothing.') => {
    const { leaves } = await open([...lines(72, 200, [`A line that is long enough to reach the ${end}`, `${start} goes on.`]), ...lines(72, 300, [elsewhere])]);
    return leaves[0].text.slice('A line that is long enough to reach the '.length, -' goes on.'.length);
  };

  it.each([
    ['mainte-', 'nance', 'Nothing.', 'maintenance'],
    ['long-', 'term', 'Nothing.', 'long-term'],
    ['re-', 'cover', 'We re-cover it.', 're-cover'],
    ['house-', 'hold', 'A household, a house, a hold.', 'household'],
    ['anti-', 'Newton', 'Nothing.', 'anti-Newton'],
    ['pre-', 'and', 'Nothing.', 'pre- and'],
    ['/etc/pumps/', 'directory', 'Nothing.', '/etc/pumps/ directory'],
    ['12–', '14', 'Nothing.', '12–14'],
    ['https://example.org/', 'pumps', 'Nothing.', 'https://example.org/pumps'],
  ])('joins %s and %s', async (end, start, elsewhere, whole) => {
    expect(await joined(end, start, elsewhere)).toBe(whole);
  });

  it('spells out ligatures, and puts accents on their letters', async () => {
    expect(await sketch([{ text: 'ﬁrst ﬂow', x: 72, y: 200 }, { text: 'ˇ', x: 72.5, y: 300 }, { text: 'cas', x: 72, y: 300 }])).toBe('p(first flow) p(čas)');
  });

  it('has text once that is drawn twice to look bold', async () => {
    expect(await sketch([{ text: 'Warning', x: 72, y: 200 }, { text: 'Warning', x: 72.3, y: 200 }])).toBe('p(Warning)');
  });

  it('adds no spaces where tight letter spacing is undone by kerning', async () => {
    expect(await sketch([{ operators: 'BT /Times-Roman 10 Tf -1.4 Tc 72 500 Td [(m) -140 (o) -140 (l)] TJ ET' }])).toBe('p(mol)');
  });

  it('has styles from fonts and positions', async () => {
    const page: Mark[] = [
      { text: 'Big', x: 72, y: 200, font: 'Times-Bold' },
      { text: 'area m', x: 90, y: 200, font: 'Times-Italic' },
      { text: '2', x: 118, y: 196, size: 7 },
    ];
    expect(runsOf(await open(page), ({ style }) => style.flags)).toEqual([['Big ', BOLD], ['area m', ITALIC], ['2', SUPERSCRIPT]]);
  });

  it('lists a slanted watermark, and text outside the page, as left out', async () => {
    const watermark = { operators: 'BT /Helvetica 40 Tf 0.7 0.7 -0.7 0.7 200 300 Tm (DRAFT) Tj ET' };
    const document = await open([...lines(72, 200, FIRST), watermark, { text: 'Proof', x: 700, y: 200 }]);
    expect(sketchOf(document)).toBe(p(FIRST));
    expect(omissions(document)).toEqual(['slanted text: DRAFT', 'text outside the page: Proof']);
  });
});

describe('page furniture', () => {
  it('is marked with its page, and cuts no paragraph', async () => {
    const frame = (number: number): Mark[] => [{ text: 'Pump manual', x: 72, y: 40 }, { text: `Page ${number + 10}`, x: 300, y: 760 }];
    const { leaves } = await open([...frame(1), ...lines(72, 600, FIRST.slice(0, 2))], [...frame(2), ...lines(72, 100, [FIRST[2], ...SECOND])]);
    expect(leaves.map(({ text, furniture, place }) => (furniture ? `${furniture} ${place.page}: ${text}` : text))).toEqual([
      FIRST.join(' '), SECOND.join(' '),
      'running head 1: Pump manual', 'page number 1: Page 11', 'running head 2: Pump manual', 'page number 2: Page 12',
    ]);
  });

  it('is not what merely stands at the top or bottom', async () => {
    const page = (title: string, year: string) => [{ text: title, x: 72, y: 60 }, ...lines(72, 100, FIRST), { text: year, x: 72, y: 740 }];
    expect((await open(page('Pumps', '1999'), page('Valves', '2005'))).leaves.filter(({ furniture }) => furniture)).toEqual([]);
  });

  it('includes a logo on every page', async () => {
    const page: Mark[] = [{ image: [500, 20, 40, 30] }, ...lines(72, 200, FIRST)];
    const document = await open(page, page);
    expect(sketchOf(document)).toBe(`${p(FIRST)} ${p(FIRST)}`);
    expect(document.omitted.map(({ reason, place }) => [reason, place.page])).toEqual([['running head', 1], ['running head', 2]]);
  });
});
