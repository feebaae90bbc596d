import {
  type Disposable, EventEmitter, OverviewRulerLane, Range, type TextDocument, type TextDocumentContentProvider, type TextEditor,
  TextEditorRevealType, type TextEditorSelectionChangeEvent, ThemeColor, Uri, ViewColumn, window, workspace,
} from 'vscode';
import type { Position } from '../../server/src/protocol';
import type { ReviewEditors } from './review-editor';
import type { Server } from './server';
import { messageOf } from './text';

const SCHEME = 'uptag-preview';

export function sourceOfPreview(uri: Uri): Uri | undefined {
  return uri.scheme === SCHEME ? Uri.parse(uri.query) : undefined;
}

type Place = { leaf: number } | { position: Position };

/** The XML that a source would give now, as a read-only document that keeps its place in step with the source. */
export class Previews implements TextDocumentContentProvider {
  private readonly changed = new EventEmitter<Uri>();
  readonly onDidChange = this.changed.event;
  private readonly places = new Map<string, Place>();
  private readonly highlight = window.createTextEditorDecorationType({
    isWholeLine: true,
    backgroundColor: new ThemeColor('editor.rangeHighlightBackground'),
    overviewRulerColor: new ThemeColor('editorOverviewRuler.rangeHighlightForeground'),
    overviewRulerLane: OverviewRulerLane.Full,
  });

  constructor(
    private readonly server: Server,
    private readonly reviews: ReviewEditors,
  ) {}

  register(): Disposable[] {
    return [
      this.highlight,
      workspace.registerTextDocumentContentProvider(SCHEME, this),
      this.server.onChanged(({ uri }) => this.refresh(uri)),
      this.reviews.onMoved(({ uri, leaf }) => this.follow(uri, { leaf })),
      window.onDidChangeVisibleTextEditors(() => this.refresh()),
      window.onDidChangeTextEditorSelection((event) => this.followSelection(event)),
      window.onDidChangeTextEditorVisibleRanges(({ textEditor }) => this.followScrolling(textEditor)),
      workspace.onDidChangeTextDocument(({ document }) => this.keepPlace(document)),
    ];
  }

  async show(source: Uri): Promise<void> {
    const name = source.path.slice(source.path.lastIndexOf('/') + 1);
    const document = await workspace.openTextDocument(Uri.from({ scheme: SCHEME, path: `Preview ${name}.xml`, query: source.toString() }));
    const viewColumn = previewOf(source.toString())?.viewColumn ?? ViewColumn.Beside;
    await window.showTextDocument(document, { viewColumn, preserveFocus: true, preview: false });
    await this.follow(source.toString());
  }

  async provideTextDocumentContent({ query }: Uri): Promise<string> {
    try {
      return await this.server.ask('uptag/preview', { uri: query });
    } catch (error) {
      return `<!--\n  There is no result yet.\n  ${messageOf(error).replace(/-(?=-)/g, '-\u2060')}\n-->\n`;
    }
  }

  private refresh(source?: string): void {
    for (const { document } of window.visibleTextEditors) {
      if (document.uri.scheme === SCHEME && (source ?? document.uri.query) === document.uri.query) this.changed.fire(document.uri);
    }
  }

  /** New text moves the lines, but someone who is reading the preview is left where they are. */
  private keepPlace(document: TextDocument): void {
    if (document.uri.scheme === SCHEME && document !== window.activeTextEditor?.document) void this.follow(document.uri.query);
  }

  private async followSelection({ textEditor, selections: [{ active }], kind }: TextEditorSelectionChangeEvent): Promise<void> {
    const { uri } = textEditor.document;
    if (textEditor !== window.activeTextEditor) return;
    if (uri.scheme === 'file') return this.follow(uri.toString(), { position: { line: active.line, character: active.character } });
    // Only the user's own moves lead back to the source, and not those that a change of the text causes.
    if (uri.scheme !== SCHEME || kind === undefined) return;
    const place = await this.server.ask('uptag/sourcePlace', { uri: uri.query, previewLine: active.line }).catch(() => null);
    if (!place) return;
    this.reviews.reveal(place.uri, place.target);
    const source = window.visibleTextEditors.find((editor) => editor.document.uri.toString() === place.uri);
    if (source && place.range) this.mark(source, place.range.start.line);
  }

  /** While the cursor is in sight it leads. After that, the middle of the window does. */
  private async followScrolling(editor: TextEditor): Promise<void> {
    const [visible] = editor.visibleRanges;
    if (editor !== window.activeTextEditor || editor.document.uri.scheme !== 'file' || !visible || visible.contains(editor.selection.active)) return;
    await this.follow(editor.document.uri.toString(), { position: { line: (visible.start.line + visible.end.line) >> 1, character: 0 } });
  }

  private async follow(uri: string, place = this.places.get(uri)): Promise<void> {
    if (!place) return;
    this.places.set(uri, place);
    const preview = previewOf(uri);
    if (!preview) return;
    // A failure is in the preview's text already.
    const line = await this.server.ask('uptag/previewLine', { uri, ...place }).catch(() => null);
    if (line !== null && this.places.get(uri) === place) this.mark(preview, line);
  }

  private mark(editor: TextEditor, line: number): void {
    const range = new Range(line, 0, line, 0);
    for (const other of window.visibleTextEditors) other.setDecorations(this.highlight, other === editor ? [range] : []);
    editor.revealRange(range, TextEditorRevealType.InCenterIfOutsideViewport);
  }
}

function previewOf(source: string): TextEditor | undefined {
  return window.visibleTextEditors.find(({ document }) => document.uri.scheme === SCHEME && document.uri.query === source);
}
