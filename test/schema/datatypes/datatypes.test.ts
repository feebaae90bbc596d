import { expect, test } from 'vitest';
import { builtinType } from '../../../server/src/schema/datatypes/builtin';
import { expectVerdicts, typeNamed } from '../verdicts';
import { xsdOf } from '../xsd/xsd';

const asDocuments = (values) => values.map((value) => `<doc>${value}</doc>`);

function restricted(base, facets) {
  const written = Object.entries(facets).map(([name, value]) => `<xs:${name} value="${value}"/>`);
  return xsdOf(`<xs:element name="doc"><xs:simpleType><xs:restriction base="xs:${base}">${written.join('')}</xs:restriction></xs:simpleType></xs:element>`);
}

test.each([
  ['boolean', ['true', ' 0 '], ['yes', 'True', '']],
  ['decimal', ['+1.50', '.5', '-3.'], ['1e3', '1,5', '.']],
  ['double', ['1e-3', '-INF', 'NaN'], ['inf', 'e3']],
  ['unsignedByte', ['0', '255'], ['256', '-1', '1.0']],
  ['long', ['9223372036854775807'], ['9223372036854775808']],
  ['date', ['2024-02-29', '2024-01-01+14:00'], ['2023-02-29', '2024-1-1', '0000-01-01']],
  ['dateTime', ['2024-02-29T23:59:59.5Z'], ['2024-02-29', '2024-02-29T25:00:00']],
  ['gYearMonth', ['2024-12'], ['2024-13']],
  ['duration', ['P1Y2M', '-PT0.5S'], ['P', 'PT', 'P1H']],
  ['language', ['en', 'de-CH-1996'], ['', 'en_GB']],
  ['NCName', ['étape-1'], ['a:b', '1st']],
  ['NMTOKENS', ['1st a:b'], ['a,b']],
  ['anyURI', ['', 'a b.xml#c', 'mailto:a@example.org'], ['50%', 'a#b#c']],
  ['hexBinary', ['0aFF'], ['0aF']],
  ['base64Binary', ['AA==', 'AAAA AAAA'], ['AA=', 'A']],
])('%s', (type, valid, invalid) => expectVerdicts(xsdOf(`<xs:element name="doc" type="xs:${type}"/>`), { valid: asDocuments(valid), invalid: asDocuments(invalid) }));

test.each([
  ['string', { minLength: 2, maxLength: 3 }, ['ab', '𝒜𝒜𝒜'], ['a', ' ab ']],
  ['string', { whiteSpace: 'collapse', length: 3 }, ['  a  b '], ['ab']],
  ['token', { pattern: '\\p{Lu}{2}-[\\d-[0]]+' }, ['ÄB-12'], ['AB-10', 'xAB-12']],
  ['decimal', { totalDigits: 3, fractionDigits: 1 }, ['012.50'], ['1.25', '1234']],
  ['decimal', { enumeration: '1.5' }, ['1.50'], ['1']],
  ['date', { minExclusive: '2020-01-01' }, ['2020-01-02'], ['2020-01-01']],
])('%s restricted by %j', (base, facets, valid, invalid) => expectVerdicts(restricted(base, facets), { valid: asDocuments(valid), invalid: asDocuments(invalid) }));

test('the blank of a type fits it and invents no fact', () => {
  expect(['string', 'positiveInteger', 'language', 'date', 'ID'].map((name) => builtinType(name).blank)).toEqual(['', '1', 'und', undefined, undefined]);
  expect(typeNamed(restricted('int', { minExclusive: 10 }), 'doc').value.blank).toBe('11');
});
