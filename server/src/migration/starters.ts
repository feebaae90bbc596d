import path from 'node:path';
import type { Example } from '../convert/lessons';
import { readProlog } from '../document/prolog';
import { localName } from '../document/xml';
import type { Schema } from '../schema/model';
import { findPairs } from './examples';
import { startersFolder } from './program';
import { entriesOf } from './sources';
import { Targets } from './targets';
import type { Workspace } from './workspace';

const fitting = new WeakMap<readonly Schema[], Example[]>();

/** The pairs that ship with Uptag and are valid against one of the schemas. */
export async function readStarters(workspace: Workspace, schemas: readonly Schema[]): Promise<Example[]> {
  const known = fitting.get(schemas);
  if (known) return known;
  const roots = new Set(schemas.flatMap((schema) => schema.roots.map(({ name }) => localName(name))));
  const vocabularies = entriesOf(startersFolder()).folders.filter((folder) => path.basename(folder) !== 'headers');
  const starters: Example[] = [];
  for (const { source, target } of vocabularies.flatMap((folder) => findPairs(folder).pairs)) {
    if (!roots.has(localName(readProlog(workspace.files.text(target)).root?.name ?? ''))) continue;
    const { root } = await Targets.of(workspace, schemas).read(target);
    if (root) starters.push({ file: target, source: await workspace.documents.read(source), target: root });
  }
  fitting.set(schemas, starters);
  return starters;
}
