import { type Disposable, ThemeColor, ThemeIcon, TreeItem, TreeItemCollapsibleState, Uri, window } from 'vscode';
import { counted, type MigrationView, type SourceView } from '../../server/src/protocol';
import { doubtsIn, type Overview, progressOf } from './overview';

const STATES: Record<SourceView['state'], { icon: string; color?: string; words: string }> = {
  waiting: { icon: 'circle-large-outline', words: 'not read yet' },
  doubtful: { icon: 'question', color: 'editorWarning.foreground', words: 'doubtful' },
  clear: { icon: 'pass', words: 'no doubts' },
  approved: { icon: 'pass-filled', color: 'charts.green', words: 'approved' },
  failed: { icon: 'error', color: 'editorError.foreground', words: 'failed' },
};

type Entry = MigrationView | SourceView;

/** The Uptag view: the sources, with those first whose review would teach most. */
export function showSources(overview: Overview): Disposable[] {
  const onlyMigration = () => (overview.migrations.length === 1 && !overview.migrations[0].failure ? overview.migrations[0] : undefined);
  const view = window.createTreeView<Entry>('uptag.sources', {
    treeDataProvider: {
      onDidChangeTreeData: overview.onChanged,
      getChildren: (entry) => (entry ? ('sources' in entry ? entry.sources : []) : (onlyMigration()?.sources ?? overview.migrations)),
      getTreeItem: (entry) => ('sources' in entry ? migrationItem(entry) : sourceItem(entry)),
    },
  });
  const summarise = () => {
    const only = onlyMigration();
    const doubts = overview.migrations.reduce((sum, migration) => sum + doubtsIn(migration), 0);
    view.message = only && (only.sources.length ? progressOf(only) : 'There are no sources yet. Put them in the folder that uptag.json names.');
    view.badge = { value: doubts, tooltip: counted(doubts, 'doubt') };
  };
  return [view, overview.onChanged(summarise)];
}

function migrationItem(migration: MigrationView): TreeItem {
  const { uri, name, failure } = migration;
  return {
    id: uri,
    label: name,
    description: failure ?? progressOf(migration),
    tooltip: failure,
    iconPath: failure ? iconOf('failed') : new ThemeIcon('folder-library'),
    collapsibleState: failure ? TreeItemCollapsibleState.None : TreeItemCollapsibleState.Expanded,
    contextValue: 'migration',
    command: failure ? { title: 'Open uptag.json', command: 'vscode.open', arguments: [Uri.parse(uri)] } : undefined,
  };
}

function sourceItem({ uri, name, state, doubts, failure }: SourceView): TreeItem {
  const item = new TreeItem(name);
  item.description = state === 'doubtful' ? counted(doubts, 'doubt') : STATES[state].words;
  item.tooltip = failure ?? `${name}: ${item.description}`;
  item.accessibilityInformation = { label: `${name}, ${failure ?? item.description}` };
  item.iconPath = iconOf(state);
  item.contextValue = `source ${state}`;
  item.command = { title: 'Review', command: 'uptag.review', arguments: [Uri.parse(uri)] };
  return item;
}

function iconOf(state: SourceView['state']): ThemeIcon {
  const { icon, color } = STATES[state];
  return new ThemeIcon(icon, color ? new ThemeColor(color) : undefined);
}
