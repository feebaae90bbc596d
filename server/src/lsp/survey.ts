import { formatProblem } from '../document/problem';
import type { Omission } from '../document/source';
import { problemOf } from '../migration/files';
import type { Migration } from '../migration/migration';
import { statOf } from '../migration/paths';
import type { FileReport } from '../migration/report';
import type { SourceView } from '../protocol';
import { type Outlook, outlookOf, rankSources, summarise, type Summary } from '../review/questions';
import type { Editor } from './editor';
import type { Reviewed } from './reviewed';

/** How one source stands. */
export interface Standing extends Pick<SourceView, 'state' | 'doubts' | 'failure'> {
  summary?: Summary;
  dropped: readonly Omission[];
}

const TOP_SOURCES = 20;
const WAITING: Standing = { state: 'waiting', doubts: 0, dropped: [] };

/** How every source of a migration stands. A thread converts them, most instructive first, whenever the model has changed. */
export class Survey {
  /** The looks that were answered since the model was learned. */
  readonly unlearned = new Set<number>();
  private standings = new Map<string, Standing>();
  private readonly stale = new Set<string>();
  private round?: { abort(): void; finished: Promise<void> };
  private ranking?: string[];
  private isListStale = true;

  constructor(
    private readonly migration: Migration,
    private readonly editor: Editor,
    private readonly closing: AbortSignal,
    private readonly onListChanged: () => void,
  ) {}

  /** Those whose review would teach most come first, then the failed, the unread, the clear and the approved. */
  ranked(): [file: string, standing: Standing][] {
    const order: SourceView['state'][] = ['doubtful', 'failed', 'waiting', 'clear', 'approved'];
    this.ranking ??= [...new Set([...rankSources(this.summaries(), this.unlearned).map(({ source }) => source), ...this.standings.keys()])];
    const entries = this.ranking.map((file): [string, Standing] => [file, this.standings.get(file) ?? WAITING]);
    return entries.sort(([, first], [, second]) => order.indexOf(first.state) - order.indexOf(second.state));
  }

  outlook(): Outlook {
    return outlookOf(this.summaries().values());
  }

  /** Takes in the sources that have come and gone. */
  async list(): Promise<void> {
    this.isListStale = false;
    const sources = await this.migration.sources();
    const before = this.standings;
    this.standings = new Map(sources.map((file) => [file, before.get(file) ?? WAITING]));
    const added = sources.filter((file) => !before.has(file));
    for (const file of added) this.stale.add(file);
    for (const file of this.stale) if (!this.standings.has(file)) this.stale.delete(file);
    this.ranking = undefined;
    if (added.length > 0 || sources.length < before.size) this.onListChanged();
  }

  /** Surveys the sources that are new or were touched, or all of them. */
  refresh(all: boolean): void {
    if (all) for (const file of this.standings.keys()) this.stale.add(file);
    this.round?.abort();
    const round = new AbortController();
    this.round = { abort: () => round.abort(), finished: this.convertStale(AbortSignal.any([round.signal, this.closing])) };
  }

  /** For a file or folder that has changed on disk. */
  touch(file: string): void {
    if (this.standings.has(file) && statOf(file)) this.stale.add(file);
    else if (this.migration.roleOf(file) !== 'decisions') this.isListStale = true;
  }

  /** Resolves when no source is stale. */
  async finished(): Promise<void> {
    for (let awaited; awaited !== this.round; ) {
      awaited = this.round;
      await awaited?.finished;
    }
  }

  /** A source under review need not wait for its turn. */
  note({ file, approval, doubts, assessment, conversion }: Reviewed): void {
    const dropped = approval?.dropped ?? conversion.dropped;
    this.set(file, { state: stateOf(approval !== undefined, doubts.length), doubts: doubts.length, summary: summarise(assessment), dropped });
  }

  private async convertStale(signal: AbortSignal): Promise<void> {
    try {
      if (this.isListStale) await this.list();
      const sources = this.staleInOrder();
      const onReport = (report: FileReport) => signal.aborted || this.set(report.source, standingOf(report));
      if (sources.length > 0) await this.editor.showing('reading', (onProgress) => this.migration.survey(sources, { signal, onProgress, onReport }));
    } catch (error) {
      if (signal.aborted) return;
      const failure = formatProblem(problemOf(error));
      for (const file of this.stale) this.set(file, { ...WAITING, state: 'failed', failure });
    }
  }

  /** Each new model begins a new round, so the unread must not wait for all the others. */
  private staleInOrder(): string[] {
    const stale = this.ranked().filter(([file]) => this.stale.has(file));
    const unread = stale.filter(([, { state }]) => state === 'waiting');
    return [...new Set([...stale.slice(0, TOP_SOURCES), ...unread, ...stale].map(([file]) => file))];
  }

  private set(file: string, standing: Standing): void {
    this.stale.delete(file);
    if (!this.standings.has(file)) return;
    this.standings.set(file, standing);
    this.ranking = undefined;
    this.editor.tell('uptag/surveyed', {});
  }

  private summaries(): Map<string, Summary> {
    return new Map([...this.standings].flatMap(([file, { state, summary }]) => (summary && state !== 'approved' ? [[file, summary]] : [])));
  }
}

function standingOf({ status, approved, doubts, summary, dropped, problems }: FileReport): Standing {
  if (status !== 'failed') return { state: stateOf(approved, doubts), doubts: approved ? 0 : doubts, summary, dropped };
  const cause = problems.find(({ severity }) => severity === 'error');
  return { ...WAITING, state: 'failed', failure: cause && formatProblem(cause) };
}

function stateOf(approved: boolean, doubts: number): SourceView['state'] {
  if (approved) return 'approved';
  return doubts > 0 ? 'doubtful' : 'clear';
}
