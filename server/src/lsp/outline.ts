import path from 'node:path';
import { formatProblem, type Place, type Problem } from '../document/problem';
import type { Piece } from '../migration/drafting';
import type { DocumentType, Notice, Outline, Target } from '../protocol';
import { paginate } from './pagination';
import type { Reviewed } from './reviewed';
import type { Sessions } from './sessions';

const MOST_NOTICES = 100;

/** What the review editor knows of a whole source, of which it holds only a few pages. */
export function registerOutline(sessions: Sessions): void {
  sessions.editor.answer('uptag/outline', async ({ uri }) => outlineOf(await sessions.reviewed(uri)));
  sessions.editor.answer('uptag/find', async ({ uri, text, after }) => find(await sessions.reviewed(uri), text, after));
}

export function typeOf({ settled }: Reviewed, { first, conversion }: Piece): DocumentType {
  const { name } = conversion.root;
  const confidence = conversion.roots.find((root) => root.name === name)?.probability ?? 1;
  return { name, confidence, decided: (settled.partTypes.get(first) ?? settled.pins.root) === name };
}

function outlineOf(reviewed: Reviewed): Outline {
  const { file, revision, source, pieces, approval, doubts, problems, settled } = reviewed;
  return {
    revision,
    name: path.basename(file),
    parts: pieces.map((piece) => ({ first: piece.first, type: typeOf(reviewed, piece) })),
    approved: approval !== undefined,
    leaves: source.leaves.length,
    pages: paginate(source).pages,
    doubts: doubts.map(({ leaf }) => leaf),
    notices: problems.slice(0, MOST_NOTICES).map((problem) => noticeOf(reviewed, problem)),
    lostDecisions: settled.lost.length,
  };
}

function noticeOf(reviewed: Reviewed, problem: Problem): Notice {
  const { severity, message, file = reviewed.file, place } = problem;
  if (file !== reviewed.file) return { severity, message: formatProblem({ ...problem, file: path.basename(file) }) };
  return { severity, message, leaf: place && leafAt(reviewed, place) };
}

function leafAt({ source }: Reviewed, wanted: Place): number | undefined {
  const index = source.leaves.findIndex(({ place }) => {
    if (place === wanted) return true;
    if (wanted.start !== undefined) return (place.end ?? 0) > wanted.start;
    return wanted.paragraph !== undefined && place.paragraph === wanted.paragraph && place.page === wanted.page;
  });
  return index < 0 ? undefined : index;
}

/** The next match in any letter case, going on from the top after the end. */
function find({ source: { leaves } }: Reviewed, text: string, after: Target): Target | null {
  const pattern = new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '\\s+'), 'giu');
  for (let step = 0; step <= leaves.length && leaves.length > 0; step++) {
    const leaf = (after.leaf + step) % leaves.length;
    pattern.lastIndex = step === 0 ? (after.end ?? after.start) : 0;
    const match = pattern.exec(leaves[leaf].text);
    if (match) return { leaf, start: match.index, end: match.index + match[0].length };
  }
  return null;
}
