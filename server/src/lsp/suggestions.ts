import type { Suggestion, Target } from '../protocol';
import { DOUBTFUL_BELOW } from '../review/doubt';
import type { Rule } from '../review/rules';
import type { Subject } from '../review/subjects';
import type { Reviewed } from './reviewed';

/** One for each part of the leaf, one for a dropped leaf, and none for an empty cell. */
export function blocksOf(reviewed: Reviewed, leaf: number): Suggestion[] {
  const { length } = reviewed.source.leaves[leaf].text;
  const { dropped, blocks } = reviewed.conversion.leaves[leaf];
  const sure = reviewed.assessment.leaves[leaf];
  if (length === 0) return [];
  if (dropped) return [suggest(reviewed, { leaf, start: 0 }, { start: 0, end: length, path: [], opens: 0, dropped }, sure.confidence)];
  return blocks.map(({ start, path, opens }, index) => {
    const end = blocks[index + 1]?.start ?? length;
    return suggest(reviewed, { leaf, start }, { start, end, path, opens, dropped }, sure.blocks[index]);
  });
}

export function spansOf(reviewed: Reviewed, leaf: number): Suggestion[] {
  const { dropped, spans } = reviewed.conversion.leaves[leaf];
  if (dropped) return [];
  return spans.map(({ start, end, path }, index) => {
    const names = path === 'drop' ? [] : path;
    const reading = { start, end, path: names, opens: Math.min(names.length, 1), dropped: path === 'drop' };
    return suggest(reviewed, { leaf, start, end }, reading, reviewed.assessment.leaves[leaf].spans[index]);
  });
}

/** Undefined for an empty cell, and for words that are no span. */
export function suggestionAt(reviewed: Reviewed, { leaf, start, end }: Target): Suggestion | undefined {
  if (end === undefined) return blocksOf(reviewed, leaf).findLast((block) => block.start <= start);
  return spansOf(reviewed, leaf).findLast((span) => span.start === start && span.end === end);
}

/** The rule in force at the target. */
export function ruleAt({ settled }: Reviewed, { leaf, start, end }: Target): Rule | undefined {
  const rules = settled.ruled.get(leaf) ?? [];
  if (end === undefined) return start === 0 ? rules.find(({ range }) => !range)?.rule : undefined;
  return rules.find(({ range }) => range && range.start < end && range.end > start)?.rule;
}

export function subjectOf({ leaf, start, end }: Target): Subject {
  return end === undefined ? { leaf, offset: start } : { leaf, span: { start, end } };
}

export function targetOf({ leaf, offset = 0, span }: Subject): Target {
  return span ? { leaf, ...span } : { leaf, start: offset };
}

type Reading = Pick<Suggestion, 'start' | 'end' | 'path' | 'opens' | 'dropped'>;

function suggest(reviewed: Reviewed, target: Target, reading: Reading, confidence = 1): Suggestion {
  const key = reading.dropped ? 'dropped' : `${reading.path.join('/')} ${reading.opens}`;
  const { start, end, path, opens, dropped } = reading;
  return { start, end, path, opens, dropped, key, confidence, state: stateOf(reviewed, target, confidence) };
}

function stateOf(reviewed: Reviewed, target: Target, confidence: number): Suggestion['state'] {
  if (confidence === 1) return ruleAt(reviewed, target) ? 'rule' : 'decided';
  return confidence < DOUBTFUL_BELOW && !reviewed.approval ? 'doubtful' : 'sure';
}
