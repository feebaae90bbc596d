import { expandName, fail, requiredAttribute, type Construct } from '../construct';
import { QUALIFIED_NAME } from '../datatypes/names';
import { combinationOf, enter, readGrammar, scopeOfFile, START, type Clause, type Grammar, type OpenReference, type Scope } from './grammar';
import { ANY_TEXT, ATTRIBUTES, combine, DATA, ELEMENTS, EMPTY, namesIn, NOT_ALLOWED, oneOrMore, TEXT } from './pattern';
import type { ElementPattern, Name, NameClass, Pattern } from './pattern';
import { datatypeOf } from './values';

export interface Simplified {
  start: Pattern;
  /** Those that can be reached from the start, nearest first. */
  elements: ElementPattern[];
  attributeNames: Name[];
}

/** Resolves the references, includes and shorthands of a schema, following section 4 of the specification. */
export function simplify(root: Construct, open: OpenReference): Simplified {
  return new Simplifier(open).run(root);
}

class Simplifier {
  /** The content of an element is read later, because that is where definitions may refer to themselves. */
  private readonly elements = new Map<ElementPattern, () => Pattern>();
  private readonly resolved = new Map<Clause[], Pattern | undefined>();
  private readonly attributeNames: Name[] = [];

  constructor(private readonly open: OpenReference) {}

  run(root: Construct): Simplified {
    const start = this.pattern(root, { ns: '', library: '', files: [root.module.file] });
    if (start.holds !== ELEMENTS) fail(root, 'The start of a schema must be an element, or a choice of elements.');
    for (const [element, readContent] of this.elements) element.content = readContent();
    return { start, elements: [...this.elements.keys()], attributeNames: this.attributeNames };
  }

  private pattern(construct: Construct, outer: Scope): Pattern {
    const scope = enter(construct, outer);
    const content = () => this.combined('group', construct, scope);
    switch (construct.name) {
      case 'ref':
        return this.definition(scope.grammar, requiredAttribute(construct, 'name'), construct);
      case 'parentRef':
        return this.definition(scope.grammar?.parent, requiredAttribute(construct, 'name'), construct);
      case 'group':
      case 'choice':
      case 'interleave':
        return this.combined(construct.name, construct, scope);
      case 'optional':
        return combine('choice', [content(), EMPTY]);
      case 'zeroOrMore':
        return combine('choice', [oneOrMore(content()), EMPTY]);
      case 'oneOrMore':
        return oneOrMore(content());
      case 'mixed':
        return combine('interleave', [content(), ANY_TEXT]);
      case 'empty':
        return EMPTY;
      case 'text':
        return ANY_TEXT;
      case 'notAllowed':
        return NOT_ALLOWED;
      case 'element':
        return this.element(construct, scope);
      case 'attribute':
        return this.attribute(construct, scope);
      case 'data':
      case 'value':
        return this.data(construct, scope);
      case 'list':
        return { kind: 'list', holds: DATA, part: restricted(content(), DATA, construct, 'A list can hold only data and values.') };
      case 'grammar':
        return this.definition(readGrammar(construct, scope, this.open), START, construct);
      case 'externalRef': {
        const root = this.open(construct);
        return this.pattern(root, scopeOfFile(root, construct, scope));
      }
      default:
        return fail(construct, `<${construct.name}> is not a pattern of RELAX NG.`);
    }
  }

  private combined(kind: 'group' | 'choice' | 'interleave', parent: Construct, scope: Scope, children = parent.children): Pattern {
    if (!children.length) fail(parent, `<${parent.name}> must hold a pattern. For no content, that is <empty/>.`);
    return combine(kind, children.map((child) => this.pattern(child, scope)));
  }

  private definition(grammar: Grammar | undefined, name: string, reference: Construct): Pattern {
    const clauses = grammar?.definitions.get(name) ?? fail(reference, `"${name}" is not defined.`, 'schema-undefined');
    if (this.resolved.has(clauses)) {
      return this.resolved.get(clauses) ?? fail(reference, `"${name}" refers to itself with no element in between.`);
    }
    this.resolved.set(clauses, undefined);
    const pattern = combine(combinationOf(clauses), clauses.map(({ construct, scope }) => this.combined('group', construct, scope)));
    this.resolved.set(clauses, pattern);
    return pattern;
  }

  private element(at: Construct, scope: Scope): Pattern {
    const { names, children } = splitName(at, scope, scope.ns);
    const element: ElementPattern = { kind: 'element', holds: ELEMENTS, names, content: EMPTY, at };
    this.elements.set(element, () => this.combined('group', at, scope, children));
    return element;
  }

  private attribute(at: Construct, scope: Scope): Pattern {
    const { names, children } = splitName(at, scope, at.attributes.ns ?? '');
    const content = children.length ? this.combined('group', at, scope, children) : ANY_TEXT;
    if (content === NOT_ALLOWED) return content;
    restricted(content, TEXT | DATA, at, 'An attribute cannot hold elements or attributes.');
    this.attributeNames.push(...namesIn(names));
    const preset = Object.entries(at.attributes).find(([name]) => /(?:^|:)defaultValue$/.test(name))?.[1];
    return { kind: 'attribute', holds: ATTRIBUTES, names, content, preset, at };
  }

  private data(at: Construct, scope: Scope): Pattern {
    const exception = at.children.find((child) => child.name === 'except');
    const except = exception && this.combined('choice', exception, enter(exception, scope));
    if (except) restricted(except, DATA, at, 'Only data and values can be excepted from a datatype.');
    return { kind: 'data', holds: DATA, ...datatypeOf(at, scope.library), except, at };
  }
}

function restricted(pattern: Pattern, allowed: number, at: Construct, message: string): Pattern {
  return pattern.holds & ~allowed ? fail(at, message) : pattern;
}

/** The name of an element or attribute pattern is its `name` attribute, or else its first child. */
function splitName(construct: Construct, scope: Scope, unprefixed: string): { names: NameClass; children: Construct[] } {
  const { attributes, children } = construct;
  if (attributes.name !== undefined) return { names: nameFrom(construct, attributes.name, unprefixed), children };
  return { names: nameClass(children[0] ?? fail(construct, `<${construct.name}> needs a name.`), scope), children: children.slice(1) };
}

function nameClass(construct: Construct, outer: Scope): NameClass {
  const scope = enter(construct, outer);
  const [first] = construct.children;
  switch (construct.name) {
    case 'name':
      return nameFrom(construct, construct.text, scope.ns);
    case 'anyName':
    case 'nsName':
      return { kind: 'any', namespace: construct.name === 'nsName' ? scope.ns : undefined, except: first && nameClass(first, scope) };
    case 'choice':
    case 'except':
      return { kind: 'choice', parts: construct.children.map((child) => nameClass(child, scope)) };
    default:
      return fail(construct, `Expected a name, but found <${construct.name}>.`);
  }
}

function nameFrom(construct: Construct, written: string, unprefixed: string): NameClass {
  if (!QUALIFIED_NAME.test(written.trim())) fail(construct, `"${written}" is not a legal name.`);
  const [namespace, localName] = expandName(construct, written.trim(), unprefixed);
  return { kind: 'name', namespace, localName };
}
