import { expect, test } from 'vitest';
import { parseXml } from '../../server/src/document/parse-xml';
import { seededRandom } from '../../server/src/ml/random';
import { learnCalibrated } from '../../server/src/review/calibrate';
import { calibrationFrom, chanceOfError } from '../../server/src/review/calibration';
import { reasonsForDoubt } from '../../server/src/review/doubt';
import { outlookOf, rankQuestions, rankSources, summarise } from '../../server/src/review/questions';
import { SIGNS } from '../../server/src/review/signs';
import { lessons, open, read, taughtBy } from './desk';

const pressing = (...keys: string[]) => `<h1>Panel</h1>${keys.map((key) => `<p>Now press <b>${key}</b> and wait for the lamp.</p>`).join('')}`;

test('a few decisions teach the rest, with no example, and make it surer', async () => {
  const desk = await open(pressing('Run', 'Stop', 'Reset'));
  for (const key of ['Run', 'Stop']) desk.act({ kind: 'tag', ...desk.selecting(key), path: ['key'] });
  const other = '<h1>Door</h1><p>The <b>Open</b> button is on the left.</p>';
  const [before, after] = [await open(other), await open(other, await taughtBy(desk))];
  expect(before.xml).toContain('<bold>Open</bold>');
  expect(after.xml).toBe('<title>Door</title><para>The <key>Open</key> button is on the left.</para>');
  expect(reasonsForDoubt(before.source, before.conversion, before.selecting('Open'))).toContain('No example or decision has anything that looks like this.');
  expect(reasonsForDoubt(after.source, after.conversion, after.selecting('Open')).join()).not.toContain('No example');
});

test('dropping one leaf does not teach that other text is dropped', async () => {
  const desk = await open('<h1>Pump</h1><p>It lifts water.</p><p>Printed on 3 May</p>');
  desk.act({ kind: 'drop', ...desk.at('Printed') });
  const other = await open('<h1>Valve</h1><p>It holds water back.</p><h2>Care</h2><p>Oil it in May.</p>', await taughtBy(desk));
  expect(other.conversion.dropped).toEqual([]);
});

test('a rule about many words does not make the model forget how blocks are made', async () => {
  const desk = await open(pressing(...Array.from({ length: 300 }, (_, index) => `F${index}`)));
  desk.act({ kind: 'add-rule', rule: { spans: { format: 'bold' }, element: 'key' } });
  const other = await open('<h1>Valve</h1><h2>Parts</h2><ul><li>seat</li><li>stem</li></ul>', await taughtBy(desk));
  expect(other.xml).toContain('<section><title>Parts</title><list><item><para>seat</para></item>');
});

test('look-alikes are asked about once, and wait after an answer', async () => {
  const desk = await open(`${pressing('Run', 'Stop', 'Reset', 'Test')}<p>Do it <i>gently</i> each time.</p>`);
  const words = (unlearned?: Set<number>) =>
    rankQuestions(desk.assessment, undefined, unlearned).flatMap(({ leaf, span }) => (span ? desk.source.leaves[leaf].text.slice(span.start, span.end) : []));
  expect(words()[1]).toBe('gently');
  const [first] = words();
  desk.act({ kind: 'accept', ...desk.selecting(first) });
  expect(words(desk.assessment.answered)[0]).toBe('gently');
  expect(words()).not.toContain(first);
});

test('the list of sources does not lead to the same lesson twice', () => {
  const asking = (key: number, errors: number) => ({ groups: [[key, errors, 0.5, key, 0]] });
  const summaries = new Map([['a', asking(1, 2)], ['twin of a', asking(1, 2)], ['b', asking(2, 3)], ['clear', { groups: [] }]]);
  expect(rankSources(summaries).map(({ source }) => source)).toEqual(['a', 'b', 'twin of a', 'clear']);
  expect(rankSources(summaries, new Set([1]))[0].source).toBe('b');
});

test('a summary survives JSON', async () => {
  const summary = summarise((await open(pressing('Run', 'Stop'))).assessment);
  expect(outlookOf([JSON.parse(JSON.stringify(summary))])).toEqual(outlookOf([summary]));
  expect(summary.groups.length).toBeGreaterThan(0);
});

test('calibration moves a confidence towards how often such readings were right', () => {
  const signs = SIGNS.map((sign) => (sign === 'bias' ? 1 : sign === 'steps' ? -1 : 0));
  const random = seededRandom(1);
  const observations = Array.from({ length: 5000 }, () => ({ kind: 'span' as const, signs, wrong: random() < 0.6 }));
  expect(chanceOfError({}, 'span', signs)).toBeLessThan(0.3);
  expect(chanceOfError(calibrationFrom(observations), 'span', signs)).toBeCloseTo(0.6, 1);
  expect(chanceOfError(calibrationFrom([]), 'span', signs)).toBe(chanceOfError({}, 'span', signs));
});

test('examples that disagree with each other lower the confidence', async () => {
  const example = async (name: string) => {
    const keys = Array.from({ length: 30 }, (_, index) => `K${index}`);
    const paras = keys.map((key) => `<para>Now press <${name}>${key}</${name}> and wait for the lamp.</para>`);
    return { file: name, source: await read(pressing(...keys)), target: parseXml(`<guide><title>Panel</title>${paras.join('')}</guide>`).root };
  };
  const shift = async (...names: string[]) => (await learnCalibrated({ ...lessons, examples: await Promise.all(names.map(example)) })).calibration.span!.shift;
  expect(await shift('key', 'product')).toBeGreaterThan(0);
  expect(await shift('key', 'key')).toBeLessThan(0);
});
