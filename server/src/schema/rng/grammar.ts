import { fail, requiredAttribute, type Construct } from '../construct';

/** What a construct inherits from those around it. */
export interface Scope {
  ns: string;
  library: string;
  grammar?: Grammar;
  /** The files through which this one was reached, itself included. */
  files: string[];
}

/** One `start` or `define`. */
export interface Clause {
  construct: Construct;
  scope: Scope;
}

export interface Grammar {
  /** By name. All the clauses of a name are to be combined. */
  definitions: Map<string, Clause[]>;
  parent?: Grammar;
}

/** The root construct of the file that an `include` or `externalRef` points to. */
export type OpenReference = (reference: Construct) => Construct;

/** The name under which the start of a grammar is kept. No definition can have it. */
export const START = '';

/** Gathers the definitions of a grammar from its divisions and includes (sections 4.7 and 4.11 of the specification). */
export function readGrammar(construct: Construct, outer: Scope, open: OpenReference): Grammar {
  const grammar: Grammar = { definitions: new Map(), parent: outer.grammar };
  for (const clause of clausesIn(construct, { ...outer, grammar }, open)) {
    const name = nameOf(clause);
    grammar.definitions.set(name, [...(grammar.definitions.get(name) ?? []), clause]);
  }
  if (!grammar.definitions.has(START)) fail(construct, 'This grammar has no start. If it is a module, name the schema that includes it.', 'schema-undefined');
  return grammar;
}

/** How the clauses of one name are combined (section 4.17). */
export function combinationOf(clauses: Clause[]): 'choice' | 'interleave' {
  const [, second] = clauses.filter(({ construct }) => !construct.attributes.combine);
  if (second) fail(second.construct, `${describe(second)} is defined twice. One of the two must say how to combine them.`);
  let method: 'choice' | 'interleave' | undefined;
  for (const clause of clauses) {
    const combine = clause.construct.attributes.combine?.trim();
    if (!combine) continue;
    if (combine !== 'choice' && combine !== 'interleave') fail(clause.construct, `"combine" must be choice or interleave, not "${combine}".`);
    if (method && method !== combine) fail(clause.construct, `${describe(clause)} is combined both by choice and by interleave.`);
    method = combine;
  }
  return method ?? 'choice';
}

export function enter({ attributes }: Construct, scope: Scope): Scope {
  if (attributes.ns === undefined && attributes.datatypeLibrary === undefined) return scope;
  return { ...scope, ns: attributes.ns ?? scope.ns, library: attributes.datatypeLibrary ?? scope.library };
}

/** The scope around the root of another file. The namespace is inherited across files, and the datatype library is not. */
export function scopeOfFile(root: Construct, reference: Construct, scope: Scope): Scope {
  const { file } = root.module;
  if (scope.files.includes(file)) fail(reference, `"${reference.attributes.href}" leads back to this file.`);
  return { ns: reference.attributes.passedNs ?? scope.ns, library: '', grammar: scope.grammar, files: [...scope.files, file] };
}

function clausesIn(container: Construct, scope: Scope, open: OpenReference): Clause[] {
  return container.children.flatMap((construct) => {
    const inner = enter(construct, scope);
    if (construct.name === 'start' || construct.name === 'define') return [{ construct, scope: inner }];
    if (construct.name === 'div') return clausesIn(construct, inner, open);
    if (construct.name === 'include') return include(construct, inner, open);
    return fail(construct, `<${construct.name}> cannot stand in a grammar. Expected start, define, div or include.`);
  });
}

function include(construct: Construct, scope: Scope, open: OpenReference): Clause[] {
  const root = open(construct);
  if (root.name !== 'grammar') fail(construct, `"${construct.attributes.href}" holds a pattern, and only a grammar can be included.`);
  const included = clausesIn(root, enter(root, scopeOfFile(root, construct, scope)), open);
  const overrides = clausesIn(construct, scope, open);
  const includedNames = new Set(included.map(nameOf));
  const stray = overrides.find((clause) => !includedNames.has(nameOf(clause)));
  if (stray) fail(stray.construct, `${describe(stray)} overrides nothing: "${construct.attributes.href}" does not define it.`);
  const overridden = new Set(overrides.map(nameOf));
  return [...included.filter((clause) => !overridden.has(nameOf(clause))), ...overrides];
}

function nameOf({ construct }: Clause): string {
  return construct.name === 'start' ? START : requiredAttribute(construct, 'name');
}

function describe(clause: Clause): string {
  return nameOf(clause) === START ? 'The start' : `"${nameOf(clause)}"`;
}
