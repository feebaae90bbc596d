import { once } from 'node:events';
import { expect, test } from 'vitest';
import { unseal } from '../../server/src/migration/seal';
import { migrationFolder, page } from '../migration/folder';
import { startUptag, uptag } from './command';

/** Each source links into another. */
function collection(size: number) {
  const source = (index) => page(`Unit ${index}`, `<p>Check it. See <a href="${(index * 7 + 3) % size}.html#p${index % 2}">the list</a>.</p><h2 id="p0">Parts</h2><p>None.</p>`);
  return migrationFolder(Object.fromEntries(Array.from({ length: size }, (_, index) => [`legacy/${index}.html`, source(index)])));
}

test('any number of jobs, and the shards together, give the same bytes and the same report', () => {
  const folder = collection(12);
  const { stdout } = uptag(folder, 'convert --jobs 1 --json');
  const results = folder.contents('xml');
  expect(Object.keys(results)).toHaveLength(12);
  const startAgain = () => ['xml', '.uptag'].forEach((name) => folder.remove(name));

  startAgain();
  expect(uptag(folder, 'convert --jobs 3 --json').stdout).toBe(stdout);
  expect(folder.contents('xml')).toEqual(results);

  startAgain();
  uptag(folder, 'convert --shard 2/2');
  expect(folder.list('xml')).toHaveLength(6);
  uptag(folder, 'convert --shard 1/2');
  expect(folder.contents('xml')).toEqual(results);
});

test('after kill -9 no result is half written, and the next run carries on', async () => {
  const folder = collection(300);
  const run = startUptag(folder, 'convert');
  await once(run.stdout, 'data');
  run.kill('SIGKILL');
  await once(run, 'exit');
  const written = folder.list('xml').filter((name) => name.endsWith('.xml'));
  expect(written.length).toBeLessThan(300);
  for (const name of written) expect(unseal(folder.read(`xml/${name}`)).intact).toBe(true);

  folder.write('xml/.299.xml.1-0.uptag-tmp', '<guide><tit');
  expect(uptag(folder, 'convert').stdout).toMatch(/300 sources: \d+ converted, \d+ up to date\./);
  expect(folder.list('xml')).toHaveLength(300);
});

test('a reader that stops listening does not stop the run', async () => {
  const folder = collection(30);
  const run = startUptag(folder, 'convert');
  run.stdout.destroy();
  run.stderr.resume();
  expect(await once(run, 'exit')).toEqual([0, null]);
  expect(folder.list('xml')).toHaveLength(30);
});
