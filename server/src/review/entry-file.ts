import { findNodeAtLocation, getNodeValue, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { LineIndex, UptagError } from '../document/problem';

/**
 * For a .gitattributes beside the files. Git calls two insertions at one place a conflict, unless it is told to keep both.
 * That is safe here: each entry is a line that stands alone, and entries that disagree are reported when they are applied.
 */
export const GIT_ATTRIBUTES = '*.json merge=union\n';

const VERSION = 1;
/** Closes the list, so that every entry ends with a comma and adding one changes no other line. */
const END = 'end';

/** What one JSON value must be. */
export interface Shape {
  expected: string;
  fits(value: unknown): boolean;
  /** For an object: the keys that it may have. */
  fields?: Record<string, Shape>;
  /** For an object whose fields each fit: what is wrong with them together. */
  fault?(value: Record<string, unknown>): string | undefined;
}

export const TEXT: Shape = { expected: 'text in quotes', fits: (value) => typeof value === 'string' };
export const COUNT: Shape = { expected: 'a whole number', fits: (value) => Number.isInteger(value) && (value as number) >= 0 };
export const FLAG: Shape = { expected: 'true or false', fits: (value) => typeof value === 'boolean' };
export const PATH = textLike('element names with / between them, such as "note/para"', /^[^\s/]+(\/[^\s/]+)*$/);

export function textLike(expected: string, pattern: RegExp): Shape {
  return { expected, fits: (value) => typeof value === 'string' && pattern.test(value) };
}

export function objectOf(fields: Record<string, Shape>, fault?: Shape['fault']): Shape {
  return { expected: 'an object in braces', fits: (value) => typeof value === 'object' && value !== null && !Array.isArray(value), fields, fault };
}

/** One entry a line. The blank lines let git merge changes to neighbouring entries. */
export function printEntries(list: 'decisions' | 'rules', entries: readonly object[]): string {
  const lines = entries.map((entry) => `    ${printValue(entry)},\n\n`);
  return `{\n  "version": ${VERSION},\n  "${list}": [\n\n${lines.join('')}    "${END}"\n  ]\n}\n`;
}

/** The entries, each checked against its shape. Throws where the file is conflicted, malformed or newer. */
export function parseEntries(list: 'decisions' | 'rules', file: string, content: string, shape: Shape): unknown[] {
  const text = content.replace(/^\ufeff/, '');
  const refuse = (code: string, at: { offset: number; length: number }, message: string) =>
    new UptagError(`${list}-${code}`, message, file, new LineIndex(text).place(at.offset, at.offset + at.length));
  const malformed = (at: { offset: number; length: number }, message: string) =>
    refuse('malformed', at, `${message} The file is left as it is until you mend it.`);

  const marker = /^(<{7}|={7}|>{7})/m.exec(text);
  if (marker) {
    const advice = 'Delete the lines that begin with <<<<<<<, ======= and >>>>>>>, and keep the entries of both sides.';
    throw refuse('conflicted', { offset: marker.index, length: 7 }, `This file holds an unfinished merge. ${advice}`);
  }
  const errors: ParseError[] = [];
  // Comments are refused because they would be lost when the file is written again.
  const tree = parseTree(text, errors, { allowTrailingComma: true, disallowComments: true });
  const version = tree && findNodeAtLocation(tree, ['version']);
  if (version?.type === 'number' && version.value > VERSION) {
    throw refuse('newer', version, `This file has version ${version.value}, and this Uptag reads version ${VERSION}. Upgrade Uptag.`);
  }
  if (errors.length > 0) {
    throw malformed(errors[0], `This is not JSON: ${printParseErrorCode(errors[0].error).replace(/\B[A-Z]/g, ' $&').toLowerCase()}.`);
  }
  const entries = tree && findNodeAtLocation(tree, [list]);
  if (version?.value !== VERSION || entries?.type !== 'array' || tree?.children?.length !== 2) {
    throw malformed({ offset: 0, length: 1 }, `Expected { "version": ${VERSION}, "${list}": [ ... ] } and nothing else.`);
  }

  const check = (node: Node, value: unknown, { expected, fits, fields, fault }: Shape, name: string) => {
    if (!fits(value)) throw malformed(node, `${name} must be ${expected}.`);
    if (!fields) return;
    const object = value as Record<string, unknown>;
    for (const [key, field] of (node.children ?? []).map((property) => property.children ?? [])) {
      if (!Object.hasOwn(fields, key.value)) throw malformed(key, `"${key.value}" is none of: ${Object.keys(fields).join(', ')}.`);
      check(field, object[key.value], fields[key.value], `"${key.value}"`);
    }
    const message = fault?.(object);
    if (message) throw malformed(node, message);
  };
  return (entries.children ?? [])
    .filter((node) => node.value !== END)
    .map((node) => {
      const value: unknown = structuredClone(getNodeValue(node));
      check(node, value, shape, 'An entry');
      return value;
    });
}

/** JSON on one line, with spaces for the eye. Equal entries print alike. */
export function printValue(value: unknown): string {
  return JSON.stringify(value, null, 1).replace(/\n */g, ' ');
}
