import path from 'node:path';
import { UptagError } from '../document/problem';
import type { Resolver } from '../document/resolver';
import { loadSchema } from '../schema/load';
import type { Schema } from '../schema/model';
import { type Dependencies, Files } from './files';
import { statOf } from './paths';
import { loadSettings, type Overrides, settingError, type Settings } from './settings';
import type { Workspace } from './workspace';

const loaded = new WeakMap<Workspace, { schemas: Schema[]; used: Dependencies; inferredDtd?: string }>();

/** The configured schemas, or else the inferred DTD. The same objects until one of their files changes. */
export function schemasOf(workspace: Workspace, inferredDtd?: string, used?: Dependencies): readonly Schema[] {
  let entry = loaded.get(workspace);
  if (!entry || entry.inferredDtd !== inferredDtd || !workspace.files.areUnchanged(entry.used)) {
    const read: Dependencies = new Map();
    const schemas = inferredDtd === undefined ? loadConfigured(workspace, read) : [loadInferred(workspace, inferredDtd)];
    checkRoot(workspace.settings, schemas);
    loaded.set(workspace, (entry = { schemas, used: read, inferredDtd }));
  }
  for (const [file, hash] of entry.used) used?.set(file, hash);
  return entry.schemas;
}

/** Throws for flags that would make a migration which cannot run. */
export function checkNewMigration(folder: string, { schemas, catalogs, root }: Overrides): void {
  const files = new Files();
  const settings = loadSettings(undefined, { schemas, catalogs, root }, folder, files);
  if (settings.schemas.length > 0) checkRoot(settings, loadConfigured({ settings, files }, new Map()));
}

function loadConfigured({ settings, files }: Pick<Workspace, 'settings' | 'files'>, used: Dependencies): Schema[] {
  for (const key of ['schemas', 'catalogs'] as const) {
    settings[key].forEach((file, index) => {
      if (statOf(file)?.isFile()) return;
      if (key === 'schemas') throw settingError(settings, `schemas.${index}`, 'schema-missing', `There is no schema file ${file}.`);
      throw settingError(settings, `catalogs.${index}`, 'catalog', `There is no catalog file ${file}.`);
    });
  }
  return settings.schemas.map((file) => loadSchema(file, { resolver: files.resolver({ used }), catalogs: settings.catalogs }));
}

function loadInferred({ settings }: Workspace, text: string): Schema {
  const file = path.join(settings.folder, 'inferred from the examples.dtd');
  const resolver: Resolver = { read: (name) => (name === file ? Buffer.from(text) : undefined) };
  return loadSchema(file, { resolver });
}

function checkRoot(settings: Settings, schemas: readonly Schema[]): void {
  const { root } = settings;
  const names = [...new Set(schemas.flatMap(({ roots }) => roots.map(({ name }) => name)))];
  if (root === undefined || names.includes(root)) return;
  const near = names.filter((name) => name.toLowerCase().startsWith(root.toLowerCase().slice(0, 3)));
  const offered = (near.length > 0 ? near : names.length <= 12 ? names : []).slice(0, 12);
  const advice = offered.length > 0 ? ` It has: ${offered.join(', ')}.` : '';
  const { problem } = settingError(settings, 'root', 'unknown-root', `The schema has no root element "${root}".${advice}`);
  throw new UptagError(problem.code, problem.message, problem.file ?? schemas[0].file, problem.place);
}
