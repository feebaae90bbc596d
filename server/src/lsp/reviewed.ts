import type { Problem } from '../document/problem';
import type { SourceDocument } from '../document/source';
import type { Draft, Piece } from '../migration/drafting';
import { hashOf } from '../migration/files';
import { joinParts } from '../migration/join-parts';
import { pinsOfParts } from '../migration/parts';
import { assess, type Assessment, type Doubt } from '../review/doubt';
import { applyChange, type Change } from '../review/history';
import { settle } from '../review/settle';
import type { Review } from '../review/subjects';

/** A source as the user sees it now. The parts of a split source are joined. */
export interface Reviewed extends Draft, Review {
  draft: Draft;
  /** Changes with the source's leaves. A place that was taken under one revision means nothing under another. */
  revision: string;
  assessment: Assessment;
  /** In the order of the source. An approved document has none. */
  doubts: Doubt[];
  /** The result, frozen if it is approved. */
  xml: string;
  /** All that concern it, whoever found them. */
  problems: Problem[];
}

export function reviewOf(draft: Draft): Reviewed {
  const { source, pieces, settled, approval } = draft;
  const conversion = pieces.length === 1 ? pieces[0].conversion : joinParts(pieces, pieces.map((piece) => piece.conversion));
  const assessment = assessmentOf(draft);
  return {
    ...draft,
    draft,
    revision: revisionOf(source),
    conversion,
    assessment,
    doubts: approval ? [] : assessment.doubts,
    xml: approval?.result ?? conversion.xml,
    problems: [...source.problems, ...settled.problems, ...(approval ? [] : conversion.problems), ...draft.problems],
  };
}

/** For a change that only confirms what the conversion shows, which therefore need not be made again. */
export function confirmed({ draft }: Reviewed, change: Change): Reviewed {
  const stored = applyChange(draft, change);
  const settled = settle(draft.source, stored.decisions, stored.rules);
  const pins = pinsOfParts(draft.pieces, settled);
  return reviewOf({ ...draft, ...stored, settled, pieces: draft.pieces.map((piece, index) => ({ ...piece, pins: pins[index] })) });
}

export function partAt({ pieces }: Reviewed, leaf: number): Piece {
  return pieces.findLast(({ first }) => first <= leaf) ?? pieces[0];
}

/** Each part is assessed by itself, as in a batch. Its leaves are then numbered as in the whole source. */
function assessmentOf({ pieces, calibration }: Draft): Assessment {
  const parts = pieces.map(({ document, conversion, pins }) => assess(document, conversion, pins, calibration));
  if (parts.length === 1) return parts[0];
  const joined = (list: 'open' | 'doubts') => parts.flatMap((part, index) => part[list].map((doubt) => ({ ...doubt, leaf: doubt.leaf + pieces[index].first })));
  return {
    leaves: parts.flatMap(({ leaves }) => leaves),
    open: joined('open'),
    doubts: joined('doubts'),
    doubtfulLeaves: parts.reduce((sum, { doubtfulLeaves }) => sum + doubtfulLeaves, 0),
    answered: new Set(parts.flatMap(({ answered }) => [...answered])),
  };
}

const revisions = new WeakMap<SourceDocument, string>();

function revisionOf(source: SourceDocument): string {
  const revision = revisions.get(source) ?? hashOf(source.leaves.map(({ text, box }) => `${box.depth} ${text}`).join('\0'));
  revisions.set(source, revision);
  return revision;
}
