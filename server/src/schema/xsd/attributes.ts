import type { AttributeUses } from '../automaton';
import { requiredAttribute, type Construct } from '../construct';
import type { AttributeType } from '../model';
import { INSTANCE_NAMESPACE, type Prefixes } from '../prefixes';
import { allowChildren, localNamespace, Resolved, type Component, type Components } from './components';
import { withFixed, type SimpleTypes } from './simple-types';
import { joinWildcards, wildcardOf, type Wildcard } from './wildcards';

export const ATTRIBUTE_CONSTRUCTS = ['attribute', 'attributeGroup', 'anyAttribute'];

/** The attributes of a complex type or an attribute group. */
export interface AttributeSet {
  uses: Map<string, { type: AttributeType; use: string }>;
  wildcard?: Wildcard;
}

export class Attributes {
  private readonly groups = new Resolved<AttributeSet>();
  private readonly globals: { namespace: string; type: AttributeType }[];

  constructor(private readonly components: Components, private readonly simpleTypes: SimpleTypes, private readonly prefixes: Prefixes) {
    this.globals = components.all('attribute').map((component) => ({
      namespace: component.namespace,
      type: this.typeOf(component.construct, component, component.namespace, component.construct),
    }));
  }

  /** Those that the children of `holder` declare or refer to. */
  within(holder: Construct, owner: Component): AttributeSet {
    const uses: AttributeSet['uses'] = new Map();
    const wildcards: (Wildcard | undefined)[] = [];
    for (const child of holder.children) {
      if (child.name === 'attribute') {
        const type = this.local(child, owner);
        uses.set(type.name, { type, use: child.attributes.use?.trim() ?? 'optional' });
      } else if (child.name === 'attributeGroup') {
        const group = this.group(this.components.find('attributeGroup', requiredAttribute(child, 'ref'), child, owner));
        for (const [name, use] of group.uses) uses.set(name, use);
        wildcards.push(group.wildcard);
      } else if (child.name === 'anyAttribute') {
        wildcards.unshift(wildcardOf(child, owner.document));
      }
    }
    return { uses, wildcard: joinWildcards('every', wildcards) };
  }

  group(component: Component): AttributeSet {
    return this.groups.get(component.construct, component, () => {
      allowChildren(component.construct, ATTRIBUTE_CONSTRUCTS);
      return this.within(component.construct, component);
    });
  }

  /** @param instanceType The `xsi:type` that the element must carry, if any. */
  usesOf({ uses, wildcard }: AttributeSet, instanceType?: AttributeType): AttributeUses {
    const own = [...uses.values(), ...(instanceType ? [{ type: instanceType, use: 'required' }] : [])].filter(({ use }) => use !== 'prohibited');
    const admitted = wildcard && wildcard.process !== 'skip' ? this.globals.filter(({ namespace }) => wildcard.admits(namespace)) : [];
    return {
      declared: new Map([...admitted, ...own].map(({ type }) => [type.name, type])),
      required: own.filter(({ use }) => use === 'required').map(({ type }) => type),
      allowsOther: (namespace) => namespace === INSTANCE_NAMESPACE || (!!wildcard && wildcard.process !== 'strict' && wildcard.admits(namespace)),
    };
  }

  private local(use: Construct, owner: Component): AttributeType {
    const { ref } = use.attributes;
    if (ref === undefined) return this.typeOf(use, owner, localNamespace(use, owner.document), use);
    const global = this.components.find('attribute', ref, use, owner);
    const hasOwnValue = (use.attributes.fixed ?? use.attributes.default) !== undefined;
    return this.typeOf(global.construct, global, global.namespace, hasOwnValue ? use : global.construct);
  }

  /** @param valued The construct with the default or fixed value. */
  private typeOf(declaration: Construct, owner: Component, namespace: string, valued: Construct): AttributeType {
    allowChildren(declaration, ['simpleType']);
    const { fixed, default: preset } = valued.attributes;
    return {
      name: this.prefixes.attributeName(namespace, requiredAttribute(declaration, 'name')),
      value: withFixed(this.simpleTypes.given(declaration, 'type', owner), valued),
      preset: fixed ?? preset,
      fixed: fixed !== undefined,
    };
  }
}

/** An extension adds to its base. A restriction replaces what it names, and does not inherit the wildcard (Part 1, 3.4.2). */
export function deriveAttributes(base: AttributeSet, own: AttributeSet, extension: boolean): AttributeSet {
  const changes = [...own.uses].filter(([, { use }]) => !extension || use !== 'prohibited');
  return { uses: new Map([...base.uses, ...changes]), wildcard: extension ? joinWildcards('some', [own.wildcard, base.wildcard]) : own.wildcard };
}
