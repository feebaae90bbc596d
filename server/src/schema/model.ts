import type { EntitySource } from '../document/entities';
import type { Problem } from '../document/problem';
import type { Term } from './terms';

/** A DTD, XSD or RELAX NG schema as automata, one per content model. */
export interface Schema {
  /** The absolute path of the entry file. */
  file: string;
  language: 'dtd' | 'xsd' | 'rng';
  /** Indexed by `ElementType.id`. */
  types: readonly ElementType[];
  /** The types that may be the document element. In a DTD, all. */
  roots: readonly ElementType[];
  /** The prefixes that element and attribute names use here, with their namespaces. The default namespace has the prefix ''. */
  prefixes: ReadonlyMap<string, string>;
  /** General entities. An external one is read when it is asked for. */
  entities: EntitySource;
  /** Every file that was read, so that a change to one can be noticed. */
  readonly files: readonly string[];
  /** What the schema holds and Uptag cannot use, such as Schematron rules. */
  problems?: readonly Problem[];
  /** The schema as libxml2 is to read it, for the verdict on validity. A DTD lets the elements in `unchecked` hold anything. */
  forLibxml(unchecked?: ReadonlySet<string>): LibxmlSchema;
}

/** A flattened DTD, an XSD, or RELAX NG in its XML syntax. */
export interface LibxmlSchema {
  text: string;
  /** The text of a document that `text` includes or imports, by the address that libxml2 asks for. */
  read?(address: string): string | Uint8Array | undefined;
  /** Where a line that libxml2 complains of stands in the user's files. */
  locate?(address: string | undefined, line: number): Pick<Problem, 'file' | 'place'>;
}

/** An element in one context. XSD and RELAX NG may give one name several types. */
export interface ElementType {
  id: number;
  /** As it is written in a result: with the schema's prefix, if its namespace is not the default one. */
  name: string;
  namespace: string;
  /** Whether text may stand anywhere in the content. */
  mixed: boolean;
  /** Set where the content is one typed value that not every text fits. */
  value?: ValueType;
  /** Built on first use. */
  readonly start: ContentState;
  /** By name as written (`xlink:href`, `xml:id`). Built on first use. */
  readonly attributes: ReadonlyMap<string, AttributeType>;
  /** The fewest attributes to add to those present to satisfy the schema. RELAX NG can require one of several. */
  missingAttributes(present: Readonly<Record<string, string>>): AttributeType[];
  /** The attributes to remove from those present, because they cannot stand with the others. Only RELAX NG has such. */
  conflictingAttributes(present: Readonly<Record<string, string>>): string[];
  /** Whether a wildcard lets in an attribute that is not among `attributes`. */
  allowsOtherAttribute(namespace: string, localName: string): boolean;
}

/** A state of a content model's automaton. States are built lazily, and equal ones are one object. */
export interface ContentState {
  /** Unique in the schema, but dependent on the order of use: never store it. */
  id: number;
  accepting: boolean;
  /** The state after text, if text may come here. */
  readonly afterText: ContentState | undefined;
  /** The child elements that may come next, in an order that depends on the schema alone. */
  readonly edges: readonly Edge[];
  /** Those of `edges` with this name. */
  edgesFor(name: string): readonly Edge[];
  /** The state after an element that a wildcard lets in here. Wildcards have no edges. */
  afterWildcard(namespace: string, localName: string): ContentState | undefined;
  /** What is left of the content model. For schema/ alone. */
  readonly term: Term;
}

export interface Edge {
  type: ElementType;
  readonly to: ContentState;
}

export interface AttributeType {
  name: string;
  value: ValueType;
  /** The default or fixed value. */
  preset?: string;
  fixed?: boolean;
}

export interface ValueType {
  kind: 'text' | 'id' | 'idref' | 'idrefs' | 'token' | 'choice' | 'number' | 'uri' | 'other';
  /** The values of a choice. */
  choices?: readonly string[];
  accepts(value: string): boolean;
  /** A value that fits and says as little as possible: '' if that is allowed. Undefined if none is known. */
  blank?: string;
}

/** A content model, as the three schema languages hand it to the automaton builder. */
export type Particle =
  | { kind: 'empty' | 'text' | 'nothing' }
  | { kind: 'element'; type: ElementType }
  | { kind: 'wildcard'; allows(namespace: string, localName: string): boolean }
  | { kind: 'sequence' | 'choice' | 'interleave'; parts: Particle[] }
  | { kind: 'repeat'; part: Particle; min: number; max: number };
