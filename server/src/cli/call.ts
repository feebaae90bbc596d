import type { Migration } from '../migration/migration';
import type { Overrides } from '../migration/settings';

/** What a command gets. Its `run` returns the exit status, or throws UptagError for a wrong call or configuration. */
export interface Call {
  /** Absolute. */
  paths: string[];
  options: Options;
  /** The flags that override uptag.json. */
  overrides: Overrides;
  /** The migration that is nearest to the folder, by default the working one. It is closed when the command ends. */
  open(folder?: string): Migration;
}

/** As typed: paths may be relative. */
export interface Options {
  schema?: string[];
  catalog?: string[];
  sources?: string[];
  root?: string;
  examples?: string;
  encoding?: string;
  out?: string;
  split?: number;
  jobs?: number;
  shard?: { index: number; count: number };
  force?: boolean;
  json?: boolean;
  grammar?: boolean;
  test?: string;
  method?: string;
  tags?: string;
}
