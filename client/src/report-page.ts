import { commands, Uri, ViewColumn, type WebviewPanel, window } from 'vscode';
import type { Server } from './server';
import { showPage } from './webview-page';
import type { ReportCalls, ReportEvent } from './webview/messages';

const panels = new Map<string, WebviewPanel>();

export function showReport(server: Server, extension: Uri, migration: Uri): void {
  const uri = migration.toString();
  const known = panels.get(uri);
  if (known) {
    known.reveal();
    void known.webview.postMessage({ event: 'changed' } satisfies ReportEvent);
    return;
  }
  const panel = window.createWebviewPanel('uptag.report', 'Uptag Report', ViewColumn.Active, { enableFindWidget: true, retainContextWhenHidden: true });
  const page = showPage<ReportCalls>(panel.webview, extension, 'report', {
    report: () => server.ask('uptag/report', { uri }),
    accuracy: () => server.ask('uptag/accuracy', { uri }),
    open: (source) => commands.executeCommand('uptag.review', Uri.parse(source.uri)),
  });
  panels.set(uri, panel);
  panel.onDidDispose(() => {
    panels.delete(uri);
    page.dispose();
  });
}
