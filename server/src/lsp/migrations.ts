import path from 'node:path';
import { formatProblem, type Problem } from '../document/problem';
import { createConfig } from '../migration/config';
import { commonFolder, isFolder, portable } from '../migration/paths';
import { likelyRoots } from '../migration/roots';
import type { MigrationView } from '../protocol';
import { Session } from './session';
import type { Sessions } from './sessions';
import { fileOf, uriOf } from './uris';

/** The migrations and their sources, for the Uptag view, and the making of a new one. */
export function registerMigrations(sessions: Sessions): void {
  const { editor } = sessions;
  editor.answer('uptag/migrations', () => [...sessions.byConfig].map(([config, entry]) => viewOf(config, entry)));

  editor.answer('uptag/role', async ({ uri }) => {
    const file = fileOf(uri);
    const session = sessions.of(file);
    if (session && file === session.migration.settings.configFile) await session.survey.list();
    const config = session?.migration.settings.configFile;
    return { role: session?.migration.roleOf(file), migration: config && uriOf(config) };
  });

  editor.answer('uptag/roots', ({ folder, schemas }) => likelyRoots(fileOf(folder), schemas.map(fileOf)));

  editor.answer('uptag/newMigration', ({ folder, schemas, sources, root }) => {
    const config = createConfig(fileOf(folder), { schemas: schemas.map(fileOf), sources: [fileOf(sources)], root });
    sessions.reconsider(config);
    return { configuration: uriOf(config) };
  });
}

/** A source's path from the folder that holds all the sources. */
export function nameOf({ migration: { settings } }: Session, file: string): string {
  return portable(path.relative(baseOf(settings.sources), file));
}

const bases = new WeakMap<string[], string>();

function baseOf(sources: string[]): string {
  const base = bases.get(sources) ?? commonFolder(sources.map((source) => (isFolder(source) ? source : path.dirname(source))));
  bases.set(sources, base);
  return base;
}

function viewOf(config: string, entry: Session | Problem): MigrationView {
  const head = { uri: uriOf(config), name: path.basename(path.dirname(config)) };
  if (!(entry instanceof Session)) return { ...head, failure: formatProblem(entry), sources: [] };
  const sources = entry.survey.ranked().map(([file, { state, doubts, failure }]) => ({ uri: uriOf(file), name: nameOf(entry, file), state, doubts, failure }));
  return { ...head, failure: entry.failure && formatProblem(entry.failure), sources };
}
