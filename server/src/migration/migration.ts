import type { Example } from '../convert/lessons';
import type { Model } from '../convert/model';
import { type Problem, UptagError } from '../document/problem';
import type { Resolver } from '../document/resolver';
import type { SourceDocument } from '../document/source';
import type { Accuracy } from '../protocol';
import type { Change } from '../review/history';
import type { Rule, Rules } from '../review/rules';
import type { Schema } from '../schema/model';
import { type BatchOptions, produceIn, runBatch } from './batch';
import type { Draft, Drafter, Histories, KnownDestinations } from './drafting';
import type { Pair } from './examples';
import { Files } from './files';
import { type Learned, learnOrRecall } from './learning';
import type { Gathered } from './lessons';
import { isInside } from './paths';
import { mapOf, partsFolderOf, type Plan, planResults } from './plan';
import type { FileReport } from './report';
import { type Role, roleOf } from './roles';
import { findConfig, loadSettings, type Overrides, type Settings } from './settings';
import { type Job, Thread } from './threads';
import { createWorkspace, type Workspace } from './workspace';

export type { Job };

export interface OpenOptions {
  /** The nearest uptag.json is looked for from here. */
  folder: string;
  overrides?: Overrides;
  /** Where relative paths in `overrides` start. By default, `folder`. */
  workingFolder?: string;
  /** The text of open editors by absolute path. It stands in for the file on disk, and the caller keeps the map current. */
  unsaved?: ReadonlyMap<string, string>;
  /** Learn and convert batches in threads only, so that the caller's thread never waits. */
  background?: boolean;
}

/** Throws UptagError for a bad uptag.json. Reads nothing else. */
export function openMigration({ folder, overrides = {}, workingFolder = folder, unsaved, background = false }: OpenOptions): Migration {
  const files = new Files(unsaved);
  const settings = loadSettings(findConfig(folder), overrides, workingFolder, files);
  return new Migration(createWorkspace(settings, files, background ? REMEMBERED_CHARACTERS : 0), background);
}

/** How much of the documents that it has read each thread of an editor keeps. */
const REMEMBERED_CHARACTERS = 50_000_000;
/** For so many sources, a decision or an edit costs only the stretch that it changes. */
const REMEMBERED_SEARCHES = 4;

/**
 * The one service behind the command line and the language server. Paths are absolute. Methods throw UptagError.
 * Nothing is watched: each call sees the files as they are then, except for the model, which changes only in `learn`.
 * When uptag.json changes, close the migration and open it again.
 */
export class Migration {
  readonly settings: Settings;
  /** For schemas and catalogs. */
  readonly resolver: Resolver;
  readonly rulesFile: string;
  private readonly learner: Thread;
  private readonly surveyor: Thread;
  private readonly evaluator: Thread;
  private readonly destinations: KnownDestinations = new Map();
  private readonly histories = new Map<string, Histories>();
  private learned?: Learned;
  private latestPlan?: Plan;

  constructor(
    private readonly workspace: Workspace,
    private readonly background: boolean,
  ) {
    const { settings, files, store } = workspace;
    this.settings = settings;
    this.resolver = files.resolver();
    this.rulesFile = store.rulesFile;
    this.learner = new Thread({ settings, budget: REMEMBERED_CHARACTERS }, files.unsaved);
    this.evaluator = new Thread({ settings, budget: REMEMBERED_CHARACTERS }, files.unsaved);
    this.surveyor = new Thread({ settings, budget: REMEMBERED_CHARACTERS }, files.unsaved);
  }

  /** The latest model, if one has been learned. */
  get model(): Model | undefined {
    return this.learned?.model;
  }

  /** Searches the folders again. The other methods go by the last search, unless they are asked about a source that it lacks. */
  async sources(): Promise<string[]> {
    return (await this.replan()).selected;
  }

  /** Goes by names, and so is cheap. */
  roleOf(file: string): Role | undefined {
    return roleOf(this.workspace, file, this.latestPlan);
  }

  /** The configured schemas, or the DTD inferred from the examples. Loaded again when one of their files has changed. */
  async schemas(): Promise<readonly Schema[]> {
    const { schemasOf } = await import('./schemas');
    return schemasOf(this.workspace, this.settings.schemas.length > 0 ? undefined : await this.inferDtd());
  }

  /** A DTD that all the examples are valid against. */
  async inferDtd(): Promise<string> {
    return (await import('./targets')).inferFromExamples(this.workspace);
  }

  /** The last few documents are remembered, so reading an unchanged file again is free. */
  read(file: string): Promise<SourceDocument> {
    return this.workspace.documents.read(file);
  }

  /** All that the model is learned from. */
  async lessons(): Promise<Pick<Gathered, 'lessons' | 'problems'>> {
    return (await import('./lessons')).gatherLessons(this.workspace);
  }

  /** The pairs of any folder that are whole and valid, and what is wrong with the others. */
  async examplesIn(folder: string): Promise<{ examples: Example[]; problems: Problem[] }> {
    return (await import('./lessons')).readExamples(this.workspace, folder, await this.schemas());
  }

  /**
   * Brings the model up to date, from the cache if it can. Cheap when nothing has changed. In the background, calls wait in line.
   * An error among the problems is about an example or the rules, which the model does without.
   * A new model takes the place of the old only when it has decoded the sources in `ahead`, so that converting those stays quick.
   */
  async learn({ ahead, ...job }: Job & { ahead?(): string[] } = {}): Promise<{ changed: boolean; problems: Problem[] }> {
    const progress = (fraction: number) => {
      job.signal?.throwIfAborted();
      job.onProgress?.(fraction);
    };
    const known = this.learned;
    const answer = this.background ? await this.learner.run('learn', known?.id, job) : await learnOrRecall(this.workspace, known, progress);
    const learned = (answer ?? known) as Learned;
    const changed = learned.id !== this.learned?.id;
    if (changed && known) for (const source of ahead?.() ?? []) await this.rehearse(learned, source, job.signal);
    if (changed) this.learned = learned;
    return { changed, problems: learned.problems };
  }

  /** Does what converting the source needs beside a model, for a caller that waits for one. A failure shows when it is converted. */
  async prepare(source: string): Promise<void> {
    await Promise.allSettled([import('./drafting'), this.read(source), this.settings.schemas.length > 0 && this.schemas()]);
  }

  /** Converts with the latest model and the source's stored decisions and rules. Learns first only if there is no model yet. */
  async convert(source: string): Promise<Draft> {
    const { results } = await this.planFor(source);
    return (await this.drafter()).draft(source, results, 'quick', this.historiesOf(source));
  }

  /** Stores a change to the source's decisions or to the rules. Writes nothing if what is stored cannot be understood. */
  apply(source: string, change: Change): void {
    this.workspace.store.apply(source, change);
  }

  decisionsFileOf(source: string): string {
    return this.workspace.store.fileOf(source);
  }

  rules(): Rules {
    return this.workspace.store.rules();
  }

  changeRules(change: (rules: Rules) => Rules): void {
    this.workspace.store.changeRules(change);
  }

  /** Freezes the source's result. Returns the change, which is already stored, so that it can be undone. */
  async approve(source: string): Promise<Change> {
    const { approvalOfDraft } = await import('./approve');
    const change = await approvalOfDraft(this.workspace, await this.finalDraft(source));
    this.apply(source, change);
    return change;
  }

  /** Takes a source or its result, and returns the pair that it made. A result that a person has corrected is taken as it stands. */
  async useAsExample(file: string): Promise<Pair> {
    const source = this.roleOf(file) === 'source' ? file : await this.sourceOf(file);
    if (!source) throw new UptagError('no-source', 'This is neither a source of the migration nor the result of one.', file);
    const { addExample } = await import('./add-example');
    return addExample(this.workspace, await this.drafter(), await this.finalDraft(source), { fromResult: source !== file });
  }

  /** Status `edited` means that nothing was written: ask the user, then call again with `force`. */
  async write(source: string, { force = false } = {}): Promise<FileReport> {
    await this.replan();
    const { Producer } = await import('./producer');
    return new Producer(this.workspace, await this.latest(), await this.planFor(source)).produce({ source, force });
  }

  /** Finds the migration's sources, or those among the paths, and names their results. */
  plan(paths: readonly string[] = []): Promise<Plan> {
    return paths.length === 0 ? this.replan() : planResults(this.settings, paths);
  }

  /** Converts and writes the sources of a plan, by default all, with the latest model. */
  async convertAll(options: BatchOptions & { plan?: Plan }): Promise<void> {
    await runBatch(this.workspace, await this.latest(), options.plan ?? (await this.replan()), options, this.background);
  }

  /** Converts the sources in a thread, in this order, and writes nothing. */
  async survey(sources: readonly string[], { signal, onProgress, onReport }: Job & { onReport(report: FileReport): void }): Promise<void> {
    const learned = await this.latest();
    for (const [index, source] of sources.entries()) {
      onReport(await produceIn(this.surveyor, learned, await this.planFor(source), { source, survey: true }, signal));
      onProgress?.((index + 1) / sources.length);
    }
  }

  /** How many leaves or spans each rule matches, in how many of the sources. */
  async countMatches(rules: readonly Rule[], job?: Job): Promise<{ matches: number; files: number }[]> {
    const { selected } = this.latestPlan ?? (await this.replan());
    return this.surveyor.run('countMatches', { rules, sources: selected }, job);
  }

  /** Cross-validates in a thread of its own, since it learns many models. Undefined with fewer than two examples. */
  accuracy(job?: Job): Promise<Accuracy | undefined> {
    return this.evaluator.run('accuracy', undefined, job);
  }

  async close(): Promise<void> {
    await Promise.all([this.learner.close(), this.surveyor.close(), this.evaluator.close()]);
  }

  /** Also takes the map, or a part, of a split source. */
  private async sourceOf(result: string): Promise<string | undefined> {
    const { results } = await this.replan();
    return [...results].find(([, own]) => own === result || mapOf(own) === result || isInside(result, partsFolderOf(own)))?.[0];
  }

  private async latest(): Promise<Learned> {
    if (!this.learned) await this.learn();
    return this.learned as Learned;
  }

  private async drafter(learned?: Learned): Promise<Drafter> {
    const { createDrafter } = await import('./drafting');
    return createDrafter(this.workspace, learned ?? (await this.latest()), this.destinations);
  }

  private historiesOf(source: string): Histories {
    const histories = this.histories.get(source) ?? [];
    this.histories.delete(source);
    this.histories.set(source, histories);
    for (const oldest of this.histories.keys()) if (this.histories.size > REMEMBERED_SEARCHES) this.histories.delete(oldest);
    return histories;
  }

  /** A failure shows when the source is converted in earnest. */
  private async rehearse(learned: Learned, source: string, signal?: AbortSignal): Promise<void> {
    await this.drafter(learned).then((drafter) => drafter.rehearse(source, this.historiesOf(source), signal)).catch(() => signal?.throwIfAborted());
  }

  private async finalDraft(source: string): Promise<Draft> {
    const { results } = await this.planFor(source);
    return (await this.drafter()).draft(source, results, 'exact');
  }

  private async replan(): Promise<Plan> {
    return (this.latestPlan = await planResults(this.settings));
  }

  private async planFor(source: string): Promise<Plan> {
    if (this.latestPlan?.results.has(source)) return this.latestPlan;
    const plan = await this.replan();
    return plan.results.has(source) ? plan : planResults(this.settings, [source]);
  }
}
