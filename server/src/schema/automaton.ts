import type { AttributeType, ContentState, Edge, ElementType, Particle, ValueType } from './model';
import { byId, type Term, Terms, visitFirst } from './terms';

/** What a loader knows of an element. The functions are called at most once, on first use, so types may refer to each other. */
export interface TypeDefinition {
  name: string;
  namespace: string;
  /** Text is then allowed anywhere, whether or not the content says so. */
  mixed?: boolean;
  /** The content itself says where text may stand, so `mixed` adds none. */
  placesText?: boolean;
  /** Text is then allowed too. */
  value?: ValueType;
  content(): Particle;
  attributes(): AttributeUses;
}

export interface AttributeUses {
  declared: ReadonlyMap<string, AttributeType>;
  /** The attributes that must be present, or else the answer to `ElementType.missingAttributes`. */
  required: readonly AttributeType[] | ((present: Readonly<Record<string, string>>) => AttributeType[]);
  /** The answer to `ElementType.conflictingAttributes`. */
  conflicting?(present: Readonly<Record<string, string>>): string[];
  /** Whether a wildcard lets in an attribute that is not declared. */
  allowsOther?(namespace: string, localName: string): boolean;
}

/** The element types of one schema and the automata that they share. Add types in an order that depends on the schema alone. */
export class Automata {
  readonly types: ElementType[] = [];
  readonly terms = new Terms();
  private readonly states = new Map<Term, ContentState>();

  addType(definition: TypeDefinition): ElementType {
    const type = new LazyType(this.types.length, definition, this);
    this.types.push(type);
    return type;
  }

  stateOf(term: Term): ContentState {
    let state = this.states.get(term);
    if (!state) this.states.set(term, (state = new LazyState(this.states.size, term, this)));
    return state;
  }
}

const NO_EDGES: readonly Edge[] = [];

class LazyType implements ElementType {
  readonly name: string;
  readonly namespace: string;
  readonly mixed: boolean;
  readonly value: ValueType | undefined;
  #start: ContentState | undefined;
  #uses: AttributeUses | undefined;
  readonly #definition: TypeDefinition;
  readonly #automata: Automata;

  constructor(readonly id: number, definition: TypeDefinition, automata: Automata) {
    this.name = definition.name;
    this.namespace = definition.namespace;
    this.mixed = definition.mixed ?? false;
    this.value = definition.value;
    this.#definition = definition;
    this.#automata = automata;
  }

  get start(): ContentState {
    if (!this.#start) {
      const { terms } = this.#automata;
      const content = terms.of(this.#definition.content());
      const addsText = (this.mixed || this.value) && !this.#definition.placesText;
      this.#start = this.#automata.stateOf(addsText ? terms.interleave([terms.text, content]) : content);
    }
    return this.#start;
  }

  get attributes(): ReadonlyMap<string, AttributeType> {
    return this.uses.declared;
  }

  missingAttributes(present: Readonly<Record<string, string>>): AttributeType[] {
    const { required } = this.uses;
    return typeof required === 'function' ? required(present) : required.filter(({ name }) => !Object.hasOwn(present, name));
  }

  conflictingAttributes(present: Readonly<Record<string, string>>): string[] {
    return this.uses.conflicting?.(present) ?? [];
  }

  allowsOtherAttribute(namespace: string, localName: string): boolean {
    return this.uses.allowsOther?.(namespace, localName) ?? false;
  }

  private get uses(): AttributeUses {
    return (this.#uses ??= this.#definition.attributes());
  }
}

class LazyState implements ContentState {
  readonly accepting: boolean;
  #afterText: ContentState | undefined | null = null;
  #edges: Edge[] | undefined;
  #edgesByName: Map<string, Edge[]> | undefined;
  readonly #automata: Automata;

  constructor(readonly id: number, readonly term: Term, automata: Automata) {
    this.accepting = term.nullable;
    this.#automata = automata;
  }

  get afterText(): ContentState | undefined {
    if (this.#afterText === null) this.#afterText = this.after((atom) => atom.kind === 'text');
    return this.#afterText;
  }

  get edges(): readonly Edge[] {
    if (!this.#edges) {
      const types = new Set<ElementType>();
      visitFirst(this.term, (atom) => {
        if (atom.kind === 'elements') for (const type of atom.types) types.add(type);
      });
      this.#edges = [...types].sort(byId).map((type) => new LazyEdge(type, this));
    }
    return this.#edges;
  }

  edgesFor(name: string): readonly Edge[] {
    if (!this.#edgesByName) {
      this.#edgesByName = new Map();
      for (const edge of this.edges) {
        const namesakes = this.#edgesByName.get(edge.type.name);
        if (namesakes) namesakes.push(edge);
        else this.#edgesByName.set(edge.type.name, [edge]);
      }
    }
    return this.#edgesByName.get(name) ?? NO_EDGES;
  }

  afterWildcard(namespace: string, localName: string): ContentState | undefined {
    return this.after((atom) => atom.kind === 'wildcard' && atom.allows(namespace, localName));
  }

  after(takes: (atom: Term) => boolean): ContentState | undefined {
    const rest = this.#automata.terms.derive(this.term, takes);
    return rest.kind === 'nothing' ? undefined : this.#automata.stateOf(rest);
  }
}

class LazyEdge implements Edge {
  #to: ContentState | undefined;
  readonly #from: LazyState;

  constructor(readonly type: ElementType, from: LazyState) {
    this.#from = from;
  }

  get to(): ContentState {
    return (this.#to ??= this.#from.after((atom) => atom.kind === 'elements' && atom.types.has(this.type)) as ContentState);
  }
}
