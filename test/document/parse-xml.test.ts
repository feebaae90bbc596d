import { describe, expect, test } from 'vitest';
import { parseXml } from '../../server/src/document/parse-xml';
import { childElements, textOf } from '../../server/src/document/xml';
import { problemThrownBy, unmark } from '../schema/in-memory';

describe('an element', () => {
  test.each(['\n', '\r\n', '\r'])('has the offsets of its tags, with line ends of %j and characters beyond the first plane', (eol) => {
    const text = `<?xml version="1.0"?>${eol}<!-- 𝒜 -->${eol}<a>${eol}<b x="1>2">𝒜 &amp; <![CDATA[<c>]]></b >${eol}<c/></a>`;
    const [b, c] = childElements(parseXml(text).root);
    expect(text.slice(b.start, b.end)).toBe('<b x="1>2">𝒜 &amp; <![CDATA[<c>]]></b >');
    expect(text.slice(b.contentStart, b.contentEnd)).toBe('𝒜 &amp; <![CDATA[<c>]]>');
    expect(b.children).toEqual(['𝒜 & <c>']);
    expect(text.slice(c.start, c.end)).toBe('<c/>');
  });

  test('is in the namespace that its prefix has where it stands', () => {
    const { root } = parseXml('<a xmlns="urn:a" xmlns:p="urn:p"><p:b/><c xmlns=""/></a>');
    expect([root, ...childElements(root)].map(({ namespace }) => namespace)).toEqual(['urn:a', 'urn:p', undefined]);
  });
});

describe('entities', () => {
  test('come from the internal subset first, and then from the DTD', () => {
    const entities = new Map([['name', 'other'], ['mark', '™']]);
    const { root } = parseXml(`<!DOCTYPE a [<!ENTITY name 'the "Pump"&mark;'>]><a title="&name;">&name;</a>`, { entities });
    expect([root.attributes.title, textOf(root)]).toEqual(['the "Pump"™', 'the "Pump"™']);
  });

  test('may hold elements, which stand where the reference does', () => {
    const text = '<!DOCTYPE a [<!ENTITY logo "the <b>Pump</b>">]><a>See &logo;.</a>';
    const { root } = parseXml(text);
    expect(root.children).toMatchObject(['See the ', { name: 'b', children: ['Pump'], start: text.indexOf('&logo;') }, '.']);
  });

  test('are refused past the limit', () => {
    const levels = Array.from({ length: 12 }, (_, level) => `<!ENTITY e${level + 1} "${`&e${level};`.repeat(10)}">`);
    expect(problemThrownBy(() => parseXml(`<!DOCTYPE a [<!ENTITY e0 "ha">${levels.join('')}]><a>&e12;</a>`)).code).toBe('entity-expansion');
  });

  test('that would make too many elements are refused at the first reference', () => {
    const text = `<!DOCTYPE a [<!ENTITY e "${'<i>x</i>'.repeat(6000)}">]><a>${'<p>&e;</p>'.repeat(50_000)}</a>`;
    expect(problemThrownBy(() => parseXml(text))).toMatchObject({ code: 'entity-expansion', place: { start: text.indexOf('&e;') } });
  });
});

test('deep nesting is refused', () => {
  expect(problemThrownBy(() => parseXml('<a>'.repeat(100_000))).code).toBe('too-deep');
});

test.each([
  ['<a><b>«</a>»', 'Found </a>, but <b> of line 1 is still open.'],
  ['<a><«b»>text', '<b> is never closed.'],
  ['<a>R«&»D</a>', 'must be written as &amp;'],
  ['<a>R «&» D; more</a>', 'must be written as &amp;'],
  ['<a>«&nbsp;»</a>', 'The entity &nbsp; is not declared.'],
  ['<!DOCTYPE a [<!ENTITY e "&e;">]><a>«&e;»</a>', 'refers to itself'],
  ['<a x="1" x="2"«>»</a>', 'duplicate attribute'],
  ['«»', 'The file is empty.'],
])('%s is not well-formed, at the marked place', (marked, message) => {
  const { text, start, end } = unmark(marked);
  expect(problemThrownBy(() => parseXml(text))).toMatchObject({ code: 'not-well-formed', message: expect.stringContaining(message), place: { start, end } });
});
