import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { LineIndex, type Place, UptagError } from '../document/problem';
import { portable } from './paths';

export const CONFIG_NAME = 'uptag.json';
const VERSION = 1;

/** The contents of uptag.json, but for its version. */
export interface Config {
  schemas?: string[];
  examples?: string;
  sources?: string[];
  output?: string;
  root?: string;
  catalogs?: string[];
  exclude?: string[];
  encoding?: string;
  extension?: string;
  split?: number;
  grammar?: string;
}

interface Shape {
  expected: string;
  fits(node: Node): boolean;
}

const text = (expected: string, pattern = /./): Shape => ({ expected, fits: (node) => node.type === 'string' && pattern.test(node.value) });
const list = (expected: string): Shape => ({ expected, fits: (node) => node.type === 'array' && (node.children ?? []).every(text('').fits) });

const SHAPES: Record<keyof Config | '$schema', Shape> = {
  schemas: list('a list of schema files, such as ["schema/task.dtd"]'),
  examples: text('the name of a folder, such as "examples"'),
  sources: list('a list of folders or files, such as ["legacy"]'),
  output: text('the name of a folder, such as "xml"'),
  root: text('the name of an element'),
  catalogs: list('a list of XML catalog files'),
  exclude: list('a list of patterns, such as ["**/drafts/**"]'),
  encoding: text('the name of an encoding, such as "windows-1252"'),
  extension: text('the ending of a file name, such as "dita"', /^\.?[\w-]+(\.[\w-]+)*$/),
  split: { expected: 'a heading level from 1 to 9', fits: ({ value }) => Number.isInteger(value) && value >= 1 && value <= 9 },
  grammar: text('the name of a grammar file'),
  $schema: text('an address'),
};

/** Checks the text of an uptag.json, and finds the place of each value. */
export function readConfig(file: string, content: string): { config: Config; places: Record<string, Place> } {
  const lines = new LineIndex(content);
  const placeOf = ({ offset, length }: { offset: number; length: number }) => lines.place(offset, offset + length);
  const fault = (at: { offset: number; length: number }, message: string) => new UptagError('bad-config', message, file, placeOf(at));

  const errors: ParseError[] = [];
  const tree = parseTree(content, errors, { allowTrailingComma: true });
  if (errors.length > 0) {
    const cause = printParseErrorCode(errors[0].error);
    const advice = cause === 'InvalidEscapeCharacter' ? ' In a path, write / or a double backslash.' : '';
    throw fault(errors[0], `This is not JSON: ${cause.replace(/\B[A-Z]/g, ' $&').toLowerCase()}.${advice}`);
  }
  if (tree?.type !== 'object') throw fault({ offset: 0, length: 1 }, `Expected an object, such as { "version": ${VERSION}, "schemas": ["task.dtd"] }.`);
  const properties = (tree.children ?? []).map((property) => property.children ?? []);

  const version = properties.find(([key]) => key.value === 'version')?.[1];
  if (!version) throw fault({ offset: tree.offset, length: 1 }, `"version" is missing. Add "version": ${VERSION}.`);
  if (version.type === 'number' && version.value > VERSION) {
    throw fault(version, `This file has version ${version.value}, and this Uptag reads version ${VERSION}. Upgrade Uptag.`);
  }
  if (version.value !== VERSION) throw fault(version, `"version" must be the number ${VERSION}.`);

  const config: Record<string, unknown> = {};
  const places: Record<string, Place> = {};
  for (const [key, value] of properties.filter(([key]) => key.value !== 'version')) {
    const name: keyof typeof SHAPES = key.value;
    if (!Object.hasOwn(SHAPES, name)) {
      throw fault(key, `There is no setting "${name}". The settings are: ${Object.keys(SHAPES).slice(0, -1).join(', ')}.`);
    }
    if (name in config) throw fault(key, `"${name}" is given twice.`);
    if (!SHAPES[name].fits(value)) throw fault(value, `"${name}" must be ${SHAPES[name].expected}.`);
    config[name] = value.children?.map((item) => item.value) ?? value.value;
    places[name] = placeOf(value);
    value.children?.forEach((item, index) => (places[`${name}.${index}`] = placeOf(item)));
  }
  return { config, places };
}

/** Writes a new uptag.json, never over an existing one, and returns its path. Paths in `config` are absolute or relative to the folder. */
export function createConfig(folder: string, config: Config): string {
  const file = path.join(folder, CONFIG_NAME);
  const relative = (name: string) => portable(path.relative(folder, path.resolve(folder, name))) || '.';
  const content = {
    version: VERSION,
    schemas: config.schemas?.map(relative) ?? [],
    examples: relative(config.examples ?? 'examples'),
    sources: (config.sources ?? ['legacy']).map(relative),
    output: relative(config.output ?? 'xml'),
    root: config.root,
    catalogs: config.catalogs?.map(relative),
    exclude: config.exclude,
    encoding: config.encoding,
    extension: config.extension,
    split: config.split,
    grammar: config.grammar && relative(config.grammar),
  };
  const json = `${JSON.stringify(content, null, 2)}\n`;
  readConfig(file, json);
  try {
    writeFileSync(file, json, { flag: 'wx' });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    throw new UptagError('config-exists', 'This migration exists already. Edit the file to change it.', file);
  }
  return file;
}
