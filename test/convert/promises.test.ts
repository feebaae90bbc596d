import { describe, expect, it } from 'vitest';
import { readingOf } from '../../server/src/convert/features/reading';
import { Node } from '../../server/src/convert/write/node';
import { assertWritten } from '../../server/src/convert/write/write';
import { problemThrownBy } from '../schema/in-memory';
import { typeNamed } from '../schema/verdicts';
import { dtd, manual, manualPairs, pairs, PLAIN, sourceOf, taught } from './teach';

describe('every word is written or listed as dropped', () => {
  const schema = manual({ blocks: '| warning', more: '<!ELEMENT warning (#PCDATA)>' });
  const convert = taught(schema, manualPairs('<div class="foot">Printed copies are not controlled</div><p class="w"><b>Warning:</b> $1</p>', '<warning>$1</warning>'));

  it('lists dropped leaves and labels with their places and reasons', async () => {
    const { flat, dropped, source } = await convert('<h1>Winch</h1>\n<p>Read this.</p>\n<div class="foot">Printed copies are not controlled</div>\n<p class="w"><b>Warning:</b> It is hot.</p>');
    expect(flat).toContain('<para>Read this.</para><warning>It is hot.</warning>');
    expect(dropped).toMatchObject([
      { text: 'Printed copies are not controlled', reason: 'like text that the examples drop', place: source.leaves[2].place },
      { text: 'Warning:', reason: 'like words that the examples drop', place: source.leaves[3].place },
    ]);
  });

  it('lists what the reader left out, and an image that the schema has no element for', async () => {
    const { dropped } = await convert('<h1>Winch</h1><p>Oil <del>never</del> the <img src="drum.png"> drum.</p>');
    expect(dropped.map(({ text }) => text)).toEqual(['never', '[drum.png]']);
  });

  it('keeps text of kinds that no example shows', async () => {
    const { dropped } = await convert('<h1>Winch</h1><dl><dt>Drum<dd>It holds the cable.</dl><table><tr><td>Load<td>2 t<tr><td>Speed<td>Low</table><pre>wind --up</pre>');
    expect(dropped).toEqual([]);
  });

  it('gives no result rather than one in which text has gone missing', async () => {
    const reading = readingOf(await sourceOf('<p>Winch</p>'));
    const holder = new Node(typeNamed(schema, 'para'), undefined);
    holder.addWords('Winch');
    const check = () => assertWritten({ reading, holders: [holder] });
    expect(problemThrownBy(check).code).toBe('text-lost');
    Object.assign(holder, { offset: 10, children: ['Win'], owed: 5 });
    expect(problemThrownBy(check).code).toBe('text-lost');
  });
});

describe('nothing is invented', () => {
  const schema = dtd(`<!ELEMENT report (meta, title, p+)><!ELEMENT meta (author, date)>
    <!ATTLIST report id ID #REQUIRED number CDATA #REQUIRED>
    <!ELEMENT author (#PCDATA)><!ELEMENT date (#PCDATA)><!ELEMENT title (#PCDATA)><!ELEMENT p (#PCDATA)>
    <!ATTLIST p role CDATA #IMPLIED since CDATA #IMPLIED checkedBy CDATA #IMPLIED revDate CDATA #IMPLIED lead CDATA #IMPLIED see CDATA #IMPLIED inbox CDATA #IMPLIED>`);
  const attributes = 'role="body" since="2019-03-04" checkedBy="thorn" revDate="spring" lead="Eva Thorn" see="https://example.org/a" inbox="eva@example.org"';
  const examples = pairs('<h1>@1</h1><p>$2</p>', `<report id="r" number="@3"><meta><author>Eva</author><date>2019</date></meta><title>@1</title><p ${attributes}>$2</p></report>`);
  const page = '<h1>Winch</h1><p>Keep it dry.</p>';

  it('leaves required content empty and reports it, though every example has the same', async () => {
    const { flat, problems, source } = await taught(schema, examples)(page, { name: '2 winches' });
    expect(flat).toContain('<report id="id-2-winches" number=""><meta><author/><date/></meta><title>Winch</title>');
    expect(problems).toMatchObject([
      { code: 'missing-attribute', message: expect.stringContaining('number on <report>') },
      { code: 'missing-content', message: expect.stringContaining('<meta> in <report>'), place: source.leaves[0].place },
    ]);
  });

  it('takes over a constant that several examples agree on, but never a date, a name or an address', async () => {
    expect((await taught(schema, examples)(page)).flat).toContain('<p role="body">Keep');
  });

  it('takes no constant from a single example', async () => {
    expect((await taught(schema, examples.slice(0, 1))(page)).flat).toContain('<p>Keep');
  });

  it('gives a source without text the smallest valid document', async () => {
    const { flat, codes } = await taught(manual(), PLAIN)('<p></p>');
    expect([flat, ...codes]).toEqual(['<manual><title/></manual>', 'missing-content']);
  });
});

describe('where no valid result exists', () => {
  it('names the root, the text and its place', async () => {
    const convert = taught(dtd('<!ELEMENT list (mark*)><!ELEMENT mark EMPTY>'), [], { root: 'list' });
    const problem = { code: 'no-valid-result', message: 'Inside <list>, the schema has no place for the text "Keep it dry.".', place: (await sourceOf('<p>Keep it dry.</p>')).leaves[0].place };
    await expect(convert('<p>Keep it dry.</p>')).rejects.toMatchObject({ problem });
  });
});
