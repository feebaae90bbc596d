import { Cache } from './cache';
import { Documents } from './documents';
import type { Files } from './files';
import type { Settings } from './settings';
import { Store } from './store';

/** What one thread knows of a migration's files. */
export interface Workspace {
  settings: Settings;
  files: Files;
  documents: Documents;
  store: Store;
  cache: Cache;
}

/** `budget` is how many characters of read documents are kept. */
export function createWorkspace(settings: Settings, files: Files, budget: number): Workspace {
  return { settings, files, documents: new Documents(settings, files, budget), store: new Store(settings), cache: new Cache(settings) };
}
