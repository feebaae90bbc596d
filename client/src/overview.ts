import { commands, type Disposable, EventEmitter } from 'vscode';
import { counted, type MigrationView } from '../../server/src/protocol';
import type { Server } from './server';

const SETTLE_MS = 200;

/** The migrations as the server last described them. The view and the status bar item both show this. */
export class Overview {
  migrations: MigrationView[] = [];
  private readonly changed = new EventEmitter<void>();
  readonly onChanged = this.changed.event;
  private timer?: NodeJS.Timeout;

  constructor(private readonly server: Server) {}

  register(): Disposable[] {
    const { onReady, onChanged, onSurveyed } = this.server;
    return [...[onReady, onChanged, onSurveyed].map((event) => event(() => this.updateSoon())), { dispose: () => clearTimeout(this.timer) }];
  }

  async update(): Promise<void> {
    const migrations = await this.server.ask('uptag/migrations', {});
    await commands.executeCommand('setContext', 'uptag.migrations', migrations.length ? 'some' : 'none');
    if (JSON.stringify(migrations) === JSON.stringify(this.migrations)) return;
    this.migrations = migrations;
    this.changed.fire();
  }

  /** The list of a large migration is long, so it is fetched less often. */
  private updateSoon(): void {
    const sources = this.migrations.reduce((sum, migration) => sum + migration.sources.length, 0);
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      void this.update();
    }, SETTLE_MS + sources / 4);
  }
}

export function doubtsIn({ sources }: MigrationView): number {
  return sources.reduce((sum, source) => sum + source.doubts, 0);
}

export function progressOf(migration: MigrationView): string {
  const approved = migration.sources.filter((source) => source.state === 'approved').length;
  return `${approved} of ${migration.sources.length} approved · ${counted(doubtsIn(migration), 'doubt')}`;
}
