import type { ExtensionContext } from 'vscode';
import { ActiveFile } from './active-file';
import { registerCommands } from './commands';
import { fadeDroppedText } from './fading';
import { Overview } from './overview';
import { Previews } from './preview';
import { ReviewEditors } from './review-editor';
import { Server } from './server';
import { showSources } from './sources-view';
import { showStatus } from './status';

let running: Server | undefined;

export async function activate(context: ExtensionContext): Promise<void> {
  const server = (running = new Server(context));
  const reviews = new ReviewEditors(server, context.extensionUri);
  const previews = new Previews(server, reviews);
  const overview = new Overview(server);
  const active = new ActiveFile(server);
  const started = server.start();
  context.subscriptions.push(
    ...[reviews, previews, overview, active].flatMap((part) => part.register()),
    ...fadeDroppedText(server),
    ...showSources(overview),
    ...showStatus(server, overview, active),
    ...registerCommands({ context, server, reviews, previews, overview, active }),
  );
  await started;
}

export function deactivate(): Promise<void> | undefined {
  return running?.dispose();
}
