import type { Construct } from '../construct';
import type { SimpleType } from '../datatypes/simple-type';

/** A pattern of simplified RELAX NG (section 5 of the specification). A definition is one object, wherever it is referred to. */
export type Pattern =
  | { kind: 'empty' | 'text' | 'notAllowed'; holds: number }
  | { kind: 'group' | 'interleave' | 'choice'; holds: number; parts: Pattern[] }
  | { kind: 'oneOrMore' | 'list'; holds: number; part: Pattern }
  | ElementPattern
  | AttributePattern
  | DataPattern;

/** The flags of `holds`: what a pattern can match, leaving aside the inside of its elements and attributes. */
export const ELEMENTS = 1;
export const ATTRIBUTES = 2;
export const TEXT = 4;
export const DATA = 8;

export interface ElementPattern {
  kind: 'element';
  holds: number;
  names: NameClass;
  content: Pattern;
  at: Construct;
}

export interface AttributePattern {
  kind: 'attribute';
  holds: number;
  names: NameClass;
  content: Pattern;
  preset?: string;
  at: Construct;
}

/** A `data` or a `value`. */
export interface DataPattern {
  kind: 'data';
  holds: number;
  /** With the parameters or the value applied. */
  type: SimpleType;
  /** The name of the XSD type that it starts from. */
  base: string;
  except?: Pattern;
  at: Construct;
}

export type NameClass = Name | { kind: 'choice'; parts: NameClass[] } | { kind: 'any'; namespace?: string; except?: NameClass };

export interface Name {
  kind: 'name';
  namespace: string;
  localName: string;
}

export const EMPTY: Pattern = { kind: 'empty', holds: 0 };
export const NOT_ALLOWED: Pattern = { kind: 'notAllowed', holds: 0 };
export const ANY_TEXT: Pattern = { kind: 'text', holds: TEXT };

/** Simplifies `notAllowed` and `empty` away, as in sections 4.20 and 4.21. */
export function combine(kind: 'group' | 'interleave' | 'choice', patterns: Pattern[]): Pattern {
  if (kind !== 'choice' && patterns.includes(NOT_ALLOWED)) return NOT_ALLOWED;
  const neutral = kind === 'choice' ? NOT_ALLOWED : EMPTY;
  const parts = (kind === 'choice' ? [...new Set(patterns)] : patterns).filter((part) => part !== neutral);
  return parts.length > 1 ? { kind, parts, holds: parts.reduce((holds, part) => holds | part.holds, 0) } : (parts[0] ?? neutral);
}

export function oneOrMore(part: Pattern): Pattern {
  return part === EMPTY || part === NOT_ALLOWED ? part : { kind: 'oneOrMore', part, holds: part.holds };
}

/** The element or attribute patterns that a pattern offers directly. */
export function collect<Kind extends 'element' | 'attribute'>(kind: Kind, pattern: Pattern): Extract<Pattern, { kind: Kind }>[] {
  const flag = kind === 'element' ? ELEMENTS : ATTRIBUTES;
  const seen = new Set<Pattern>();
  const visit = (part: Pattern): void => {
    if (!(part.holds & flag) || seen.has(part)) return;
    seen.add(part);
    partsOf(part).forEach(visit);
  };
  visit(pattern);
  return [...seen].filter((part): part is Extract<Pattern, { kind: Kind }> => part.kind === kind);
}

export function partsOf(pattern: Pattern): Pattern[] {
  return 'parts' in pattern ? pattern.parts : 'part' in pattern ? [pattern.part] : [];
}

/** The names that a name class spells out. */
export function namesIn(names: NameClass): Name[] {
  return names.kind === 'name' ? [names] : names.kind === 'choice' ? names.parts.flatMap(namesIn) : [];
}

export function hasWildcard(names: NameClass): boolean {
  return names.kind === 'any' || (names.kind === 'choice' && names.parts.some(hasWildcard));
}

export function contains(names: NameClass, namespace: string, localName: string): boolean {
  if (names.kind === 'name') return names.namespace === namespace && names.localName === localName;
  if (names.kind === 'choice') return names.parts.some((part) => contains(part, namespace, localName));
  return (names.namespace ?? namespace) === namespace && !(names.except && contains(names.except, namespace, localName));
}
