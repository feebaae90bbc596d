import type { Placement } from '../convert/pins';
import type { Omission } from '../document/source';
import type { Anchor, WordsAnchor } from './anchors';
import { COUNT, FLAG, objectOf, parseEntries, PATH, printEntries, type Shape, TEXT, textLike } from './entry-file';

/** All that the user has decided about one source, as it is stored. Plain data, never changed in place. */
export type Decisions = readonly Decision[];
export type Decision = TypeDecision | Approval | BlockDecision | SpanDecision;

/** With an anchor, the type of the part of a split source that begins there. */
export interface TypeDecision extends Partial<Anchor> {
  type: string;
}

export interface Approval {
  /** A hash of the source file. The approval lapses when it no longer fits. */
  approved: string;
  /** The frozen result. */
  result: string;
  /** The text that this result lacks. */
  dropped?: Omission[];
}

/** About a leaf or, with `from`, the part of it that begins with those words. Paths have / between their names. */
export interface BlockDecision extends Anchor {
  from?: WordsAnchor;
  drop?: boolean;
  path?: string;
  /** In place of `path`, where a later decision changed the elements around this one. */
  endsWith?: string;
  opens?: number;
  not?: { path: string; opens: number }[];
}

export interface SpanDecision extends Anchor {
  span: WordsAnchor;
  is?: SpanReading;
  not?: SpanReading[];
}

/** The path of inline elements, `(plain)` or `(drop)`. */
type SpanReading = string;

/** Throws an UptagError with the place where the file is conflicted, malformed or newer. Such a file must not be written. */
export function parseDecisions(file: string, content: string): Decisions {
  return parseEntries('decisions', file, content, DECISION) as Decision[];
}

/** In the order of the source, so that people who work on different parts of it change different lines. */
export function printDecisions(decisions: Decisions): string {
  const position = (decision: Decision) => ('approved' in decision ? Number.MAX_SAFE_INTEGER : (decision.at?.leaf ?? -1));
  return printEntries('decisions', decisions.toSorted((first, second) => position(first) - position(second)));
}

/** The approval that holds for the source as it is now. Approvals that disagree, after a merge, count as none. */
export function approvalOf(decisions: Decisions, sourceHash: string): Approval | undefined {
  const approvals = decisions.filter((decision) => 'approved' in decision).filter(({ approved }) => approved === sourceHash);
  return approvals.every(({ result }) => result === approvals[0].result) ? approvals[0] : undefined;
}

export function storedPlacement({ path, opens }: Placement): { path: string; opens: number } {
  return { path: path.join('/'), opens };
}

export function storedReading(reading: string[] | 'drop'): SpanReading {
  return reading === 'drop' ? '(drop)' : reading.join('/') || '(plain)';
}

export function parseReading(reading: SpanReading): string[] | 'drop' {
  return reading === '(drop)' ? 'drop' : reading === '(plain)' ? [] : reading.split('/');
}

const requiring = (fields: Record<string, Shape>, ...required: string[]) => objectOf(fields, (value) => missing(value, required));

function missing(value: Record<string, unknown>, required: string[]): string | undefined {
  const key = required.find((name) => !(name in value));
  return key && `"${key}" is missing.`;
}

const isPlacement = (value: Record<string, unknown> | null) => PATH.fits(value?.path) && COUNT.fits(value?.opens);

const isOmission = (value: Record<string, unknown> | null) => TEXT.fits(value?.text) && TEXT.fits(value?.reason) && value?.place instanceof Object;

const WORDS = requiring({ words: textLike('some words', /\S/), before: TEXT, nth: COUNT }, 'words');

const DECISION = objectOf(
  {
    type: textLike('the name of an element', /^[^\s/]+$/),
    approved: TEXT,
    result: TEXT,
    dropped: { expected: 'a list of dropped texts', fits: (value) => Array.isArray(value) && value.every(isOmission) },
    text: TEXT,
    at: requiring({ leaf: COUNT, before: TEXT, after: TEXT, copy: COUNT, of: COUNT, under: TEXT, nth: COUNT }, 'leaf', 'before', 'after'),
    from: WORDS,
    span: WORDS,
    drop: FLAG,
    path: PATH,
    endsWith: PATH,
    opens: COUNT,
    is: PATH,
    not: { expected: 'a list of readings', fits: Array.isArray },
  },
  (entry) => {
    if ('approved' in entry) return missing(entry, ['result']);
    if ('type' in entry && !('text' in entry || 'at' in entry)) return undefined;
    const rejected = (entry.not ?? []) as Record<string, unknown>[];
    if (!rejected.every('span' in entry ? PATH.fits : isPlacement)) return '"not" holds something that is no reading.';
    if (typeof entry.path === 'string' && Number(entry.opens) > entry.path.split('/').length) return '"opens" is more than "path" has names.';
    return missing(entry, 'path' in entry ? ['text', 'at', 'opens'] : ['text', 'at']);
  },
);
