import { type Disposable, Range, type TextEditor, window } from 'vscode';
import type { Server } from './server';

/** Fades the text that the result leaves out, in every source that is open as text. */
export function fadeDroppedText(server: Server): Disposable[] {
  const faded = window.createTextEditorDecorationType({ opacity: '0.45' });

  async function fade(editor: TextEditor): Promise<void> {
    // A source that fails has a diagnostic that says why, and nothing to fade.
    const dropped = await server.ask('uptag/dropped', { uri: editor.document.uri.toString() }).catch(() => undefined);
    if (dropped && dropped.version !== editor.document.version) return;
    const ranges = dropped?.ranges.map(({ start, end }) => new Range(start.line, start.character, end.line, end.character));
    editor.setDecorations(faded, ranges ?? []);
  }

  function fadeAll(only?: string): void {
    for (const editor of window.visibleTextEditors) {
      const uri = editor.document.uri.toString();
      if (editor.document.uri.scheme === 'file' && (only ?? uri) === uri) void fade(editor);
    }
  }

  return [faded, server.onChanged(({ uri }) => fadeAll(uri)), window.onDidChangeVisibleTextEditors(() => fadeAll())];
}
