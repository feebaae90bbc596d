import type { Place, Problem } from '../document/problem';
import type { Omission } from '../document/source';
import type { Summary } from '../review/questions';

/** What became of one source. Plain data. */
export interface FileReport {
  source: string;
  /** The result, or the map or master of a split source. */
  result: string;
  /** The results of the parts of a split source. */
  parts?: string[];
  /**
   * `skipped` was up to date. `edited` means that a person changed the result, which was left as it is.
   * `surveyed` was converted and not written.
   */
  status: 'converted' | 'skipped' | 'edited' | 'failed' | 'surveyed';
  /** Of the result as it now stands. */
  valid: boolean;
  approved: boolean;
  /** The name of the document element. */
  root?: string;
  leaves: number;
  /** The number of leaves expected to be wrong. Files are ranked by it. */
  doubt: number;
  /** How many readings are doubtful. A leaf can hold several. */
  doubts: number;
  /** The most doubtful first. */
  doubtful: DoubtfulLeaf[];
  dropped: Omission[];
  problems: Problem[];
  /** What a review of it would teach. */
  summary?: Summary;
}

export interface DoubtfulLeaf {
  text: string;
  /** The suggested element path, or `dropped`. */
  suggestion: string;
  confidence: number;
  place: Place;
}

/** Whether the file needs attention before its result can be used. */
export function hasFailed(report: Pick<FileReport, 'status' | 'valid'>): boolean {
  return report.status === 'failed' || !report.valid;
}

export function failureReport(source: string, result: string, problem: Problem): FileReport {
  return { source, result, status: 'failed', valid: false, approved: false, leaves: 0, doubt: 0, doubts: 0, doubtful: [], dropped: [], problems: [problem] };
}
