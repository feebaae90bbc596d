import { type Disposable, StatusBarAlignment, window } from 'vscode';
import { counted, type Notifications } from '../../server/src/protocol';
import type { ActiveFile } from './active-file';
import { doubtsIn, type Overview, progressOf } from './overview';
import type { Server } from './server';

/** The one status bar item: the work in hand, or else the doubts that are left. */
export function showStatus(server: Server, overview: Overview, active: ActiveFile): Disposable[] {
  const item = window.createStatusBarItem('uptag.status', StatusBarAlignment.Left);
  item.name = 'Uptag';
  let activity: Notifications['uptag/activity'] = {};

  function update(): void {
    const migration = overview.migrations.find(({ uri }) => uri === active.migration) ?? overview.migrations.at(0);
    if (!migration) return item.hide();
    const source = migration.sources.find(({ uri }) => uri === active.uri?.toString());
    const doubts = doubtsIn(migration);
    const left = source && doubts > source.doubts ? `${source.doubts} of ${counted(doubts, 'doubt')} here` : counted(doubts, 'doubt');
    const isUnread = migration.sources.some(({ state }) => state === 'waiting');
    const work = activity.label ? `${activity.label} ${Math.round((activity.fraction ?? 0) * 100)}%` : isUnread && 'reading';

    item.text = migration.failure ? '$(error) Uptag' : work ? `$(sync~spin) Uptag: ${work}` : `$(tag) Uptag: ${left}`;
    item.tooltip = migration.failure ?? `${progressOf(migration)}${doubts ? '. Click for the next doubt.' : ''}`;
    item.command = doubts && !migration.failure ? 'uptag.nextDoubtAnywhere' : 'uptag.sources.focus';
    item.show();
  }

  const activities = server.onActivity((now) => {
    activity = now;
    update();
  });
  return [item, activities, overview.onChanged(update), active.onChanged(update)];
}
