import { describe, expect, it } from 'vitest';
import { manual, manualPairs, taught } from './teach';

describe('a reference', () => {
  const schema = manual({
    blocks: '| cite',
    more: `<!ELEMENT cite (author+, paper, journal, year)><!ELEMENT author (#PCDATA)><!ELEMENT paper (#PCDATA | term)*>
      <!ELEMENT journal (#PCDATA)><!ELEMENT year (#PCDATA)>`,
  });
  const CITED = [
    [['Marsh A. B.', 'Okoye C.'], 'Wear of the @1 under load', 'Pump Letters', 1998],
    [['Lindqvist D.'], 'Why the <i>@2</i> fails in frost', 'Journal of Seals', 2004],
    [['Tanaka E. F.', 'Rossi G.', 'Weber H. J.'], 'A survey of <i>Linum</i>', 'Bearings', 2011],
    [['Novak K.', 'Dubois L. M.'], 'Cooling the @4 with oil', 'Machine Design Review', 1987],
  ];
  const html = ([authors, paper, journal, year]) => `<p>${authors.join(', ')} ${paper}. <i>${journal}</i>. ${year}.</p>`;
  const xml = ([authors, paper, journal, year]) =>
    `<cite>${authors.map((name) => `<author>${name}</author>`).join('')}<paper>${paper.replace(/i>/g, 'term>')}</paper><journal>${journal}</journal><year>${year}</year></cite>`;
  const convert = taught(schema, manualPairs(CITED.map(html).join(''), CITED.map(xml).join('')));
  const expectFields = async (reference) => expect((await convert(`<h1>Winch</h1><p>The hook holds the main rope.</p>${html(reference)}`)).flat).toContain(xml(reference));

  it('is cut into its fields', () => expectFields([['Quinn R.', 'Adeyemi S. T.'], 'A method for testing ropes', 'Lifting Gear', 2015]));

  it('keeps in its title the italics that a journal follows', () => expectFields([['Quinn R.'], 'Ropes made of <i>Agave Sisalana</i>', 'Lifting Gear', 2015]));
});

describe('a field that is a link', () => {
  it('gets no second link inside it', async () => {
    const schema = manual({
      blocks: '| byline',
      inlines: '| ref | sup',
      more: `<!ELEMENT byline (name, ref)><!ELEMENT name (#PCDATA)><!ELEMENT sup (#PCDATA | ref)*>
        <!ELEMENT ref (#PCDATA | sup)*><!ATTLIST ref to IDREF #IMPLIED>`,
    });
    const html = '<p align="center">Ann Marsh<a href="#works"><sup>1</sup></a></p><h2 id="works">Works</h2>';
    const xml = '<byline><name>Ann Marsh</name><ref to="works"><sup>1</sup></ref></byline>';
    const examples = manualPairs(html, `${xml}<section id="works"><title>Works</title>`).map(([source, target]) => [source, target.replace('</manual>', '</section>$&')]);
    expect((await taught(schema, examples)(`<h1>Winch</h1><p>The hook holds the main rope.</p>${html}<p>The rope lifts the tank.</p>`)).flat).toContain(xml);
  });
});
