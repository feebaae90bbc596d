import { boundsOf, commonest, heightOf, overlapY, runsOf, widthOf, type Line, type Span } from './model';
import { WORD_GAP } from './words';

/** A wider gap, in ems, may be the one between columns or cells. */
const COLUMN_GAP = 0.8;
export const BULLET = /^[•·▪▫◦‣⁃○●■□◆♦❖►▶▸➢➤✓✔☐\uf020-\uf0ff]/;
export const LABEL = /^(\[\w{1,8}\]|\(?(\d{1,3}|[a-z]|[ivx]{2,5})[.)]|[A-Z]\)|[IVX]{1,5}\.|\d{1,2}(\.\d{1,2})+\.?|[-–*o]) /;

export function makeLine(spans: Span[]): Line {
  const size = commonest(spans, ({ style }) => style.size, ({ text, style }) => text.length * style.size ** 2);
  const { baseline } = spans.find(({ style }) => style.size === size) ?? spans[0];
  const { left, right } = boundsOf(spans);
  const text = spans.map((span, index) => (index && span.afterSpace ? ' ' : '') + span.text).join('');
  return { kind: 'line', spans, text, size, baseline, left, right, top: baseline - 0.75 * size, bottom: baseline + 0.2 * size };
}

/** Words that are drawn one after the other make a line. So do pieces that were drawn apart, if they almost touch. */
export function findLines(spans: Span[]): Line[] {
  const drawn = runsOf(spans, (span, previous) => {
    const em = Math.max(span.style.size, previous.style.size);
    const isScript = Math.min(span.style.size, previous.style.size) < 0.9 * em || span.left < previous.right - 1;
    const gap = span.left - previous.right;
    return gap < COLUMN_GAP * em && gap > -em && Math.abs(span.baseline - previous.baseline) < (isScript ? 0.7 : 0.4) * em;
  });
  return rowsOf(drawn.map(makeLine)).flatMap((row) => {
    let reach = -Infinity;
    const touching = runsOf(row, (line, previous) => {
      reach = Math.max(reach, previous.right);
      return line.left - reach < 0.4 * Math.min(line.size, previous.size);
    });
    return touching.map(joinLines);
  });
}

/** Groups lines that stand at one height: from the top, each row from the left. */
export function rowsOf(lines: Line[]): Line[][] {
  const isLevel = (a: Line, b: Line) => overlapY(a, b) > 0.55 * Math.min(heightOf(a), heightOf(b)) && Math.max(a.size / b.size, b.size / a.size) < 2.2;
  const rows = runsOf(lines.toSorted((a, b) => a.baseline - b.baseline), (line, previous, [first]) => {
    return isLevel(line, first) || (first.size < 0.9 * previous.size && isLevel(line, previous));
  });
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}

export function joinLines(row: Line[]): Line {
  return row.length === 1 ? row[0] : joinWords(row.flatMap((line) => line.spans));
}

/** Makes a line of words in any order, with spaces where they have gaps. */
export function joinWords(words: Span[]): Line {
  const spans = words.toSorted((a, b) => a.left - b.left);
  spans.forEach((span, index) => {
    const before = spans[index - 1];
    span.afterSpace = !before || span.left - before.right > WORD_GAP * span.style.size || span.left < before.right - span.style.size;
  });
  return makeLine(spans);
}

export function isRaised(span: Span, line: Line): boolean {
  return span.style.size < 0.92 * line.size && line.baseline - span.baseline > 0.15 * line.size;
}

export function isLowered(span: Span, line: Line): boolean {
  return span.style.size < 0.92 * line.size && span.baseline - line.baseline > 0.08 * line.size;
}

/** Whether all the words of a line have a flag of TextStyle. Numbers and signs often come from another font. */
export function isAll(line: Line, flag: number): boolean {
  const words = line.spans.filter(({ text }) => /\p{L}{2}/u.test(text));
  return (words.length ? words : line.spans).every(({ style }) => style.flags & flag);
}

/** Running text has several words to a line. Cells, labels and terms mostly have few. */
export function isProse(lines: Line[]): boolean {
  const countWords = ({ text }: Line) => text.match(/[\u3040-\u9fff]{1,3}|\p{L}{2,}/gu)?.length ?? 0;
  const long = lines.filter((line) => widthOf(line) > 11 * line.size && countWords(line) > 3);
  return long.length >= 2 && 2 * long.length >= lines.length;
}

/** Cuts a line between the words that have different keys. */
export function splitLine(line: Line, keyOf: (span: Span) => unknown): Line[] {
  const parts = runsOf(line.spans, (span, previous) => keyOf(span) === keyOf(previous));
  return parts.length === 1 ? [line] : parts.map(makeLine);
}

export function beginsItem({ text }: Line): boolean {
  return BULLET.test(text) || LABEL.test(text);
}

/** The row of dots that leads the eye to a page number. */
export function hasLeader({ text }: Line): boolean {
  return /([.·…] ?){4}/.test(text);
}

export function endsSentence({ text }: Line): boolean {
  return /[.!?:。！？][\p{Pe}\p{Pf}"']*$/u.test(text);
}

export function beginsInLowerCase({ text }: Line): boolean {
  return /^\p{Ll}{2}|^\p{Ll} /u.test(text);
}
