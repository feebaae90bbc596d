// The language server: one file for each feature, wired here.
import { type ClientCapabilities, CodeActionKind, createConnection, TextDocumentSyncKind } from 'vscode-languageserver/node';
import { Files } from '../migration/files';
import { followChanges, watchFiles } from './changes';
import { registerChoices } from './choices';
import { registerTargets, sourceActions } from './code-actions';
import { registerDecisions } from './decide';
import { registerDiagnostics } from './diagnostics';
import { Editor } from './editor';
import { registerHints } from './hints';
import { registerHover } from './hover';
import { registerImages } from './images';
import { registerMetadata } from './metadata';
import { registerMigrations } from './migrations';
import { registerNextDoubt } from './next-doubt';
import { registerOutline } from './outline';
import { registerPages } from './pages';
import { registerPreview } from './preview';
import { registerReport } from './report';
import { registerResults } from './results';
import { registerRules } from './rules';
import { Sessions } from './sessions';
import { uriOf } from './uris';
import { createXmlFeatures } from './xml';

const connection = createConnection();
const editor = new Editor(connection);
const sessions = new Sessions(editor);
let abilities: ClientCapabilities = {};

const xml = createXmlFeatures({
  connection,
  documents: editor.documents,
  resolver: new Files(editor.unsaved).resolver(),
  migrationOf: (file) => sessions.of(file)?.migration,
  publish: (uri, diagnostics) => editor.publish('xml', uri, diagnostics),
  isEnabled: () => editor.settings.validateXml,
});

registerMigrations(sessions);
registerDiagnostics(sessions);
registerHints(sessions);
registerHover(sessions);
registerTargets(sessions);
registerChoices(sessions);
registerDecisions(sessions);
registerNextDoubt(sessions);
registerOutline(sessions);
registerPages(sessions);
registerImages(sessions);
registerPreview(sessions);
registerResults(sessions);
registerRules(sessions);
registerReport(sessions);
registerMetadata(editor);
connection.onCodeAction((params, token) => (sessions.isSource(params.textDocument.uri) ? sourceActions(sessions, params, token) : xml.codeActions(params)));
connection.onCompletion((params) => xml.completion(params));

followChanges(sessions, (uri) => xml.changed(uri));
sessions.onProblems(() => xml.refresh());
sessions.onChanged((file) => {
  editor.tell('uptag/changed', { uri: file && uriOf(file) });
  if (abilities.workspace?.inlayHint?.refreshSupport) void connection.languages.inlayHint.refresh();
});

connection.onInitialize(({ capabilities, initializationOptions }) => {
  abilities = capabilities;
  Object.assign(editor.settings, initializationOptions);
  return {
    serverInfo: { name: 'Uptag' },
    capabilities: {
      textDocumentSync: TextDocumentSyncKind.Incremental,
      inlayHintProvider: true,
      hoverProvider: true,
      codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix] },
      completionProvider: { triggerCharacters: ['<', ' ', '"', "'", '/', '&'] },
    },
  };
});
connection.onInitialized(() => {
  if (abilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) watchFiles(sessions);
});
connection.onDidChangeConfiguration(({ settings }) => {
  Object.assign(editor.settings, settings?.uptag);
  sessions.announce();
  xml.refresh();
});
connection.onShutdown(async () => void (await Promise.all(sessions.all().map((session) => session.close()))));
connection.listen();
