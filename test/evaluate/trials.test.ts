import { expect, test } from 'vitest';
import { parseXml } from '../../server/src/document/parse-xml';
import { evaluateConversion, learningCurve } from '../../server/src/evaluate/conversion';
import { PaperComparison, withinExactLimit } from '../../server/src/evaluate/paper';
import { crossValidation } from '../../server/src/evaluate/trials';
import { htmlSource } from '../convert/paper/random-grammars';
import { schemaOf } from '../schema/verdicts';

const schemas = [schemaOf({ 'faq.dtd': '<!ELEMENT faq (entry+)> <!ELEMENT entry (question, answer+)> <!ELEMENT question (#PCDATA)> <!ELEMENT answer (#PCDATA)>' })];
const quietly = () => undefined;

/** A page with a line of navigation, and entries that have so many answers each. */
async function faq(name, answerCounts) {
  const entries = answerCounts.map((count, entry) => ({ question: `Why ${name} ${entry}?`, answers: Array.from({ length: count }, (_, line) => `Because of ${name} ${entry} ${line}.`) }));
  const tagged = (tag, texts) => texts.map((text) => `<${tag}>${text}</${tag}>`).join('');
  const html = entries.map(({ question, answers }) => tagged('h2', [question]) + tagged('p', answers)).join('');
  const xml = tagged('entry', entries.map(({ question, answers }) => tagged('question', [question]) + tagged('answer', answers)));
  return { file: `${name}.xml`, source: await htmlSource(`<div class="menu">Back home</div>${html}`), target: parseXml(`<faq>${xml}</faq>`).root };
}

const examples = await Promise.all(['oil', 'belt', 'seal', 'fan', 'hose', 'valve'].map((name, index) => faq(name, [1, 2, 1 + (index % 3)])));
const lessons = { schemas, examples };

test('each example is held out once, and sources that share their XML stay together', () => {
  const twins = [...examples, { ...examples[0] }];
  const trials = crossValidation(twins);
  expect(trials.flatMap(({ heldOut }) => heldOut)).toHaveLength(twins.length);
  for (const { training, heldOut } of trials) {
    expect(training.length + heldOut.length).toBe(twins.length);
    expect(training.filter(({ file }) => heldOut.some((other) => other.file === file))).toEqual([]);
  }
  expect(crossValidation([examples[0], { ...examples[0] }])).toEqual([]);
});

test('the learning curve ends with the cross-validated scores', async () => {
  const progress = [];
  const curve = await learningCurve(lessons, crossValidation(examples), (fraction) => progress.push(fraction));
  expect(curve.map((point) => point.examples)).toEqual([1, 3, 5]);
  expect(curve[2].scores).toMatchObject({ documents: 6, figures: { elements: 100, extra: 0, valid: 100 } });
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
});

test('an example that cannot be converted is named, and counts as wrong', async () => {
  const empty = { schemas: [schemaOf({ 'empty.dtd': '<!ELEMENT faq EMPTY>' })], examples: [], root: 'faq' };
  const { figures, problems } = await evaluateConversion(empty, [{ training: [], heldOut: [examples[0]] }], quietly);
  expect(figures).toMatchObject({ elements: 0, valid: 0 });
  expect(problems).toMatchObject([{ code: 'no-valid-result', file: 'oil.xml' }]);
});

test.each([
  ['bayes-content', undefined],
  ['bayes-structure', undefined],
  ['maxent', undefined],
  ['paper', 100],
  ['default', 100],
])('%s labels the leaves of regular pages, and has subtrees only with a grammar', async (method, subtrees) => {
  const scores = await new PaperComparison(lessons, crossValidation(examples)).score(method, quietly);
  expect(scores).toMatchObject({ documents: 6, leaves: 100, subtrees });
  expect(scores.elements.map(({ label, count }) => `${label} ${count}`)).toEqual(['answer 30', 'question 18', '#remove 6']);
});

test('a subtree is wrong if it spans other leaves', async () => {
  const { source } = await faq('odd', [2, 1]);
  const { target } = await faq('odd', [2, 1]);
  // The second question is in truth one more answer, so of the two entries that are found neither is expected.
  const [first, second] = target.children;
  target.children = [{ ...first, children: [...first.children, ...second.children.map((child) => ({ ...child, name: 'answer' }))] }];
  const comparison = new PaperComparison(lessons, [{ training: examples, heldOut: [{ file: 'odd.xml', source, target }] }]);
  expect(await comparison.score('paper', quietly)).toMatchObject({ leaves: 83.33, subtrees: 50 });
});

test('an example that is too long for the exact algorithm is named and left out', async () => {
  const { trials, problems } = withinExactLimit([{ training: examples, heldOut: [await faq('long', [1000]), examples[0]] }]);
  expect(trials[0].heldOut).toEqual([examples[0]]);
  expect(problems).toMatchObject([{ file: 'long.xml', message: expect.stringContaining('1000 leaves') }]);
});
