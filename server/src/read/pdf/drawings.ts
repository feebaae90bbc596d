import type { DocumentBuilder } from '../builder';
import { isFigureCaption } from './captions';
import { isProse } from './lines';
import { boundsOf, extend, hasCenterIn, heightOf, overlapX, overlapY, pixelSize, widthOf, type Line, type Picture, type Rect, type Sheet } from './model';
import { transformRect } from './paint';
import { drawSvg } from './svg';

/** In points. */
const NEAR = 12;
const SMALLEST = 40;
/** Frames, even with round corners, have fewer. */
const FEWEST_CURVES = 10;
const FEWEST_SHAPES = 3;

/** Turns the charts and diagrams of a file into SVG pictures, labels included. */
export class Drawings {
  private count = 0;

  /** Watermarks and ornaments are the same on most pages, and are part of no drawing. */
  constructor(sheets: Sheet[], private readonly builder: DocumentBuilder) {
    const pages = sheets.filter(({ sideways }) => !sideways);
    const keyOf = ({ left, top, right, bottom }: Rect) => `${left} ${top} ${right} ${bottom}`;
    const counts = new Map<string, number>();
    for (const { shapes } of pages) for (const key of new Set(shapes.map(keyOf))) counts.set(key, (counts.get(key) ?? 0) + 1);
    for (const page of pages) page.shapes = page.shapes.filter((shape) => (counts.get(keyOf(shape)) ?? 0) <= Math.max(2, pages.length / 3));
  }

  /** Those with a caption come before the tables, since a chart's grid looks like one. `sheets` are those of one page. */
  takeCaptioned(sheets: Sheet[]): void {
    const captions = sheets[0].lines.filter(isFigureCaption);
    if (captions.length === 0) return;
    this.take(sheets, (area, labels, shapes) => {
      const reach = boundsOf([area, ...labels]);
      const isFramedText = labels.length > 2 * shapes.length;
      return shapes.length >= FEWEST_SHAPES && !isFramedText && captions.some((line) => overlapX(line, reach) > 0 && overlapY(line, reach) > -3 * line.size);
    });
  }

  takeOthers(sheets: Sheet[]): void {
    const curves = sheets[0].shapes.filter(({ curved }) => curved);
    if (curves.length < FEWEST_CURVES) return;
    this.take(sheets, (area, labels) => {
      const isText = labels.some(({ spans }) => spans.length > 8);
      return !isText && curves.filter((curve) => hasCenterIn(curve, area)).length >= Math.max(FEWEST_CURVES, labels.length);
    });
  }

  private take(sheets: Sheet[], isDrawing: (area: Rect, labels: Line[], shapes: Rect[]) => boolean): void {
    const [sheet] = sheets;
    const inked = sheet.shapes.filter((shape) => shape.inked && widthOf(shape) < 0.9 * sheet.width && heightOf(shape) < 0.9 * sheet.height);
    for (const area of clustersOf([...inked, ...sheet.floats])) {
      const floats = sheet.floats.filter((float) => hasCenterIn(float, area));
      if (Math.min(widthOf(area), heightOf(area)) < SMALLEST || floats.some(({ kind }) => kind === 'table')) continue;
      const inside = sheet.lines.filter((line) => hasCenterIn(line, area) && !isFigureCaption(line));
      const labels = [...new Set([...inside, ...labelsAround(area, sheet.lines)])];
      const isFramedPicture = floats.length > 0 && labels.length < 3;
      if (isFramedPicture || isProse(inside) || !isDrawing(area, labels, inked.filter((shape) => hasCenterIn(shape, area)))) continue;
      this.replace(sheets, boundsOf([area, ...labels]), labels);
    }
  }

  private replace([sheet, ...sideways]: Sheet[], area: Rect, labels: Line[]): void {
    const view = transformRect(sheet.toPage, area);
    const turned = sideways.map((other) => other.lines.filter((line) => isNear(transformRect(other.toPage, line), view, 1.5 * line.size)));
    const layers = [sheet, ...sideways].map((own, index) => ({ sheet: own, labels: index ? turned[index - 1] : labels }));
    for (const layer of layers) {
      layer.sheet.lines = layer.sheet.lines.filter((line) => !layer.labels.includes(line));
      for (const label of layer.labels) extend(view, transformRect(layer.sheet.toPage, label));
    }
    const { page } = sheet;
    const pictures = sheet.floats.filter((float): float is Picture => float.kind === 'picture' && hasCenterIn(float, area));
    const placed = pictures.map((picture) => ({ ...picture, ...transformRect(sheet.toPage, picture) }));
    const data = drawSvg(view, placed, sheet.shapes.filter((shape) => isNear(shape, area, 1)), layers);
    sheet.floats = sheet.floats.filter((float) => float.kind === 'table' || !pictures.includes(float));
    this.builder.omit(layers.flatMap((layer) => layer.labels.map(({ text }) => text)).join(' '), 'text that is part of a picture', { page });
    sheet.floats.push({ kind: 'picture', ...area, page, image: { kind: 'image', address: `drawing${++this.count}.svg`, data, ...pixelSize(view) } });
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
  const isLabel = (line: Line) => widthOf(line) < 0.6 * widthOf(area) && !isFigureCaption(line) && !/[.:]$/.test(line.text);
  const near = () => lines.filter((line) => isNear(line, reach, 0.8 * line.size) && isLabel(line));
  for (const label of near()) extend(reach, label);
  return near();
}

const isNear = (a: Rect, b: Rect, distance: number) => overlapX(a, b) > -distance && overlapY(a, b) > -distance;
