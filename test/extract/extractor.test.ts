import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseXml } from '../../server/src/document/parse-xml';
import { textOf } from '../../server/src/document/xml';
import { evaluateFields } from '../../server/src/evaluate/fields';
import { fieldExample } from '../../server/src/extract/example';
import { loadExtractor, trainExtractor } from '../../server/src/extract/extractor';
import { EXTRACTOR_METHODS } from '../../server/src/extract/methods';
import { plainLines, squeeze } from '../../server/src/extract/passage';
import { fieldsToXml } from '../../server/src/extract/write';
import { readFieldExamples, starterHeaders } from '../../server/src/migration/fields';
import { citations } from './citations';

const rootOf = (xml) => parseXml(xml, { file: 'example.xml' }).root;
const exampleOf = (xml) => fieldExample(rootOf(xml), 'example.xml');
const learn = async (xmls, method?) => loadExtractor(structuredClone(await trainExtractor(xmls.map(exampleOf), method)));
const named = (fields) => fields.map(({ name, text }) => `${name}: ${text}`);
const references = citations(24).map(({ xml }) => xml);

describe.each(EXTRACTOR_METHODS)('the method %s', (method) => {
  it('cuts a new reference into the fields of the examples', async () => {
    const { cut } = await learn(references, method);
    expect(named(cut(plainLines('T. Weiss and M. Okafor. Hashing on a ring. Software Review, 5-9, 2011.')))).toEqual([
      'author: T. Weiss and M. Okafor.', 'title: Hashing on a ring.', 'journal: Software Review,', 'pages: 5-9,', 'date: 2011.',
    ]);
  });

  it('gets most words of unseen headers right', async () => {
    const headers = await readFieldExamples(starterHeaders());
    const { accuracy } = await evaluateFields(headers.filter((_, i) => i % 4 > 0), method, headers.filter((_, i) => i % 4 === 0));
    expect(accuracy).toBeGreaterThan(method === 'default' ? 92 : 75);
  });

  it('keeps all of any text, in order, even with one example', async () => {
    const extractor = await learn(references.slice(0, 1), method);
    const text = fc.array(fc.constantFrom('Ann', 'x', ' ', ' ', '\n', '\u00a0', '.', '12', '<', '&', ']]>', '𝒳', '語'), { maxLength: 300, size: 'max' });
    fc.assert(
      fc.property(text, (pieces) => {
        const passage = plainLines(`a${pieces.join('')}`);
        expect(squeeze(textOf(rootOf(fieldsToXml([extractor.cut(passage)], extractor.model))))).toBe(squeeze(`a${pieces.join('')}`));
      }),
      { seed: 1, numRuns: 20 },
    );
  });
});

describe('examples', () => {
  it('may have fields that meet without a space, and text outside any field', async () => {
    const xmls = Array.from({ length: 12 }, (_, i) => `<ref><year>${1990 + i}</year>;<volume>${i + 3}</volume>(<issue>${(i % 4) + 1}</issue>)</ref>`);
    const { cut, model } = await learn(xmls);
    expect(fieldsToXml([cut(plainLines('2014;27(2)'))], model)).toContain('<year>2014</year>;<volume>27</volume>(<issue>2</issue>)');
  });

  it('give their namespaces to the result', async () => {
    const { cut, model } = await learn(['<record xmlns:dc="urn:dc"><dc:title>On rings</dc:title></record>']);
    expect(fieldsToXml([cut(plainLines('On fields'))], model)).toContain('<record xmlns:dc="urn:dc">\n<dc:title>On fields</dc:title>');
  });

  it('need a field with text', () => {
    expect(() => exampleOf('<header>Only text<title/></header>')).toThrow('no field with text');
  });
});
