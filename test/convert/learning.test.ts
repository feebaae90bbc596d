import { isDeepStrictEqual } from 'node:util';
import { describe, expect, it } from 'vitest';
import { createConverter } from '../../server/src/convert/converter';
import { parseGrammar, printGrammar } from '../../server/src/convert/grammar-text';
import { problemThrownBy } from '../schema/in-memory';
import { dtd, manual, manualPairs, modelOf, pairs, SECTIONS, sourceOf, taught } from './teach';

const PAGE = '<h1>Winch</h1><p>Read this first.</p><h2>Cable</h2><p>Look at the <i>drum brake</i> daily.</p><ul><li>Oil it.<li>Wind it.</ul><h3>Hook</h3><p>Never weld it.</p><h2>Motor</h2><p>Keep it dry.</p>';

describe('with a few example pairs', () => {
  const convert = taught(manual(), SECTIONS);

  it('learns titles, nested sections, lists and inline elements', async () => {
    const { xml, problems, dropped } = await convert(PAGE);
    expect(xml).toBe(`<?xml version="1.0" encoding="UTF-8"?>
<manual>
  <title>Winch</title>
  <para>Read this first.</para>
  <section>
    <title>Cable</title>
    <para>Look at the <term>drum brake</term> daily.</para>
    <list>
      <item>
        <para>Oil it.</para>
      </item>
      <item>
        <para>Wind it.</para>
      </item>
    </list>
    <section>
      <title>Hook</title>
      <para>Never weld it.</para>
    </section>
  </section>
  <section>
    <title>Motor</title>
    <para>Keep it dry.</para>
  </section>
</manual>
`);
    expect([...problems, ...dropped]).toEqual([]);
  });

  it("tells each leaf's path, its inline elements, and where it is in the result", async () => {
    const { leaves, xml } = await convert(PAGE);
    expect(leaves[2].blocks).toMatchObject([{ path: ['manual', 'section', 'title'], opens: 2 }]);
    expect(leaves[3].spans).toMatchObject([{ path: ['term'], start: 12, end: 22 }]);
    expect(xml.slice(leaves[3].xmlOffset)).toMatch(/^Look at/);
  });

  it('stays valid and keeps every word of a source that is nested hundreds deep', async () => {
    const { flat } = await convert(`<h1>Deep</h1>${Array.from({ length: 300 }, (_, level) => `<ul><li>Level ${level}.`).join('')}`);
    expect(flat).toContain('<list><item><para>Level 0.</para>');
  });

  it('chooses the root by the kind of document', async () => {
    const schema = dtd('<!ELEMENT task (title, step+)><!ELEMENT topic (title, p+)><!ELEMENT title (#PCDATA)><!ELEMENT step (#PCDATA)><!ELEMENT p (#PCDATA)>');
    const tasks = pairs('<h1>@1</h1><ol><li>$2<li>$3</ol>', '<task><title>@1</title><step>$2</step><step>$3</step></task>');
    const topics = pairs('<h1>@1</h1><p>$2<p>$3', '<topic><title>@1</title><p>$2</p><p>$3</p></topic>');
    const either = taught(schema, [...tasks, ...topics]);
    expect((await either('<h1>Start</h1><ol><li>Open it.<li>Shut it.</ol>')).root.name).toBe('task');
    expect((await either('<h1>Start</h1><p>It opens.<p>It shuts.')).root.name).toBe('topic');
  });

  it('chooses a rare root where the common one does not fit', async () => {
    const schema = dtd('<!ELEMENT book (front, part+)><!ELEMENT front (#PCDATA)><!ELEMENT part (title, p+)><!ELEMENT title (#PCDATA)><!ELEMENT p (#PCDATA)>');
    const [html, xml] = [(from) => `<h2>@${from}</h2><p>$${from + 1}</p>`, (from) => `<part><title>@${from}</title><p>$${from + 1}</p></part>`];
    const book = pairs([1, 3, 5].map(html).join(''), `<book><front>Printed at sea</front>${[1, 3, 5].map(xml).join('')}</book>`, 1);
    const { root, problems } = await taught(schema, [...pairs(html(1), xml(1), 30), ...book])('<h2>Cable</h2><p>Oil it.</p>'.repeat(12));
    expect(root.children.map(({ name }) => name)).toEqual(['front', ...Array(12).fill('part')]);
    expect(problems).toMatchObject([{ code: 'missing-content', message: expect.stringContaining('<front> in <book>') }]);
  });
});

describe('a model', () => {
  it('is the same whenever it is learned from the same pairs, and so are its results', async () => {
    expect(isDeepStrictEqual(await modelOf(manual(), SECTIONS), await modelOf(manual(), SECTIONS))).toBe(true);
    const used = taught(manual(), SECTIONS);
    await used('<h1>Other</h1><ul><li>First of all.</ul>');
    expect((await used(PAGE)).xml).toBe((await taught(manual(), SECTIONS)(PAGE)).xml);
  });

  it('gives the same result after it was sent to another thread', async () => {
    const copy = structuredClone(await modelOf(manual(), SECTIONS));
    const { xml } = (await createConverter(copy, [manual()])).convert(await sourceOf(PAGE), { name: 'source' });
    expect(xml).toBe((await taught(manual(), SECTIONS)(PAGE)).xml);
  });

  it('needs an example or a name for the root', async () => {
    await expect(modelOf(manual(), [])).rejects.toMatchObject({ problem: { code: 'no-root' } });
    await expect(modelOf(manual(), [], { root: 'book' })).rejects.toMatchObject({ problem: { code: 'unknown-root' } });
  });
});

describe('the grammar as text', () => {
  it('has a rule a line, and reads back as it was printed', async () => {
    const text = printGrammar((await modelOf(manual(), SECTIONS)).grammar);
    expect(text).toContain('list after item -> #end 0.5 | item 0.5\n');
    expect(printGrammar(parseGrammar(text, 'house.grammar'))).toBe(text);
  });

  it('decides, once edited, what the examples leave open', async () => {
    const schema = manual({ blocks: '| remark', more: '<!ELEMENT remark (#PCDATA)>' });
    const undecided = ['para', 'remark'].flatMap((name) => pairs('<h1>@1</h1><p>$2</p>', `<manual><title>@1</title><${name}>$2</${name}></manual>`, 8));
    for (const name of ['para', 'remark']) {
      const grammar = parseGrammar(`manual after title -> ${name} 1`, 'house.grammar');
      expect((await taught(schema, undecided, { grammar })('<h1>Winch</h1><p>Keep it dry.</p>')).flat).toContain(`<${name}>Keep it dry.`);
    }
  });

  it.each([
    ['section -> para 1', 'A rule begins with'],
    ['list at start -> item often', '"item often" is not a name and a probability'],
    ['list at start -> item 0', 'must be above 0'],
    ['para anywhere -> term 1', 'already a rule'],
  ])('is refused at the line "%s"', (line, message) => {
    const problem = problemThrownBy(() => parseGrammar(`para anywhere -> #text 1 // as usual\n${line}`, 'house.grammar'));
    expect(problem).toMatchObject({ code: 'grammar-syntax', file: 'house.grammar', place: { line: 2 }, message: expect.stringContaining(message) });
  });
});

describe('where the schema has another order than the source', () => {
  it('writes a surname before the given names', async () => {
    const schema = manual({ blocks: '| author', more: '<!ELEMENT author (surname, given)><!ELEMENT surname (#PCDATA)><!ELEMENT given (#PCDATA)>' });
    const names = [['Ada', 'Brook'], ['Ivo', 'Marsh'], ['Una', 'Field'], ['Max', 'Stone']];
    const examples = names.flatMap(([given, surname]) =>
      manualPairs(`<p class="by">${given} ${surname}</p>`, `<author><surname>${surname}</surname><given>${given}</given></author>`, 2),
    );
    const { flat } = await taught(schema, examples)('<h1>Winch</h1><p>Read this first.</p><p class="by">Eva Thorn</p><p>Keep it dry.</p>');
    expect(flat).toContain('<author><surname>Thorn</surname><given>Eva</given></author>');
  });

  it('goes back into an element that had ended', async () => {
    const schema = dtd('<!ELEMENT doc (head, body)><!ELEMENT head (title, key*)><!ELEMENT body (p+)><!ELEMENT title (#PCDATA)><!ELEMENT key (#PCDATA)><!ELEMENT p (#PCDATA)>');
    const examples = pairs(
      '<h1>@1</h1><p>$2</p><p>$3</p><p class="key">@4</p>',
      '<doc><head><title>@1</title><key>@4</key></head><body><p>$2</p><p>$3</p></body></doc>',
    ).concat(pairs('<p>$2</p><h1>@1</h1>', '<doc><head><title>@1</title></head><body><p>$2</p></body></doc>'));
    const { flat } = await taught(schema, examples)('<h1>Winch</h1><p>Read this first.</p><p>Keep it dry.</p><p class="key">steel cable</p>');
    expect(flat).toBe('<doc><head><title>Winch</title><key>steel cable</key></head><body><p>Read this first.</p><p>Keep it dry.</p></body></doc>');
  });

  it('gathers figures where the examples do', async () => {
    const schema = dtd(`<!ELEMENT doc (title, (p | figure)*, floats?)><!ELEMENT floats (figure+)><!ELEMENT figure (caption)>
      <!ELEMENT title (#PCDATA)><!ELEMENT caption (#PCDATA)><!ELEMENT p (#PCDATA | figure)*>`);
    const examples = pairs(
      '<h1>@1</h1><p>$2</p><p class="legend">$3</p><p>$4</p><p>$5</p>',
      '<doc><title>@1</title><p>$2</p><p>$4</p><p>$5</p><floats><figure><caption>$3</caption></figure></floats></doc>',
    );
    const { flat } = await taught(schema, examples)('<h1>Winch</h1><p>One.</p><p class="legend">The drum.</p><p>Two.</p><p class="legend">The hook.</p><p>Three.</p>');
    expect(flat).toContain('<floats><figure><caption>The drum.</caption></figure><figure><caption>The hook.</caption></figure></floats></doc>');
  });
});
