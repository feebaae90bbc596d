import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LeafIndex } from '../../server/src/review/anchors';
import { settle } from '../../server/src/review/settle';
import { open, paragraphs } from './desk';

const [A, B, C] = ['The pump lifts water from the well.', 'Never run it while the intake is dry.', 'Oil the bearing once in every season.'];

/** The leaves that a decision to drop one leaf of `before` applies to in `after`. */
async function follow(before: string[], leaf: number, after: string[]) {
  const decision = { ...LeafIndex.of(await paragraphs(...before)).anchorOf(leaf), drop: true };
  return [...settle(await paragraphs(...after), [decision], []).pins.leaves.keys()];
}

test.each([
  ['text is added before it', ['New.', A, 'Newer.', B, C], [3]],
  ['it moves', [B, A, C], [0]],
  ['a word in it is mended', [A, 'Never run it when the intake is dry.', C], [1]],
  ['its case, spacing and formatting change', [A, 'NEVER run it\n  while the <b>intake</b> is dry!', C], [1]],
  ['it is cut in two', [A, 'Never run it', 'while the intake is dry.', C], [1, 2]],
  ['it is deleted', [A, C], []],
  ['other text takes its place', [A, 'Buy spare seals from a dealer.', C], []],
])('a decision follows its leaf when %s', async (_, after, leaves) => {
  expect(await follow([A, B, C], 1, after)).toEqual(leaves);
});

test('when its leaf is joined to another, only its own words are dropped', async () => {
  const decision = { ...LeafIndex.of(await paragraphs(A, B, C)).anchorOf(1), drop: true };
  const { pins } = settle(await paragraphs(`${A} ${B}`, C), [decision], []);
  expect(pins.leaves.get(0)).toEqual({ spans: [{ start: A.length + 1, end: A.length + 1 + B.length, is: 'drop' }] });
});

test('it stays with its own copy of a repeated text, and never moves to a twin', async () => {
  const before = [A, 'Top', B, 'Top', C, 'Top'];
  expect(await follow(before, 3, ['Top', ...before])).toEqual([4]);
  expect(await follow(before, 3, [A, B, 'Top', C, 'Top'])).toEqual([2]);
  expect(await follow(before, 3, [A, 'Top', B, C, 'Top'])).toEqual([]);
});

test('in an unchanged source every leaf is found, however much repeats', async () => {
  const property = fc.asyncProperty(fc.array(fc.constantFrom('Yes', 'No', '—', A), { minLength: 1, maxLength: 25 }), async (texts) => {
    const source = await paragraphs(...texts);
    const index = LeafIndex.of(source);
    expect(source.leaves.map((_, leaf) => index.find(index.anchorOf(leaf)))).toEqual([...source.leaves.keys()]);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test('a tag stays on its own occurrence of a word', async () => {
  const desk = await open('<h1>Keys</h1><p>Press Run to start, and hold Run to stop.</p>');
  desk.act({ kind: 'tag', leaf: 1, span: { start: 29, end: 32 }, path: ['key'] });
  const edited = await open('<h1>Keys</h1><p>Run it so: Press Run to start, and hold Run to stop.</p>');
  edited.stored = desk.stored;
  expect(edited.xml).toContain('Press Run to start, and hold <key>Run</key> to stop');
});

test('a decision whose text is gone is reported and kept until the user forgets it', async () => {
  const desk = await open(`<h1>Pump</h1><p>${A}</p><p>${B}</p>`);
  desk.act({ kind: 'drop', ...desk.at(B) });
  const edited = await open(`<h1>Pump</h1><p>${A}</p>`);
  edited.stored = desk.stored;
  edited.act({ kind: 'accept', leaf: 0 });
  expect(edited.settled.problems).toMatchObject([{ code: 'decision-lost', message: expect.stringContaining(B) }]);
  desk.stored = edited.stored;
  expect(desk.xml).not.toContain(B);
  edited.act({ kind: 'forget-lost' });
  expect(edited.stored.decisions).toHaveLength(1);
});
