import { joinWords } from './lines';
import { linesIn, runsOf, type Line, type Rect, type Sheet, type Span } from './model';

const RIGHT_TO_LEFT = /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}]/u;
/** These keep their order inside a word that is written from the right. */
const EMBEDDED = /[\p{sc=Latin}\p{N}]+(?:[.,:/][\p{sc=Latin}\p{N}]+)*|\P{M}\p{M}*|./gsu;

export const isRightToLeft = (text: string) => RIGHT_TO_LEFT.test(text);

/**
 * A page holds Hebrew and Arabic in the order that they are seen in, from the left. This puts the words of each line
 * into the order of reading, and mirrors a page that is read from the right, so that the analysis need not know.
 */
export function turnToReadingDirection(sheet: Sheet): void {
  const lines = [...sheet.lines, ...sheet.floats.flatMap(linesIn)].filter(({ text }) => isRightToLeft(text));
  if (lines.length === 0) return;
  const isMirrored = 2 * sheet.lines.filter(({ text }) => isRightToLeft(text)).length > sheet.lines.length;
  for (const line of lines) reorder(line, isMirrored);
  if (!isMirrored) return;
  for (const line of sheet.lines) {
    const shift = sheet.width - line.right - line.left;
    for (const part of [line, ...line.spans]) Object.assign(part, { left: part.left + shift, right: part.right + shift });
  }
  for (const rect of [...sheet.floats, ...sheet.rules]) mirror(rect, sheet.width);
}

function reorder(line: Line, isFromRight: boolean): void {
  const seen = line.spans.toSorted((a, b) => a.left - b.left);
  const runsLeft = ({ text }: Span) => isRightToLeft(text) || (isFromRight && !/[\p{L}\p{N}]/u.test(text));
  const axis = line.left + line.right;
  for (const run of runsOf(seen, (span, previous) => runsLeft(span) === runsLeft(previous))) {
    const ownAxis = run[0].left + run[run.length - 1].right;
    for (const span of run) {
      if (runsLeft(span)) span.text = (span.text.match(EMBEDDED) ?? []).reverse().join('');
      if (runsLeft(span) !== isFromRight) mirror(span, ownAxis);
      if (isFromRight) mirror(span, axis);
    }
  }
  Object.assign(line, joinWords(seen));
}

function mirror(rect: Rect, axis: number): void {
  [rect.left, rect.right] = [axis - rect.right, axis - rect.left];
}
