import { compile } from 'xspattern';
import { normalizeSpace, simpleType, type SimpleType, type Value } from './simple-type';

export interface Facet {
  name: string;
  value: string;
  /** Reports what is wrong with this facet, at its place in the schema. */
  fail(message: string): never;
}

type Test = (value: Value, text: string) => boolean;

const LONGEST_SAMPLE = 100;

const COUNTS: Record<string, (value: Value, count: number) => boolean> = {
  length: ({ length }, count) => length === undefined || length === count,
  minLength: ({ length }, count) => length === undefined || length >= count,
  maxLength: ({ length }, count) => length === undefined || length <= count,
  totalDigits: ({ totalDigits = 0 }, count) => totalDigits <= count,
  fractionDigits: ({ fractionDigits = 0 }, count) => fractionDigits <= count,
};

const BOUNDS: Record<string, (order: number | bigint, bound: number | bigint) => boolean> = {
  minInclusive: (order, bound) => order >= bound,
  minExclusive: (order, bound) => order > bound,
  maxInclusive: (order, bound) => order <= bound,
  maxExclusive: (order, bound) => order < bound,
};

/** One step of derivation by restriction. Its patterns are alternatives, and so are its enumerations (Part 2, 4.3.4.3 and 4.3.5.3). */
export function restrict(base: SimpleType, facets: Facet[]): SimpleType {
  if (!facets.length) return base;
  const named = (name: string) => facets.filter((facet) => facet.name === name);
  const whiteSpace = named('whiteSpace').map(whiteSpaceOf)[0] ?? base.whiteSpace;
  const tests = facets.filter(({ name }) => !['whiteSpace', 'pattern', 'enumeration'].includes(name)).map((facet) => testOf(facet, base));
  const patterns = named('pattern').map(matcherOf);
  if (patterns.length) tests.push((_value, text) => patterns.some((matches) => matches(text)));
  const enumeration = named('enumeration');
  const keys = new Set(enumeration.map((facet) => valueOf(facet, base).key));
  if (keys.size) tests.push((value) => keys.has(value.key));

  const read = (text: string) => {
    const value = base.parse(text);
    return value && tests.every((test) => test(value, text)) ? value : undefined;
  };
  const listed = enumeration.length ? enumeration.map(({ value }) => normalizeSpace(value, whiteSpace)) : base.choices;
  const choices = listed?.filter(read);
  const kind = choices ? 'choice' : base.kind === 'text' && tests.length ? 'other' : base.kind;
  return simpleType({ kind, choices, whiteSpace, read, samples: choices ?? [...base.samples, ...facets.flatMap(samplesOf)] });
}

function testOf(facet: Facet, base: SimpleType): Test {
  if (Object.hasOwn(COUNTS, facet.name)) {
    if (!/^\s*\+?\d+\s*$/.test(facet.value)) facet.fail(`${facet.name} must be a whole number, not "${facet.value}".`);
    return (value) => COUNTS[facet.name](value, Number(facet.value));
  }
  if (!Object.hasOwn(BOUNDS, facet.name)) facet.fail(`"${facet.name}" is not a facet of XML Schema 1.0.`);
  // An exclusive bound may repeat that of the base, and then lies outside the base.
  const outside = facet.name.endsWith('Exclusive') && base.kind === 'number' && /^[+-]?[\d.]+$/.test(facet.value);
  const bound = outside ? Number(facet.value) : valueOf(facet, base).order;
  if (bound === undefined) facet.fail(`${facet.name} applies only to numbers, dates and durations.`);
  return ({ order }) => order !== undefined && BOUNDS[facet.name](order, bound);
}

function valueOf(facet: Facet, base: SimpleType): Value {
  return base.parse(facet.value) ?? facet.fail(`The ${facet.name} "${facet.value}" does not fit the type that it restricts.`);
}

function whiteSpaceOf({ value, fail }: Facet): SimpleType['whiteSpace'] {
  if (value === 'preserve' || value === 'replace' || value === 'collapse') return value;
  return fail(`whiteSpace must be preserve, replace or collapse, not "${value}".`);
}

function matcherOf({ value, fail }: Facet): (text: string) => boolean {
  try {
    return compile(value);
  } catch (error) {
    return fail(`The pattern is not a regular expression of XML Schema. ${(error as Error).message}`);
  }
}

function samplesOf({ name, value }: Facet): string[] {
  if (name.endsWith('Inclusive')) return [value];
  if (name.endsWith('Exclusive')) return [String(Number(value) + (name === 'minExclusive' ? 1 : -1))];
  return name === 'length' || name === 'minLength' ? ['_'.repeat(Math.min(Number(value), LONGEST_SAMPLE))] : [];
}
