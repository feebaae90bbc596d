import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';

const vsix = readFileSync(new URL('../../uptag.vsix', import.meta.url));
const files = unzipSync(vsix);
const names = Object.keys(files).map((name) => name.replace(/^extension\//, '').toLowerCase());

test('the .vsix is under 10 MB, and holds no native code', () => {
  expect(vsix.length).toBeLessThan(10_000_000);
  // ELF, Windows and Mach-O programs, by their first bytes.
  const native = Object.entries(files).filter(([, bytes]) => /^(7f454c46|4d5a|cffaedfe|cafebabe)/.test(Buffer.from(bytes.subarray(0, 4)).toString('hex')));
  expect(native.map(([name]) => name)).toEqual([]);
});

test('it has its icon, readme, changelog and licences', () => {
  expect(names).toEqual(expect.arrayContaining(['media/icon.png', 'readme.md', 'changelog.md', 'license.txt', 'dist/third-party-notices.txt']));
});

test('it has every file that its manifest names', () => {
  const manifest = Buffer.from(files['extension/package.json']).toString();
  const named = [...manifest.matchAll(/"(?:\.\/)?((?:media|syntaxes|dist)\/[^"]+)"/g)].map(([, name]) => name.toLowerCase());
  expect(names).toEqual(expect.arrayContaining(named));
});
