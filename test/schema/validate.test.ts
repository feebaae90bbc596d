import { expect, test } from 'vitest';
import { examine, validate } from '../../server/src/schema/validate';
import { guide, guideSchema } from './guide';
import { unmark } from './in-memory';

test.each([
  [guide('<«item»><para/></item>'), 'invalid-element', '<item> is not allowed here in <guide>. Allowed here: <para>, <list>, <figure>, <section> or <warning>, or the end of <guide>.'],
  [guide('<list><«itme»><para/></itme></list>'), 'invalid-element', 'The schema has no element <itme>. Did you mean <item>? Allowed here: <item>.'],
  ['<guide><«para»/></guide>', 'invalid-element', 'something must come before it, such as <title>'],
  [guide('<list>\r\n  <!-- 𝒜 --> «Loose words»\r\n<item><para/></item></list>'), 'invalid-text', 'The text "Loose words" is not allowed here in <list>. Allowed here: <item>.'],
  [guide('<figure file="a">« »</figure>'), 'invalid-text', '<figure> must be empty'],
  [guide('<«list»/>'), 'missing-element', '<list> lacks <item>.'],
  [guide('<«section» id="a"><title/></section>'), 'missing-element', '<section> ends too early. Allowed here: <para>, <list>, <figure> or <warning>.'],
  [guide('<«figure»/>'), 'missing-attribute', '<figure> lacks the attribute "file".'],
  [guide('<para «audiance»="all"/>'), 'invalid-attribute', 'Did you mean "audience"? Allowed: id and audience.'],
  [guide('<warning level=«"top"»><para/></warning>'), 'invalid-value', '"top" is not a valid value of "level" in <warning>. Allowed: "low" or "high".'],
  [guide('<para id="a"/>\n<para id=«"a"»/>'), 'duplicate-id', 'The id "a" is already that of <para> in line 1.'],
  [guide('<para><ref to=«"a"»/></para>'), 'unknown-id', 'no element has that id'],
  [guide('«&stray;»'), 'invalid-element', '<item> is not allowed here'],
  ['<!DOCTYPE guide SYSTEM "guide.dtd"><«para»/>', 'invalid-root', 'The root is <para>, but the DOCTYPE says that it is <guide>.'],
  [guide('<para>«&brand;»</para>'), 'not-well-formed', '&brand; is not declared'],
])('%j has one error, at the marks', async (marked, code, message) => {
  const { text, start, end } = unmark(marked);
  expect(await validate(text, guideSchema)).toMatchObject([{ code, message: expect.stringContaining(message), place: { start, end } }]);
});

test.each([
  ['a byte order mark', `\ufeff${guide('')}`],
  ['the name of the encoding that it was saved in', `<?xml version="1.0" encoding="UTF-16"?>${guide('<para>é</para>')}`],
  ['entities', `<!DOCTYPE guide SYSTEM "guide.dtd" [<!ENTITY own "<term>&firm;</term>">]>${guide('<para audience="&firm;">&own;<![CDATA[&no;]]></para>')}`],
  ['spaces around a token', guide('<warning level=" low "><para/></warning>')],
  ['a very long text', guide(`<para>${'word '.repeat(2_100_000)}</para>`)],
])('a valid document stays so with %s', async (_, text) => {
  expect(await validate(text, guideSchema)).toEqual([]);
});

test('errors do not stop at 100, nor lines at 65,535', async () => {
  const text = guide(`${'\n'.repeat(70_000)}${'<list/>\n'.repeat(150)}`);
  const problems = await validate(text, guideSchema);
  expect(problems.map(({ place }) => place.line)).toEqual(Array.from({ length: 150 }, (_, index) => 70_001 + index));
  expect((await examine(text, guideSchema, { most: 10 })).problems).toEqual(problems.slice(0, 10));
});
