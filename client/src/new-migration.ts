import path from 'node:path';
import { type QuickPickItem, RelativePattern, Uri, window, workspace } from 'vscode';
import { counted } from '../../server/src/protocol';
import type { Server } from './server';
import { plain } from './text';

const IGNORED = '**/{node_modules,.git,.uptag}/**';
const MOST_FILES = 20_000;

/** Asks for the schemas, the root and the sources, and has `uptag.json` written. Returns that file, unless the user gave up. */
export async function newMigration(server: Server): Promise<Uri | undefined> {
  const folder = await pickFolder();
  const schemas = folder && (await pickSchemas(folder));
  const type = schemas && (await pickRoot(server, folder, schemas));
  const sources = type && (await pickSources(folder));
  if (!sources) return undefined;
  const { configuration } = await server.ask('uptag/newMigration', { folder: folder.toString(), schemas, sources: sources.toString(), ...type });
  return Uri.parse(configuration);
}

async function pickFolder(): Promise<Uri | undefined> {
  const folders = workspace.workspaceFolders ?? [];
  if (folders.length === 1) return folders[0].uri;
  if (folders.length > 1) return (await window.showWorkspaceFolderPick({ placeHolder: 'The folder for the migration' }))?.uri;
  return (await window.showOpenDialog({ title: 'The folder for the migration', canSelectFiles: false, canSelectFolders: true }))?.[0];
}

async function pickSchemas(folder: Uri): Promise<string[] | undefined> {
  const files = await workspace.findFiles(new RelativePattern(folder, '**/*.{dtd,xsd,rng,rnc}'), IGNORED, MOST_FILES);
  const found = files.map((uri) => ({ label: plain(relative(folder, uri)), uri })).sort((a, b) => a.label.localeCompare(b.label));
  const several = { label: '$(checklist) Several of these…', description: 'one for each type of document, as in DITA', uri: undefined };
  const browse = { label: '$(folder-opened) Browse…', uri: undefined };
  const none = { label: '$(wand) No schema', description: 'infer a DTD from the pairs in examples/', uri: undefined };
  const options = { title: 'New Migration: the schema', ignoreFocusOut: true };
  const picked = await window.showQuickPick([...found, ...(found.length > 1 ? [several] : []), browse, none], options);

  if (picked === several) return (await window.showQuickPick(found, { ...options, canPickMany: true }))?.map(({ uri }) => uri.toString());
  if (picked === browse) {
    const filters = { Schemas: ['dtd', 'xsd', 'rng', 'rnc'] };
    return (await window.showOpenDialog({ title: 'The schema', defaultUri: folder, canSelectMany: true, filters }))?.map(String);
  }
  return picked && (picked.uri ? [picked.uri.toString()] : []);
}

async function pickRoot(server: Server, folder: Uri, schemas: string[]): Promise<{ root?: string } | undefined> {
  const roots = schemas.length ? await server.ask('uptag/roots', { folder: folder.toString(), schemas }) : [];
  if (roots.length < 2) return {};
  const learned = { label: '$(wand) Learn it from the examples', description: 'each source gets the type that fits it' };
  const items: QuickPickItem[] = roots.map((label) => ({ label }));
  items.splice(schemas.length > 1 ? 0 : 1, 0, learned);
  const picked = await window.showQuickPick(items, { title: 'New Migration: the root element', ignoreFocusOut: true });
  return picked && { root: picked === learned ? undefined : picked.label };
}

async function pickSources(folder: Uri): Promise<Uri | undefined> {
  const files = await workspace.findFiles(new RelativePattern(folder, '**/*.{docx,pdf,htm,html,xhtml,mht,mhtml,txt}'), IGNORED, MOST_FILES);
  const counts = new Map<string, number>();
  for (const file of files) {
    const [top, ...rest] = relative(folder, file).split('/');
    const name = rest.length ? top : '.';
    if (name !== 'examples') counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  const found = [...counts].sort((a, b) => b[1] - a[1]).map(([name, count]) => ({
    label: name === '.' ? 'This folder and all below it' : plain(name),
    description: counted(name === '.' ? files.length : count, 'document'),
    uri: Uri.joinPath(folder, name),
  }));
  const items = [...found, { label: '$(folder-opened) Browse…', uri: undefined }];
  const picked = await window.showQuickPick(items, { title: 'New Migration: the folder of sources', ignoreFocusOut: true });
  if (!picked || picked.uri) return picked?.uri;
  return (await window.showOpenDialog({ title: 'The folder of sources', defaultUri: folder, canSelectFiles: false, canSelectFolders: true }))?.[0];
}

function relative(folder: Uri, file: Uri): string {
  return path.relative(folder.fsPath, file.fsPath).replaceAll(path.sep, '/');
}
