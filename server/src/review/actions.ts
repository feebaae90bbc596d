import { EMPTY, type Placement } from '../convert/pins';
import type { Omission } from '../document/source';
import { LeafIndex, type Range } from './anchors';
import { type Decision, storedPlacement, storedReading } from './decisions';
import { Draft } from './draft';
import { printValue } from './entry-file';
import type { Change } from './history';
import type { Rule } from './rules';
import { type Move, movedPlacement } from './structure';
import { blockAt, kept, refusal, type Review, samePlacement, spanAt, type Subject } from './subjects';

/** All that a user can do to a source. Plain data. */
export type Action =
  /** On a leaf, a part or a span. `clear` forgets what was decided there. On words, `reject` takes off the innermost tag. */
  | (Subject & { kind: 'accept' | 'reject' | 'drop' | 'keep' | 'clear' })
  /** To one of `conversion.placements`. */
  | (Subject & { kind: 'change'; placement: Placement })
  /** Start a new element here, join with the one before, nest, un-nest. */
  | (Subject & { kind: Move })
  /** A new part begins with the word at `offset`. Without a placement, the model picks one. */
  | { kind: 'split'; leaf: number; offset: number; placement?: Placement }
  /** Tags a selection, or changes a span, to one of `conversion.inlineChoices`. */
  | { kind: 'tag'; leaf: number; span: Range; path: string[] }
  | { kind: 'untag'; leaf: number; span: Range }
  /** With `leaf`, the type of the part of a split source that begins there. */
  | { kind: 'type'; root: string; leaf?: number }
  /** Freezes `result`, which lacks the `dropped` text. By default both are the conversion's. */
  | { kind: 'approve'; sourceHash: string; result?: string; dropped?: Omission[] }
  | { kind: 'reopen' }
  /** Forgets the decisions whose text is gone. */
  | { kind: 'forget-lost' }
  /** One of `similarRules`, or any other. */
  | { kind: 'add-rule' | 'remove-rule'; rule: Rule };

/** What the action changes, for `applyChange` and `History`. Throws an UptagError (`action-impossible`) that says why it cannot be done. */
export function perform(review: Review, action: Action): Change {
  const leaf = 'leaf' in action ? action.leaf : undefined;
  if (leaf !== undefined && !review.source.leaves[leaf]) throw refusal('That text is no longer in the source.');
  const draft = new Draft(review);
  const rules: Change['rules'] = { removed: [], added: [] };
  const replace = (old: (decision: Decision) => boolean, ...added: Decision[]) => {
    for (const decision of review.decisions) if (old(decision)) draft.removed.push(decision);
    draft.added.push(...added);
  };

  switch (action.kind) {
    case 'type': {
      const { root: type } = action;
      if (leaf === undefined) replace((old) => 'type' in old && !old.at, { type });
      else replace((old) => 'type' in old && draft.on(leaf).some(({ decision }) => decision === old), { type, ...LeafIndex.of(review.source).anchorOf(leaf) });
      break;
    }
    case 'approve': {
      const { sourceHash, result = review.conversion.xml, dropped = review.conversion.dropped } = action;
      replace((old) => 'approved' in old, { approved: sourceHash, result, dropped });
      break;
    }
    case 'reopen':
      replace((old) => 'approved' in old);
      break;
    case 'forget-lost': {
      const lost = new Set(draft.settled.lost);
      replace((old) => lost.has(old));
      break;
    }
    case 'add-rule': {
      // A rule with the same conditions would never apply again.
      const conditions = ({ leaves, spans }: Rule) => printValue([leaves, spans]);
      rules.removed = review.rules.filter((rule) => conditions(rule) === conditions(action.rule));
      rules.added = [action.rule];
      break;
    }
    case 'remove-rule':
      rules.position = review.rules.findIndex((rule) => printValue(rule) === printValue(action.rule));
      if (rules.position < 0) throw refusal('That rule is no longer there.');
      rules.removed = [action.rule];
      break;
    default:
      if ('span' in action && action.span) decideWords(review, draft, action, draft.snap(action.leaf, action.span));
      else decideBlock(review, draft, action);
  }
  return { label: labelOf(action), leaf, decisions: { removed: [...new Set(draft.removed)], added: draft.added }, rules };
}

type LeafAction = Exclude<Extract<Action, Subject>, { kind: 'type' }>;

const IMPOSSIBLE: Record<Move, string> = {
  start: 'The schema allows no further element to begin here.',
  join: 'There is nothing before this that it can join.',
  nest: 'The schema does not allow this to be nested deeper here.',
  unnest: 'The schema does not allow this to be less deeply nested here.',
};

function decideBlock(review: Review, draft: Draft, action: LeafAction): void {
  const { conversion, source } = review;
  const { leaf } = action;
  const { dropped, blocks } = conversion.leaves[leaf];
  const block = blockAt(conversion, action);
  const offset = block?.start ?? 0;
  if (!source.leaves[leaf].text) throw refusal('An empty cell takes its place from the table.');

  switch (action.kind) {
    case 'accept':
      return draft.setBlock(leaf, offset, block ? storedPlacement(block) : { drop: true });
    case 'keep':
      if (block && draft.blockDecisions(leaf, offset).length > 0) return;
      return draft.setBlock(leaf, 0, { drop: false });
    case 'reject': {
      if (!block) return draft.setBlock(leaf, 0, { drop: false });
      const earlier = draft.blockDecisions(leaf, offset).flatMap(({ not }) => not ?? []);
      const not = [...earlier, storedPlacement(block)];
      const rejected = not.map(({ path, opens }) => ({ path: path.split('/'), opens }));
      const next = conversion.placements(leaf, offset).find((placement) => !rejected.some((other) => samePlacement(other, placement)));
      if (!next) throw refusal('The schema allows no other reading here. Drop the text, or change what comes before it.');
      draft.setBlock(leaf, offset, { not });
      return draft.reviseAfter(leaf, offset, next);
    }
    case 'drop':
      if (block && blocks.length > 1 && 'offset' in action && action.offset !== undefined) {
        draft.removed.push(...draft.blockDecisions(leaf, offset));
        return draft.setSpan(leaf, draft.snap(leaf, block), { is: storedReading('drop') }, []);
      }
      draft.setBlock(leaf, 0, { drop: true });
      return dropped ? undefined : draft.reviseAfter(leaf, 0, undefined);
    case 'clear':
      draft.removed.push(...draft.blockDecisions(leaf, offset));
      return;
    case 'change':
      return draft.place(leaf, offset, action.placement);
    case 'split': {
      const { start } = draft.snap(leaf, { start: action.offset, end: Infinity });
      if (start <= draft.snap(leaf, { start: offset, end: Infinity }).start) throw refusal('A part begins here already. Put the cursor at a later word.');
      // Of the places offered, some would only wrap the rest inside the same block.
      const endsBlock = (other: Placement) => other.opens > 0 && kept(other) < (block?.path.length ?? Infinity);
      const placement = action.placement ?? conversion.placements(leaf, start).find(endsBlock);
      if (!placement) throw refusal('The schema allows no element to begin here.');
      return draft.place(leaf, start, placement);
    }
    case 'tag':
    case 'untag':
      throw refusal('Select some words first.');
    default: {
      const placement = movedPlacement(conversion, action, action.kind);
      if (!placement) throw refusal(block ? IMPOSSIBLE[action.kind] : 'This text is dropped. Keep it first.');
      return draft.place(leaf, offset, placement);
    }
  }
}

function decideWords({ conversion }: Review, draft: Draft, action: LeafAction, range: Range): void {
  const { leaf } = action;
  const around = conversion.leaves[leaf].spans.findLast(({ start, end }) => start <= range.start && end >= range.end)?.path ?? [];
  const exact = spanAt(conversion, leaf, range)?.path;
  const previous = around === 'drop' ? [] : around;
  const decide = (reading: string[] | 'drop') => {
    // A link's name alone would leave it to the model whether the link keeps its words.
    const emptied = storedReading(reading) + EMPTY;
    const mayBeEmpty = conversion.inlineChoices(leaf, range.start).some(({ path }) => storedReading(path) === emptied);
    draft.setSpan(leaf, range, { is: storedReading(reading), ...(mayBeEmpty && { not: [emptied] }) }, previous);
  };
  const refuse = (reading: string[] | 'drop') => {
    const earlier = draft.spanDecisions(leaf, range).flatMap(({ not }) => not ?? []);
    draft.setSpan(leaf, range, { not: [...new Set([...earlier, storedReading(reading)])] }, previous);
  };

  switch (action.kind) {
    case 'accept':
      if (!exact && previous.length > 0) throw refusal('These words are only a part of an element. Select all of it.');
      return decide(around);
    case 'reject':
      return refuse(around);
    case 'drop':
      return decide('drop');
    case 'keep':
      return around === 'drop' || draft.spanDecisions(leaf, range).length === 0 ? refuse('drop') : undefined;
    case 'tag':
      return decide(action.path);
    case 'untag': {
      // Words inside an outer element cannot be pinned as plain without taking that one off too.
      const nested = conversion.leaves[leaf].spans.some(({ start, end, path }) => start <= range.start && end >= range.end && end - start > range.end - range.start && path !== 'drop' && path.length > 0);
      return nested && exact ? refuse(exact) : decide([]);
    }
    case 'clear':
      draft.removed.push(...draft.spanDecisions(leaf, range));
      return;
    default:
      throw refusal('This works on a whole leaf, not on a selection.');
  }
}

const LABELS: Record<Action['kind'], string> = {
  accept: 'Accept',
  reject: 'Reject',
  drop: 'Drop',
  keep: 'Keep',
  clear: 'Forget the decision',
  change: 'Change to',
  start: 'Start a new element',
  join: 'Join with the one before',
  nest: 'Nest',
  unnest: 'Un-nest',
  split: 'Split',
  tag: 'Tag as',
  untag: 'Remove the tag',
  type: 'Set the type to',
  approve: 'Approve',
  reopen: 'Reopen',
  'forget-lost': 'Forget lost decisions',
  'add-rule': 'Apply to all similar',
  'remove-rule': 'Remove the rule',
};

function labelOf(action: Action): string {
  if (action.kind === 'change') return `${LABELS.change} ${action.placement.path.slice(-Math.max(1, action.placement.opens)).join('/')}`;
  if (action.kind === 'tag') return action.path.length > 0 ? `${LABELS.tag} ${action.path.join('/')}` : LABELS.untag;
  return action.kind === 'type' ? `${LABELS.type} ${action.root}` : LABELS[action.kind];
}
