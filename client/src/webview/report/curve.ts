import type { Accuracy } from '../../../../server/src/protocol';
import { withAttributes } from '../dom';

const WIDTH = 560;
const HEIGHT = 230;
const PLOT = { left: 48, right: WIDTH - 24, top: 22, bottom: HEIGHT - 44 };

/** The score against the number of examples, with each value written at its point. */
export function drawCurve(curve: Accuracy['curve']): SVGElement {
  const most = Math.max(...curve.map((point) => point.examples));
  const floor = Math.min(0.9, Math.floor(Math.min(...curve.map((point) => point.score)) * 10) / 10);
  // Each doubling of the examples gets the same width, since the first few matter most.
  const x = (examples: number) => PLOT.left + 20 + (Math.log(examples) / Math.log(Math.max(2, most))) * (PLOT.right - PLOT.left - 40);
  const y = (score: number) => PLOT.bottom - ((score - floor) / (1 - floor)) * (PLOT.bottom - PLOT.top);

  const levels = [floor, (floor + 1) / 2, 1].flatMap((score) => [
    shape('line', { class: 'grid', x1: PLOT.left, x2: PLOT.right, y1: y(score), y2: y(score) }),
    shape('text', { x: PLOT.left - 8, y: y(score) + 4, 'text-anchor': 'end' }, `${Math.round(score * 100)}%`),
  ]);
  const points = curve.flatMap(({ examples, score }) => [
    shape('circle', { cx: x(examples), cy: y(score), r: 4 }),
    shape('text', { class: 'value', x: x(examples), y: y(score) - 9, 'text-anchor': 'middle' }, (score * 100).toFixed(1)),
    shape('text', { x: x(examples), y: PLOT.bottom + 18, 'text-anchor': 'middle' }, String(examples)),
  ]);
  const inWords = curve.map(({ examples, score }) => `${(score * 100).toFixed(1)}% with ${examples}`).join(', ');
  return shape(
    'svg',
    { class: 'curve', viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img', 'aria-label': `Score by number of examples: ${inWords}` },
    ...levels,
    shape('polyline', { points: curve.map(({ examples, score }) => `${x(examples)},${y(score)}`).join(' ') }),
    ...points,
    shape('text', { x: (PLOT.left + PLOT.right) / 2, y: HEIGHT - 6, 'text-anchor': 'middle' }, 'examples learned from'),
  );
}

function shape(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]): SVGElement {
  const made = withAttributes(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes);
  made.append(...children);
  return made;
}
