import { LineIndex, type Place, type Problem } from '../document/problem';
import { OBJECT, type Run } from '../document/source';
import { type Assessment, assess, type Doubt } from '../review/doubt';
import { summarise } from '../review/questions';
import type { Draft, Piece } from './drafting';
import type { DoubtfulLeaf, FileReport } from './report';

export type Findings = Pick<FileReport, 'approved' | 'root' | 'leaves' | 'doubt' | 'doubts' | 'doubtful' | 'dropped' | 'problems' | 'summary'>;

const EXCERPT_LENGTH = 80;

/** What the user should know of a draft. Nothing in an approved one is in doubt. */
export function findingsOf({ file, source, pieces, approval, calibration, settled, problems }: Draft): Findings {
  let lines: LineIndex | undefined;
  const withLine = (place: Place): Place => {
    if (place.line || place.start === undefined || source.markup === undefined) return place;
    return (lines ??= new LineIndex(source.markup)).place(place.start, place.end);
  };
  const placed = (problem: Problem): Problem => {
    if (problem.file && problem.file !== file) return problem;
    return { ...problem, file, place: problem.place && withLine(problem.place) };
  };

  const assessments = approval ? [] : pieces.map(({ document, conversion, pins }) => assess(document, conversion, pins, calibration));
  const doubtful = assessments.flatMap((assessment, index) => doubtfulLeaves(pieces[index], assessment));
  const summaries = assessments.map(summarise);
  const dropped = approval?.dropped ?? pieces.flatMap(({ conversion }) => conversion.dropped);
  const ofConverter = approval ? [] : pieces.flatMap(({ conversion }) => conversion.problems);
  return {
    approved: approval !== undefined,
    root: pieces[0].conversion.root.name,
    leaves: source.leaves.length,
    doubt: rounded(doubtful.reduce((sum, { confidence }) => sum + 1 - confidence, 0)),
    doubts: assessments.reduce((sum, { doubts }) => sum + doubts.length, 0),
    doubtful: doubtful.sort((a, b) => a.confidence - b.confidence).map((leaf) => ({ ...leaf, place: withLine(leaf.place) })),
    dropped: dropped.map((omission) => ({ ...omission, place: withLine(omission.place) })),
    problems: [...source.problems, ...settled.problems, ...ofConverter, ...problems].map(placed),
    summary: { groups: summaries.flatMap(({ groups }) => groups) },
  };
}

/** Each leaf once, with its most doubtful reading. */
function doubtfulLeaves(piece: Piece, { doubts }: Assessment): DoubtfulLeaf[] {
  const worst = new Map<number, Doubt>();
  for (const doubt of doubts) if (doubt.confidence < (worst.get(doubt.leaf)?.confidence ?? 1)) worst.set(doubt.leaf, doubt);
  return [...worst.values()].map((doubt) => {
    const { text, runs, place } = piece.document.leaves[doubt.leaf];
    const from = doubt.span?.start ?? doubt.offset ?? 0;
    const words = text.slice(from, doubt.span?.end);
    const excerpt = words.length > EXCERPT_LENGTH ? `${words.slice(0, EXCERPT_LENGTH).replace(/\s\S*$|\p{Surrogate}$/u, '')} …` : words;
    return { text: excerpt.replaceAll(OBJECT, (_, at: number) => nameOf(runs.find(({ start }) => start === from + at))), suggestion: suggestionFor(piece, doubt), confidence: rounded(doubt.confidence), place };
  });
}

function nameOf(run: Run | undefined): string {
  return `[${run?.object?.kind ?? 'object'}]`;
}

function suggestionFor({ conversion }: Piece, { leaf, offset = 0, span }: Doubt): string {
  const { blocks, spans } = conversion.leaves[leaf];
  const block = blocks.findLast(({ start }) => start <= (span?.start ?? offset));
  const inline = spans.findLast(({ start, end }) => start === span?.start && end === span.end)?.path ?? [];
  return !block || inline === 'drop' ? 'dropped' : [...block.path, ...inline].join('/');
}

function rounded(value: number): number {
  return Math.round(value * 1000) / 1000;
}
