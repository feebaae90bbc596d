import type { ValueType } from '../model';

/** A simple type of XML Schema Part 2, which RELAX NG borrows. */
export interface SimpleType extends ValueType {
  whiteSpace: WhiteSpace;
  /** Undefined if the text does not fit. */
  parse(text: string): Value | undefined;
  /** Texts that may fit a restriction of this type, plainest first. `blank` is the first that does fit. */
  samples: readonly string[];
}

/** What the facets need to know about a value. */
export interface Value {
  /** The same for equal values, however they are written. */
  key: string;
  length?: number;
  order?: number | bigint;
  totalDigits?: number;
  fractionDigits?: number;
}

export type WhiteSpace = 'preserve' | 'replace' | 'collapse';

type Definition = Pick<SimpleType, 'kind' | 'choices' | 'whiteSpace' | 'samples'> & {
  /** Gets the text with its white space normalised. */
  read(text: string): Value | undefined;
};

export function simpleType({ read, ...definition }: Definition): SimpleType {
  const parse = (text: string) => read(normalizeSpace(text, definition.whiteSpace));
  const accepts = (text: string) => parse(text) !== undefined;
  return { ...definition, parse, accepts, blank: ['', ...definition.samples].find(accepts) };
}

export function listOf(item: SimpleType): SimpleType {
  return simpleType({
    kind: item.kind === 'idref' ? 'idrefs' : 'other',
    whiteSpace: 'collapse',
    samples: item.samples,
    read(text) {
      const values = tokensOf(text).map(item.parse);
      return values.includes(undefined) ? undefined : { key: values.map((value) => value?.key).join(' '), length: values.length };
    },
  });
}

export function unionOf(members: SimpleType[]): SimpleType {
  return simpleType({
    ...commonKind(members),
    whiteSpace: 'preserve',
    samples: members.flatMap((member) => member.samples),
    read: (text) => members.find((member) => member.accepts(text))?.parse(text),
  });
}

/** The kind of a value that may have any of these types. */
export function commonKind(members: ValueType[]): Pick<ValueType, 'kind' | 'choices'> {
  const kinds = new Set(members.map((member) => member.kind));
  if (kinds.has('text')) return { kind: 'text' };
  if (kinds.size !== 1) return { kind: 'other' };
  const [kind] = kinds;
  return kind === 'choice' ? { kind, choices: [...new Set(members.flatMap((member) => member.choices ?? []))] } : { kind };
}

export function normalizeSpace(text: string, whiteSpace: WhiteSpace): string {
  if (whiteSpace === 'preserve') return text;
  return whiteSpace === 'replace' ? text.replace(/[\t\n\r]/g, ' ') : tokensOf(text).join(' ');
}

/** Splits at the four white-space characters of XML. */
export function tokensOf(text: string): string[] {
  return text.match(/[^ \t\n\r]+/g) ?? [];
}
