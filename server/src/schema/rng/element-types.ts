import { Automata } from '../automaton';
import type { Construct } from '../construct';
import type { ElementType, Particle } from '../model';
import type { Prefixes } from '../prefixes';
import { attributeUses } from './attributes';
import { ATTRIBUTES, collect, combine, contains, DATA, ELEMENTS, hasWildcard, namesIn, TEXT } from './pattern';
import type { ElementPattern, Pattern } from './pattern';
import type { Simplified } from './simplify';
import { valueTypeOf } from './values';

const MAX_VARIANTS = 32;

/** Turns the element patterns of a schema into element types: one for each name and each variant of its content. */
export class ElementTypes {
  readonly automata = new Automata();
  readonly roots: ElementType[];
  /** The elements that have too many variants. Their types allow more than the schema does. */
  readonly loosened: Construct[] = [];
  private readonly types = new Map<ElementPattern, ElementType[]>();
  private readonly particles = new Map<Pattern, Particle>();

  constructor({ start, elements }: Simplified, private readonly prefixes: Prefixes) {
    for (const element of elements) this.types.set(element, this.typesOf(element));
    this.roots = collect('element', start).flatMap((element) => this.types.get(element) ?? []);
  }

  private typesOf({ names, content, at }: ElementPattern): ElementType[] {
    const variants = variantsOf(content);
    if (!variants) this.loosened.push(at);
    return namesIn(names).flatMap(({ namespace, localName }) =>
      (variants ?? [content]).map((variant) => {
        const value = variant.holds & DATA && !(variant.holds & ELEMENTS) ? valueTypeOf(variant) : undefined;
        return this.automata.addType({
          name: this.prefixes.elementName(namespace, localName),
          namespace,
          mixed: value ? value.kind === 'text' : (variant.holds & TEXT) !== 0,
          placesText: true,
          value: value?.kind === 'text' ? undefined : value,
          content: () => this.particleOf(variant),
          attributes: () => attributeUses(variant, this.prefixes),
        });
      }),
    );
  }

  private particleOf(pattern: Pattern): Particle {
    let particle = this.particles.get(pattern);
    if (!particle) this.particles.set(pattern, (particle = this.translate(pattern)));
    return particle;
  }

  private translate(pattern: Pattern): Particle {
    if (pattern.kind === 'notAllowed') return { kind: 'nothing' };
    if (!(pattern.holds & ~ATTRIBUTES)) return { kind: 'empty' };
    switch (pattern.kind) {
      case 'element': {
        const parts = (this.types.get(pattern) ?? []).map((type): Particle => ({ kind: 'element', type }));
        if (hasWildcard(pattern.names)) parts.push({ kind: 'wildcard', allows: (namespace, name) => contains(pattern.names, namespace, name) });
        return parts.length === 1 ? parts[0] : { kind: 'choice', parts };
      }
      case 'group':
      case 'choice':
      case 'interleave':
        return { kind: pattern.kind === 'group' ? 'sequence' : pattern.kind, parts: pattern.parts.map((part) => this.particleOf(part)) };
      case 'oneOrMore':
        return { kind: 'repeat', part: this.particleOf(pattern.part), min: 1, max: Infinity };
      default:
        return { kind: 'text' };
    }
  }
}

/**
 * An element type has attributes and content that are independent. A choice that ties them together, or that sets a typed value
 * against elements, is therefore multiplied out. Undefined if that gives too many.
 */
function variantsOf(pattern: Pattern): Pattern[] | undefined {
  const tiesAttributes = pattern.holds & ATTRIBUTES && pattern.holds !== ATTRIBUTES;
  const tiesData = pattern.holds & DATA && pattern.holds & ELEMENTS;
  if (!('parts' in pattern) || !(tiesAttributes || tiesData)) return [pattern];
  const { kind, parts } = pattern;
  // An optional loop over attributes and content alike, as in "anything at all", ties nothing.
  if (kind === 'choice' && parts.every((part) => part.kind === 'oneOrMore' || part.kind === 'empty')) return [pattern];
  let combinations: Pattern[][] = kind === 'choice' ? [] : [[]];
  for (const part of parts) {
    const variants = variantsOf(part);
    if (!variants) return undefined;
    const before = kind === 'choice' ? [[]] : combinations;
    const extended = before.flatMap((earlier) => variants.map((variant) => [...earlier, variant]));
    combinations = kind === 'choice' ? [...combinations, ...extended] : extended;
    if (combinations.length > MAX_VARIANTS) return undefined;
  }
  return combinations.length === 1 ? [pattern] : combinations.map((combination) => combine(kind, combination));
}
