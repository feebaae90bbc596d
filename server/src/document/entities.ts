import { MAX_ENTITY_EXPANSION, MAX_NESTING } from './limits';
import { UptagError } from './problem';

/** Gives an entity's replacement text (XML 1.0, 4.5), which may hold markup and further references. */
export interface EntitySource {
  get(name: string): string | undefined;
}

export const PREDEFINED_ENTITIES: ReadonlyMap<string, string> = new Map(Object.entries({ lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" }));

const REFERENCE = /<!--[^]*?(?:-->|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|<\?[^]*?(?:\?>|$)|&([^\s#;&<>]+);/g;
const ENTITY_REFERENCE = /&(?!#|(?:lt|gt|amp|quot|apos);)/;
const DECLARATION = /<!--[^]*?(?:-->|$)|<!ENTITY\s+([^\s%]+)\s+(?:"([^"]*)"|'([^']*)')|"[^"]*"|'[^']*'/g;

/** Expands the general entities of one document, within the limit. Its errors have no file or place. */
export class EntityExpander {
  private readonly own = new Map<string, string>();
  private readonly expanded = new Map<string, string>();
  private readonly open = new Set<string>();
  private total = 0;

  /** What the document's internal subset declares comes before `others`. */
  constructor(private readonly others?: EntitySource, subset = '') {
    for (const [, name, double, single] of subset.matchAll(DECLARATION)) {
      if (name && !this.own.has(name)) this.own.set(name, resolveCharacterReferences(double ?? single));
    }
  }

  /** Markup in which only character references and predefined entities are left. Undefined if the entity is not declared. */
  expand(name: string): string | undefined {
    let markup = this.expanded.get(name);
    if (markup === undefined) {
      const replacement = this.own.get(name) ?? this.others?.get(name);
      if (replacement === undefined) return undefined;
      if (this.open.has(name)) throw new UptagError('not-well-formed', `The entity &${name}; refers to itself.`);
      if (this.open.size >= MAX_NESTING) throw new UptagError('too-deep', `Entities are nested more than ${MAX_NESTING} levels deep.`);
      this.open.add(name);
      this.expanded.set(name, (markup = this.expandAll(replacement)));
      this.open.delete(name);
    }
    this.total += markup.length;
    if (this.total > MAX_ENTITY_EXPANSION) throw expansionError();
    return markup;
  }

  /** References to entities that are not declared stay as they are. */
  expandAll(markup: string): string {
    if (!ENTITY_REFERENCE.test(markup)) return markup;
    return markup.replace(REFERENCE, (whole, name?: string) => {
      const value = name && !PREDEFINED_ENTITIES.has(name) ? this.expand(name) : undefined;
      if (value === undefined) return whole;
      // The reference may stand in an attribute value, which a quotation mark must not end.
      return value.includes('<') ? value : value.replaceAll('"', '&quot;').replaceAll("'", '&apos;');
    });
  }
}

export function expansionError(): UptagError {
  return new UptagError('entity-expansion', `Entities expand to more than ${MAX_ENTITY_EXPANSION / 1e6} MB, which is the limit.`);
}

export function resolveCharacterReferences(literal: string): string {
  if (!literal.includes('&#')) return literal;
  return literal.replace(/&#(x[\da-fA-F]+|\d+);/g, (whole, digits: string) => {
    const point = Number(`0${digits}`);
    return point <= 0x10ffff ? String.fromCodePoint(point) : whole;
  });
}
