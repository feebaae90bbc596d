import path from 'node:path';
import { isSourceFile } from '../read/read';
import { isInside, statOf } from './paths';
import type { Plan } from './plan';
import { isTargetName } from './sources';
import type { Workspace } from './workspace';

/** What a file is to a migration. */
export type Role = 'source' | 'result' | 'example' | 'decisions' | 'schema' | 'config';

/** Goes by the file's name, and by what the last search found. */
export function roleOf({ settings, store }: Workspace, file: string, plan?: Plan): Role | undefined {
  const { configFile, schemas, catalogs, grammar, examples, sources, output, extension } = settings;
  if (file === configFile) return 'config';
  if (plan?.results.has(file)) return 'source';
  if (store.holds(file)) return 'decisions';
  if ([...schemas, ...catalogs, grammar].includes(file)) return 'schema';
  if (examples && isInside(file, examples)) return 'example';
  if (isInside(file, output) && (isTargetName(file, extension) || file.endsWith('.ditamap'))) return 'result';
  const mayBeSource = sources.some((root) => isInside(file, root)) && isSourceFile(path.basename(file));
  // The search has left out an older file on purpose: it is excluded, or it belongs to a page.
  return mayBeSource && (!plan || (statOf(file)?.ctimeMs ?? Infinity) >= plan.time) ? 'source' : undefined;
}
