import type { Problem } from '../document/problem';
import { errorOf, problemOf } from '../migration/files';
import type { Migration } from '../migration/migration';
import { statOf } from '../migration/paths';
import { type Change, History } from '../review/history';
import type { Editor } from './editor';
import { type Reviewed, reviewOf } from './reviewed';
import { Survey } from './survey';

/** What a session tells whoever opened it. */
export interface SessionEvents {
  /** Suggestions have changed in this source, or anywhere. */
  changed(file?: string): void;
  /** What is wrong with the schema, the examples or the decisions. */
  learned(problems: Problem[]): void;
}

const REMEMBERED_REVIEWS = 8;
/** The latest few are likely to be on the screen. */
const SHOWN_REVIEWS = 2;
/** Lets the answer to a decision go out first, and a burst of changes end. */
const LEAST_PAUSE_MS = 400;
const MOST_PAUSE_MS = 15_000;
/** A new model means converting the open source again. The pause before learning is this many times what that takes. */
const PAUSE_PER_CONVERSION = 4;

/** One open migration. It keeps the model and the survey up to date in the background, and remembers what can be undone. */
export class Session {
  readonly survey: Survey;
  /** Why there is no current model. */
  failure?: Problem;
  /** How long the last conversion took. */
  conversionMs = 0;
  private readonly reviews = new Map<string, { stamp: string[]; reviewed: Promise<Reviewed> }>();
  private readonly histories = new Map<string, History>();
  private readonly closing = new AbortController();
  private learning?: Promise<void>;
  private pause?: NodeJS.Timeout;
  private isModelStale = false;

  constructor(
    readonly migration: Migration,
    private readonly editor: Editor,
    private readonly events: SessionEvents,
  ) {
    this.survey = new Survey(migration, editor, this.closing.signal, () => events.changed());
    this.survey.list().catch(() => undefined);
    void this.learnNow();
  }

  /** Converts the source, unless nothing has changed since the last time. */
  review(file: string): Promise<Reviewed> {
    const stamp = this.stampOf(file);
    const known = this.reviews.get(file);
    const entry = known?.stamp.every((part, index) => part === stamp[index]) ? known : { stamp, reviewed: this.convert(file) };
    this.reviews.delete(file);
    this.reviews.set(file, entry);
    for (const oldest of this.reviews.keys()) if (this.reviews.size > REMEMBERED_REVIEWS) this.reviews.delete(oldest);
    return entry.reviewed;
  }

  /** Stores a change, so that it can be undone. Where its outcome is known, the source is not converted again. */
  record(file: string, change: Change, outcome?: Reviewed): void {
    this.migration.apply(file, change);
    this.historyOf(file).record(change);
    this.decided(file, change, outcome);
  }

  async approve(file: string): Promise<void> {
    const change = await this.migration.approve(file);
    this.historyOf(file).record(change);
    this.decided(file, change);
  }

  /** Returns what was undone or done again, if there was anything. */
  step(file: string, direction: 'undo' | 'redo'): Change | undefined {
    const history = this.historyOf(file);
    const change = history[direction]();
    if (!change) return undefined;
    try {
      this.migration.apply(file, change);
    } catch (error) {
      history[direction === 'undo' ? 'redo' : 'undo']();
      throw error;
    }
    this.decided(file, change);
    return change;
  }

  historyOf(file: string): History {
    const history = this.histories.get(file) ?? new History();
    this.histories.set(file, history);
    return history;
  }

  /** For a change that `review` cannot see by itself, as to a style sheet or an image. */
  forgetReviews(): void {
    this.reviews.clear();
    this.events.changed();
  }

  learnSoon(): void {
    clearTimeout(this.pause);
    const delay = Math.min(MOST_PAUSE_MS, Math.max(LEAST_PAUSE_MS, PAUSE_PER_CONVERSION * this.conversionMs));
    this.pause = setTimeout(() => this.learnNow(), delay);
  }

  /** Resolves when the model has learned all that is stored now. Throws if it cannot. */
  async learned(): Promise<void> {
    await this.learnNow();
    if (this.failure) throw errorOf(this.failure);
  }

  /** Resolves when every source has been converted with that model. */
  async surveyed(): Promise<void> {
    await this.learned();
    await this.survey.finished();
  }

  close(): Promise<void> {
    this.closing.abort();
    return this.migration.close();
  }

  private async convert(file: string): Promise<Reviewed> {
    if (!this.migration.model) await Promise.all([this.learning, this.migration.prepare(file)]);
    const started = performance.now();
    const reviewed = reviewOf(await this.migration.convert(file));
    this.conversionMs = performance.now() - started;
    this.survey.note(reviewed);
    return reviewed;
  }

  private stampOf(source: string): string[] {
    return [source, this.migration.decisionsFileOf(source), this.migration.rulesFile].map((file) => {
      const stats = statOf(file);
      return this.editor.unsaved.get(file) ?? `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
    });
  }

  private decided(file: string, { rules }: Change, outcome?: Reviewed): void {
    const isEverywhere = rules.added.length + rules.removed.length > 0;
    this.reviews.delete(file);
    if (outcome) {
      this.reviews.set(file, { stamp: this.stampOf(file), reviewed: Promise.resolve(outcome) });
      this.survey.note(outcome);
    }
    this.events.changed(isEverywhere ? undefined : file);
    this.learnSoon();
    // A failure to convert is reported where the source is shown.
    this.review(file).then(({ assessment }) => assessment.answered.forEach((look) => this.survey.unlearned.add(look)), () => undefined);
  }

  /** A round that has begun is finished first, so that a fast reviewer still gets new models. */
  private learnNow(): Promise<void> {
    clearTimeout(this.pause);
    this.isModelStale = true;
    return (this.learning ??= this.learnWhileStale().finally(() => (this.learning = undefined)));
  }

  private async learnWhileStale(): Promise<void> {
    const { signal } = this.closing;
    while (this.isModelStale && !signal.aborted) {
      this.isModelStale = false;
      const answered = [...this.survey.unlearned];
      const before = { failure: this.failure?.message, model: this.migration.model };
      const { changed, problems } = await this.learn();
      if (signal.aborted) return;
      for (const look of answered) this.survey.unlearned.delete(look);
      this.events.learned(problems);
      if ((changed && before.model) || before.failure !== this.failure?.message) this.forgetReviews();
      if (this.failure) this.editor.tell('uptag/surveyed', {});
      else this.survey.refresh(changed);
    }
  }

  private async learn(): Promise<{ changed: boolean; problems: Problem[] }> {
    const ahead = () => [...this.reviews.keys()].slice(-SHOWN_REVIEWS);
    try {
      const outcome = await this.editor.showing('learning', (onProgress) => this.migration.learn({ signal: this.closing.signal, onProgress, ahead }));
      this.failure = undefined;
      return outcome;
    } catch (error) {
      this.failure = problemOf(error);
      return { changed: false, problems: [this.failure] };
    }
  }
}
