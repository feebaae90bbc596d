import type { ElementType, Particle } from './model';

/** What is left of a content model, in normal form. Equal terms of one schema are one object. */
export type Term = { id: number; nullable: boolean } & Shape;

type Shape =
  | { kind: 'empty' | 'text' | 'nothing' }
  | { kind: 'elements'; types: ReadonlySet<ElementType> }
  | Wildcard
  | { kind: 'sequence'; head: Term; tail: Term }
  | { kind: 'choice' | 'interleave'; parts: readonly Term[] }
  | { kind: 'repeat'; part: Term; min: number; max: number };

type Wildcard = Extract<Particle, { kind: 'wildcard' }>;

/** Makes the terms of one schema, and their derivatives (Brzozowski, 1964). Counts and interleavings are never unrolled. */
export class Terms {
  private readonly known = new Map<string | Wildcard, Term>();
  private readonly compiled = new WeakMap<Particle, Term>();
  readonly empty = this.intern('empty', true, { kind: 'empty' });
  readonly nothing = this.intern('nothing', false, { kind: 'nothing' });
  /** Any amount of text, none included. */
  readonly text = this.intern('text', true, { kind: 'text' });

  of(particle: Particle): Term {
    let term = this.compiled.get(particle);
    if (!term) this.compiled.set(particle, (term = this.compile(particle)));
    return term;
  }

  /** What is left of `term` after one child. `takes` says whether the child is what an element set, a wildcard or text stands for. */
  derive(term: Term, takes: (atom: Term) => boolean): Term {
    switch (term.kind) {
      case 'empty':
      case 'nothing':
        return this.nothing;
      case 'text':
        return takes(term) ? term : this.nothing;
      case 'elements':
      case 'wildcard':
        return takes(term) ? this.empty : this.nothing;
      case 'sequence': {
        const inHead = this.sequence(this.derive(term.head, takes), term.tail);
        return term.head.nullable ? this.choice([inHead, this.derive(term.tail, takes)]) : inHead;
      }
      case 'choice':
        return this.choice(term.parts.map((part) => this.derive(part, takes)));
      case 'interleave':
        return this.choice(
          term.parts.map((part, index) => {
            const rest = this.derive(part, takes);
            return rest === this.nothing ? rest : this.interleave(term.parts.with(index, rest));
          }),
        );
      case 'repeat': {
        const rest = this.derive(term.part, takes);
        return rest === this.nothing ? rest : this.sequence(rest, this.repeat(term.part, Math.max(term.min - 1, 0), term.max - 1));
      }
    }
  }

  interleave(terms: readonly Term[]): Term {
    if (terms.includes(this.nothing)) return this.nothing;
    const parts = terms
      .flatMap((term) => (term.kind === 'interleave' ? term.parts : term === this.empty ? [] : [term]))
      .filter((term, index, all) => term !== this.text || all.indexOf(term) === index);
    if (parts.length < 2) return parts[0] ?? this.empty;
    return this.intern(`&${idsOf(parts)}`, parts.every(isNullable), { kind: 'interleave', parts });
  }

  private compile(particle: Particle): Term {
    switch (particle.kind) {
      case 'empty':
      case 'text':
      case 'nothing':
        return this[particle.kind];
      case 'element':
        return this.elements([particle.type]);
      case 'wildcard':
        return this.intern(particle, false, particle);
      case 'sequence':
        return particle.parts.reduceRight((tail, part) => this.sequence(this.of(part), tail), this.empty);
      case 'choice': {
        const types = particle.parts.filter((part) => part.kind === 'element').map((part) => part.type);
        const others = particle.parts.filter((part) => part.kind !== 'element').map((part) => this.of(part));
        return this.choice([this.elements(types), ...others]);
      }
      case 'interleave':
        return this.interleave(particle.parts.map((part) => this.of(part)));
      case 'repeat':
        return this.repeat(this.of(particle.part), particle.min, particle.max);
    }
  }

  private elements(types: ElementType[]): Term {
    if (!types.length) return this.nothing;
    const set = new Set(types.sort(byId));
    return this.intern(`<${idsOf([...set])}`, false, { kind: 'elements', types: set });
  }

  private sequence(head: Term, tail: Term): Term {
    if (head === this.nothing || tail === this.nothing) return this.nothing;
    if (head === this.empty) return tail;
    if (tail === this.empty) return head;
    // Text again, before a loop that takes text anyway, adds nothing: mixed content stays in one state.
    if (head === this.text && tail.kind === 'repeat' && tail.max === Infinity && offersText(tail.part)) return tail;
    return this.intern(`,${head.id},${tail.id}`, head.nullable && tail.nullable, { kind: 'sequence', head, tail });
  }

  private choice(terms: readonly Term[]): Term {
    const possible = terms.filter((term) => term !== this.nothing);
    if (possible.length < 2) return possible[0] ?? this.nothing;
    const flat = [...new Set(possible.flatMap((term) => (term.kind === 'choice' ? term.parts : [term])))];
    const sets = flat.filter((term) => term.kind === 'elements');
    const parts = sets.length < 2 ? flat : flat.filter((term) => term.kind !== 'elements');
    if (sets.length > 1) parts.push(this.elements(sets.flatMap((set) => [...set.types])));
    if (parts.length === 1) return parts[0];
    return this.intern(`|${idsOf(parts.sort(byId))}`, parts.some(isNullable), { kind: 'choice', parts });
  }

  private repeat(part: Term, least: number, max: number): Term {
    const min = part.nullable ? 0 : least;
    if (max === 0 || part === this.empty) return this.empty;
    if (part === this.nothing) return min ? part : this.empty;
    if (part === this.text || (max === 1 && (min === 1 || part.nullable))) return part;
    if (part.kind === 'repeat' && part.max === Infinity && part.min <= 1 && min <= 1) return this.repeat(part.part, part.min * min, Infinity);
    return this.intern(`*${part.id},${min},${max}`, min === 0, { kind: 'repeat', part, min, max });
  }

  private intern(key: string | Wildcard, nullable: boolean, shape: Shape): Term {
    let term = this.known.get(key);
    if (!term) this.known.set(key, (term = { id: this.known.size, nullable, ...shape }));
    return term;
  }
}

/** Visits the element sets, wildcards and text that `term` can begin with. */
export function visitFirst(term: Term, visit: (atom: Term) => void): void {
  if (term.kind === 'sequence') {
    visitFirst(term.head, visit);
    if (term.head.nullable) visitFirst(term.tail, visit);
  } else if (term.kind === 'choice' || term.kind === 'interleave') {
    for (const part of term.parts) visitFirst(part, visit);
  } else if (term.kind === 'repeat') {
    visitFirst(term.part, visit);
  } else {
    visit(term);
  }
}

export function byId(a: { id: number }, b: { id: number }): number {
  return a.id - b.id;
}

function idsOf(items: readonly { id: number }[]): string {
  return items.map((item) => item.id).join();
}

function isNullable(term: Term): boolean {
  return term.nullable;
}

function offersText(term: Term): boolean {
  return term.kind === 'choice' && term.parts.some((part) => part.kind === 'text');
}
