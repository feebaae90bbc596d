import { BOLD, ITALIC, MONOSPACE } from '../../document/source';
import { escapeText } from '../../document/xml';
import { heightOf, widthOf, type Line, type Picture, type Rect, type Shape, type Sheet, type Span } from './model';
import { PATH_OPERANDS } from './paint';

/** By the path operators of pdf.js. */
const COMMANDS = 'MLCQZ';

/** Draws a part of a page. Pictures go under the shapes. Clipping, dashes and gradients are not followed. */
export function drawSvg(view: Rect, pictures: Picture[], shapes: Shape[], layers: { sheet: Sheet; labels: Line[] }[]): Uint8Array {
  const [width, height] = [widthOf(view) + 2, heightOf(view) + 2].map(short);
  const labels = layers.map(({ sheet, labels: own }) => {
    const words = own.flatMap(({ spans }) => spans.map(drawWord));
    return `<g transform="matrix(${sheet.toPage.join(' ')})">${words.join('')}</g>`;
  });
  const size = `width="${width}pt" height="${height}pt" viewBox="${short(view.left - 1)} ${short(view.top - 1)} ${width} ${height}"`;
  return Buffer.from([`<svg xmlns="http://www.w3.org/2000/svg" ${size}>`, ...pictures.map(drawPicture), ...shapes.map(drawShape), ...labels, '</svg>\n'].join('\n'));
}

function drawPicture(picture: Picture): string {
  const place = `x="${short(picture.left)}" y="${short(picture.top)}" width="${short(widthOf(picture))}" height="${short(heightOf(picture))}"`;
  const type = picture.image.address.endsWith('.svg') ? 'svg+xml' : 'png';
  return `<image ${place} preserveAspectRatio="none" href="data:image/${type};base64,${Buffer.from(picture.image.data ?? []).toString('base64')}"/>`;
}

function drawShape({ path, matrix, fill = 'none', stroke, lineWidth, evenOdd }: Shape): string {
  let steps = '';
  for (let at = 0; at < path.length; at += 1 + PATH_OPERANDS[path[at]]) {
    steps += COMMANDS[path[at]] + Array.from(path.subarray(at + 1, at + 1 + PATH_OPERANDS[path[at]]), short).join(' ');
  }
  // A width of 0 asks for the thinnest line that shows.
  const outline = stroke ? ` stroke="${stroke}" stroke-width="${short(lineWidth || 0.3 / Math.hypot(matrix[0], matrix[1]))}"` : '';
  return `<path transform="matrix(${matrix.map(short).join(' ')})" d="${steps}" fill="${fill}"${evenOdd ? ' fill-rule="evenodd"' : ''}${outline}/>`;
}

function drawWord(span: Span): string {
  const { flags, size, color } = span.style;
  const look = (flags & BOLD ? ' font-weight="bold"' : '') + (flags & ITALIC ? ' font-style="italic"' : '') + (color ? ` fill="${color}"` : '');
  const place = `x="${short(span.left)}" y="${short(span.baseline)}" textLength="${short(widthOf(span))}" lengthAdjust="spacingAndGlyphs"`;
  return `<text ${place} font-size="${size}" font-family="${flags & MONOSPACE ? 'monospace' : 'sans-serif'}"${look}>${escapeText(span.text)}</text>`;
}

const short = (number: number) => Number(number.toPrecision(6));
