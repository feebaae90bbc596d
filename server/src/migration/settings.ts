import { existsSync } from 'node:fs';
import path from 'node:path';
import { type Place, UptagError } from '../document/problem';
import { type Config, CONFIG_NAME, readConfig } from './config';
import type { Files } from './files';
import { isFolder } from './paths';

/** What a migration is, from its uptag.json and the flags. Paths are absolute. Plain data, so that threads can share it. */
export interface Settings {
  /** Undefined where flags stand in for it. */
  configFile?: string;
  /** The folder of uptag.json, or else the working folder. */
  folder: string;
  /** None means the DTD inferred from the examples. */
  schemas: string[];
  catalogs: string[];
  examples?: string;
  /** Files and folders. */
  sources: string[];
  output: string;
  /** Glob patterns. */
  exclude: string[];
  root?: string;
  encoding?: string;
  /** With its dot. */
  extension: string;
  /** The deepest heading level at which sources are cut. */
  split?: number;
  grammar?: string;
  /** Where uptag.json gives each setting that no flag overrides, under its key (`root`) or its key and index (`schemas.0`). */
  places: Record<string, Place>;
}

/** Flags, under the keys of uptag.json. Paths are relative to the working folder. */
export type Overrides = Config;

/** The uptag.json in the folder, or in the nearest one above it. */
export function findConfig(folder: string): string | undefined {
  const file = path.resolve(folder, CONFIG_NAME);
  if (existsSync(file)) return file;
  const parent = path.resolve(folder, '..');
  return parent === path.resolve(folder) ? undefined : findConfig(parent);
}

export function loadSettings(configFile: string | undefined, overrides: Overrides, workingFolder: string, files: Files): Settings {
  const folder = configFile ? path.dirname(configFile) : workingFolder;
  const { config, places } = configFile ? readConfig(configFile, files.text(configFile)) : { config: {}, places: {} };
  const flags: Overrides = Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== undefined));
  const merged: Config = { ...config, ...flags };
  const absolute = (key: keyof Config, file: string) =>
    key in flags ? path.resolve(workingFolder, file) : path.resolve(folder, file.replaceAll('\\', '/'));
  const list = (key: 'schemas' | 'catalogs' | 'sources') => [...new Set(merged[key]?.map((file) => absolute(key, file)))];
  const single = (key: 'examples' | 'grammar') => merged[key] && absolute(key, merged[key]);

  const settings: Settings = {
    configFile,
    folder,
    schemas: list('schemas'),
    catalogs: list('catalogs'),
    examples: single('examples'),
    sources: list('sources'),
    output: absolute('output', merged.output ?? 'xml'),
    exclude: merged.exclude ?? [],
    root: merged.root,
    encoding: merged.encoding,
    extension: (merged.extension ?? 'xml').replace(/^\.?/, '.'),
    split: merged.split,
    grammar: single('grammar'),
    places: Object.fromEntries(Object.entries<Place>(places).filter(([key]) => !(key.split('.')[0] in flags))),
  };
  if (flags.examples && settings.examples && !isFolder(settings.examples)) {
    throw new UptagError('missing-examples', 'There is no such folder of examples.', settings.examples);
  }
  if (!configFile) return settings;
  // Git keeps no empty folder, so the usual one may be absent. Any other may be mistyped, which would undo all that was learned.
  const usual = path.join(folder, 'examples');
  settings.examples ??= usual;
  if (settings.examples !== usual && !isFolder(settings.examples)) {
    const message = `There is no folder ${settings.examples}. Correct its name, or make it if you have no examples yet.`;
    throw settingError(settings, 'examples', 'missing-examples', message);
  }
  return settings;
}

/** An error about a setting, at its place in uptag.json if it comes from there. */
export function settingError(settings: Settings, key: string, code: string, message: string): UptagError {
  const place = settings.places[key];
  return new UptagError(code, message, place && settings.configFile, place);
}
