import type { Problem } from '../document/problem';
import type { SourceDocument } from '../document/source';
import type { Draft, Piece } from '../migration/drafting';
import { hashOf } from '../migration/files';
import { joinParts } from '../migration/join-parts';
import type { Migration } from '../migration/migration';
import { assess, type Assessment, type Doubt } from '../review/doubt';
import type { Review } from '../review/subjects';

/** A source as the user sees it now. The parts of a split source are joined. */
export interface Reviewed extends Draft, Review {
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

export async function reviewOf(migration: Migration, file: string): Promise<Reviewed> {
  const draft = await migration.convert(file);
  const { source, pieces, settled, approval } = draft;
  const conversion = pieces.length === 1 ? pieces[0].conversion : joinParts(pieces, pieces.map((piece) => piece.conversion));
  const assessment = assessmentOf(draft);
  return {
    ...draft,
    revision: revisionOf(source),
    conversion,
    assessment,
    doubts: approval ? [] : assessment.doubts,
    xml: approval?.result ?? conversion.xml,
    problems: [...source.problems, ...settled.problems, ...(approval ? [] : conversion.problems), ...draft.problems],
  };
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
