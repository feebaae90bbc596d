import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  type CancellationToken, type CodeAction, createProtocolConnection, type Diagnostic, FileChangeType, type Hover, type InlayHint, type ProtocolConnection,
} from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { URI } from 'vscode-uri';
import type { Intent, Range, Requests, Verb } from '../../server/src/protocol';

const inProject = (file: string) => fileURLToPath(new URL(`../../${file}`, import.meta.url));
const SERVER = path.join(process.env.UPTAG_DIST ?? inProject('dist'), 'server.js');
const EVERYWHERE = { start: { line: 0, character: 0 }, end: { line: 1e9, character: 0 } };

export function copyOfSample(): string {
  const folder = emptyFolder();
  for (const name of ['examples', 'legacy', 'schema', 'uptag.json']) cpSync(inProject(`examples/maintenance/${name}`), path.join(folder, name), { recursive: true });
  return folder;
}

/** It lies alone in a folder whose name has a space and an accent. */
export function emptyFolder(): string {
  const folder = path.join(realpathSync(mkdtempSync(path.join(tmpdir(), 'uptag é '))), 'maintenance');
  mkdirSync(folder);
  return folder;
}

/** Plays the editor for the built server. Files are named from the folder. */
export class Client {
  readonly connection: ProtocolConnection;
  private readonly server = spawn(process.execPath, [SERVER, '--stdio'], { stdio: ['pipe', 'pipe', 'inherit'] });
  private readonly documents = new Map<string, TextDocument>();
  private readonly published = new Map<string, Diagnostic[]>();

  private constructor(readonly folder: string) {
    this.connection = createProtocolConnection(this.server.stdout, this.server.stdin);
    this.connection.onNotification('textDocument/publishDiagnostics', ({ uri, diagnostics }) => void this.published.set(uri, diagnostics));
    this.connection.onNotification('window/logMessage', ({ message }) => console.error(message));
    this.connection.listen();
  }

  static async start(folder: string, settings: object = {}): Promise<Client> {
    const client = new Client(folder);
    await client.connection.sendRequest('initialize', { processId: process.pid, rootUri: null, capabilities: {}, initializationOptions: settings });
    await client.connection.sendNotification('initialized', {});
    return client;
  }

  async stop({ keepFolder = false } = {}): Promise<void> {
    await this.connection.sendRequest('shutdown');
    await Promise.all([once(this.server, 'exit'), this.connection.sendNotification('exit')]);
    this.connection.dispose();
    if (!keepFolder) rmSync(path.dirname(this.folder), { recursive: true, force: true });
  }

  uri(file: string): string {
    return URI.file(path.join(this.folder, file)).toString();
  }

  ask<Method extends keyof Requests>(method: Method, params: Requests[Method]['params'], token?: CancellationToken): Promise<Requests[Method]['result']> {
    return token ? this.connection.sendRequest(method, params, token) : this.connection.sendRequest(method, params);
  }

  read(file: string): string {
    return readFileSync(path.join(this.folder, file), 'utf8');
  }

  /** Changes the disk, and tells the server as an editor's watcher would. Without content, deletes the file. */
  save(file: string, content?: string | Uint8Array): Promise<void> {
    const absolute = path.join(this.folder, file);
    mkdirSync(path.dirname(absolute), { recursive: true });
    if (content === undefined) rmSync(absolute);
    else writeFileSync(absolute, content);
    const type = content === undefined ? FileChangeType.Deleted : FileChangeType.Changed;
    return this.connection.sendNotification('workspace/didChangeWatchedFiles', { changes: [{ uri: this.uri(file), type }] });
  }

  open(file: string, text = this.read(file)): Promise<void> {
    const textDocument = { uri: this.uri(file), languageId: path.extname(file).slice(1), version: 1, text };
    this.documents.set(file, TextDocument.create(textDocument.uri, textDocument.languageId, 1, text));
    return this.connection.sendNotification('textDocument/didOpen', { textDocument });
  }

  close(file: string): Promise<void> {
    return this.connection.sendNotification('textDocument/didClose', { textDocument: { uri: this.uri(file) } });
  }

  /** Types over the first `before` in an open file. */
  edit(file: string, before: string, after: string): Promise<void> {
    const document = this.document(file);
    const contentChanges = [{ range: this.range(file, `«${before}»`), text: after }];
    TextDocument.update(document, contentChanges, document.version + 1);
    return this.connection.sendNotification('textDocument/didChange', { textDocument: { uri: document.uri, version: document.version }, contentChanges });
  }

  /** The place that a piece of an open file marks: a cursor as `‸`, or a selection between `«` and `»`. */
  range(file: string, marked: string): Range {
    const document = this.document(file);
    const at = document.getText().indexOf(marked.replace(/[‸«»]/g, ''));
    if (at < 0) throw new Error(`${file} does not hold "${marked}".`);
    const start = marked.search(/[‸«]/);
    const end = marked.includes('»') ? marked.indexOf('»') - 1 : start;
    return { start: document.positionAt(at + start), end: document.positionAt(at + end) };
  }

  textIn(file: string, range: Range): string {
    return this.document(file).getText(range);
  }

  diagnostics(file: string): Diagnostic[] {
    return this.published.get(this.uri(file)) ?? [];
  }

  hints(file: string, range: Range = EVERYWHERE): Promise<InlayHint[]> {
    return this.connection.sendRequest('textDocument/inlayHint', { textDocument: { uri: this.uri(file) }, range });
  }

  hover(file: string, marked: string): Promise<Hover | null> {
    return this.connection.sendRequest('textDocument/hover', { textDocument: { uri: this.uri(file) }, position: this.range(file, marked).start });
  }

  actions(file: string, marked: string): Promise<CodeAction[]> {
    return this.connection.sendRequest('textDocument/codeAction', { textDocument: { uri: this.uri(file) }, range: this.range(file, marked), context: { diagnostics: [] } });
  }

  preview(file: string): Promise<string> {
    return this.ask('uptag/preview', { uri: this.uri(file) });
  }

  /** What the light bulb would send for the verb at the mark. */
  async intent(file: string, marked: string, verb: Verb): Promise<Intent> {
    const intents = (await this.actions(file, marked)).map(({ command }): Intent => command?.arguments?.[0]);
    const intent = intents.find((offered) => offered.verb === verb);
    if (!intent) throw new Error(`"${verb}" is not offered at "${marked}".`);
    return intent;
  }

  /** Takes an action from the light bulb. For `change`, `label` picks from the list. */
  async decide(file: string, marked: string, verb: Verb, label?: string): Promise<string> {
    const intent = await this.intent(file, marked, verb);
    const choices = label ? await this.ask('uptag/choices', intent) : [];
    return this.ask('uptag/decide', { ...intent, choice: choices.find((choice) => choice.label === label)?.id });
  }

  private document(file: string): TextDocument {
    const document = this.documents.get(file);
    if (!document) throw new Error(`${file} is not open.`);
    return document;
  }
}
