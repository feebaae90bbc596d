import { facetOf, fail, requiredAttribute, type Construct } from '../construct';
import { builtinType } from '../datatypes/builtin';
import { restrict } from '../datatypes/facets';
import { commonKind, tokensOf, type SimpleType } from '../datatypes/simple-type';
import type { ValueType } from '../model';
import { XSD_DATATYPES } from './compact-declarations';
import { DATA, partsOf, TEXT, type Pattern } from './pattern';

const COMPATIBILITY_DATATYPES = 'http://relaxng.org/ns/compatibility/datatypes/1.0';
const SMALL_LIBRARIES = new Map([
  ['', ['string', 'token']],
  [COMPATIBILITY_DATATYPES, ['ID', 'IDREF', 'IDREFS']],
]);

const valueTypes = new WeakMap<Pattern, ValueType>();

/** The type of a `data` or `value` construct. The types of the two small libraries are those of XSD with the same names. */
export function datatypeOf(construct: Construct, inheritedLibrary: string): { type: SimpleType; base: string } {
  const untyped = construct.name === 'value' && construct.attributes.type === undefined;
  const [library, base] = untyped ? ['', 'token'] : [inheritedLibrary, requiredAttribute(construct, 'type')];
  if (library !== XSD_DATATYPES && !SMALL_LIBRARIES.has(library)) {
    fail(construct, `The datatype library "${library}" cannot be used. Those of XML Schema and DTD compatibility can.`, 'schema-unsupported');
  }
  const builtin = library === XSD_DATATYPES || SMALL_LIBRARIES.get(library)?.includes(base) ? builtinType(base) : undefined;
  if (!builtin) fail(construct, `"${base}" is not a datatype of ${library ? `the library "${library}"` : 'the built-in library'}.`);
  if (construct.name === 'value') return { base, type: restrict(builtin, [facetOf(construct, 'enumeration', construct.text)]) };
  // Unlike in XSD, a value must match every pattern, so each parameter is a step of its own.
  const parameters = construct.children.filter((child) => child.name === 'param');
  return { base, type: parameters.reduce((type, param) => restrict(type, [facetOf(param, requiredAttribute(param, 'name'), param.text)]), builtin) };
}

/** The texts that a pattern matches, as the value of an attribute or the whole content of an element. Attributes in it are passed over. */
export function valueTypeOf(pattern: Pattern): ValueType {
  if (pattern.kind === 'data' && !pattern.except) return pattern.type;
  let type = valueTypes.get(pattern);
  if (!type) {
    const accepts = (text: string) => matches(pattern, text);
    type = { ...kindOf(pattern), accepts, blank: ['', ...samplesOf(pattern)].find(accepts) };
    valueTypes.set(pattern, type);
  }
  return type;
}

function kindOf(pattern: Pattern): Pick<ValueType, 'kind' | 'choices'> {
  if (pattern.kind === 'text') return { kind: 'text' };
  if (pattern.kind === 'data') return { kind: pattern.type.kind === 'text' ? 'other' : pattern.type.kind };
  const inner = commonKind(partsOf(pattern).filter(holdsText).map(valueTypeOf));
  return pattern.kind === 'list' ? { kind: inner.kind === 'idref' ? 'idrefs' : 'other' } : inner;
}

function samplesOf(pattern: Pattern): readonly string[] {
  if (pattern.kind === 'data') return pattern.type.kind === 'text' ? ['_'] : pattern.type.samples;
  const samples = partsOf(pattern).filter(holdsText).map(samplesOf);
  return pattern.kind === 'group' ? [samples.map(([first]) => first).join(' ')] : samples.flat();
}

function holdsText(pattern: Pattern): boolean {
  return (pattern.holds & (TEXT | DATA)) !== 0;
}

function matches(pattern: Pattern, text: string): boolean {
  if (!holdsText(pattern)) return pattern.kind !== 'notAllowed' && !tokensOf(text).length;
  if (pattern.kind === 'text') return true;
  if (pattern.kind === 'data') return pattern.type.accepts(text) && !(pattern.except && matches(pattern.except, text));
  if (pattern.kind === 'choice') return pattern.parts.some((part) => matches(part, text));
  if (pattern.kind !== 'list') return partsOf(pattern).filter(holdsText).every((part) => matches(part, text));
  const tokens = tokensOf(text);
  return endsOf(pattern.part, tokens, [0]).includes(tokens.length);
}

/** The positions in a list's tokens at which a match of `pattern` can end, if it begins at one of `starts`. */
function endsOf(pattern: Pattern, tokens: string[], starts: number[]): number[] {
  switch (pattern.kind) {
    case 'empty':
      return starts;
    case 'choice':
      return [...new Set(pattern.parts.flatMap((part) => endsOf(part, tokens, starts)))];
    case 'group':
      return pattern.parts.reduce((positions, part) => endsOf(part, tokens, positions), starts);
    case 'oneOrMore': {
      const ends = new Set(endsOf(pattern.part, tokens, starts));
      for (const end of ends) for (const further of endsOf(pattern.part, tokens, [end])) ends.add(further);
      return [...ends];
    }
    default:
      return starts.filter((start) => start < tokens.length && matches(pattern, tokens[start])).map((start) => start + 1);
  }
}
