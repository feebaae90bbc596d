import { readFileSync } from 'node:fs';
import path from 'node:path';
import { chooseStarters, type Starter } from '../convert/generic/choose';
import type { Example } from '../convert/lessons';
import { namedRoots } from '../convert/roots';
import { parseXml } from '../document/parse-xml';
import { readSource } from '../read/read';
import type { Schema } from '../schema/model';
import { baseName } from './paths';
import { startersFolder } from './program';
import { entriesOf } from './sources';

/** The vocabularies share their sources: `dita/NAME.xml` and `jats/NAME.xml` both pair with `sources/NAME.html`. */
const SOURCES = 'sources';
const OTHER_FOLDERS = [SOURCES, 'headers'];

const latest = new WeakMap<readonly Schema[], { key: string; starters: Promise<Example[]> }>();

/** The pairs that ship with Uptag, fitted to the schemas and to the roots that results are to have. */
export function readStarters(schemas: readonly Schema[], roots: Iterable<string>): Promise<Example[]> {
  const wanted = [...new Set([...roots, ...namedRoots(schemas)])].sort();
  const key = wanted.join();
  let known = latest.get(schemas);
  if (known?.key !== key) latest.set(schemas, (known = { key, starters: Promise.all(chooseStarters(allStarters(), schemas, wanted).map(withSource)) }));
  return known.starters;
}

function allStarters(): Starter[] {
  const vocabularies = entriesOf(startersFolder()).folders.filter((folder) => !OTHER_FOLDERS.includes(path.basename(folder)));
  return vocabularies.flatMap((folder) =>
    entriesOf(folder).files.map((file) => ({ name: baseName(file), vocabulary: path.basename(folder), target: parseXml(readFileSync(file, 'utf8'), { file }).root })),
  );
}

async function withSource({ name, target, isTypical }: Starter): Promise<Example> {
  const file = path.join(startersFolder(), SOURCES, `${name}.html`);
  return { file, target, isTypical, source: await readSource({ file, content: readFileSync(file), resolver: { read: () => undefined } }) };
}
