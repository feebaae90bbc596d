import fc from 'fast-check';
import { expect, test } from 'vitest';
import { markupOf } from '../../bench/schema-mutations';
import { parseXml } from '../../server/src/document/parse-xml';
import { inferDtd } from '../../server/src/schema/infer';
import { expectVerdicts, schemaOf } from './verdicts';

const infer = (...documents) => inferDtd(documents.map((text) => parseXml(text).root));

/** Each argument is the children of one `doc`, a letter for each. */
function modelOf(...samples) {
  const documents = samples.map((letters) => `<doc>${letters.replace(/\w/g, '<$&/>')}</doc>`);
  return /<!ELEMENT doc (.*)>/.exec(infer(...documents))[1];
}

test.each([
  [['abc', 'ac'], '(a, b?, c)'],
  [['abb', 'ab', 'abbbc'], '(a, b+, c?)'],
  [['abd', 'acd'], '(a, (b | c), d)'],
  [['abcb', 'accb', 'a'], '(a, (b | c)*)'],
  [['abab', 'ab', 'ababab'], '(a, b)+'],
  [[''], 'EMPTY'],
])('the children %j give %s', (samples, model) => {
  expect(modelOf(...samples)).toBe(model);
});

test('an element with text is mixed, and white space between elements is no text', () => {
  const dtd = infer('<doc>\n<p>One <b>two</b></p>\n<p><i>three</i></p>\n</doc>');
  expect(dtd).toContain('<!ELEMENT doc (p+)>');
  expect(dtd).toContain('<!ELEMENT p (#PCDATA | b | i)*>');
  expect(dtd).toContain('<!ELEMENT b (#PCDATA)>');
});

test('attributes are required, enumerated and linked only on enough evidence', () => {
  const steps = [1, 2, 3, 4].map((number) => `<step id="s${number}" kind="${number % 2 ? 'major' : 'minor'}" after="s1"/>`);
  const document = `<doc owner="me">${steps.join('')}</doc>`;
  expect(infer(document, document, document)).toContain('<!ATTLIST step\n  id ID #REQUIRED\n  kind (major | minor) #REQUIRED\n  after IDREF #REQUIRED>');
  expect(infer(document)).toContain('kind CDATA #IMPLIED');
  expect(infer(document, document, document)).toContain('owner CDATA #IMPLIED');
});

test('an id that repeats is not an ID, and namespace declarations are fixed', () => {
  const dtd = infer('<doc xmlns="urn:house"><p id="a"/><p id="a"/></doc>');
  expect(dtd).toContain('id CDATA #IMPLIED');
  expect(dtd).toContain('xmlns CDATA #FIXED "urn:house"');
});

test('every example is valid against the DTD that is inferred from it', async () => {
  const value = fc.constantFrom('', 'a', 'b', 'a b', ' a', '1', '"<&%');
  const attributes = fc.dictionary(fc.constantFrom('id', 'to', 'kind'), value, { maxKeys: 2 });
  const { element } = fc.letrec((tie) => ({
    element: fc.record({ name: fc.constantFrom('a', 'b', 'c', 'd', 'e'), attributes, children: fc.array(tie('node'), { maxLength: 5 }) }),
    node: fc.oneof({ maxDepth: 3 }, { weight: 1, arbitrary: fc.constantFrom(' ', ' ', ' ', 'text') }, { weight: 6, arbitrary: tie('element') }),
  }));
  const property = fc.asyncProperty(fc.array(element, { minLength: 1, maxLength: 4 }), (roots) => {
    const valid = roots.map(markupOf);
    return expectVerdicts(schemaOf({ 'inferred.dtd': infer(...valid) }), { valid, invalid: [] });
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
