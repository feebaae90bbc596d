import type { AttributeUses } from '../automaton';
import type { AttributeType } from '../model';
import type { Prefixes } from '../prefixes';
import { ATTRIBUTES, collect, combine, contains, hasWildcard, namesIn, partsOf, type AttributePattern, type Pattern } from './pattern';
import { valueTypeOf } from './values';

type Present = Readonly<Record<string, string>>;

/** One way through the choices of a pattern. */
interface Reading {
  /** The attributes present that it has a place for. */
  used: string[];
  /** How many of those have a value that does not fit there. */
  misfits: number;
  missing: AttributeType[];
}

const NO_ATTRIBUTES: Reading = { used: [], misfits: 0, missing: [] };

/** The attributes of an element's content. One that stands in several branches takes the values of them all. */
export function attributeUses(content: Pattern, prefixes: Prefixes): AttributeUses {
  const patterns = collect('attribute', content);
  const typesOf = new Map(patterns.map((pattern) => [pattern, attributeTypes(pattern, prefixes)]));
  const declared = new Map<string, AttributeType>();
  const values = new Map<string, Pattern[]>();
  for (const [pattern, types] of typesOf) {
    for (const type of types) {
      const all = [...(values.get(type.name) ?? []), pattern.content];
      values.set(type.name, all);
      declared.set(type.name, { ...(declared.get(type.name) ?? type), value: valueTypeOf(combine('choice', all)) });
    }
  }
  const wildcards = patterns.filter(({ names }) => hasWildcard(names));
  return {
    declared,
    required: (present) => bestReading(content, present, typesOf).missing,
    conflicting(present) {
      const { used } = bestReading(content, present, typesOf);
      return Object.keys(present).filter((name) => !used.includes(name) && declared.get(name)?.value.accepts(present[name]));
    },
    allowsOther: (namespace, localName) => wildcards.some(({ names }) => contains(names, namespace, localName)),
  };
}

function attributeTypes({ names, content, preset }: AttributePattern, prefixes: Prefixes): AttributeType[] {
  const value = valueTypeOf(content);
  return namesIn(names).map(({ namespace, localName }) => ({ name: prefixes.attributeName(namespace, localName), value, preset }));
}

/** The reading that keeps most of what is present, and then lacks least. */
function bestReading(content: Pattern, present: Present, typesOf: Map<Pattern, AttributeType[]>): Reading {
  const read = (pattern: Pattern, repeated: boolean): Reading => {
    if (!(pattern.holds & ATTRIBUTES)) return NO_ATTRIBUTES;
    if (pattern.kind === 'attribute') {
      const types = typesOf.get(pattern) ?? [];
      const found = types.filter(({ name }) => Object.hasOwn(present, name)).slice(0, repeated ? undefined : 1);
      const misfits = found.filter(({ name, value }) => !value.accepts(present[name])).length;
      return { used: found.map(({ name }) => name), misfits, missing: found.length ? [] : types.slice(0, 1) };
    }
    const readings = partsOf(pattern).map((part) => read(part, repeated || pattern.kind === 'oneOrMore'));
    if (pattern.kind !== 'choice') return join(readings);
    const taken = repeated ? readings.filter(({ used }) => used.length) : [];
    return taken.length ? join(taken) : readings.reduce((best, reading) => (isBetter(reading, best) ? reading : best));
  };
  return read(content, false);
}

function join(readings: Reading[]): Reading {
  return {
    used: readings.flatMap(({ used }) => used),
    misfits: readings.reduce((sum, { misfits }) => sum + misfits, 0),
    missing: readings.flatMap(({ missing }) => missing),
  };
}

function isBetter(a: Reading, b: Reading): boolean {
  const fitting = ({ used, misfits }: Reading) => used.length - misfits;
  return (fitting(a) - fitting(b) || b.misfits - a.misfits || b.missing.length - a.missing.length) > 0;
}
