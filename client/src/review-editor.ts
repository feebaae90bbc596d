import { commands, type CustomDocument, type CustomReadonlyEditorProvider, type Disposable, EventEmitter, Uri, type WebviewPanel, window } from 'vscode';
import type { Target } from '../../server/src/protocol';
import { perform } from './perform';
import type { Server } from './server';
import { showPage } from './webview-page';
import { REVIEW_COMMANDS, type ReviewCalls, type ReviewEvent } from './webview/messages';

/** Two names for one editor: it is the default for Word files, which nothing else shows, and a choice for the rest. */
const FOR_WORD = 'uptag.reviewWord';
const FOR_OTHERS = 'uptag.review';

export class ReviewEditors implements CustomReadonlyEditorProvider {
  private readonly panels = new Map<string, WebviewPanel>();
  private readonly startAt = new Map<string, Target>();
  private readonly moved = new EventEmitter<{ uri: string; leaf: number }>();
  readonly onMoved = this.moved.event;

  constructor(
    private readonly server: Server,
    private readonly extension: Uri,
  ) {}

  register(): Disposable[] {
    const options = { webviewOptions: { retainContextWhenHidden: true } };
    return [FOR_WORD, FOR_OTHERS].map((viewType) => window.registerCustomEditorProvider(viewType, this, options));
  }

  async open(source: Uri, target?: Target): Promise<void> {
    const uri = source.toString();
    const panel = this.panels.get(uri);
    if (panel) {
      panel.reveal();
      if (target) this.reveal(uri, target);
      return;
    }
    if (target) this.startAt.set(uri, target);
    await commands.executeCommand('vscode.openWith', source, /\.docx$/i.test(source.path) ? FOR_WORD : FOR_OTHERS);
  }

  /** Moves the cursor of the source's review editor, if it has one. */
  reveal(uri: string, target: Target): void {
    void this.panels.get(uri)?.webview.postMessage({ event: 'reveal', target } satisfies ReviewEvent);
  }

  openCustomDocument(uri: Uri): CustomDocument {
    return { uri, dispose: () => undefined };
  }

  resolveCustomEditor(document: CustomDocument, panel: WebviewPanel): void {
    const { server } = this;
    const uri = document.uri.toString();
    const page = showPage<ReviewCalls>(panel.webview, this.extension, 'review', {
      outline: () => server.ask('uptag/outline', { uri }),
      pages: (params) => server.ask('uptag/pages', { ...params, uri }),
      image: (params) => server.ask('uptag/image', { ...params, uri }),
      explain: (params) => server.ask('uptag/explain', { ...params, uri }),
      perform: (intent) => perform(server, { ...intent, uri }),
      nextDoubt: ({ scope }) => this.nextDoubt(uri, scope),
      find: this.finder(uri),
      started: () => {
        const target = this.startAt.get(uri);
        this.startAt.delete(uri);
        return target ?? null;
      },
      moved: ({ leaf }) => this.moved.fire({ uri, leaf }),
      run: async ({ command }) => {
        if (REVIEW_COMMANDS.includes(command)) await commands.executeCommand(`uptag.${command}`, document.uri);
      },
    });

    // A hidden page catches up when it is shown again.
    let isBehind = false;
    const catchUp = () => {
      if (!isBehind || !panel.visible) return;
      isBehind = false;
      void panel.webview.postMessage({ event: 'changed' } satisfies ReviewEvent);
    };
    const changes = server.onChanged((changed) => {
      isBehind ||= (changed.uri ?? uri) === uri;
      catchUp();
    });
    panel.onDidChangeViewState(catchUp);
    this.panels.set(uri, panel);
    panel.onDidDispose(() => {
      if (this.panels.get(uri) === panel) this.panels.delete(uri);
      page.dispose();
      changes.dispose();
    });
  }

  private async nextDoubt(uri: string, scope: 'document' | 'migration'): Promise<Target | null> {
    const next = await this.server.ask('uptag/nextDoubt', { uri, scope });
    if (!next && scope === 'migration') throw new Error('No doubts are left in the migration.');
    if (!next || next.uri === uri) return next?.target ?? null;
    await this.open(Uri.parse(next.uri), next.target);
    return null;
  }

  /** The page holds only a part of the document, so the server searches. The box remembers the last text. */
  private finder(uri: string): (params: { after: Target }) => Promise<Target | null> {
    let value = '';
    return async ({ after }) => {
      const text = await window.showInputBox({ title: 'Find in the document', value });
      if (!text) return null;
      value = text;
      const found = await this.server.ask('uptag/find', { uri, text, after });
      if (!found) throw new Error(`The document does not hold “${text}”.`);
      return found;
    };
  }
}
