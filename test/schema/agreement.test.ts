import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { compareVerdicts, differs, disk } from '../../bench/schema-comparison';
import { hasOracle, ORACLES, xercesPackage } from '../../bench/schema-oracles';
import { parseXml } from '../../server/src/document/parse-xml';
import { loadSchema } from '../../server/src/schema/load';

const fixture = (name) => fileURLToPath(new URL(`manual/${name}`, import.meta.url));
const documents = [parseXml(readFileSync(fixture('manual.xml'), 'utf8')).root];
const scratch = mkdtempSync(path.join(tmpdir(), 'uptag-'));
afterAll(() => rmSync(scratch, { recursive: true }));

function compare(name, mutations) {
  const schema = loadSchema(fixture(name), { resolver: disk });
  return compareVerdicts({ schema, documents, mutations, seed: 1, folder: path.join(scratch, `${name}-${mutations}`) });
}

for (const [language, name] of [['dtd', 'manual.dtd'], ['xsd', 'manual.xsd'], ['rng', 'manual.rnc']]) {
  test.skipIf(!hasOracle(language))(`on mutated documents, the verdict and the automata agree with ${ORACLES[language]}`, async () => {
    const verdicts = await compare(name, 300);
    expect(verdicts.filter(differs)).toEqual([]);
    expect(verdicts.filter(({ oracle }) => oracle).length).toBeGreaterThan(100);
    expect(verdicts.filter(({ oracle }) => !oracle).length).toBeGreaterThan(30);
  });
}

test.skipIf(!xercesPackage() || !hasOracle('xsd'))('xsd-schema-validator confirms a valid and an invalid verdict', async () => {
  const verdicts = await compare('manual.xsd', 20);
  expect(await xercesPackage()(verdicts.find(({ ours }) => !ours).file, fixture('manual.xsd'))).toBe(true);
  expect(await xercesPackage()(verdicts.find(({ ours }) => ours).file, fixture('manual.xsd'))).toBe(false);
});
