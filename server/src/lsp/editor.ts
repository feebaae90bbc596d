import { isUtf8 } from 'node:buffer';
import { type Connection, type Diagnostic, LSPErrorCodes, ResponseError, TextDocuments } from 'vscode-languageserver/node';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { formatProblem } from '../document/problem';
import { Files, problemOf } from '../migration/files';
import type { Notifications, Requests } from '../protocol';
import { fileOf } from './uris';

type Handler<Method extends keyof Requests> = (
  params: Requests[Method]['params'],
  signal: AbortSignal,
) => Requests[Method]['result'] | Promise<Requests[Method]['result']>;

/** The other end of the connection: what it has open, how it is set, and what it is told. */
export class Editor {
  readonly documents = new TextDocuments(TextDocument);
  /** By file, the text that stands in for the disk's. */
  readonly unsaved = new Map<string, string>();
  settings = { validateXml: true, inlayHints: true, maxDoubts: 50 };
  private readonly diagnostics = new Map<string, Map<string, Diagnostic[]>>();
  private readonly activities = new Set<Notifications['uptag/activity']>();

  constructor(readonly connection: Connection) {
    this.documents.listen(connection);
    this.documents.onDidChangeContent(({ document }) => this.overlay(document));
    this.documents.onDidClose(({ document }) => this.unsaved.delete(fileOf(document.uri)));
  }

  /** A failure reaches the editor as one sentence with its file and place. */
  answer<Method extends keyof Requests>(method: Method, handler: Handler<Method>): void {
    this.connection.onRequest(method, async (params: Requests[Method]['params'], token) => {
      const cancellation = new AbortController();
      token.onCancellationRequested(() => cancellation.abort());
      try {
        return await handler(params, cancellation.signal);
      } catch (error) {
        if (cancellation.signal.aborted) return new ResponseError(LSPErrorCodes.RequestCancelled, 'Cancelled.');
        const problem = problemOf(error);
        if (problem.code === 'internal-error') this.connection.console.error(error instanceof Error ? String(error.stack) : problem.message);
        return new ResponseError(LSPErrorCodes.RequestFailed, formatProblem(problem));
      }
    });
  }

  tell<Method extends keyof Notifications>(method: Method, params: Notifications[Method]): void {
    void this.connection.sendNotification(method, params);
  }

  /** LSP has one list for a file, so the lists of its several publishers are joined. */
  publish(publisher: string, uri: string, list: Diagnostic[]): void {
    const lists = this.diagnostics.get(uri) ?? new Map<string, Diagnostic[]>();
    lists.set(publisher, list);
    const all = new Map([...lists.values()].flat().map((one) => [JSON.stringify([one.range.start, one.message]), one]));
    if (all.size > 0) this.diagnostics.set(uri, lists);
    else this.diagnostics.delete(uri);
    void this.connection.sendDiagnostics({ uri, diagnostics: [...all.values()] });
  }

  /** Shows the label for as long as the work goes on, from its first report of progress. */
  async showing<Result>(label: string, work: (onProgress: (fraction: number) => void) => Promise<Result>): Promise<Result> {
    const activity = { label, fraction: -1 };
    const show = () => this.tell('uptag/activity', [...this.activities].at(-1) ?? {});
    try {
      return await work((fraction) => {
        if (fraction - activity.fraction < 0.02) return;
        activity.fraction = fraction;
        this.activities.add(activity);
        show();
      });
    } finally {
      if (this.activities.delete(activity)) show();
    }
  }

  /** Whether the editor has decoded a file in another encoding as UTF-8, and so lacks some of its characters. */
  isMisread(document: TextDocument): boolean {
    const bytes = document.getText().includes('\ufffd') ? new Files().bytes(fileOf(document.uri)) : undefined;
    return bytes !== undefined && !isUtf8(bytes);
  }

  private overlay(document: TextDocument): void {
    const file = fileOf(document.uri);
    if (this.isMisread(document)) this.unsaved.delete(file);
    else this.unsaved.set(file, document.getText());
  }
}
