import { messageOf } from '../../text';
import { button, element, fill, withAttributes } from '../dom';
import { connectToHost } from '../host';
import type { ReportCalls, ReportEvent } from '../messages';
import { drawAccuracy, drawDropped, drawProgress } from './sections';

const ask = connectToHost<ReportCalls, ReportEvent>(load);
const title = element('h1', '', 'Report');
const [progress, accuracy, dropped] = [element('div'), element('div'), element('div')];

function load(): void {
  const report = ask('report', {});
  void show(progress, 'Reading the sources…', report.then(drawProgress));
  void show(accuracy, 'Cross-validating…', ask('accuracy', {}).then(drawAccuracy));
  void show(dropped, 'Reading the sources…', report.then((answer) => drawDropped(answer, (uri) => void ask('open', { uri }))));
  report.then(({ name }) => fill(title, `Report: ${name}`), () => fill(title, 'Report'));
}

async function show(section: HTMLElement, meanwhile: string, content: Promise<HTMLElement[]>): Promise<void> {
  fill(section, withAttributes(element('p', 'note', meanwhile), { role: 'status' }));
  fill(section, ...(await content.catch((error) => [element('p', 'note', messageOf(error))])));
}

document.body.append(
  element(
    'main',
    '',
    element('header', '', title, button('', load, 'Refresh')),
    element('section', '', element('h2', '', 'Progress'), progress),
    element('section', '', element('h2', '', 'Accuracy'), accuracy),
    element('section', '', element('h2', '', 'Dropped text'), dropped),
  ),
);
load();
