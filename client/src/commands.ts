import { commands, type Disposable, type ExtensionContext, Selection, TextEditorRevealType, Uri, window } from 'vscode';
import { type Intent, PERFORM_COMMAND, type Verb } from '../../server/src/protocol';
import { type ActiveFile, fileOfActiveTab } from './active-file';
import { extractMetadata } from './metadata';
import { newMigration } from './new-migration';
import type { Overview } from './overview';
import { perform } from './perform';
import type { Previews } from './preview';
import { showReport } from './report-page';
import { convertAll, useAsExample, writeResult } from './results';
import type { ReviewEditors } from './review-editor';
import { showRules } from './rules';
import { copyOfSample } from './sample';
import type { Server } from './server';
import { messageOf, plain } from './text';

export interface Parts {
  context: ExtensionContext;
  server: Server;
  reviews: ReviewEditors;
  previews: Previews;
  overview: Overview;
  active: ActiveFile;
}

/** A file from a menu, an entry of the Uptag view, or nothing, which means the active file. */
type Subject = Uri | { uri: string } | undefined;

const MESSAGE_MS = 6000;

export function registerCommands({ context, server, reviews, previews, overview, active }: Parts): Disposable[] {
  async function migrationOf(subject: Subject): Promise<Uri> {
    await overview.update();
    const file = givenFile(subject) ?? fileOfActiveTab();
    const own = file && (await server.ask('uptag/role', { uri: file.toString() })).migration;
    const uri = own ?? active.migration ?? overview.migrations.at(0)?.uri;
    if (!uri) throw new Error('There is no migration here. Run “Uptag: New Migration” first.');
    return Uri.parse(uri);
  }

  async function begin(configuration: Uri | undefined): Promise<void> {
    if (!configuration) return;
    await server.ask('uptag/role', { uri: configuration.toString() });
    await overview.update();
    await commands.executeCommand('uptag.sources.focus');
    const first = overview.migrations.find(({ uri }) => uri === configuration.toString())?.sources[0];
    await (first ? reviews.open(Uri.parse(first.uri)) : window.showTextDocument(configuration));
  }

  /** Someone who works in a source's text stays in text, as far as the next source has any. */
  async function nextDoubt(from: Uri, scope: 'document' | 'migration'): Promise<string | undefined> {
    const inText = window.activeTextEditor?.document.uri.toString() === from.toString();
    const next = await server.ask('uptag/nextDoubt', { uri: from.toString(), scope });
    if (!next) return `No doubts are left in this ${scope}.`;
    if (!inText || !next.range) return reviews.open(Uri.parse(next.uri), next.target).then(() => undefined);
    const editor = await window.showTextDocument(Uri.parse(next.uri));
    const { start, end } = next.range;
    const last = next.target.end === undefined ? start : end;
    editor.selection = new Selection(last.line, last.character, start.line, start.character);
    editor.revealRange(editor.selection, TextEditorRevealType.InCenterIfOutsideViewport);
    return undefined;
  }

  async function performAtCursor(verb: Verb): Promise<string | null> {
    const editor = window.activeTextEditor;
    const range = editor && { start: editor.selection.start, end: editor.selection.end };
    const found = range && (await server.ask('uptag/target', { uri: editor.document.uri.toString(), range }));
    if (!found) throw new Error('Put the cursor in the text of a source first.');
    const { suggestion, ...at } = found;
    return perform(server, { ...at, verb: verb === 'drop' && suggestion?.dropped ? 'keep' : verb, seen: suggestion?.key });
  }

  const onSource = (verb: 'approve' | 'reopen' | 'undo' | 'redo') => (subject: Subject) =>
    server.ask('uptag/decide', { uri: fileOf(subject).toString(), verb });

  const table: Record<string, (subject: Subject) => unknown> = {
    trySample: () => begin(copyOfSample(context)),
    newMigration: async () => begin(await newMigration(server)),
    review: (subject) => reviews.open(fileOf(subject)),
    showPreview: (subject) => previews.show(fileOf(subject)),
    nextDoubt: (subject) => nextDoubt(fileOf(subject), 'document'),
    nextDoubtAnywhere: async () => nextDoubt(active.role === 'source' ? fileOf(undefined) : await migrationOf(undefined), 'migration'),
    accept: () => performAtCursor('accept'),
    reject: () => performAtCursor('reject'),
    change: () => performAtCursor('change'),
    drop: () => performAtCursor('drop'),
    applyToSimilar: () => performAtCursor('similar'),
    undo: onSource('undo'),
    redo: onSource('redo'),
    approve: onSource('approve'),
    reopen: onSource('reopen'),
    rules: async (subject) => showRules(server, active.role === 'source' ? fileOf(subject) : await migrationOf(subject)),
    write: (subject) => writeResult(server, fileOf(subject)),
    convertAll: async (subject) => convertAll(server, await migrationOf(subject)),
    useAsExample: (subject) => useAsExample(server, fileOf(subject)),
    showReport: async (subject) => showReport(server, context.extensionUri, await migrationOf(subject)),
    extractMetadata: (subject) => extractMetadata(server, fileOf(subject)),
  };
  return [
    register(PERFORM_COMMAND, (intent: Intent) => perform(server, intent)),
    ...Object.entries(table).map(([name, run]) => register(`uptag.${name}`, run)),
  ];
}

/** A command may return a sentence about what it did. Its failure is shown as a message. */
function register<Argument>(name: string, run: (argument: Argument) => unknown): Disposable {
  return commands.registerCommand(name, async (argument: Argument) => {
    try {
      const done = await run(argument);
      if (typeof done === 'string') window.setStatusBarMessage(plain(done), MESSAGE_MS);
    } catch (error) {
      void window.showErrorMessage(plain(messageOf(error)));
    }
  });
}

function givenFile(subject: Subject): Uri | undefined {
  const uri = subject instanceof Uri ? subject : subject?.uri === undefined ? undefined : Uri.parse(subject.uri);
  return uri?.scheme === 'file' ? uri : undefined;
}

function fileOf(subject: Subject): Uri {
  const file = givenFile(subject) ?? fileOfActiveTab();
  if (!file) throw new Error('Open a saved document first.');
  return file;
}
