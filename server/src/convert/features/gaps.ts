import type { Run } from '../../document/source';
import type { Reading } from './reading';

/** How the markup writes the white space before a word. Generators leave a ragged gap where an element of theirs ended. */
export enum Gap { Space, NewLine, OtherIndent, EmptyLine }

/** How far before a run the start of its line is looked for. */
export const INDENT_REACH = 300;

const gapsByRun = new WeakMap<Run, Map<number, Gap>>();

export function gapBefore({ source, words }: Reading, word: number): Gap {
  if (source.format !== 'html' || source.markup === undefined) return Gap.Space;
  const { text, runs, box } = source.leaves[words.leaf[word]];
  const at = words.start[word] - 1;
  const run = runs[words.run[word] - Number(at < words.runOf(word).start)] as Run | undefined;
  if (!run || box.preformatted) return Gap.Space;
  let gaps = gapsByRun.get(run);
  if (!gaps) gapsByRun.set(run, (gaps = gapsOf(run, text, source.markup)));
  return gaps.get(at) ?? Gap.Space;
}

/** Each row of white space in a run's markup is one space of its text, so the two are read side by side. */
function gapsOf({ start, end, sourceStart = 0, sourceEnd = 0 }: Run, text: string, markup: string): Map<number, Gap> {
  const gaps = new Map<number, Gap>();
  let indent = /[\r\n]([ \t]*)[^\r\n]*$/.exec(markup.slice(Math.max(0, sourceStart - INDENT_REACH), sourceStart))?.[1];
  let at = start - 1;
  for (const { 0: space, index } of markup.slice(sourceStart, sourceEnd).matchAll(/[ \t\r\n]+/g)) {
    if (index > 0 || text[start] === ' ') at = text.indexOf(' ', at + 1);
    if (at >= end || (at < 0 && index > 0)) break;
    if (space === ' ') continue;
    const lines = space.split(/\r\n?|\n/);
    if (lines.length === 1) continue;
    gaps.set(at, lines.length > 2 ? Gap.EmptyLine : lines[1] === indent ? Gap.NewLine : Gap.OtherIndent);
    indent = lines.at(-1);
  }
  return gaps;
}
