import type { Accuracy, Call, Explanation, Intent, Outline, Page, Report, Requests, Target } from '../../../server/src/protocol';

type InOwnFile<Params> = Omit<Params, 'uri'>;
type Forwarded<Method extends keyof Requests> = InOwnFile<Requests[Method]['params']>;

/** All that the review page can ask of the extension. It cannot name a file: each call is about its own. */
export interface ReviewCalls {
  outline: Call<object, Outline>;
  pages: Call<Forwarded<'uptag/pages'>, Page[]>;
  image: Call<Forwarded<'uptag/image'>, string | null>;
  explain: Call<Forwarded<'uptag/explain'>, Explanation>;
  /** Null if the user closed the list without picking. */
  perform: Call<InOwnFile<Intent>, string | null>;
  /** Null if there is none in this file. In the scope of the migration, another file may open. */
  nextDoubt: Call<{ scope: 'document' | 'migration' }, Target | null>;
  find: Call<{ after: Target }, Target | null>;
  /** The place that the page should show first, if the extension has one in mind. */
  started: Call<object, Target | null>;
  moved: Call<{ leaf: number }, void>;
  run: Call<{ command: ReviewCommand }, void>;
}

export const REVIEW_COMMANDS = ['showPreview', 'write', 'useAsExample', 'rules', 'newMigration'] as const;
export type ReviewCommand = (typeof REVIEW_COMMANDS)[number];

export type ReviewEvent = { event: 'changed' } | { event: 'reveal'; target: Target };

export interface ReportCalls {
  report: Call<object, Report>;
  accuracy: Call<object, Accuracy>;
  open: Call<{ uri: string }, void>;
}

export type ReportEvent = { event: 'changed' };

export type Calls<Table> = Record<keyof Table, Call<unknown, unknown>>;

export interface Question {
  id: number;
  method: string;
  params: unknown;
}

export interface Answer {
  id: number;
  result?: unknown;
  failure?: string;
}
