import type { Engine, PdfPage } from './engine';
import { charactersOf, describeFont, isMathItalic, italicOf, type Font, type LoadedFont } from './fonts';
import { boundsOf, type Matrix, type Rect, type Shape } from './model';
import type { Bitmap } from './png';

export interface Glyph {
  text: string;
  /** Where its baseline begins. */
  x: number;
  y: number;
  width: number;
  size: number;
  /** Clockwise, in quarter turns from 0 up to 4. */
  turns: number;
  font: Font;
  color: string;
  /** Its id in the structure tree. */
  markedContent?: number;
}

/** What a page draws, in the order of drawing. */
export interface Paint {
  glyphs: Glyph[];
  rules: Rect[];
  shapes: Shape[];
  images: { area: Rect; bitmap?: Bitmap; markedContent?: number }[];
}

interface State {
  matrix: Matrix;
  font: Font;
  size: number;
  color: string;
  strokeColor: string;
  lineWidth: number;
  characterSpacing: number;
  wordSpacing: number;
  stretch: number;
  leading: number;
  rise: number;
}

type Shown = number | { unicode: string; width: number; isSpace: boolean } | null;

const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
const INITIAL: Omit<State, 'matrix'> = {
  font: describeFont({}), size: 0, characterSpacing: 0, wordSpacing: 0, stretch: 1, leading: 0, rise: 0,
  color: '#000000', strokeColor: '#000000', lineWidth: 1,
};
const THICKEST_RULE = 3;
/** By the path operators of pdf.js: move, line, cubic curve, quadratic curve, close. */
export const PATH_OPERANDS = [2, 2, 6, 4, 0];

/** Follows a page's operators (ISO 32000-1, 8 and 9). Unlike the text layer of pdf.js, they tell where each glyph and rule is. */
export async function paintPage(page: PdfPage, { OPS }: Engine): Promise<Paint> {
  const { fnArray, argsArray } = await page.getOperatorList();
  const paint: Paint = { glyphs: [], rules: [], shapes: [], images: [] };
  const base = page.getViewport({ scale: 1 }).transform as Matrix;
  let state: State = { ...INITIAL, matrix: base };
  const saved: State[] = [];
  const marked: (number | undefined)[] = [];
  let line = IDENTITY;
  let advance = 0;
  const fonts = new Map<string, Font>();
  const objectOf = <T>(id: string) => new Promise<T>((resolve) => (id.startsWith('g_') ? page.commonObjs : page.objs).get(id, resolve));
  const setFont = async (id: string, size: number) => {
    state.font = fonts.get(id) ?? describeFont(await objectOf<LoadedFont>(id));
    state.size = size;
    fonts.set(id, state.font);
  };
  const setLine = (matrix: Matrix) => {
    line = matrix;
    advance = 0;
  };
  const moveLine = (x: number, y: number) => setLine(multiply(line, [1, 0, 0, 1, x, y]));
  const addImage = (bitmap?: Bitmap) => {
    paint.images.push({ area: transformRect(state.matrix, { left: 0, top: 0, right: 1, bottom: 1 }), bitmap, markedContent: marked.at(-1) });
  };

  for (let index = 0; index < fnArray.length; index++) {
    const operands = argsArray[index];
    switch (fnArray[index]) {
      case OPS.save: saved.push({ ...state }); break;
      case OPS.restore:
      case OPS.paintFormXObjectEnd: state = saved.pop() ?? state; break;
      case OPS.transform: state.matrix = multiply(state.matrix, operands); break;
      case OPS.paintFormXObjectBegin:
        saved.push({ ...state });
        state.matrix = multiply(state.matrix, operands[0] ?? IDENTITY);
        break;
      case OPS.beginAnnotation: state = { ...INITIAL, matrix: multiply(multiply(base, operands[2]), operands[3]) }; break;
      case OPS.setFillRGBColor: state.color = operands[0]; break;
      case OPS.setStrokeRGBColor: state.strokeColor = operands[0]; break;
      case OPS.setLineWidth: state.lineWidth = operands[0]; break;
      case OPS.setFont: await setFont(operands[0], operands[1]); break;
      case OPS.setGState:
        for (const [key, setting] of operands[0]) if (key === 'Font') await setFont(setting[0], setting[1]);
        break;
      case OPS.setCharSpacing: state.characterSpacing = operands[0]; break;
      case OPS.setWordSpacing: state.wordSpacing = operands[0]; break;
      case OPS.setHScale: state.stretch = operands[0] / 100; break;
      case OPS.setLeading: state.leading = operands[0]; break;
      case OPS.setTextRise: state.rise = operands[0]; break;
      case OPS.beginText: setLine(IDENTITY); break;
      case OPS.setTextMatrix: setLine(operands[0]); break;
      case OPS.moveText: moveLine(operands[0], operands[1]); break;
      case OPS.nextLine: moveLine(0, -state.leading); break;
      case OPS.setLeadingMoveText:
        state.leading = -operands[1];
        moveLine(operands[0], operands[1]);
        break;
      case OPS.showText: advance = showText(operands[0], state, line, advance, marked.at(-1), paint.glyphs); break;
      case OPS.beginMarkedContent:
      case OPS.beginMarkedContentProps: marked.push(typeof operands[1] === 'number' ? operands[1] : marked.at(-1)); break;
      case OPS.endMarkedContent: marked.pop(); break;
      case OPS.constructPath:
        if (operands[0] !== OPS.endPath && operands[1][0]) addPath(operands[1][0], painterOf(operands[0], state, OPS), paint);
        break;
      case OPS.paintImageXObject: addImage((await objectOf<Bitmap | null>(operands[0])) ?? undefined); break;
      case OPS.paintInlineImageXObject: addImage(operands[0]); break;
      case OPS.paintImageMaskXObject: {
        const mask = typeof operands[0].data === 'string' ? await objectOf<Bitmap | null>(operands[0].data) : operands[0];
        addImage(mask ? { ...mask, kind: 1 } : undefined);
        break;
      }
      case OPS.paintSolidColorImageMask: paint.rules.push(transformRect(state.matrix, { left: 0, top: 0, right: 1, bottom: 1 }));
    }
  }
  return paint;
}

export function transformRect([a, b, c, d, x, y]: Matrix, { left, top, right, bottom }: Rect): Rect {
  const corners = [[left, top], [right, top], [left, bottom], [right, bottom]];
  return boundsOf(corners.map(([u, v]) => point(a * u + c * v + x, b * u + d * v + y)));
}

/** Returns the new distance from the start of the line (9.4.4). */
function showText(shown: Shown[], state: State, line: Matrix, start: number, markedContent: number | undefined, glyphs: Glyph[]): number {
  const { font, size, stretch, color, rise } = state;
  const [a, b, c, d, x, y] = multiply(multiply(state.matrix, line), font.vertical ? [0, -1, 1, 0, 0, 0] : IDENTITY);
  const scale = Math.hypot(a, b);
  const sign = Math.sign(size * stretch);
  const turns = ((Math.atan2(b * sign, a * sign) * 2) / Math.PI + 4) % 4;
  const height = Math.abs((size * (a * d - b * c)) / scale);
  let advance = start;
  for (const item of shown) {
    if (typeof item === 'number') advance += ((font.vertical ? item : -item) * size * stretch) / 1000;
    if (!item || typeof item === 'number') continue;
    const width = (font.vertical ? 1 : item.width * font.scale) * size * stretch;
    const text = charactersOf(item.unicode, font);
    const face = isMathItalic(item.unicode) ? italicOf(font) : font;
    // Letter spacing is part of the glyph, unless it is so wide that it is there to make a gap.
    const spacing = state.characterSpacing * stretch;
    const covered = Math.abs(width + (spacing / size > 0 && spacing / size < 0.15 ? spacing : 0)) * scale;
    glyphs.push({ text, x: x + a * advance + c * rise, y: y + b * advance + d * rise, width: covered, size: height, turns, font: face, color, markedContent });
    advance += width + spacing + (item.isSpace ? state.wordSpacing * stretch : 0);
  }
  return advance;
}

type Painter = Pick<Shape, 'matrix' | 'fill' | 'evenOdd' | 'stroke' | 'lineWidth'>;

function painterOf(operator: number, { matrix, color, strokeColor, lineWidth }: State, OPS: Engine['OPS']): Painter {
  const fill = operator === OPS.stroke || operator === OPS.closeStroke ? undefined : color;
  const stroke = operator === OPS.fill || operator === OPS.eoFill ? undefined : strokeColor;
  return { matrix, fill, stroke, lineWidth, evenOdd: [OPS.eoFill, OPS.eoFillStroke, OPS.closeEOFillStroke].includes(operator) };
}

function addPath(path: Float32Array, painter: Painter, paint: Paint): void {
  const [a, b, c, d, x, y] = painter.matrix;
  const isFill = !painter.stroke;
  const inked = !isFill || painter.fill !== '#ffffff';
  const figures: { points: Rect[]; curved: boolean }[] = [];
  for (let at = 0; at < path.length; ) {
    const operator = path[at];
    at += 1 + (PATH_OPERANDS[operator] ?? 0);
    if (operator === 0 || !figures.length) figures.push({ points: [], curved: false });
    const figure = figures[figures.length - 1];
    const [u, v] = [path[at - 2], path[at - 1]];
    figure.points.push(operator === 4 ? (figure.points[0] ?? point(x, y)) : point(a * u + c * v + x, b * u + d * v + y));
    figure.curved ||= operator === 2 || operator === 3;
  }
  const isThin = (rect: Rect, limit: number) => Math.min(rect.right - rect.left, rect.bottom - rect.top) <= limit;
  const shape = { ...boundsOf(figures.flatMap(({ points }) => points)), ...painter, path, inked, curved: false };
  paint.shapes.push(shape);
  for (const { points, curved } of inked ? figures : []) {
    if (points.length < 2) continue;
    const bounds = boundsOf(points);
    const edges = points.slice(1).map((end, index) => boundsOf([points[index], end]));
    if (!curved && isFill && isThin(bounds, THICKEST_RULE)) paint.rules.push(bounds);
    else if (curved || !edges.every((edge) => isThin(edge, 0.5))) shape.curved = true;
    else if (!isFill) for (const edge of edges) paint.rules.push(edge);
  }
}

const point = (x: number, y: number): Rect => ({ left: x, top: y, right: x, bottom: y });

function multiply(m: Matrix, n: Matrix): Matrix {
  return [
    m[0] * n[0] + m[2] * n[1], m[1] * n[0] + m[3] * n[1],
    m[0] * n[2] + m[2] * n[3], m[1] * n[2] + m[3] * n[3],
    m[0] * n[4] + m[2] * n[5] + m[4], m[1] * n[4] + m[3] * n[5] + m[5],
  ];
}
