import { LineIndex } from '../document/problem';
import { locationOf, Places } from './places';
import type { Reviewed } from './reviewed';
import type { Sessions } from './sessions';

/** The XML that a source gives now, and the way between a place in the one and in the other. */
export function registerPreview(sessions: Sessions): void {
  const { editor } = sessions;
  editor.answer('uptag/preview', async ({ uri }) => (await sessions.reviewed(uri)).xml);

  editor.answer('uptag/previewLine', async ({ uri, leaf, position }) => {
    const reviewed = await sessions.reviewed(uri);
    const index = position ? Places.of(reviewed.source)?.leafNear(position) : leaf;
    return (index === undefined ? undefined : linesOf(reviewed)[index]) ?? null;
  });

  editor.answer('uptag/sourcePlace', async ({ uri, previewLine }) => {
    const reviewed = await sessions.reviewed(uri);
    const lines = linesOf(reviewed);
    let leaf = -1;
    lines.forEach((line, index) => {
      const isNearer = leaf < 0 || Math.abs(line - previewLine) < Math.abs(lines[leaf] - previewLine);
      if (isNearer && !reviewed.conversion.leaves[index].dropped) leaf = index;
    });
    return leaf < 0 ? null : locationOf(reviewed, { leaf, start: 0 });
  });
}

const knownLines = new WeakMap<Reviewed, number[]>();

/** The line of the preview, from 0, on which each leaf begins. */
function linesOf(reviewed: Reviewed): number[] {
  const known = knownLines.get(reviewed);
  if (known) return known;
  const index = new LineIndex(reviewed.xml);
  const lines = reviewed.conversion.leaves.map(({ xmlOffset }) => (index.place(xmlOffset).line ?? 1) - 1);
  knownLines.set(reviewed, lines);
  return lines;
}
