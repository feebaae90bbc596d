import { MONOSPACE } from '../../document/source';
import { beginsItem, hasLeader, isAll, makeLine } from './lines';
import { lastOf, type Line } from './model';

/** A term with its definition beside it. */
interface Definition {
  term: Line[];
  definition: Line[];
}

/** In ems. */
const WIDE_GAP = 0.8;

/** Finds the lines that are terms and definitions: a tab stop runs through them. Other lines stay as they are. */
export function findDefinitions(lines: Line[]): (Line | Definition)[] {
  const found: (Line | Definition)[] = [];
  for (let start = 0; start < lines.length; ) {
    const stop = lines.slice(start, start + 2).map(tabStopOf).find((x) => x !== undefined);
    const { entries, count } = stop === undefined ? { entries: [], count: 0 } : entriesFrom(lines, start, stop);
    const wide = entries.filter(({ term: [term], definition: [text] }) => text.left - term.right > WIDE_GAP * text.size);
    const isList = entries.length >= 3 && 2 * wide.length > entries.length;
    found.push(...(isList ? entries : [lines[start]]));
    start += isList ? count : 1;
  }
  return found;
}

function tabStopOf(line: Line): number | undefined {
  const stop = line.spans.find((span, index) => index > 0 && span.left - line.spans[index - 1].right > WIDE_GAP * line.size);
  return stop && line.spans.indexOf(stop) <= 8 ? stop.left : undefined;
}

function entriesFrom(lines: Line[], start: number, stop: number): { entries: Definition[]; count: number } {
  const entries: Definition[] = [];
  let end = start;
  for (; end < lines.length; end++) {
    const line = lines[end];
    const at = line.spans.findIndex(({ left }) => Math.abs(left - stop) < 1);
    const drop = end > start ? (line.baseline - lines[end - 1].baseline) / line.size : 0;
    if (at > 0 && drop < 3 && isEntry(line, at) && Math.abs(line.left - lines[start].left) < line.size) {
      entries.push({ term: [makeLine(line.spans.slice(0, at))], definition: [makeLine(line.spans.slice(at))] });
    } else if (end > start && at === 0 && drop < 1.6) {
      lastOf(entries).definition.push(line);
    } else if (end > start && line.right < stop && drop < 1.35 && line.size === lines[end - 1].size) {
      lastOf(entries).term.push(line);
    } else {
      break;
    }
  }
  return { entries, count: end - start };
}

/** Numbered items, lines of a contents page and code have tab stops too. */
function isEntry(line: Line, at: number): boolean {
  const hasLetters = (from: number, to?: number) => line.spans.slice(from, to).some(({ text }) => /\p{L}/u.test(text));
  return line.spans[at].afterSpace && !beginsItem(line) && hasLetters(0, at) && hasLetters(at) && !isAll(line, MONOSPACE) && !hasLeader(line);
}
