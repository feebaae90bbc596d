import { type Accuracy, counted, type Report, type SourceView } from '../../../../server/src/protocol';
import { button, element, withAttributes } from '../dom';
import { drawCurve } from './curve';

const STATES: Record<SourceView['state'], string> = {
  approved: 'approved',
  clear: 'without doubts',
  doubtful: 'with doubts',
  failed: 'failed',
  waiting: 'not read yet',
};

export function drawProgress({ progress, failures }: Report): HTMLElement[] {
  const states = (Object.keys(STATES) as SourceView['state'][]).filter((state) => progress[state] > 0 || state === 'approved');
  const bar = states.map((state) => {
    const share = element('div', state);
    share.style.flexGrow = String(progress[state]);
    return share;
  });
  return [
    element('div', 'figures', ...states.map((state) => figure(progress[state].toLocaleString('en'), STATES[state], state))),
    withAttributes(element('div', 'progress', ...bar), { 'aria-hidden': 'true' }),
    ...failures.map((failure) => element('p', 'failure', failure)),
  ];
}

export function drawAccuracy({ examples, folds, scores, elements, curve }: Accuracy): HTMLElement[] {
  const rows = elements.map(({ name, expected, precision, recall, f1 }) => {
    const bar = element('div', 'bar');
    bar.style.width = `${f1 * 100}%`;
    const numbers = [expected.toLocaleString('en'), ...[precision, recall, f1].map(score)].map((text) => element('td', 'number', text));
    return element('tr', '', element('td', '', element('code', '', name)), ...numbers, element('td', 'bar-cell', bar));
  });
  const headings = ['Expected', 'Precision', 'Recall', 'F1'].map((text) => element('th', 'number', text));
  return [
    element('p', 'note', `By ${folds}-fold cross-validation on ${counted(examples, 'example')}: each is converted by a model that has not seen it.`),
    element('div', 'figures', ...scores.map(({ name, value }) => figure(`${score(value)}%`, name))),
    ...(curve.length ? [element('h3', '', 'Learning curve'), element('div', '', drawCurve(curve))] : []),
    element('h3', '', 'Per element'),
    element('table', '', element('thead', '', element('tr', '', element('th', '', 'Element'), ...headings, element('td'))), element('tbody', '', ...rows)),
  ];
}

export function drawDropped({ dropped }: Report, open: (uri: string) => void): HTMLElement[] {
  if (dropped.length === 0) return [element('p', 'note', 'No text is dropped.')];
  return dropped.map(({ reason, count, words, files, samples }) => {
    const items = samples.map(({ text, times, uri, name }) =>
      element('li', '', element('q', '', text), element('span', 'note', times > 1 ? ` ${times} times, as in ` : ' in '), button('link', () => open(uri), name)),
    );
    const rest = count - samples.reduce((sum, sample) => sum + sample.times, 0);
    const size = `${counted(count, 'piece')}, ${counted(words, 'word')}, in ${counted(files, 'file')}`;
    return element(
      'details',
      '',
      element('summary', '', element('strong', '', reason), element('span', 'note', ` ${size}`)),
      element('ul', '', ...items, rest > 0 && element('li', 'note', `and ${rest} more, which uptag convert --json lists`)),
    );
  });
}

function figure(value: string, label: string, state = ''): HTMLElement {
  return element('div', 'figure', element('div', 'value', value), element('div', 'note', state !== '' && element('span', `swatch ${state}`), label));
}

function score(fraction: number): string {
  return (Math.floor(fraction * 1000 + 1e-6) / 10).toFixed(1);
}
