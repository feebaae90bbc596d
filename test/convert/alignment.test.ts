import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { matchSequences } from '../../server/src/convert/align/sequence';
import { goldReadings } from '../../server/src/convert/gold';
import { examplesOf, manual, modelOf, PLAIN } from './teach';

const schema = manual({
  blocks: '| author',
  inlines: '| ref | indexterm',
  more: `<!ELEMENT author (surname, given)><!ELEMENT surname (#PCDATA)><!ELEMENT given (#PCDATA)>
    <!ELEMENT ref EMPTY><!ATTLIST ref to IDREF #REQUIRED><!ELEMENT indexterm (#PCDATA)>`,
});

/** For each leaf: where its parts went, and its inline elements and dropped words. */
async function aligned(html, xml) {
  const examples = await examplesOf(schema, [[html, xml]]);
  return goldReadings(examples, [schema])[0].map(({ dropped, blocks, spans }, leaf) => {
    const { text } = examples[0].source.leaves[leaf];
    const parts = [...blocks.map(({ path }) => path.slice(1).join('/')), ...spans.map(({ path, start, end }) => `${path}(${text.slice(start, end)})`)];
    return dropped ? 'dropped' : parts.join(' ');
  });
}

describe('aligning a pair', () => {
  it('takes the heading, and not the copies of the title before and after it', async () => {
    const html = '<div>Care of the winch</div><h1>Care of the winch</h1><div>Care of the winch</div><p>Keep it dry.</p>';
    expect(await aligned(html, '<manual><title>Care of the winch</title><para>Keep it dry.</para></manual>')).toEqual(['dropped', 'title', 'dropped', 'para']);
  });

  it("does not take a page's banner for front matter that only the XML has", async () => {
    const front = 'These lines were typed from the printed copy in our archive, checked twice against it, and then marked up by the staff of the harbour office for the use of all';
    const xml = `<manual><title>The Complete Book of Lifting Gear</title><para>${front}</para><para>Old Harbour Winch</para><para>Keep it dry.</para></manual>`;
    expect(await aligned('<div>The Old Harbour Winch</div><p>Keep it dry.</p>', xml)).toEqual(['dropped', 'para']);
  });

  it('follows names that have changed places', async () => {
    const xml = '<manual><title>Winch</title><author><surname>Thorn</surname><given>Eva</given></author><para>Keep it dry.</para></manual>';
    expect((await aligned('<h1>Winch</h1><p>Eva Thorn</p><p>Keep it dry.</p>', xml))[1]).toBe('author/given author/surname');
  });

  it('follows a block that has moved', async () => {
    const [one, two, three] = ['Wind the cable slowly onto the drum.', 'Oil the brake lever once a month.', 'Never stand under a raised load.'];
    const xml = `<manual><title>Winch</title><para>${two}</para><para>${three}</para><list><item><para>${one}</para></item></list></manual>`;
    expect(await aligned(`<h1>Winch</h1><p>${one}<p>${two}<p>${three}`, xml)).toEqual(['title', 'list/item/para', 'para', 'para']);
  });

  it('sees dropped labels and inline elements, and passes over text that only the XML has', async () => {
    const xml = '<manual><title>Winch</title><para><indexterm>drum brake</indexterm>Oil the <term>drum brake</term> daily.</para></manual>';
    expect(await aligned('<h1>Winch</h1><p>Note: Oil the drum brake daily.</p>', xml)).toEqual(['title', 'para drop(Note:) term(drum brake)']);
  });

  it("gives a link's generated text to the empty element that points to the same place", async () => {
    const xml = '<manual><title>Winch</title><para>Go on at <ref to="hook"/> now.</para><section id="hook"><title>Hook</title></section></manual>';
    expect((await aligned('<h1>Winch</h1><p>Go on at <a href="#hook">Section 2</a> now.</p><h2 id="hook">Hook</h2>', xml))[1]).toBe('para ref(Section 2)');
  });

  it('matches a long text in which nothing is unique, around what one side lacks', () => {
    const sequence = (keys) => ({ keys: Int32Array.from(keys), worth: new Float32Array(keys.length).fill(1), seams: new Float32Array(keys.length + 1) });
    const keys = Array.from({ length: 9000 }, (_, index) => index % 7);
    const matches = matchSequences(sequence(keys.toSpliced(4000, 0, 8, 8)), sequence(keys));
    expect([...matches]).toEqual([...keys.keys()].toSpliced(4000, 0, -1, -1));
  });

  it('reports a pair that is two different documents, and learns nothing from it', async () => {
    const stray = ['<h1>Lunch</h1><p>Soup comes first, then bread.</p>', '<manual><title>Winch</title><para>Never stand under a raised load</para></manual>'];
    const model = await modelOf(schema, [...PLAIN, stray]);
    expect(model.problems).toMatchObject([{ code: 'poor-alignment', file: 'example-5.xml' }]);
    expect(isDeepStrictEqual({ ...model, problems: [] }, await modelOf(schema, PLAIN))).toBe(true);
  });
});
