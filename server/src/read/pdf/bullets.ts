import { beginsItem, joinWords } from './lines';
import { heightOf, middleOf, widthOf, type Line, type Rect, type Sheet } from './model';

/** In points. */
const LARGEST = 8;
const MOST_ON_A_PAGE = 200;

/** Browsers draw bullets as shapes. This gives their lines the character that other programs write. */
export function spellBullets(sheet: Sheet): void {
  const dots = sheet.shapes.filter((shape) => shape.inked && widthOf(shape) > 2 && widthOf(shape) < LARGEST && Math.abs(widthOf(shape) - heightOf(shape)) < 0.5);
  if (dots.length === 0 || dots.length > MOST_ON_A_PAGE) return;
  sheet.lines = sheet.lines.map((line) => {
    const dot = dots.find((shape) => standsBefore(shape, line));
    if (!dot || beginsItem(line)) return line;
    return joinWords([{ ...line.spans[0], text: '•', left: dot.left, right: dot.right, link: undefined }, ...line.spans]);
  });
}

function standsBefore(dot: Rect, line: Line): boolean {
  const gap = (line.left - dot.right) / line.size;
  return gap > 0.2 && gap < 1.5 && widthOf(dot) < 0.6 * line.size && Math.abs(middleOf(dot) - middleOf(line)) < 0.25 * line.size;
}
