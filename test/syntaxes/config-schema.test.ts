import { expect, test } from 'vitest';
import { readConfig } from '../../server/src/migration/config';
import schema from '../../syntaxes/uptag.schema.json';

const { version, ...settings } = schema.properties;
const read = (config) => readConfig('uptag.json', JSON.stringify({ version: version.const, ...config })).config;

/** The part of JSON Schema that uptag.schema.json uses. */
function fits(value, { type, items, minLength = 0, pattern = '', minimum, maximum }) {
  if (type === 'array') return Array.isArray(value) && value.every((item) => fits(item, items));
  if (type === 'integer') return Number.isInteger(value) && value >= minimum && value <= maximum;
  return typeof value === 'string' && value.length >= minLength && new RegExp(pattern).test(value);
}

test('the JSON schema has the settings that uptag.json has', () => {
  const names = Object.keys(settings).filter((name) => name !== '$schema');
  expect(() => read({ unknown: 1 })).toThrow(`The settings are: ${names.join(', ')}.`);
});

test.each(Object.entries(settings))('"%s" takes the same values in both, and has a description', (name, setting) => {
  expect(setting.description).toMatch(/\.$/);
  const offered = [...(setting.examples ?? []), ...(setting.default ? [setting.default] : [])];
  expect(offered.filter((value) => !fits(value, setting))).toEqual([]);
  for (const value of [...offered, '', 'a', '.a', 'a/b', 0, 1, 9, 10, 1.5, true, null, [], ['a'], [''], [1], {}]) {
    if (fits(value, setting)) expect(read({ [name]: value })).toEqual({ [name]: value });
    else expect(() => read({ [name]: value })).toThrow(`"${name}" must be`);
  }
});
