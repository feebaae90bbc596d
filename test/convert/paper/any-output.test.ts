import { expect, test } from 'vitest';
import { createConverter } from '../../../server/src/convert/converter';
import { learn } from '../../../server/src/convert/learn';
import { parseXml } from '../../../server/src/document/parse-xml';
import { splitWords } from '../../../server/src/document/words';
import { seededRandom } from '../../../server/src/ml/random';
import { validate } from '../../../server/src/schema/validate';
import { schemaOf, typeNamed } from '../../schema/verdicts';
import { htmlSource, pick, randomSchema, randomTree } from './random-grammars';

const TAGS = { doc: 'div', a: 'div', b: 'blockquote', c: 'div', p: 'p', q: 'h2' };

const SHAPES = [
  (text) => `<p>${text()}</p>`,
  (text) => `<h1>${text()}</h1>`,
  (text) => `<h2>${text()} <i>${text()}</i></h2>`,
  (text) => `<p><b>${text()}</b> &lt; ${text()}<br>${text()}</p>`,
  (text) => `<blockquote><p>${text()}</p></blockquote>`,
  (text) => `<ul><li>${text()}<ol><li>${text()}</ol><li>${text()}</ul>`,
  (text) => `<table><tr><th>${text()}<th>${text()}<tr><td><td>${text()}</table>`,
  (text) => `<pre>${text()}\n  ${text()}</pre>`,
];

const htmlOf = (node) => (typeof node === 'string' ? node : `<${TAGS[node.name]}>${node.children.map(htmlOf).join('')}</${TAGS[node.name]}>`);
const wordsOf = (node) => (typeof node === 'string' ? splitWords(node) : node.children.flatMap(wordsOf));

test('whatever the schema, the examples and the source, the result is valid and holds every word', async () => {
  for (let seed = 0; seed < 30; seed++) {
    const random = seededRandom(seed);
    const schema = randomSchema(random);
    let count = 0;
    const text = () => Array.from({ length: pick([1, 2, 5], random) }, () => `word${count++}`).join(' ');
    const targets = Array.from({ length: seed % 4 }, () => randomTree(typeNamed(schema, 'doc'), random, text));
    const examples = await Promise.all(targets.map(async (target, index) => ({ file: `${index}.xml`, target, source: await htmlSource(htmlOf(target)) })));
    const converter = await createConverter(await learn({ schemas: [schema], examples, root: 'doc' }), [schema]);

    for (const length of [0, 1, 4, 12]) {
      const source = await htmlSource(Array.from({ length }, () => pick(SHAPES, random)(text)).join('') || '<p>alone</p>');
      const { xml } = converter.convert(source, { name: 'source' });
      expect(await validate(xml, schema), `seed ${seed}: ${xml}`).toEqual([]);
      expect(wordsOf(parseXml(xml).root).sort(), `seed ${seed}`).toEqual(source.leaves.flatMap((leaf) => splitWords(leaf.text)).sort());
    }
  }
});

test('text is placed where it can only follow a required element that no example shows', async () => {
  const schemas = [schemaOf({ 'doc.dtd': '<!ELEMENT doc (part+)> <!ELEMENT part (meta, p*)> <!ELEMENT meta EMPTY> <!ELEMENT p (#PCDATA)>' })];
  const converter = await createConverter(await learn({ schemas, examples: [], root: 'doc' }), schemas);
  const { xml } = converter.convert(await htmlSource('<p>alone</p>'), { name: 'source' });
  expect(xml.replace(/\s*\n\s*/g, '')).toContain('<doc><part><meta/><p>alone</p></part></doc>');
});
