import path from 'node:path';
import { DidChangeWatchedFilesNotification, type Disposable } from 'vscode-languageserver/node';
import { CONFIG_NAME } from '../migration/config';
import { isFolder, isInside } from '../migration/paths';
import type { Session } from './session';
import type { Sessions } from './sessions';
import { fileOf, uriOf } from './uris';

/** Passes on each edit, and each change on disk, to the migrations that it concerns and to `onFile`. */
export function followChanges(sessions: Sessions, onFile: (uri: string) => void): void {
  const { documents, connection } = sessions.editor;
  const edited = ({ document: { uri } }: { document: { uri: string } }) => {
    const file = fileOf(uri);
    const session = sessions.of(file);
    const role = session?.migration.roleOf(file);
    if (role === 'source') sessions.announceEdit(file, session?.conversionMs);
    else if (role === 'example' || role === 'schema') session?.learnSoon();
    onFile(uri);
  };
  documents.onDidChangeContent(edited);
  documents.onDidClose(edited);

  connection.onDidChangeWatchedFiles(({ changes }) => {
    const uris = new Set(changes.map(({ uri }) => uri).filter((uri) => !/\/(\.uptag|\.git|node_modules)(\/|$)/.test(uri)));
    const files = [...uris].map(fileOf);
    for (const file of files) if (path.basename(file) === CONFIG_NAME) sessions.reconsider(file);
    for (const session of sessions.all()) changedOnDisk(sessions, session, files);
    for (const uri of uris) onFile(uri);
  });
}

/** Has the editor watch the schemas of its workspace, and each migration's folders wherever they are. */
export function watchFiles(sessions: Sessions): void {
  const { client } = sessions.editor.connection;
  let registration: Promise<Disposable> | undefined;
  const watch = () => {
    const folders = [...sessions.byConfig.keys()].map((config) => path.dirname(config));
    const isOutside = (file: string) => !folders.some((folder) => isInside(file, folder));
    const others = sessions.all().flatMap(inputsOf).filter(isOutside);
    const watchers = [
      { globPattern: `**/{${CONFIG_NAME},*.dtd,*.ent,*.mod,*.xsd,*.rng,*.rnc,*.xml}` },
      ...[...folders, ...others.filter(isFolder)].map((folder) => ({ globPattern: { baseUri: uriOf(folder), pattern: '**/*' } })),
      ...others.filter((file) => !isFolder(file)).map((file) => ({ globPattern: { baseUri: uriOf(path.dirname(file)), pattern: '*' } })),
    ];
    const former = registration;
    registration = client.register(DidChangeWatchedFilesNotification.type, { watchers });
    void registration.then(async () => (await former)?.dispose());
  };
  watch();
  sessions.onOpened(watch);
}

function inputsOf({ migration: { settings } }: Session): string[] {
  return [...settings.sources, ...settings.schemas, ...settings.catalogs, settings.examples ?? [], settings.grammar ?? []].flat();
}

function changedOnDisk(sessions: Sessions, session: Session, files: string[]): void {
  const { migration, survey } = session;
  const { folder, output } = migration.settings;
  const places = [folder, ...inputsOf(session).map((file) => (isFolder(file) ? file : path.dirname(file)))];
  const own = files.filter((file) => places.some((place) => isInside(file, place)) && (output === folder || !isInside(file, output)));
  if (own.length === 0) return;
  for (const file of own) survey.touch(file);
  if (own.some((file) => /\.(css|png|jpe?g|gif|svg|webp)$/i.test(file))) session.forgetReviews();
  else sessions.announce();
  session.learnSoon();
}
