import { counted, type DocumentType, type Explanation, type Outline, percent, stateOf, tagsOf } from '../../../../server/src/protocol';
import { button, element, fill, withAttributes } from '../dom';
import { KEYS, type Key } from './keys';
import type { Review } from './review';
import { certaintyOf } from './wording';

const RULER_STEPS = 200;

/** All that stands around the document: the bar above it, the ruler beside it, and the explanation and keys under it. */
export class Frame {
  readonly viewport = withAttributes(element('div', 'document'), {
    tabindex: 0,
    role: 'application',
    'aria-roledescription': 'review editor',
    'aria-label': 'Document. Arrow keys move, N goes to the next doubt, and the question mark lists all keys.',
  });
  private readonly summary = element('div', 'summary', 'Reading…');
  private readonly type = button('type', () => this.act((review) => review.perform('type'), true));
  private readonly approval = button('primary', () => this.act((review) => review.approveOrReopen()), 'Approve');
  private readonly notices = element('details', 'notices');
  private readonly ruler = withAttributes(element('div', 'ruler'), { 'aria-hidden': 'true' });
  private readonly failure = withAttributes(element('div', 'failure-page'), { role: 'alert' });
  private readonly explanation = withAttributes(element('section', 'explanation'), { 'aria-label': 'The suggestion at the cursor' });
  private readonly message = withAttributes(element('div', 'message'), { role: 'status' });
  private readonly announcement = withAttributes(element('div', 'unseen'), { 'aria-live': 'polite' });
  private readonly help = drawHelp();
  private shownNotices = '';

  constructor(private readonly act: (task: (review: Review) => Promise<unknown>, asks?: boolean) => void) {
    const preview = button('', () => act((review) => review.run('showPreview')), 'Preview');
    const write = button('', () => act((review) => review.run('write')), 'Write');
    const keys = KEYS.filter((key) => key.common).map((key) => drawKey(key.keys[0], key.label, () => act(key.run, key.asks)));
    const footer = element('div', 'keys', ...keys, drawKey('?', 'All keys', () => this.toggleHelp()));
    this.notices.hidden = this.type.hidden = true;
    this.help.addEventListener('close', () => this.viewport.focus({ preventScroll: true }));
    document.body.append(
      element('header', '', this.type, this.summary, preview, write, this.approval),
      this.notices,
      element('main', '', this.viewport, this.ruler),
      this.failure,
      element('footer', '', this.explanation, this.message, footer),
      this.announcement,
      this.help,
    );
  }

  showOutline({ approved, leaves, doubts, parts, notices, lostDecisions }: Outline): void {
    document.body.classList.remove('failed');
    fill(this.failure);
    const state = approved ? '✓ Approved' : doubts.length ? counted(doubts.length, 'doubt') : 'No doubts';
    const size = element('span', 'size', ` · ${counted(leaves, 'leaf', 'leaves')}`, parts.length > 1 && ` · ${parts.length} parts`);
    fill(this.summary, element('strong', '', state), size);
    fill(this.approval, approved ? 'Reopen' : 'Approve');

    const steps = new Set(doubts.map((leaf) => Math.floor((leaf / leaves) * RULER_STEPS)));
    fill(this.ruler, ...[...steps].map(drawTick));
    if (this.shownNotices !== (this.shownNotices = JSON.stringify(notices))) this.showNotices(notices, lostDecisions);
  }

  /** That of the document, or of the part that holds the cursor. */
  showType(type: DocumentType): void {
    this.type.hidden = false;
    this.type.title = 'Change the type (Y)';
    fill(this.type, 'Type ', element('code', '', type.name), ` ${certaintyOf(type)}`);
  }

  showExplanation({ suggestion, alternatives, evidence }: Explanation): void {
    const context = suggestion && !suggestion.dropped ? suggestion.path.slice(0, suggestion.path.length - suggestion.opens) : [];
    const tags = suggestion ? tagsOf(suggestion) : 'plain text';
    const others = alternatives.map(({ id, label, context, probability }) => {
      const choose = () => this.act((review) => review.perform('change', id));
      const drawn = button('alternative', choose, element('code', '', label), probability !== undefined && ` ${percent(probability)}`);
      return withAttributes(drawn, { title: context });
    });
    fill(
      this.explanation,
      element(
        'div',
        'reading',
        element('code', 'path', context.map((name) => `${name} › `).join(''), element('strong', '', tags)),
        suggestion && element('span', `state ${suggestion.state}`, stateOf(suggestion)),
      ),
      others.length > 0 && element('div', 'line others', element('span', 'lead', 'Or'), ...others),
      evidence.length > 0 && element('div', 'line', element('span', 'lead', 'Why'), evidence.join(' ')),
    );
  }

  showFailure(message: string): void {
    document.body.classList.add('failed');
    const setUp = button('', () => this.act((review) => review.run('newMigration')), 'New Migration…');
    fill(this.failure, element('h1', '', 'This file cannot be reviewed yet'), element('p', '', message), setUp);
  }

  setActiveRow(row: HTMLElement): void {
    this.viewport.querySelector('.current')?.classList.remove('current');
    row.classList.add('current');
    this.viewport.setAttribute('aria-activedescendant', row.id);
  }

  setBusy(isBusy: boolean): void {
    document.body.classList.toggle('busy', isBusy);
  }

  say(text: string, kind: 'note' | 'failure' = 'note'): void {
    this.message.className = `message ${kind}`;
    this.message.textContent = this.message.title = text;
  }

  /** For screen readers only. */
  announce(text: string): void {
    this.announcement.textContent = text;
  }

  toggleHelp(): void {
    if (this.help.open) this.help.close();
    else this.help.showModal();
  }

  private showNotices(notices: Outline['notices'], lostDecisions: number): void {
    const serious = notices.filter((notice) => notice.severity !== 'info').length;
    const counts = [serious > 0 && counted(serious, 'warning'), notices.length > serious && counted(notices.length - serious, 'note')];
    const items = notices.map(({ severity, message, leaf }) => {
      const show = leaf !== undefined && button('link', () => this.act((review) => review.moveTo({ leaf, start: 0 }, 'center')), 'Show');
      return element('li', severity, `${message} `, show);
    });
    const forget = () => this.act((review) => review.perform('forget-lost'));
    if (lostDecisions > 0) items.push(element('li', '', button('link', forget, `Forget ${counted(lostDecisions, 'decision')} whose text is gone`)));
    this.notices.hidden = notices.length === 0;
    this.notices.classList.toggle('serious', serious > 0);
    fill(this.notices, element('summary', '', `${counts.filter(Boolean).join(', ')}: ${notices[0]?.message}`), element('ul', '', ...items));
  }
}

function drawTick(step: number): HTMLElement {
  const tick = element('div');
  tick.style.top = `${(step / RULER_STEPS) * 100}%`;
  return tick;
}

function drawKey(key: string, label: string, onClick: () => void): HTMLElement {
  return withAttributes(button('key', onClick, element('kbd', '', key), label), { 'aria-keyshortcuts': key });
}

function drawHelp(): HTMLDialogElement {
  const groups: Key['group'][] = ['Decide', 'Fix the structure', 'Move', 'Document'];
  const sections = groups.map((group) => {
    const entries = KEYS.filter((key) => key.group === group);
    const terms = entries.flatMap(({ keys, label }) => [element('dt', '', element('kbd', '', keys[0])), element('dd', '', label)]);
    return element('section', '', element('h2', '', group), element('dl', '', ...terms));
  });
  const list = withAttributes(element('div', 'groups', ...sections), { tabindex: -1, autofocus: '' });
  const help = element('dialog', 'help', list, button('', () => help.close(), 'Close'));
  return withAttributes(help, { 'aria-label': 'Keys' });
}
