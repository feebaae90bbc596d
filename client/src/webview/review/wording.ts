import { percent, type LeafView, type Suggestion } from '../../../../server/src/protocol';

/** The elements that begin with a suggestion. */
export function tagsOf({ dropped, path, opens }: Suggestion): string {
  if (dropped) return 'dropped';
  if (path.length === 0) return 'plain text';
  return opens === 0 ? `… ${path.at(-1)}` : path.slice(-opens).join(' › ');
}

export function stateOf({ state, confidence }: Suggestion): string {
  if (state === 'decided') return 'Your decision';
  if (state === 'rule') return 'Set by a rule';
  return `${state === 'doubtful' ? 'Doubtful: ' : ''}${percent(confidence)} sure`;
}

/** Says in words all that the margin and the colours show. */
export function spoken(suggestion: Suggestion): string {
  const { dropped, path, opens } = suggestion;
  if (dropped || path.length === 0) return `${tagsOf(suggestion)}. ${stateOf(suggestion)}.`;
  const parent = path.at(-opens - 1);
  const place = opens === 0 ? `continues ${parent}` : `${path.slice(-opens).join(', ')}${parent ? ` in ${parent}` : ''}`;
  return `${place}. ${stateOf(suggestion)}.`;
}

/** The text with its images, notes and equations in words. */
export function spokenText(leaf: LeafView, start: number, end: number): string {
  const runs = leaf.runs.filter((run) => run.end > start && run.start < end);
  const pieces = runs.map(({ object, ...run }) =>
    object ? ` ${object.kind} ${object.label} ` : leaf.text.slice(Math.max(start, run.start), Math.min(end, run.end)),
  );
  return pieces.join('');
}
