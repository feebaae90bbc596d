import { centerOf, extend, heightOf, middleOf, runsOf, widthOf, type Rect } from './model';

/** The straight strokes of a page, with the pieces of each joined. */
export interface Rules {
  /** From the top. */
  across: Rect[];
  /** From the left. */
  down: Rect[];
}

/** In points. Tables are often drawn cell by cell, with small gaps at the corners. */
export const TOUCHING = 3;

export function joinRules(rules: Rect[]): Rules {
  return {
    across: joinPieces(rules.filter((rule) => widthOf(rule) > heightOf(rule)), middleOf, 'left', 'right'),
    down: joinPieces(rules.filter((rule) => widthOf(rule) <= heightOf(rule)), centerOf, 'top', 'bottom'),
  };
}

function joinPieces(pieces: Rect[], positionOf: (rule: Rect) => number, from: keyof Rect, to: keyof Rect): Rect[] {
  const sorted = pieces.sort((a, b) => positionOf(a) - positionOf(b));
  const collinear = runsOf(sorted, (piece, _, [first]) => positionOf(piece) - positionOf(first) < 1.2);
  return collinear.flatMap((own) => {
    const joined: Rect[] = [];
    for (const piece of own.sort((a, b) => a[from] - b[from])) {
      const last = joined.at(-1);
      if (last && piece[from] - last[to] < TOUCHING) extend(last, piece);
      else joined.push({ ...piece });
    }
    return joined.filter((rule) => rule[to] - rule[from] > 2 * TOUCHING);
  });
}

/** The positions of rules in rising order. A double rule has one. */
export function distinct(positions: number[]): number[] {
  return runsOf(positions.toSorted((a, b) => a - b), (position, previous) => position - previous < 4).map(([first]) => first);
}

export const coversX = (rule: Rect, x: number) => rule.left <= x && rule.right >= x;
export const coversY = (rule: Rect, y: number) => rule.top <= y && rule.bottom >= y;
