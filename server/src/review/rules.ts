import { unmarked } from '../convert/pins';
import type { Problem } from '../document/problem';
import { BOLD, ITALIC, MONOSPACE, SMALL_CAPS, STRIKE, SUBSCRIPT, SUPERSCRIPT, UNDERLINE } from '../document/source';
import type { Schema } from '../schema/model';
import { COUNT, FLAG, objectOf, parseEntries, PATH, printEntries, type Shape, TEXT, textLike } from './entry-file';

/** The rules of a migration, as they are stored and as docs/rules.md describes them. Of two that match, the later wins. */
export type Rules = readonly Rule[];

/** With `spans` the rule is about words, and `leaves` only narrows where it looks. It has one of `element`, `drop` and `plain`. */
export interface Rule {
  leaves?: LeafConditions;
  spans?: TextConditions & { whole?: boolean };
  /** The names that the path ends with, with / between them. */
  element?: string;
  drop?: boolean;
  plain?: boolean;
  note?: string;
}

export interface TextConditions {
  style?: string;
  /** All the FORMATS that the text has, or `plain`. */
  format?: string;
  size?: number;
  font?: string;
  color?: string;
  background?: string;
  link?: boolean;
  /** A regular expression. */
  text?: string;
}

export interface LeafConditions extends TextConditions {
  tag?: string;
  /** The tags of the nearest containers, outermost first. '' for none. */
  inside?: string;
  heading?: number;
  align?: string;
  indent?: number;
  boxed?: boolean;
  image?: boolean;
}

export const FORMATS: Record<string, number> = {
  bold: BOLD,
  italic: ITALIC,
  monospace: MONOSPACE,
  underline: UNDERLINE,
  superscript: SUPERSCRIPT,
  subscript: SUBSCRIPT,
  strike: STRIKE,
  'small-caps': SMALL_CAPS,
};

/** Throws an UptagError with the place where the file is conflicted, malformed or newer. Such a file must not be written. */
export function parseRules(file: string, content: string): Rules {
  return parseEntries('rules', file, content, RULE) as Rule[];
}

export function printRules(rules: Rules): string {
  return printEntries('rules', rules);
}

/** The rule in one line of plain words. */
export function describeRule({ leaves, spans, element, drop, plain }: Rule): string {
  const describe = (conditions: object) =>
    Object.entries(conditions)
      .filter(([key, value]) => value !== false && !(key === 'inside' && value === ''))
      .map(([key, value]) => (value === true ? key : key === 'format' ? value : key === 'text' ? `text /${value}/` : `${key} ${value || 'none'}`))
      .join(', ');
  const subjects = [spans && `Words (${describe(spans)})`, leaves && `${spans ? 'in leaves' : 'Leaves'} (${describe(leaves)})`];
  return `${subjects.filter(Boolean).join(' ')} ${element ? `become ${element}` : plain ? 'stay plain' : drop ? 'are dropped' : 'are kept'}`;
}

/** A warning for each rule that names an element which no schema has. */
export function checkRules(file: string, rules: Rules, schemas: readonly Schema[]): Problem[] {
  const known = (name: string) => schemas.some(({ types }) => types.some((type) => type.name === unmarked(name)));
  return rules.flatMap((rule) => {
    const unknown = rule.element?.split('/').find((name) => !known(name));
    const message = `The schema has no element "${unknown}". Mend or remove this rule: ${describeRule(rule)}.`;
    return unknown ? [{ code: 'rule-unknown-element', severity: 'warning' as const, message, file }] : [];
  });
}

function isPattern(value: unknown): boolean {
  try {
    return typeof value === 'string' && Boolean(new RegExp(value, 'u'));
  } catch {
    return false;
  }
}

const NUMBER: Shape = { expected: 'a number of points', fits: (value) => typeof value === 'number' };
const COLOR = textLike('a colour such as "#ff0000", or "" for none', /^(#[0-9a-f]{6})?$/i);
const TEXT_CONDITIONS: Record<keyof TextConditions, Shape> = {
  style: TEXT,
  format: {
    expected: `"plain", or some of these with spaces between: ${Object.keys(FORMATS).join(', ')}`,
    fits: (value) => value === 'plain' || (typeof value === 'string' && value.split(' ').every((name) => Object.hasOwn(FORMATS, name))),
  },
  size: NUMBER,
  font: TEXT,
  color: COLOR,
  background: COLOR,
  link: FLAG,
  text: { expected: 'a regular expression, such as "^Note:"', fits: isPattern },
};
const LEAF_CONDITIONS: Record<keyof LeafConditions, Shape> = {
  ...TEXT_CONDITIONS,
  tag: TEXT,
  inside: TEXT,
  heading: COUNT,
  align: textLike('"left", "center", "right" or "justify"', /^(left|center|right|justify)$/),
  indent: NUMBER,
  boxed: FLAG,
  image: FLAG,
};

const someCondition = (conditions: object) => (Object.keys(conditions).length > 0 ? undefined : 'Give at least one condition.');

const RULE = objectOf(
  {
    leaves: objectOf(LEAF_CONDITIONS, someCondition),
    spans: objectOf({ ...TEXT_CONDITIONS, whole: FLAG }, someCondition),
    element: PATH,
    drop: FLAG,
    plain: { expected: 'true', fits: (value) => value === true },
    note: TEXT,
  },
  (rule) => {
    if (!rule.leaves && !rule.spans) return 'A rule needs "leaves" or "spans".';
    if (rule.plain && !rule.spans) return '"plain" is for rules with "spans".';
    return ['element', 'drop', 'plain'].filter((key) => key in rule).length === 1 ? undefined : 'A rule needs one of "element", "drop" and "plain".';
  },
);
