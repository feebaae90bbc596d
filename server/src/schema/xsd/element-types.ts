import { localName } from '../../document/xml';
import { Automata } from '../automaton';
import { fail, requiredAttribute, type Construct } from '../construct';
import { anyText } from '../datatypes/builtin';
import type { AttributeType, ElementType, Particle, ValueType } from '../model';
import { INSTANCE_NAMESPACE, type Prefixes } from '../prefixes';
import { Attributes } from './attributes';
import { allowChildren, isSet, localNamespace, Resolved, type Component, type Components } from './components';
import { Declarations } from './declarations';
import { SimpleTypes, withFixed } from './simple-types';
import { Definitions, MODEL_GROUPS, type Definition } from './type-definitions';
import { ANYTHING, wildcardOf, type Wildcard } from './wildcards';

const COMPOSITORS = { sequence: 'sequence', choice: 'choice', all: 'interleave' } as const;

/** Turns the element declarations of a schema into element types, and their model groups into particles. */
export class ElementTypes {
  readonly automata = new Automata();
  readonly roots: ElementType[];
  /** The `key`, `keyref` and `unique` constraints, which no automaton can hold. */
  readonly constraints: Construct[] = [];
  private readonly attributes: Attributes;
  private readonly declarations: Declarations;
  private readonly globals = new Map<Component, ElementType[]>();
  /** Declarations with the same name, definition and value share their element types. */
  private readonly shared = new Map<Definition, Map<string, ElementType[]>>();
  private readonly contents = new Map<Definition, Particle | undefined>();
  private readonly groups = new Resolved<Particle>();
  private readonly references = new Map<Component, Particle>();

  constructor(private readonly components: Components, private readonly prefixes: Prefixes) {
    const simpleTypes = new SimpleTypes(components);
    this.attributes = new Attributes(components, simpleTypes, prefixes);
    const definitions = new Definitions(components, simpleTypes, this.attributes);
    this.declarations = new Declarations(components, definitions);
    for (const element of components.all('element')) {
      if (!isSet(element.construct, 'abstract')) this.globals.set(element, this.typesOf(element.construct, element, element.namespace));
    }
    this.roots = [...this.globals.values()].flat();
    // Content is compiled now, which finds the local elements and the faults, in an order that depends on the schema alone.
    for (const definition of this.contents.keys()) this.contents.set(definition, this.contentOf(definition));
  }

  /** One type, unless the declared one is abstract: then one for each type that `xsi:type` may name. */
  private typesOf(declaration: Construct, owner: Component, namespace: string): ElementType[] {
    allowChildren(declaration, ['simpleType', 'complexType', 'key', 'keyref', 'unique']);
    this.constraints.push(...declaration.children.filter(({ name }) => !name.endsWith('Type')));
    const name = this.prefixes.elementName(namespace, requiredAttribute(declaration, 'name'));
    const declared = this.declarations.typeOf(declaration, owner);
    const known = this.shared.get(declared) ?? new Map<string, ElementType[]>();
    this.shared.set(declared, known);
    const key = JSON.stringify([name, declaration.attributes.fixed, declaration.attributes.default]);
    const add = (definition: Definition, instanceType?: AttributeType) => {
      if (!this.contents.has(definition)) this.contents.set(definition, undefined);
      const value = valueOf(definition, declaration);
      return this.automata.addType({
        name,
        namespace,
        mixed: value ? value.kind === 'text' : definition.mixed,
        value: value?.kind === 'text' ? undefined : value,
        content: () => this.contents.get(definition) as Particle,
        attributes: () => this.attributes.usesOf(definition.attributes, instanceType),
      });
    };
    const isAbstract = declared.construct && isSet(declared.construct, 'abstract');
    const derived = () => this.declarations.derivedTypesFor(declaration, owner).map(({ type, component }) => add(type, this.instanceType(component)));
    const types = known.get(key) ?? (isAbstract ? derived() : [add(declared)]);
    known.set(key, types);
    return types;
  }

  private instanceType(type: Component): AttributeType {
    const preset = this.prefixes.elementName(type.namespace, type.localName);
    const accepts = (value: string) => localName(value.trim()) === type.localName;
    const name = this.prefixes.attributeName(INSTANCE_NAMESPACE, 'type');
    return { name, value: { kind: 'choice', choices: [preset], blank: preset, accepts } };
  }

  private contentOf({ groups }: Definition): Particle {
    const anything = (): Particle => ({ kind: 'repeat', part: this.wildcard(ANYTHING), min: 0, max: Infinity });
    return { kind: 'sequence', parts: groups.map((group) => (group === 'anything' ? anything() : this.particle(group.construct, group.owner))) };
  }

  private particle(construct: Construct, owner: Component): Particle {
    const [min, max] = [occurrences(construct, 'minOccurs'), occurrences(construct, 'maxOccurs')];
    if (min > max) fail(construct, `minOccurs (${min}) is greater than maxOccurs (${max}).`);
    const part = this.term(construct, owner);
    return min === 1 && max === 1 ? part : { kind: 'repeat', part, min, max };
  }

  private term(construct: Construct, owner: Component): Particle {
    const { name, attributes } = construct;
    if (name === 'any') return this.wildcard(wildcardOf(construct, owner.document));
    if (name === 'group') return this.group(this.components.find('group', requiredAttribute(construct, 'ref'), construct, owner));
    if (name === 'element') {
      if (attributes.ref !== undefined) return this.reference(this.components.find('element', attributes.ref, construct, owner));
      return oneOf(this.typesOf(construct, owner, localNamespace(construct, owner.document)));
    }
    allowChildren(construct, name === 'all' ? ['element'] : ['element', 'any', 'sequence', 'choice', 'group']);
    // A particle that may occur no times is no particle at all, so it does not make a choice optional (Part 1, 3.9.2).
    const children = construct.children.filter((child) => occurrences(child, 'maxOccurs') > 0 || occurrences(child, 'minOccurs') > 0);
    return { kind: COMPOSITORS[name as keyof typeof COMPOSITORS], parts: children.map((child) => this.particle(child, owner)) };
  }

  private group(component: Component): Particle {
    const { construct } = component;
    return this.groups.get(construct, component, () => {
      allowChildren(construct, MODEL_GROUPS.filter((name) => name !== 'group'));
      return this.term(construct.children[0] ?? fail(construct, 'A group needs a sequence, a choice or an all.'), component);
    });
  }

  private reference(head: Component): Particle {
    const particle = this.references.get(head) ?? oneOf(this.declarations.substitutesFor(head).flatMap((member) => this.globals.get(member) ?? []));
    this.references.set(head, particle);
    return particle;
  }

  private wildcard({ admits, process }: Wildcard): Particle {
    const declared = process === 'skip' ? [] : this.roots.filter((type) => admits(type.namespace));
    if (process === 'strict') return oneOf(declared);
    const allows = (namespace: string, name: string) =>
      admits(namespace) && !declared.some((type) => type.namespace === namespace && localName(type.name) === name);
    return { kind: 'choice', parts: [oneOf(declared), { kind: 'wildcard', allows }] };
  }
}

function oneOf(types: ElementType[]): Particle {
  const parts = types.map((type): Particle => ({ kind: 'element', type }));
  return parts.length === 1 ? parts[0] : { kind: 'choice', parts };
}

function occurrences(construct: Construct, attribute: 'minOccurs' | 'maxOccurs'): number {
  const written = construct.attributes[attribute]?.trim();
  if (written === undefined) return 1;
  if (written === 'unbounded' && attribute === 'maxOccurs') return Infinity;
  return /^\+?\d+$/.test(written) ? Number(written) : fail(construct, `${attribute} must be a whole number, not "${written}".`);
}

/** An element with a default or fixed value may also be empty. */
function valueOf({ value, mixed }: Definition, declaration: Construct): ValueType | undefined {
  const { fixed, default: preset } = declaration.attributes;
  const declared = value ?? (mixed && fixed !== undefined ? anyText() : undefined);
  if (!declared || (fixed ?? preset) === undefined) return declared;
  const type = withFixed(declared, declaration);
  return { ...type, accepts: (text) => text === '' || type.accepts(text), blank: '' };
}
