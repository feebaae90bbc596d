import { isWorthShowing, type LeafView, type RunView, type Suggestion, tagsOf } from '../../../../server/src/protocol';
import { element, withAttributes } from '../dom';

export type DrawImage = (leaf: number, offset: number, label: string) => HTMLElement;

/** A stretch of a leaf's text, with its inline tags. Each piece carries its offset, so that a selection can be traced back. */
export function drawText(leaf: LeafView, start: number, end: number, drawImage: DrawImage): HTMLElement {
  const text = element('div', 'words');
  const spans = leaf.spans.filter((span) => span.start >= start && span.start < end && isWorthShowing(span));
  const edges = [...leaf.runs, ...spans].flatMap((range) => [range.start, range.end]).filter((edge) => edge > start && edge < end);
  const cuts = [...new Set([start, ...edges, end])].sort((a, b) => a - b);

  const open: { end: number; drawn: HTMLElement }[] = [{ end: Infinity, drawn: text }];
  let nextSpan = 0;
  let run = 0;
  for (let i = 1; i < cuts.length; i++) {
    const from = cuts[i - 1];
    while (open[open.length - 1].end <= from) open.pop();
    for (; spans[nextSpan]?.start === from; nextSpan++) {
      const drawn = drawSpan(spans[nextSpan]);
      open[open.length - 1].drawn.append(drawn);
      open.push({ end: spans[nextSpan].end, drawn });
    }
    while (leaf.runs[run].end <= from) run++;
    const piece = drawRun(leaf, leaf.runs[run], from, cuts[i], drawImage);
    open[open.length - 1].drawn.append(withAttributes(piece, { 'data-from': from, 'data-to': cuts[i] }));
  }
  return text;
}

function drawSpan(span: Suggestion): HTMLElement {
  const drawn = element('span', `span ${span.state}${span.dropped ? ' dropped' : ''}`);
  const label = span.dropped ? '' : (span.path.at(-1) ?? '');
  const mark = span.state === 'doubtful' ? '?' : span.state === 'decided' ? '✓' : '';
  if (label || mark) drawn.dataset.tag = [label, mark].filter(Boolean).join(' ');
  return withAttributes(drawn, { 'data-start': span.start, 'data-end': span.end, title: tagsOf(span) });
}

function drawRun(leaf: LeafView, { object, styles, color }: RunView, start: number, end: number, drawImage: DrawImage): HTMLElement {
  if (object) return element('span', `object ${object.kind}`, object.kind === 'image' ? drawImage(leaf.index, start, object.label) : object.label);
  const drawn = element('span', styles.join(' '), leaf.text.slice(start, end));
  if (color) {
    drawn.classList.add('colored');
    drawn.style.setProperty('--color', color);
  }
  return drawn;
}
