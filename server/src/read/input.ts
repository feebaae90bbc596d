import type { Resolver } from '../document/resolver';

export interface SourceInput {
  /** An absolute path. Its ending chooses the reader, and linked files are looked for beside it. */
  file: string;
  /** A string is the text of an open editor. */
  content: Uint8Array | string;
  resolver: Resolver;
  /** For text that names no encoding and is not UTF-8. */
  encoding?: string;
}
