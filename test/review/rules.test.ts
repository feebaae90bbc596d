import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createConverter } from '../../server/src/convert/converter';
import { learn } from '../../server/src/convert/learn';
import { readStarters } from '../../server/src/migration/starters';
import { findMatches } from '../../server/src/review/matching';
import { checkRules, describeRule, parseRules, printRules } from '../../server/src/review/rules';
import { similarRules } from '../../server/src/review/similar';
import { loadSchema } from '../../server/src/schema/load';
import { open, schemas } from './desk';

const SOURCE = `<h1>Pump</h1>
  <p class="Saying">Water finds its level.</p><p>Press <b>Run</b> and then <b>Stop</b>, but <i>gently</i>.</p><p>Printed on 3 May</p>
  <p class="Saying">Still waters run deep.</p><p>Oil the bearing.</p><p>Printed on 14 May</p>`;

test('applying a block to all similar makes a readable rule, which can be undone', async () => {
  const desk = await open(SOURCE);
  desk.change('Water finds', 'guide/motto', 1);
  const { xml } = desk;
  const [rule] = similarRules(desk, desk.at('Water finds'));
  expect(describeRule(rule)).toMatch(/style Saying.* become motto$/);
  expect(findMatches(desk.source, rule)).toHaveLength(2);
  desk.act({ kind: 'add-rule', rule });
  expect(desk.xml.match(/<motto>/g)).toHaveLength(2);
  expect(parseRules('file', printRules(desk.stored.rules))).toEqual([rule]);
  desk.undo();
  expect(desk.xml).toBe(xml);
});

test('dropping a plain paragraph spreads by its text, not to all paragraphs', async () => {
  const desk = await open(SOURCE);
  desk.act({ kind: 'drop', ...desk.at('3 May') });
  desk.act({ kind: 'add-rule', rule: similarRules(desk, desk.at('3 May'))[0] });
  expect(desk.conversion.dropped.map(({ text }) => text)).toEqual(['Printed on 3 May', 'Printed on 14 May']);
});

test('dropping a heading spreads by its text, not to all headings', async () => {
  const desk = await open('<h1>Pump</h1><h2>Contents</h2><p>One.</p><h2>Starting</h2><p>Two.</p>');
  desk.act({ kind: 'drop', ...desk.at('Contents') });
  expect(findMatches(desk.source, similarRules(desk, desk.at('Contents'))[0])).toEqual([desk.at('Contents')]);
});

test('a tag spreads to words that are set alike', async () => {
  const desk = await open(SOURCE);
  desk.act({ kind: 'tag', ...desk.selecting('Run'), path: ['key'] });
  desk.act({ kind: 'add-rule', rule: similarRules(desk, desk.selecting('Run'))[0] });
  expect(desk.xml).toContain('<key>Run</key> and then <key>Stop</key>, but <italic>gently</italic>');
});

test('an empty link spreads only to links that show their address, and a link that was given its words keeps them', async () => {
  const dtd = '<!ELEMENT guide (para*)><!ELEMENT para (#PCDATA | ulink)*><!ELEMENT ulink (#PCDATA)><!ATTLIST ulink url CDATA #REQUIRED>';
  const linking = [loadSchema('/links.dtd', { resolver: { read: () => Buffer.from(dtd) } })];
  const model = await learn({ schemas: linking, examples: [], starters: await readStarters(linking, ['guide']), root: 'guide' });
  const link = (name, text = `https://example.org/${name}`) => `<p>See <a href="https://example.org/${name}">${text}</a> now.</p>`;
  const desk = await open(link('a') + link('b') + link('c') + link('d', 'the manual'), await createConverter(model, linking));
  desk.act({ kind: 'tag', ...desk.selecting('https://example.org/c'), path: ['ulink'] });
  desk.act({ kind: 'tag', ...desk.selecting('https://example.org/a'), path: ['ulink(empty)'] });
  desk.act({ kind: 'add-rule', rule: similarRules(desk, desk.selecting('https://example.org/a'))[0] });
  expect(desk.conversion.dropped.map(({ text }) => text)).toEqual(['https://example.org/a', 'https://example.org/b']);
  expect(desk.stored.decisions).toContainEqual(expect.objectContaining({ is: 'ulink', not: ['ulink(empty)'] }));
});

test('a decision beats a rule, and a later rule an earlier one', async () => {
  const desk = await open(SOURCE);
  desk.act({ kind: 'accept', ...desk.at('Still') });
  desk.act({ kind: 'add-rule', rule: { leaves: { tag: 'p' }, element: 'motto' } });
  desk.act({ kind: 'add-rule', rule: { leaves: { style: 'saying' }, element: 'note/para' } });
  expect(desk.xml).toContain('<note><para>Water finds its level.</para></note>');
  expect(desk.xml).toContain('<para>Still waters run deep.</para><motto>Oil the bearing.</motto>');
});

test('undoing the removal of a rule puts it back in its place', async () => {
  const desk = await open(SOURCE);
  const rules = ['One', 'Two', 'Three'].map((style) => ({ leaves: { style }, drop: true }));
  for (const rule of rules) desk.act({ kind: 'add-rule', rule });
  desk.act({ kind: 'remove-rule', rule: rules[1] });
  expect(desk.stored.rules).toEqual([rules[0], rules[2]]);
  desk.undo();
  expect(desk.stored.rules).toEqual(rules);
});

test.each([
  [{ leaves: {}, drop: true }, 'at least one condition'],
  [{ leaves: { text: '(' }, drop: true }, 'regular expression'],
  [{ leaves: { style: 'Note' } }, 'needs one of'],
  [{ spans: { format: 'fat' }, element: 'key' }, 'bold, italic'],
])('the rule %j is refused', (rule, message) => {
  expect(() => parseRules('file', printRules([rule]))).toThrow(message);
});

test('a rule with an unknown element is reported', () => {
  expect(checkRules('file', [{ leaves: { style: 'Note' }, element: 'notte/para' }], schemas)).toMatchObject([{ code: 'rule-unknown-element' }]);
});

test('the files that the manual shows can be read', () => {
  const [, rules] = /```json\n(\{\n {2}"version": 1,\n {2}"rules".*?)```/s.exec(readFileSync('docs/rules.md', 'utf8'))!;
  expect(printRules(parseRules('file', rules))).toBe(rules);
});
