import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { UptagError } from '../../server/src/document/problem';
import { approvalOf, parseDecisions, printDecisions } from '../../server/src/review/decisions';
import { validate } from '../../server/src/schema/validate';
import { open, schemas } from './desk';

const GUIDE = `<h1>Pump</h1><p>It lifts water from the well.</p>
  <h2>Starting</h2><p>Press <b>Run</b> on the Aqua Max panel.</p><p>Wait for the hum. Then let go.</p>
  <h2>Stopping</h2><ul><li>Close the tap.</li><li>Press it again.</li></ul><p>That is all there is to it.</p>`;

describe('on a block', () => {
  test('accepting changes nothing but the confidence', async () => {
    const desk = await open(GUIDE);
    const { xml } = desk;
    desk.act({ kind: 'accept', ...desk.at('It lifts') });
    expect(desk.xml).toBe(xml);
    expect(desk.assessment.leaves.map(({ confidence }) => confidence === 1)).toEqual(desk.source.leaves.map((_, leaf) => leaf === 1));
  });

  test('each rejection brings a reading that was not shown before', async () => {
    const desk = await open(GUIDE);
    const shown = new Set<string>();
    for (let round = 0; round < 4; round++) {
      const [{ path, opens }] = desk.conversion.leaves[desk.at('Wait').leaf].blocks;
      shown.add(`${path} ${opens}`);
      desk.act({ kind: 'reject', ...desk.at('Wait') });
    }
    expect(shown.size).toBe(4);
    expect(desk.stored.decisions).toHaveLength(1);
  });

  test('it can be changed to an element that no example shows', async () => {
    const desk = await open(GUIDE);
    desk.change('That is all', 'guide/section/motto', 1);
    expect(desk.xml).toContain('<motto>That is all there is to it.</motto>');
  });

  test('dropped text is listed, and can be kept again', async () => {
    const desk = await open(GUIDE);
    desk.act({ kind: 'drop', ...desk.at('Wait') });
    expect(desk.xml).not.toContain('Wait');
    expect(desk.conversion.dropped).toMatchObject([{ text: 'Wait for the hum. Then let go.' }]);
    desk.act({ kind: 'keep', ...desk.at('Wait') });
    expect(desk.xml).toContain('<para>Wait for the hum. Then let go.</para>');
  });

  test('joining and starting are opposites', async () => {
    const desk = await open(GUIDE);
    const { xml } = desk;
    desk.act({ kind: 'join', ...desk.at('Wait') });
    expect(desk.xml).toMatch(/panel\. ?Wait for the hum/);
    desk.act({ kind: 'start', ...desk.at('Wait') });
    expect(desk.xml).toBe(xml);
  });

  test('nesting a section takes along what was accepted inside it', async () => {
    const desk = await open(GUIDE);
    const { xml } = desk;
    desk.act({ kind: 'accept', ...desk.at('That is all') });
    desk.act({ kind: 'nest', ...desk.at('Stopping') });
    expect(desk.xml).toMatch(/let go\.<\/para><section><title>Stopping.*to it\.<\/para><\/section><\/section>$/);
    expect(desk.conversion.problems).toEqual([]);
    desk.act({ kind: 'unnest', ...desk.at('Stopping') });
    expect(desk.xml).toBe(xml);
  });

  test('an item nests under the one before', async () => {
    const desk = await open(GUIDE);
    desk.act({ kind: 'nest', ...desk.at('Press it again') });
    expect(desk.xml).toContain('<item><para>Close the tap.</para><list><item><para>Press it again.</para></item></list></item>');
  });

  test('a leaf splits at a word', async () => {
    const desk = await open(GUIDE);
    const { leaf, span } = desk.selecting('Then');
    desk.act({ kind: 'split', leaf, offset: span.start + 2 });
    expect(desk.xml).toContain('<para>Wait for the hum.</para><para>Then let go.</para>');
  });

  test('what cannot be done is refused with the reason', async () => {
    const desk = await open(GUIDE);
    expect(() => desk.act({ kind: 'join', leaf: 0 })).toThrow('nothing before this');
    expect(() => desk.act({ kind: 'accept', leaf: 99 })).toThrow('no longer in the source');
    expect(desk.stored.decisions).toEqual([]);
  });
});

describe('on words', () => {
  test('a selection is tagged as whole words', async () => {
    const desk = await open(GUIDE);
    desk.act({ kind: 'tag', ...desk.selecting('qua Ma'), path: ['product'] });
    expect(desk.xml).toContain('the <product>Aqua Max</product> panel');
  });

  test('a tag can be changed, rejected and taken off', async () => {
    const desk = await open(GUIDE);
    desk.act({ kind: 'tag', ...desk.selecting('Run'), path: ['key'] });
    expect(desk.xml).toContain('<key>Run</key>');
    desk.act({ kind: 'reject', ...desk.selecting('Run') });
    expect(desk.xml).not.toContain('<key>');
    desk.act({ kind: 'untag', ...desk.selecting('Run') });
    expect(desk.xml).toContain('Press Run on');
  });

  test('a tag that crosses an earlier one replaces it', async () => {
    const desk = await open(GUIDE);
    desk.act({ kind: 'tag', ...desk.selecting('the Aqua'), path: ['key'] });
    desk.act({ kind: 'tag', ...desk.selecting('Aqua Max'), path: ['product'] });
    expect(desk.xml).toContain('on the <product>Aqua Max</product>');
  });

  test('words can be dropped', async () => {
    const desk = await open(GUIDE);
    desk.act({ kind: 'drop', ...desk.selecting('Then let go.') });
    expect(desk.xml).toContain('<para>Wait for the hum.</para>');
    expect(desk.conversion.dropped).toMatchObject([{ text: 'Then let go.' }]);
  });
});

test('an approval holds only for the source that was approved', async () => {
  const desk = await open(GUIDE);
  desk.act({ kind: 'approve', sourceHash: 'one' });
  expect(approvalOf(desk.stored.decisions, 'one')?.result).toBe(desk.conversion.xml);
  expect(approvalOf(desk.stored.decisions, 'two')).toBeUndefined();
  desk.act({ kind: 'reopen' });
  expect(approvalOf(desk.stored.decisions, 'one')).toBeUndefined();
});

test('any row of actions gives valid results and a file that reads back, and can be undone and redone', async () => {
  const kind = fc.constantFrom('accept', 'reject', 'drop', 'keep', 'clear', 'start', 'join', 'nest', 'unnest', 'split', 'tag', 'untag', 'change');
  const steps = fc.array(fc.record({ kind, leaf: fc.nat(8), start: fc.nat(12), pick: fc.nat(50) }), { minLength: 4, maxLength: 10 });
  const property = fc.asyncProperty(steps, async (row) => {
    const desk = await open(GUIDE);
    const results = [desk.xml];
    for (const { kind, leaf, start, pick } of row) {
      const offered = desk.conversion.placements(leaf);
      const details = { split: { offset: start }, tag: { span: { start, end: start + 6 }, path: ['key'] }, untag: { span: { start, end: start + 3 } }, change: { placement: offered[pick % offered.length] } };
      try {
        desk.act({ kind, leaf, ...details[kind] });
        results.push(desk.xml);
      } catch (error) {
        expect(error).toBeInstanceOf(UptagError);
      }
    }
    expect(await validate(desk.conversion.xml, schemas[0])).toEqual([]);
    expect(desk.settled.problems).toEqual([]);
    const printed = printDecisions(desk.stored.decisions);
    expect(printDecisions(parseDecisions('file', printed))).toBe(printed);
    for (const earlier of results.slice(0, -1).reverse()) expect((desk.undo(), desk.xml)).toBe(earlier);
    expect(desk.stored.decisions).toEqual([]);
    for (const later of results.slice(1)) expect((desk.redo(), desk.xml)).toBe(later);
  });
  await fc.assert(property, { seed: 4, numRuns: 12 });
});
