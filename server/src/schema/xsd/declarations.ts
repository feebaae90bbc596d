import { fail, type Construct } from '../construct';
import { tokensOf } from '../datatypes/simple-type';
import { childNamed, isSet, Resolved, type Component, type Components } from './components';
import { ANY_TYPE, derivationMethods, type Definition, type Definitions } from './type-definitions';

/** What an element declaration's type is, and what may stand in for the element or for its type. */
export class Declarations {
  private readonly types = new Resolved<Definition>();
  private readonly members = new Map<Component, Component[]>();

  constructor(private readonly components: Components, private readonly definitions: Definitions) {
    for (const member of components.all('element')) {
      const heads = new Set([member]);
      for (let head = this.headOf(member.construct, member); head; head = this.headOf(head.construct, head)) {
        if (heads.has(head)) fail(member.construct, `The substitution group of "${member.localName}" is circular.`);
        heads.add(head);
        if (this.maySubstitute(member, head)) this.members.set(head, [...(this.members.get(head) ?? []), member]);
      }
    }
  }

  /** An element with no type has that of the head of its substitution group, or else any content. */
  typeOf(declaration: Construct, owner: Component): Definition {
    return this.types.get(declaration, owner, () => {
      const { type } = declaration.attributes;
      if (type !== undefined) return this.definitions.named(type, declaration, owner);
      const own = childNamed(declaration, 'simpleType', 'complexType');
      if (own) return this.definitions.of(own, owner);
      const head = this.headOf(declaration, owner);
      return head ? this.typeOf(head.construct, head) : ANY_TYPE;
    });
  }

  /** The elements that a reference to a top-level element lets in. */
  substitutesFor(head: Component): Component[] {
    return [head, ...(this.members.get(head) ?? [])].filter(({ construct }) => !isSet(construct, 'abstract'));
  }

  /** The named types that `xsi:type` may put in the place of the declared one. */
  derivedTypesFor(declaration: Construct, owner: Component): { component: Component; type: Definition }[] {
    return this.components
      .all('type')
      .map((component) => ({ component, type: this.definitions.of(component.construct, component) }))
      .filter(({ component, type }) => !isSet(component.construct, 'abstract') && this.mayDerive(type, declaration, owner) === true);
  }

  private headOf(declaration: Construct, owner: Component): Component | undefined {
    const { substitutionGroup } = declaration.attributes;
    return substitutionGroup === undefined ? undefined : this.components.find('element', substitutionGroup, declaration, owner);
  }

  private maySubstitute(member: Component, head: Component): boolean {
    if (blocks(head.construct, head, 'substitution')) return false;
    return this.mayDerive(this.typeOf(member.construct, member), head.construct, head) ?? true;
  }

  /** Whether the declaration and its type allow the steps by which `type` is derived. Undefined if no complex type links the two. */
  private mayDerive(type: Definition, declaration: Construct, owner: Component): boolean | undefined {
    const declared = this.typeOf(declaration, owner);
    const isBlocked = (method: string) => blocks(declaration, owner, method) || (declared.construct && blocks(declared.construct, owner, method));
    return derivationMethods(type, declared)?.every((method) => !isBlocked(method));
  }
}

function blocks(construct: Construct, { document }: Component, method: string): boolean {
  const blocked = tokensOf(construct.attributes.block ?? document.root.attributes.blockDefault ?? '');
  return blocked.includes(method) || blocked.includes('#all');
}
