import type { LeafView, Outline, Target, Verb } from '../../../../server/src/protocol';
import { messageOf } from '../../text';
import type { Ask } from '../host';
import type { ReviewCalls, ReviewCommand } from '../messages';
import { blockAt, extendWords, snapToWords, stepWord, suggestionAt } from './cursor';
import { rowId } from './draw-page';
import type { Frame } from './frame';
import { Pages } from './pages';
import { selectWords } from './selection';
import { spoken, spokenText } from './wording';

/** The cursor in a document under review, and what the keys do there. */
export class Review {
  private readonly pages: Pages;
  private outline?: Outline;
  private target: Target = { leaf: 0, start: 0 };
  private leaf?: LeafView;
  private queue: Promise<unknown> = Promise.resolve();
  private isRefreshQueued = false;
  private explained = 0;

  constructor(
    private readonly frame: Frame,
    private readonly ask: Ask<ReviewCalls>,
  ) {
    this.pages = new Pages(frame.viewport, ask, () => void this.pages.follow().catch(() => this.refreshSoon()));
  }

  /** Keys act in the order in which they were typed, each on the result of the one before. */
  enqueue(task: () => Promise<unknown>): void {
    const turn = this.queue.then(task).catch((error) => this.frame.say(messageOf(error), 'failure'));
    this.queue = turn;
    this.frame.setBusy(true);
    void turn.then(() => this.queue === turn && this.frame.setBusy(false));
  }

  refreshSoon(): void {
    if (this.isRefreshQueued) return;
    this.isRefreshQueued = true;
    this.enqueue(() => {
      this.isRefreshQueued = false;
      return this.refresh();
    });
  }

  async moveTo(target: Target, scroll: ScrollLogicalPosition = 'nearest'): Promise<void> {
    const row = await this.place(target);
    if (!row || !this.leaf) return;
    row.scrollIntoView({ block: scroll });
    void this.ask('moved', { leaf: this.target.leaf });
    // A screen reader reads a row when it becomes the active one, but has to be told about words in it.
    const { start, end } = this.target;
    const span = suggestionAt(this.leaf, this.target);
    if (end !== undefined) this.frame.announce(`${spokenText(this.leaf, start, end)}. ${span ? spoken(span) : ''}`);
  }

  async pointAt(target: Target): Promise<void> {
    const leaf = await this.pages.hold(target.leaf);
    if (leaf) await this.moveTo(snapToWords(leaf, target));
  }

  async stepBlock(direction: 1 | -1): Promise<void> {
    const blocks = this.leaf?.blocks ?? [];
    const neighbour = blocks[blocks.findLastIndex((block) => block.start <= this.target.start) + direction];
    if (neighbour) return this.moveTo({ leaf: this.target.leaf, start: neighbour.start });
    const leaf = this.target.leaf + direction;
    if (leaf >= 0 && leaf < (this.outline?.leaves ?? 0)) await this.moveTo({ leaf, start: direction > 0 ? 0 : Infinity });
  }

  skip(leaves: number): Promise<void> {
    return this.moveTo({ leaf: this.target.leaf + leaves, start: leaves === 0 ? this.target.start : 0 });
  }

  async stepWord(direction: 1 | -1): Promise<void> {
    if (this.leaf) await this.moveTo(stepWord(this.leaf, this.target, direction));
  }

  async extendWords(direction: 1 | -1): Promise<void> {
    if (this.leaf) await this.moveTo(extendWords(this.leaf, this.target, direction));
  }

  async nextDoubt(scope: 'document' | 'migration'): Promise<void> {
    const target = await this.ask('nextDoubt', { scope });
    if (target) await this.moveTo(target, 'center');
    else if (scope === 'document') this.frame.say('No doubts are left here. Shift+A approves the document, and Shift+N goes to the next file.');
  }

  async find(): Promise<void> {
    const target = await this.ask('find', { after: this.target });
    this.frame.viewport.focus();
    if (target) await this.moveTo(target, 'center');
  }

  async accept(): Promise<void> {
    await this.perform('accept');
    await this.nextDoubt('document');
  }

  dropOrKeep(): Promise<void> {
    return this.perform(this.leaf && suggestionAt(this.leaf, this.target)?.dropped ? 'keep' : 'drop');
  }

  approveOrReopen(): Promise<void> {
    return this.perform(this.outline?.approved ? 'reopen' : 'approve');
  }

  async perform(verb: Verb, choice?: string): Promise<void> {
    if (!this.outline || !this.leaf) return;
    const { target } = this;
    const intent = { verb, choice, target, revision: this.outline.revision, seen: suggestionAt(this.leaf, target)?.key };
    const done = await this.ask('perform', intent).finally(() => this.frame.viewport.focus({ preventScroll: true }));
    if (done === null) return;
    if (verb === 'split') this.target = { leaf: target.leaf, start: target.start };
    await this.refresh();
    this.frame.say(done);
  }

  async sayEvidence(): Promise<void> {
    if (!this.outline) return;
    const { evidence } = await this.ask('explain', { revision: this.outline.revision, target: this.target });
    this.frame.say(evidence.join(' ') || 'There is no evidence to name here.');
  }

  /** Does not hold up the keys: a command may wait for the user. */
  async run(command: ReviewCommand): Promise<void> {
    void this.ask('run', { command });
  }

  private async refresh(): Promise<void> {
    const isFirst = !this.outline;
    try {
      this.outline = await this.ask('outline', {});
    } catch (error) {
      this.outline = undefined;
      return this.frame.showFailure(messageOf(error));
    }
    this.frame.showOutline(this.outline);
    await this.pages.update(this.outline);
    await this.place(this.target);
    const start = isFirst && (await this.ask('started', {}));
    if (start) await this.moveTo(start, 'center');
  }

  /** Puts the cursor on the target, or on the nearest thing that exists, without scrolling. */
  private async place(wanted: Target): Promise<HTMLElement | undefined> {
    if (!this.outline) return undefined;
    const index = Math.max(0, Math.min(wanted.leaf, this.outline.leaves - 1));
    const leaf = (this.leaf = await this.pages.hold(index));
    if (!leaf) return undefined;
    const blockStart = blockAt(leaf, wanted.start)?.start ?? 0;
    const hasWords = index === wanted.leaf && wanted.end !== undefined && wanted.end <= leaf.text.length;
    this.target = hasWords ? wanted : { leaf: index, start: blockStart };

    const row = document.getElementById(rowId(index, blockStart));
    if (!row) return undefined;
    this.frame.setActiveRow(row);
    const { parts } = this.outline;
    this.frame.showType((parts.findLast(({ first }) => first <= index) ?? parts[0]).type);
    selectWords(row, this.target);
    this.explain(this.outline.revision);
    return row;
  }

  /** Not waited for, so that a held arrow key never lags. A failure here shows again at the next refresh. */
  private explain(revision: string): void {
    const turn = ++this.explained;
    this.ask('explain', { revision, target: this.target }).then(
      (explanation) => turn === this.explained && this.frame.showExplanation(explanation),
      () => this.frame.showExplanation({ alternatives: [], evidence: [] }),
    );
  }
}
