import { describe, expect, it } from 'vitest';
import { cutPaper, findReferences } from '../../server/src/extract/cut';
import { extractMetadata } from '../../server/src/migration/fields';
import { read } from '../classify/topics';
import { heading, makeDocx, paragraph, styled } from '../make-docx';
import { lines, makePdf } from '../make-pdf';

const TITLE = 'Measuring Tides with Cheap Pressure Sensors';
const BYLINE = ['Laura Benedetti and Peter J. Aldous', 'Department of Physics, Northgate University', 'benedetti@example.edu'];
const ABSTRACT = [
  'Tide gauges are costly, and most harbours have none. We show that a sensor',
  'made for divers can do the same work when its drift is corrected. The method',
  'was tested for a year in three ports and agrees with the official records.',
];
const BODY = 'The sea rises twice a day.';
const html = (before = '', abstract = `<p>${ABSTRACT.join(' ')}`) =>
  `<title>${TITLE} | Harbour Press</title>${before}<h1>${TITLE}</h1><p>${BYLINE.join('<p>')}<h2>Abstract</h2>${abstract}<h2>1 Introduction</h2><p>${BODY}`;
const text = [TITLE, ...BYLINE, 'Abstract', ...ABSTRACT, '1 Introduction', BODY].join('\n');

const PAPERS = {
  'paper.txt': text,
  'windows.txt': Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n\r\n')}`, 'utf16le'),
  'paper.html': html(),
  'site.html': html('<p>Browse'.repeat(15)),
  'paper.docx': makeDocx(
    [styled('Title', TITLE), ...BYLINE.map((line) => paragraph(line)), heading(1, 'Abstract'), paragraph(ABSTRACT.join(' '))].join('') +
      heading(1, '1 Introduction') + paragraph(BODY),
  ),
  'paper.pdf': makePdf([[
    ...lines(72, 80, [TITLE], { size: 18 }),
    ...BYLINE.flatMap((line, i) => lines(72, 120 + 24 * i, [line])),
    ...lines(72, 210, ['Abstract'], { size: 13 }),
    ...lines(72, 235, ABSTRACT),
    ...lines(72, 300, ['1 Introduction'], { size: 13 }),
    ...lines(72, 325, [BODY]),
  ]]),
};

const texts = (passage) => passage.map((line) => line.text);
const referencesOf = async (content, file) => findReferences(await read(content, file)).map((entry) => texts(entry).join(' '));

describe('the starter headers', () => {
  it.each(Object.keys(PAPERS))('find the fields of %s', async (name) => {
    const xml = await extractMetadata(await read(PAPERS[name], `/${name}`), name);
    expect(xml.replace(/\s+/g, ' ')).toContain(
      `<header> <title>${TITLE}</title> <author>${BYLINE[0]}</author> <affiliation>${BYLINE[1]}</affiliation> <email>${BYLINE[2]}</email> ` +
        `<abstract>Abstract ${ABSTRACT.join(' ')}</abstract> <intro>1 Introduction</intro> </header>`,
    );
  });

  it('say so when a paper has no text', async () => {
    await expect(extractMetadata(await read('<p><img src="scan.png">'), 'scan.html')).rejects.toThrow('no text');
  });
});

describe('the cut', () => {
  it('parts header, body and references', async () => {
    const { header, body, references } = cutPaper(await read(`${html()}<h2>References</h2><p>Ames, B. 1990.<p>Cole, D. 1991.<h2>Index</h2><p>Tides`));
    expect([texts(header).at(-1), texts(body), references.map(texts)]).toEqual(['1 Introduction', [BODY], [['Ames, B. 1990.'], ['Cole, D. 1991.']]]);
  });

  it('keeps the headings of a structured abstract in the header', async () => {
    const page = html('', `<h3>Introduction</h3><p>${ABSTRACT.join(' ')}<h3>Setting</h3><p>Three ports.`).replace('1 Introduction', 'Background');
    expect(texts(cutPaper(await read(page)).header).slice(-3)).toEqual(['Setting', 'Three ports.', 'Background']);
  });

  it('takes about a page where nothing ends the header', async () => {
    expect(cutPaper(await read(`${BODY}\n`.repeat(5000), '/long.txt')).header.length).toBeLessThan(150);
  });

  it('finds wrapped references by their labels, or by the names that begin them', async () => {
    const entries = ['Ames, B. Tides of the north. In\nWaves, 1990.', 'Cole, D. Ports.\nHarbour Press, 1991.'];
    for (const list of [entries, entries.map((entry, i) => `[${i + 1}] ${entry}`)]) {
      expect(await referencesOf(list.join('\n'), '/list.txt')).toEqual(list.map((entry) => entry.replace('\n', ' ')));
    }
  });

  it('takes an item of a list as one reference', async () => {
    expect(await referencesOf('<h2>References</h2><ol><li><p>Ames B:<p>Tides<li><p>Cole D:<p>Ports</ol>', '/list.html')).toEqual(['Ames B: Tides', 'Cole D: Ports']);
  });
});
