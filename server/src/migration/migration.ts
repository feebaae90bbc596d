import type { Conversion } from '../convert/conversion';
import type { Lessons } from '../convert/lessons';
import type { Problem } from '../document/problem';
import type { Resolver } from '../document/resolver';
import type { SourceDocument } from '../document/source';
import type { Schema } from '../schema/model';
import type { FileReport } from './report';
import type { Overrides, Settings } from './settings';

export interface OpenOptions {
  /** The nearest uptag.json is looked for from here, and relative paths in `overrides` start here. */
  folder: string;
  overrides?: Overrides;
  /** The text of open editors by absolute path. It stands in for the file on disk, and the caller keeps the map current. */
  unsaved?: ReadonlyMap<string, string>;
  /** Learn and convert batches in threads only, so that the caller's thread never waits. */
  background?: boolean;
}

export interface Job {
  /** Rejects the job's promise with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(fraction: number): void;
}

/**
 * The one service behind the command line and the language server. Paths are absolute. Methods throw UptagError.
 * Nothing is watched: each call sees the files as they are then, except for the model, which changes only in `learn`.
 * When uptag.json changes, close the migration and open it again.
 */
export interface Migration {
  readonly settings: Settings;
  /** For schemas and catalogs. */
  readonly resolver: Resolver;
  sources(): string[];
  roleOf(file: string): 'source' | 'result' | 'example' | 'decisions' | 'schema' | 'config' | undefined;
  resultOf(source: string): string;
  sourceOf(result: string): string | undefined;
  /** The configured schemas, or the DTD inferred from the examples. Loaded again when one of their files has changed. */
  schemas(): Promise<readonly Schema[]>;
  /** The last few documents are remembered, so reading an unchanged file again is free. */
  read(file: string): Promise<SourceDocument>;
  lessons(): Promise<{ lessons: Lessons; problems: Problem[] }>;
  /** Brings the model up to date, from the cache if it can. Cheap when nothing has changed. A newer call cancels an older one. */
  learn(job?: Job): Promise<{ changed: boolean; problems: Problem[] }>;
  /** Converts with the latest model and the source's stored decisions and rules. Learns first only if there is no model yet. */
  convert(source: string): Promise<{ document: SourceDocument; conversion: Conversion; approved: boolean; problems: Problem[] }>;
  /** Status `edited` means that nothing was written: ask the user, then call again with `force`. */
  write(source: string, options?: { force?: boolean }): Promise<FileReport>;
  convertAll(options: Job & { force?: boolean; onReport(report: FileReport): void }): Promise<void>;
  approve(source: string): Promise<void>;
  reopen(source: string): void;
  /** Takes a source or its result, and returns the pair that it made. */
  useAsExample(file: string): Promise<{ source: string; target: string }>;
  close(): Promise<void>;
}

/** Throws UptagError for a bad uptag.json. Reads nothing else. */
export declare function openMigration(options: OpenOptions): Migration;
