import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { disk } from '../../../bench/schema-comparison';
import { markupOf, mutate } from '../../../bench/schema-mutations';
import { parseXml } from '../../../server/src/document/parse-xml';
import { textOf } from '../../../server/src/document/xml';
import { oddsFor } from '../../../server/src/lsp/xml/odds';
import { seededRandom } from '../../../server/src/ml/random';
import { applyEdits } from '../../../server/src/schema/editing/edit';
import { quickFixes } from '../../../server/src/schema/editing/fixes';
import { loadSchema } from '../../../server/src/schema/load';
import { examine, validate } from '../../../server/src/schema/validate';
import { guide, guideSchema } from '../guide';

const fixture = (name) => fileURLToPath(new URL(`../manual/${name}`, import.meta.url));

/** The document after each fix for its first error, by title, in the order of the offer. */
async function fixesOf(text, schema = guideSchema) {
  const { analysis, faults } = (await examine(text, schema)).explained;
  return new Map(quickFixes(analysis, faults[0], oddsFor(text, undefined)).map(({ title, edits }) => [title, applyEdits(text, edits)]));
}

describe('the first fix', () => {
  test.each([
    ['<list/>', 'Insert <item>', '<list><item><para></para></item></list>'],
    ['<section id="a">\r\n\t<para/>\r\n</section>', 'Insert <title> before <para>', '<section id="a">\r\n\t<title></title>\r\n\t<para/>\r\n</section>'],
    ['<section id="a">\n  <title/>\n</section>', 'Insert <para>', '<section id="a">\n  <title/>\n  <para></para>\n</section>'],
    ['<section id="a">\n  <para/>\n  <title>A</title>\n  <para/>\n</section>', 'Move <para> after <title>', '<section id="a">\n  <title>A</title>\n  <para/>\n  <para/>\n</section>'],
    ['<pra>Oil</pra>', 'Rename <pra> to <para>', '<para>Oil</para>'],
    ['<secton><title/></secton>', 'Rename <secton> to <section>', '<section><title/></section>'],
    ['<list><para>Oil</para></list>', 'Wrap <para> in <item>', '<list><item><para>Oil</para></item></list>'],
    ['<list> Use <term>oil</term> of &firm;. </list>', 'Wrap the text in <item><para>', '<list> <item><para>Use <term>oil</term> of &firm;.</para></item> </list>'],
    ['\nOne,\nwrapped.\n\nTwo.\n', 'Tag the 2 paragraphs as <para>', '\n<para>One,\nwrapped.</para>\n\n<para>Two.</para>\n'],
    ['\n<div>\n<para/>\n<para/>\n</div>\n', 'Unwrap <div>, keeping its content', '\n<para/>\n<para/>\n'],
    ['<para>See:<figure file="a"/></para>', 'Move <figure> out of <para>', '<para>See:</para><figure file="a"/>'],
    ['<title>oil</title>', 'Join with the <title> before it', undefined],
    ['<figure file="a"> </figure>', 'Write it as <figure/>', '<figure file="a"/>'],
    ['<para id="section"/><section><title/><para/></section>', 'Add id="section-2"', '<para id="section"/><section id="section-2"><title/><para/></section>'],
    ['<figure width="2"/>', 'Add file=""', '<figure width="2" file=""/>'],
    ['<para audiance="all"/>', 'Rename "audiance" to "audience"', '<para audience="all"/>'],
    ['<para colour="red" id="a"/>', 'Remove the attribute "colour"', '<para id="a"/>'],
    ["<warning level='hihg'><para/></warning>", 'Change "level" to "high"', '<warning level="high"><para/></warning>'],
    ['<para id="1 a"/>', 'Change "id" to "_1-a"', '<para id="_1-a"/>'],
    ['<para id="drain"><ref to="drian"/></para>', 'Change "to" to "drain"', '<para id="drain"><ref to="drain"/></para>'],
  ])('for %j is: %s', async (body, title, fixed) => {
    const [first] = await fixesOf(guide(body));
    expect(first).toEqual([title, fixed === undefined ? '<guide><title>Pump oil</title></guide>' : guide(fixed)]);
  });

  test('follows what the document does elsewhere', async () => {
    const section = (id, content) => `<section id="${id}"><title/>${content}</section>`;
    const lists = ['a', 'b', 'c'].map((id) => section(id, '<list><item><para/></item></list>')).join('');
    expect([...(await fixesOf(guide(lists + section('d', '')))).keys()][0]).toBe('Insert <list>');
  });
});

test('a wrong root is mended in the DOCTYPE or in the root', async () => {
  expect([...(await fixesOf('<!DOCTYPE term SYSTEM "a"><para/>')).values()]).toEqual(['<!DOCTYPE para SYSTEM "a"><para/>', '<!DOCTYPE term SYSTEM "a"><term/>']);
});

test('no fix takes away an id that something refers to', async () => {
  const fixes = await fixesOf(guide('<list><item><para><ref to="a"/></para><section id="a"><para/></section></item></list>'));
  expect([...fixes.values()].filter((text) => !text.includes('id="a"'))).toEqual([]);
});

describe.each(['manual.xsd', 'manual.rnc'])('with %s', (name) => {
  const schema = loadSchema(fixture(name), { resolver: disk });

  test('new elements have the document’s own prefix', async () => {
    const text = '<m:manual xmlns:m="urn:example:manual"><m:section id="a"/></m:manual>';
    expect([...(await fixesOf(text, schema)).values()]).toEqual([text.replace('"a"/>', '"a"><m:title></m:title></m:section>')]);
  });

  test('a root gets its namespace', async () => {
    const [fixed] = (await fixesOf('<manual><section id="a"><title/></section></manual>', schema)).values();
    expect(await validate(fixed, schema)).toEqual([]);
  });
});

test.each(['manual.dtd', 'manual.xsd', 'manual.rnc'])('on mutations of a document of %s, each fix removes its error and keeps every letter', async (name) => {
  const schema = loadSchema(fixture(name), { resolver: disk });
  const original = parseXml(readFileSync(fixture('manual.xml'), 'utf8')).root;
  const random = seededRandom(5);
  const letters = (text) => [...textOf(parseXml(text).root).replace(/\P{L}/gu, '')].sort().join('');
  const subject = ({ code, message }) => `${code} ${message.split(/ is not|\. |: /)[0]}`;
  let [errors, fixable] = [0, 0];
  for (let round = 0; round < 150; round++) {
    const once = mutate(original, schema, random).root;
    const text = markupOf(round % 3 || !once.children.some((child) => child.name) ? once : mutate(once, schema, random).root);
    const { problems, explained } = await examine(text, schema);
    for (const [index, fault] of explained?.faults.entries() ?? []) {
      const fixes = quickFixes(explained.analysis, fault, oddsFor(text, undefined));
      const likeIt = (all) => all.filter((problem) => subject(problem) === subject(problems[index])).length;
      errors++;
      fixable += Math.sign(fixes.length);
      for (const { title, edits } of fixes) {
        const fixed = applyEdits(text, edits);
        const left = await validate(fixed, schema);
        expect(likeIt(left), `${title} for "${problems[index].message}" in ${text}`).toBeLessThan(likeIt(problems));
        if (!title.startsWith('Rename')) expect(left.length, `${title} in ${text}`).toBeLessThan(problems.length);
        if (!/^(Insert|Wrap|Change the text)/.test(title)) expect(letters(fixed)).toBe(letters(text));
      }
    }
  }
  expect(errors).toBeGreaterThan(100);
  expect(fixable / errors).toBeGreaterThan(0.6);
});
