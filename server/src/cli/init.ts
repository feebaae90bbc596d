import { mkdirSync } from 'node:fs';
import { createConfig } from '../migration/config';
import { checkNewMigration } from '../migration/schemas';
import type { Call } from './call';
import { print, shown } from './output';

/** `uptag init` */
export async function run({ overrides, open }: Call): Promise<number> {
  const folder = process.cwd();
  checkNewMigration(folder, overrides);
  const file = createConfig(folder, overrides);
  if (!overrides.sources) mkdirSync('legacy', { recursive: true });
  mkdirSync(overrides.examples ?? 'examples', { recursive: true });
  const { sources, examples = folder } = open().settings;
  print(`Wrote ${shown(file)}. Put the sources in ${sources.map(shown).join(' or ')} and any example pairs in ${shown(examples)}, then run: uptag convert`);
  return 0;
}
