import { isCaption } from './captions';
import { isProse } from './lines';
import { boundsOf, extend, hasCenterIn, heightOf, overlapX, overlapY, widthOf, type Line, type Rect, type Sheet } from './model';

/** In points. */
const NEAR = 12;
const SMALLEST = 40;
/** A frame with round corners has fewer. */
const FEWEST_STROKES = 5;

/** Makes floats of the charts and diagrams on a page, so that their labels stay out of the text around them. */
export function takeDrawings(sheet: Sheet): void {
  if (sheet.strokes.length < FEWEST_STROKES) return;
  const isSmall = (rect: Rect) => widthOf(rect) < 0.9 * sheet.width && heightOf(rect) < 0.9 * sheet.height;
  for (const area of clustersOf([...sheet.strokes, ...sheet.rules].filter(isSmall))) {
    if (Math.min(widthOf(area), heightOf(area)) < SMALLEST || sheet.strokes.filter((stroke) => hasCenterIn(stroke, area)).length < FEWEST_STROKES) continue;
    const inside = sheet.lines.filter((line) => hasCenterIn(line, area));
    if (isProse(inside) || sheet.floats.some((float) => hasCenterIn(area, float))) continue;
    const labels = new Set([...inside, ...labelsAround(area, sheet.lines)]);
    sheet.floats.push({ kind: 'drawing', ...boundsOf([area, ...labels]), page: sheet.page, labels: [...labels] });
    sheet.lines = sheet.lines.filter((line) => !labels.has(line));
  }
}

function clustersOf(rects: Rect[]): Rect[] {
  let clusters: Rect[] = [];
  for (const rect of rects) {
    const cluster = boundsOf([rect]);
    const near = clusters.filter((other) => isNear(other, rect, NEAR));
    for (const other of near) extend(cluster, other);
    if (near.length > 0) clusters = clusters.filter((other) => !near.includes(other));
    clusters.push(cluster);
  }
  return clusters;
}

/** The numbers and names along the axes of a chart. */
function labelsAround(area: Rect, lines: Line[]): Line[] {
  const reach = boundsOf([area]);
  const short = lines.filter((line) => widthOf(line) < 0.6 * widthOf(area) && !isCaption(line) && !/[.:]$/.test(line.text));
  const near = () => short.filter((line) => isNear(line, reach, line.size));
  for (const label of near()) extend(reach, label);
  return near();
}

const isNear = (a: Rect, b: Rect, distance: number) => overlapX(a, b) > -distance && overlapY(a, b) > -distance;
