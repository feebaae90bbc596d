import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import { createConverter } from '../../server/src/convert/converter';
import { manual, modelOf, pinned, SECTIONS, sourceOf } from './teach';

const schema = manual({ blocks: '| remark', inlines: '| key', more: '<!ELEMENT remark (#PCDATA)><!ELEMENT key (#PCDATA)>' });
const PIECES = ['<h2>Cable</h2>', '<p>Look at the <i>drum brake</i> daily.</p>', '<ul><li>Oil it.<li>Wind <b>it</b> up.</ul>', '<h3>Drum</h3>', '<p>One<br>Two</p>', '<blockquote>So it is.</blockquote>'];
const PAGE = `<h1>Winch</h1>${Array.from({ length: 90 }, (_, index) => PIECES[(index * index + (index >> 2)) % PIECES.length]).join('')}`;
const PINS = [
  { drop: true },
  { blocks: [{ offset: 0, endsWith: ['remark'] }] },
  { blocks: [{ offset: 0, is: { path: ['manual', 'section', 'title'], opens: 2 } }] },
  { blocks: [{ offset: 0, is: { path: ['manual', 'section', 'section', 'list', 'item', 'para'], opens: 2 } }] },
  { spans: [{ start: 0, end: 2, is: ['key'] }] },
  { spans: [{ start: 0, end: 2, is: 'drop' }] },
  undefined,
];

let model, source;
beforeAll(async () => ([model, source] = await Promise.all([modelOf(schema, SECTIONS), sourceOf(PAGE)])));

const outcomeOf = ({ xml, leaves, problems, dropped }) => ({ xml, leaves, problems, dropped });

it('gives after any row of decisions what a first conversion gives', async () => {
  const decisions = fc.array(fc.tuple(fc.nat(source.leaves.length - 1), fc.constantFrom(...PINS)), { minLength: 4, maxLength: 8 });
  const property = fc.asyncProperty(decisions, async (row) => {
    const [converter, leaves] = [await createConverter(model, [schema]), {}];
    for (const [leaf, pins] of row) {
      leaves[leaf] = pins ?? {};
      const options = { name: 'winch', ...pinned(leaves) };
      expect(outcomeOf(converter.convert(source, { ...options, history: source }))).toEqual(outcomeOf(converter.convert(source, options)));
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 15 });
});

it('gives after any row of edits what a first conversion gives', async () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom('', 'Note: ', 'and so, on ', '<i>hook</i> ', '<p>', '<b>')), { minLength: 4, maxLength: 8 });
  const property = fc.asyncProperty(edits, async (row) => {
    const [converter, history] = [await createConverter(model, [schema]), {}];
    let page = PAGE;
    for (const [place, text] of row) {
      const words = [...page.matchAll(/(?<=[> ])\w+ ?/g)];
      const { 0: word, index } = words[place % words.length];
      page = page.slice(0, index) + text + page.slice(index + word.length);
      const edited = await sourceOf(page);
      expect(outcomeOf(converter.convert(edited, { name: 'winch', history }))).toEqual(outcomeOf(converter.convert(edited, { name: 'winch' })));
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 15 });
});

it('decodes again only the stretch around a decision or an edit', async () => {
  const converter = await createConverter(model, [schema]);
  const stagesFor = (leaves, version = source) => {
    let count = 0;
    converter.convert(version, { name: 'winch', ...pinned(leaves), history: source, onStage: () => count++ });
    return count;
  };
  expect(stagesFor({})).toBeGreaterThan(6);
  expect(stagesFor({})).toBe(0);
  expect(stagesFor({ 40: PINS[4] })).toBeLessThanOrEqual(2);
  expect(stagesFor({ 40: PINS[4] }, await sourceOf(PAGE.replace('Oil it.', 'Oil it well, and often.')))).toBeLessThanOrEqual(2);
});

it('goes on where it was stopped', async () => {
  const converter = await createConverter(model, [schema]);
  const onStage = () => {
    throw new RangeError('Stop.');
  };
  let conversion;
  for (let turn = 0; !conversion && turn < source.leaves.length; turn++) conversion = await (async () => converter.convert(source, { name: 'winch', history: source, onStage }))().catch(() => undefined);
  expect(outcomeOf(conversion)).toEqual(outcomeOf((await createConverter(model, [schema])).convert(source, { name: 'winch' })));
});
