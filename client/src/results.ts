import { commands, ProgressLocation, Uri, window, workspace } from 'vscode';
import { counted } from '../../server/src/protocol';
import type { Server } from './server';
import { plain } from './text';

export async function writeResult(server: Server, source: Uri): Promise<void> {
  const uri = source.toString();
  let written = await server.ask('uptag/write', { uri });
  const name = nameOf(written.result);
  if (written.edited) {
    const detail = 'Your edits would be lost. To have Uptag learn from them instead, choose Use as Example in that file.';
    if (!(await window.showWarningMessage(`${name} has been edited. Overwrite it?`, { modal: true, detail }, 'Overwrite'))) return;
    written = await server.ask('uptag/write', { uri, overwrite: true });
  }
  const [first, ...others] = written.problems.filter((problem) => problem.severity !== 'info');
  const warning = first && plain(`Wrote ${name}. ${first.message}${others.length ? ` (and ${others.length} more)` : ''}`);
  const shown = warning ? window.showWarningMessage(warning, 'Open') : window.showInformationMessage(`Wrote ${name}.`, 'Open');
  void shown.then((answer) => answer && window.showTextDocument(Uri.parse(written.result)));
}

export async function convertAll(server: Server, migration: Uri): Promise<void> {
  const options = { location: ProgressLocation.Notification, title: 'Converting', cancellable: true };
  const summary = await window.withProgress(options, async (progress, cancellation) => {
    let shown = 0;
    const listener = server.onConverted(({ done, total }) => {
      progress.report({ message: `${done} of ${total}`, increment: ((done - shown) / total) * 100 });
      shown = done;
    });
    return server.ask('uptag/convertAll', { uri: migration.toString() }, cancellation).finally(() => listener.dispose());
  });

  const { written, upToDate, edited, failures, cancelled } = summary;
  const counts = [
    `Wrote ${counted(written, 'result')}`,
    upToDate && `${upToDate} up to date`,
    edited && `${edited} edited and left alone`,
    failures.length && `${failures.length} failed`,
  ];
  const message = plain(`${cancelled ? 'Cancelled. ' : ''}${counts.filter(Boolean).join(', ')}. ${failures[0] ?? ''}`);
  const shown = failures.length ? window.showWarningMessage(message, 'Show Report') : window.showInformationMessage(message, 'Show Report');
  void shown.then((answer) => answer && commands.executeCommand('uptag.showReport', migration));
}

export async function useAsExample(server: Server, file: Uri): Promise<void> {
  const { example } = await server.ask('uptag/useAsExample', { uri: file.toString() });
  const shown = window.showInformationMessage(`${nameOf(example)} is now an example, and Uptag learns from it.`, 'Open');
  void shown.then((answer) => answer && window.showTextDocument(Uri.parse(example)));
}

function nameOf(uri: string): string {
  return plain(workspace.asRelativePath(Uri.parse(uri)));
}
