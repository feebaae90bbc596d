import { type DocumentType, type LeafView, percent, stateOf, type Suggestion, tagsOf } from '../../../../server/src/protocol';

export function certaintyOf({ decided, confidence }: DocumentType): string {
  return decided ? '✓' : percent(confidence);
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
