/** Uptag's own messages between the editor and the language server. Files are named by URI. */
export interface Requests {
  'uptag/migrations': Call<object, MigrationView[]>;
  /** What the file is to its migration. Asking makes the server open that migration. */
  'uptag/role': Call<InFile, { role?: string; migration?: string }>;
  /** Writes `uptag.json`, never over an existing one. */
  'uptag/newMigration': Call<{ folder: string; schemas: string[]; sources: string; root?: string }, { configuration: string }>;
  /** The elements that may be the root in these schemas, likeliest first. */
  'uptag/roots': Call<{ folder: string; schemas: string[] }, string[]>;

  /** What a cursor or a selection points at in a source that is text. */
  'uptag/target': Call<InFile & { range: Range }, (AtTarget & { suggestion?: Suggestion }) | null>;
  /** The text that the result leaves out. There can be more of it than an editor shows diagnostics. */
  'uptag/dropped': Call<InFile, { version?: number; ranges: Range[] }>;

  'uptag/outline': Call<InFile, Outline>;
  /** Answers with those of the wanted pages that differ from what the asker has. */
  'uptag/pages': Call<InFile & { revision: string; wanted: { index: number; digest?: string }[] }, Page[]>;
  /** A `data:` address for the image at the target, if it is one that a browser can show. */
  'uptag/image': Call<AtTarget, string | null>;
  'uptag/find': Call<InFile & { text: string; after: Target }, Target | null>;
  'uptag/explain': Call<AtTarget, Explanation>;
  /** What the schema allows at the target, likeliest first. */
  'uptag/choices': Call<AtTarget, Choice[]>;
  'uptag/types': Call<AtTarget, Choice[]>;
  'uptag/similar': Call<AtTarget, Similar[]>;
  /** Answers with a sentence that says what was done. */
  'uptag/decide': Call<Decision, string>;
  'uptag/nextDoubt': Call<InFile & { scope: 'document' | 'migration' }, Location | null>;

  'uptag/preview': Call<InFile, string>;
  /** The same place on the other side: from a leaf or a source position to the preview, and back. */
  'uptag/previewLine': Call<InFile & { leaf?: number; position?: Position }, number | null>;
  'uptag/sourcePlace': Call<InFile & { previewLine: number }, Location | null>;

  'uptag/write': Call<InFile & { overwrite?: boolean }, { result: string; edited: boolean; problems: Notice[] }>;
  'uptag/convertAll': Call<InFile, BatchSummary>;
  /** Takes a source or its result. */
  'uptag/useAsExample': Call<InFile, { example: string }>;

  'uptag/rules': Call<InFile, { file: string; rules: RuleView[] }>;
  'uptag/removeRule': Call<InFile & { id: string }, string>;
  /** What a rule can be written from: the styles of this source, and the elements of the schema. */
  'uptag/ruleParts': Call<InFile, { styles: StyleView[]; elements: string[] }>;
  /** Without an element, the rule drops the text. */
  'uptag/addRule': Call<InFile & { style: StyleView; element?: string }, string>;

  'uptag/report': Call<InFile, Report>;
  /** By cross-validation, which takes a while. */
  'uptag/accuracy': Call<InFile, Accuracy>;
  /** The fields of a paper's header, as XML. */
  'uptag/extract': Call<InFile, string>;
}

export interface Notifications {
  /** Suggestions or states have changed: in this source, or anywhere if none is named. */
  'uptag/changed': { uri?: string };
  /** The state or the rank of a source has changed. */
  'uptag/surveyed': object;
  /** Empty when the server has nothing in hand. */
  'uptag/activity': { label?: string; fraction?: number };
  /** How far `uptag/convertAll` has come. */
  'uptag/converted': { done: number; total: number };
}

/** The client's command that code actions call, with an Intent. */
export const PERFORM_COMMAND = 'uptag.perform';

export interface Call<Params, Result> {
  params: Params;
  result: Result;
}

export interface InFile {
  uri: string;
}

/** `revision` names the text that the target was taken from. The server refuses a request about an older one. */
export interface AtTarget extends InFile {
  revision: string;
  target: Target;
}

/** The part of a leaf that holds the offset `start` of its text, or, with `end`, some of its words. */
export interface Target {
  leaf: number;
  start: number;
  end?: number;
}

export interface Position {
  line: number;
  character: number;
}

export interface Range {
  start: Position;
  end: Position;
}

export interface Location extends InFile {
  target: Target;
  /** Set for a source that is text. */
  range?: Range;
}

export type Verb =
  | 'accept' | 'reject' | 'change' | 'drop' | 'keep' | 'similar' | 'forget'
  | 'start' | 'join' | 'nest' | 'unnest' | 'split'
  | 'type' | DocumentVerb;

/** `forget-lost` removes the decisions whose text is gone. */
export type DocumentVerb = 'approve' | 'reopen' | 'undo' | 'redo' | 'forget-lost';

/** What the user wants to do, before they have picked from a list. */
export interface Intent extends AtTarget {
  verb: Verb;
  /** The `key` of the suggestion that was on the screen, so that nobody accepts what they have not seen. */
  seen?: string;
  /** The `id` of a Choice or a Similar. The verbs `change`, `type` and `similar` need one. */
  choice?: string;
}

export type Decision = Intent | (InFile & { verb: DocumentVerb });

export interface Choice {
  id: string;
  label: string;
  /** Where it would stand. */
  context: string;
  probability?: number;
}

/** A rule that could be made from a suggestion. */
export interface Similar {
  id: string;
  rule: string;
  /** How many leaves in how many files, in words. */
  reach: string;
}

export interface Suggestion {
  key: string;
  /** Offsets into the leaf's text. */
  start: number;
  end: number;
  /** For a block, from the root down. For words, the inline elements around them. */
  path: string[];
  /** How many elements at the end of the path begin here. */
  opens: number;
  dropped: boolean;
  confidence: number;
  state: 'sure' | 'doubtful' | 'decided' | 'rule';
}

export interface Explanation {
  /** Missing for words that are not tagged. */
  suggestion?: Suggestion;
  alternatives: Choice[];
  evidence: string[];
}

export interface Notice {
  severity: 'error' | 'warning' | 'info';
  message: string;
  leaf?: number;
}

/** A source under review, without its text. */
export interface Outline {
  revision: string;
  name: string;
  /** One, unless the source is split. Each with its first leaf. */
  parts: { first: number; type: DocumentType }[];
  approved: boolean;
  leaves: number;
  /** The first leaf of each page, and about how many lines it fills. */
  pages: { first: number; lines: number }[];
  /** The leaf of each doubt, in order. */
  doubts: number[];
  notices: Notice[];
  /** How many decisions are about text that is gone. */
  lostDecisions: number;
}

export interface DocumentType {
  name: string;
  confidence: number;
  decided: boolean;
}

/** A few dozen leaves: the unit in which a document is sent and drawn. */
export interface Page {
  index: number;
  digest: string;
  content: Block[];
}

export type Block = LeafView | TableView;

export interface TableView {
  kind: 'table';
  columns: number;
  rows: { header: boolean; rowSpan: number; columnSpan: number; content: Block[] }[][];
}

export interface LeafView {
  kind: 'leaf';
  index: number;
  text: string;
  role: 'text' | 'heading' | 'code' | 'caption' | 'note';
  headingLevel?: number;
  /** How many lists and quotations hold it. */
  indent: number;
  marker?: string;
  runs: RunView[];
  /** One, or several where the leaf is split. None for an empty cell. */
  blocks: Suggestion[];
  /** By start, outer before inner. */
  spans: Suggestion[];
  /** Set on the first leaf of each part of a split source. */
  part?: { name: string; type: DocumentType };
}

export interface RunView {
  start: number;
  end: number;
  styles: ('bold' | 'italic' | 'monospace' | 'underline' | 'superscript' | 'subscript' | 'link')[];
  /** `#rrggbb`, where it is not the default. */
  color?: string;
  object?: { kind: 'image' | 'note' | 'equation'; label: string };
}

export interface MigrationView {
  /** Of its `uptag.json`. */
  uri: string;
  name: string;
  /** Set where the migration cannot be opened. */
  failure?: string;
  /** Those whose review would teach most come first. */
  sources: SourceView[];
}

export interface SourceView {
  uri: string;
  /** Its path in the migration. */
  name: string;
  state: 'waiting' | 'doubtful' | 'clear' | 'approved' | 'failed';
  doubts: number;
  failure?: string;
}

export interface BatchSummary {
  written: number;
  upToDate: number;
  /** Results that were edited, and so left alone. */
  edited: number;
  failures: string[];
  cancelled: boolean;
}

export interface RuleView {
  id: string;
  rule: string;
  /** Where it stands in the file of rules, from 0. */
  line: number;
}

export interface StyleView {
  name: string;
  scope: 'paragraph' | 'character';
  count: number;
  sample: string;
}

export interface Report {
  name: string;
  progress: Record<SourceView['state'], number>;
  failures: string[];
  dropped: { reason: string; count: number; words: number; files: number; samples: { text: string; times: number; uri: string; name: string }[] }[];
}

/** Scores are fractions. */
export interface Accuracy {
  examples: number;
  folds: number;
  scores: { name: string; value: number }[];
  elements: { name: string; expected: number; precision: number; recall: number; f1: number }[];
  curve: { examples: number; score: number }[];
}

/** The elements that begin with a suggestion. */
export function tagsOf({ dropped, path, opens }: Pick<Suggestion, 'path' | 'opens'> & { dropped?: boolean }): string {
  if (dropped) return 'dropped';
  if (path.length === 0) return 'plain text';
  return opens === 0 ? `… ${path.at(-1)}` : path.slice(-opens).join(' › ');
}

export function stateOf({ state, confidence }: Suggestion): string {
  if (state === 'decided') return 'Your decision';
  if (state === 'rule') return 'Set by a rule';
  return `${state === 'doubtful' ? 'Doubtful: ' : ''}${percent(confidence)} sure`;
}

/** Words that stay plain are marked only if that is in doubt. */
export function isWorthShowing(span: Suggestion): boolean {
  return span.dropped || span.path.length > 0 || span.state === 'doubtful';
}

/** Never rounds a doubt away: only certainty is 100%. */
export function percent(fraction: number): string {
  return fraction > 0 && fraction < 0.01 ? '<1%' : `${Math.floor(fraction * 100 + 1e-9)}%`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}
