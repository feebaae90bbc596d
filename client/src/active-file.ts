import { commands, type Disposable, EventEmitter, TabInputCustom, TabInputText, type Uri, window } from 'vscode';
import { sourceOfPreview } from './preview';
import type { Server } from './server';

/** The file that the user is working on, and what it is to its migration. Menus and keys go by the context `uptag.role`. */
export class ActiveFile {
  uri?: Uri;
  role?: string;
  /** The `uptag.json` of the last file that had one. */
  migration?: string;
  private readonly changed = new EventEmitter<void>();
  readonly onChanged = this.changed.event;

  constructor(private readonly server: Server) {}

  register(): Disposable[] {
    const follow = () => fileOfActiveTab()?.toString() !== this.uri?.toString() && this.update();
    void this.update();
    return [
      window.tabGroups.onDidChangeTabs(follow),
      window.tabGroups.onDidChangeTabGroups(follow),
      this.server.onChanged(({ uri }) => uri ?? this.update()),
    ];
  }

  private async update(): Promise<void> {
    const uri = (this.uri = fileOfActiveTab());
    const answer = uri && (await this.server.ask('uptag/role', { uri: uri.toString() }));
    if (uri !== this.uri) return;
    this.migration = answer?.migration ?? this.migration;
    this.role = answer?.role;
    this.changed.fire();
    await commands.executeCommand('setContext', 'uptag.role', this.role);
  }
}

/** A preview stands for its source. */
export function fileOfActiveTab(): Uri | undefined {
  const input = window.tabGroups.activeTabGroup.activeTab?.input;
  if (!(input instanceof TabInputText || input instanceof TabInputCustom)) return undefined;
  return input.uri.scheme === 'file' ? input.uri : sourceOfPreview(input.uri);
}
