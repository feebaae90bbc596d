import { fail, requiredAttribute, type Construct } from '../construct';
import { anyText } from '../datatypes/builtin';
import type { SimpleType } from '../datatypes/simple-type';
import { ATTRIBUTE_CONSTRUCTS, deriveAttributes, type Attributes, type AttributeSet } from './attributes';
import { allowChildren, childNamed, expand, isSet, Resolved, XSD_NAMESPACE, type Component, type Components } from './components';
import { restricted, type SimpleTypes } from './simple-types';
import { ANYTHING } from './wildcards';

/** A simple or complex type, with all that it inherits. Equal definitions are one object. */
export interface Definition {
  /** Set for simple content. */
  value?: SimpleType;
  mixed: boolean;
  /** The model groups, in sequence: those of the bases that it extends, then its own. They are compiled later, as they may recur. */
  groups: ({ construct: Construct; owner: Component } | 'anything')[];
  attributes: AttributeSet;
  derivation?: { method: string; base: Definition };
  /** The `complexType`. */
  construct?: Construct;
}

export const ANY_TYPE: Definition = { mixed: true, groups: ['anything'], attributes: { uses: new Map(), wildcard: ANYTHING } };

export const MODEL_GROUPS = ['sequence', 'choice', 'all', 'group'];

export class Definitions {
  private readonly complex = new Resolved<Definition>();
  private readonly simple = new Map<SimpleType, Definition>();

  constructor(private readonly components: Components, private readonly simpleTypes: SimpleTypes, private readonly attributes: Attributes) {}

  named(name: string, at: Construct, owner: Component): Definition {
    const [namespace, localName] = expand(name, at, owner.document);
    if (namespace === XSD_NAMESPACE && localName === 'anyType') return ANY_TYPE;
    if (namespace === XSD_NAMESPACE && owner.namespace !== XSD_NAMESPACE) return this.ofValue(this.simpleTypes.named(name, at, owner));
    const component = this.components.find('type', name, at, owner);
    return this.of(component.construct, component);
  }

  /** What a `simpleType` or `complexType` defines. */
  of(construct: Construct, owner: Component): Definition {
    if (construct.name === 'simpleType') return this.ofValue(this.simpleTypes.of(construct, owner));
    return this.complex.get(construct, owner, () => ({ ...this.complexType(construct, owner), construct }));
  }

  private ofValue(value: SimpleType): Definition {
    const definition = this.simple.get(value) ?? { value, mixed: false, groups: [], attributes: { uses: new Map() } };
    this.simple.set(value, definition);
    return definition;
  }

  private complexType(type: Construct, owner: Component): Definition {
    const content = childNamed(type, 'simpleContent', 'complexContent');
    if (!content) return { mixed: isSet(type, 'mixed'), groups: groupsIn(type, owner), attributes: this.attributes.within(type, owner) };

    allowChildren(type, [content.name]);
    const step = childNamed(content, 'extension', 'restriction') ?? fail(content, `<${content.name}> needs an extension or a restriction.`);
    const base = this.named(requiredAttribute(step, 'base'), step, owner);
    const extension = step.name === 'extension';
    const inherited = {
      attributes: deriveAttributes(base.attributes, this.attributes.within(step, owner), extension),
      derivation: { method: step.name, base },
    };
    if (content.name === 'simpleContent') return { ...inherited, mixed: false, groups: [], value: this.simpleContent(step, base, owner) };

    const groups = groupsIn(step, owner);
    const mixed = isSet(content.attributes.mixed === undefined ? type : content, 'mixed');
    if (!extension) return { ...inherited, mixed, groups };
    if (base.value && groups.length) fail(step, `"${step.attributes.base}" has simple content, and cannot be extended with elements.`);
    return { ...inherited, value: base.value, mixed: mixed || base.mixed, groups: [...base.groups, ...groups] };
  }

  private simpleContent(step: Construct, base: Definition, owner: Component): SimpleType {
    const extension = step.name === 'extension';
    if (!base.value && (extension || !base.mixed)) fail(step, `"${step.attributes.base}" does not have simple content.`);
    const inherited = base.value ?? anyText();
    if (extension) {
      allowChildren(step, ATTRIBUTE_CONSTRUCTS);
      return inherited;
    }
    const own = childNamed(step, 'simpleType');
    return restricted(own ? this.simpleTypes.of(own, owner) : inherited, step, ATTRIBUTE_CONSTRUCTS);
  }
}

/** The methods by which `type` comes from `ancestor`, or undefined if it does not. */
export function derivationMethods(type: Definition, ancestor: Definition): string[] | undefined {
  if (type === ancestor) return [];
  if (!type.derivation) return undefined;
  const earlier = derivationMethods(type.derivation.base, ancestor);
  return earlier && [...earlier, type.derivation.method];
}

function groupsIn(holder: Construct, owner: Component): Definition['groups'] {
  allowChildren(holder, [...MODEL_GROUPS, ...ATTRIBUTE_CONSTRUCTS]);
  const [construct, second] = holder.children.filter(({ name }) => MODEL_GROUPS.includes(name));
  if (second) fail(second, `<${holder.name}> can hold only one sequence, choice, all or group.`);
  return construct ? [{ construct, owner }] : [];
}
