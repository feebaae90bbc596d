import { ProgressLocation, type Uri, ViewColumn, window, workspace } from 'vscode';
import type { Server } from './server';

/** Shows the fields of a paper's header as a new XML document, ready to be corrected, copied or saved. */
export async function extractMetadata(server: Server, paper: Uri): Promise<void> {
  const progress = { location: ProgressLocation.Notification, title: 'Extracting metadata' };
  const content = await window.withProgress(progress, () => server.ask('uptag/extract', { uri: paper.toString() }));
  await window.showTextDocument(await workspace.openTextDocument({ language: 'xml', content }), ViewColumn.Beside);
}
