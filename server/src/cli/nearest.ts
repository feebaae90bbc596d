import path from 'node:path';
import { isFolder } from '../migration/paths';
import { findConfig } from '../migration/settings';

/** The folder of the migration that holds the file or folder, or else the working folder. */
export function homeOf(file: string): string {
  const config = findConfig(isFolder(file) ? file : path.dirname(file)) ?? findConfig(process.cwd());
  return config ? path.dirname(config) : process.cwd();
}
