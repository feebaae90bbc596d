import { facetOf, fail, requiredAttribute, type Construct } from '../construct';
import { anyText, builtinType } from '../datatypes/builtin';
import { restrict } from '../datatypes/facets';
import { listOf, tokensOf, unionOf, type SimpleType } from '../datatypes/simple-type';
import { allowChildren, childNamed, expand, refuse, Resolved, XSD_NAMESPACE, type Component, type Components } from './components';

const FACET = /^(?:length|m(?:in|ax)(?:Length|Inclusive|Exclusive)|(?:total|fraction)Digits|whiteSpace|pattern|enumeration)$/;

export class SimpleTypes {
  private readonly defined = new Resolved<SimpleType>();

  constructor(private readonly components: Components) {}

  named(name: string, at: Construct, owner: Component): SimpleType {
    const [namespace, localName] = expand(name, at, owner.document);
    if (namespace === XSD_NAMESPACE && owner.namespace !== XSD_NAMESPACE) {
      return builtinType(localName) ?? fail(at, `"${name}" is not a simple type of XSD 1.0.`);
    }
    const component = this.components.find('type', name, at, owner);
    if (component.construct.name !== 'simpleType') fail(at, `"${name}" is a complex type, and a simple one is needed here.`);
    return this.of(component.construct, component);
  }

  /** The type that a construct names in this attribute, or else defines in a child. */
  given(construct: Construct, attribute: string, owner: Component): SimpleType {
    const name = construct.attributes[attribute];
    if (name !== undefined) return this.named(name, construct, owner);
    const definition = childNamed(construct, 'simpleType');
    if (!definition && attribute !== 'type') requiredAttribute(construct, attribute);
    return definition ? this.of(definition, owner) : anyText();
  }

  /** The type that a `simpleType` defines. */
  of(definition: Construct, owner: Component): SimpleType {
    return this.defined.get(definition, owner, () => {
      const derivation = definition.children[0] ?? fail(definition, 'A simple type needs a restriction, a list or a union.');
      if (derivation.name === 'restriction') return restricted(this.given(derivation, 'base', owner), derivation, []);
      if (derivation.name !== 'list' && derivation.name !== 'union') refuse(derivation, definition);
      allowChildren(derivation, ['simpleType']);
      if (derivation.name === 'list') return listOf(this.given(derivation, 'itemType', owner));
      const named = tokensOf(derivation.attributes.memberTypes ?? '').map((name) => this.named(name, derivation, owner));
      return unionOf([...named, ...derivation.children.map((child) => this.of(child, owner))]);
    });
  }
}

/** Applies the facets of a `restriction`, which may also have the children in `others`. */
export function restricted(base: SimpleType, restriction: Construct, others: readonly string[]): SimpleType {
  const facets = restriction.children.filter(({ name }) => name !== 'simpleType' && !others.includes(name));
  return restrict(
    base,
    facets.map((facet) => {
      if (!FACET.test(facet.name)) refuse(facet, restriction);
      return facetOf(facet, facet.name, facet.attributes.value ?? requiredAttribute(facet, 'value'));
    }),
  );
}

/** The type, narrowed to the declaration's fixed value if it has one. */
export function withFixed(type: SimpleType, declaration: Construct): SimpleType {
  const { fixed, default: preset } = declaration.attributes;
  const given = fixed ?? preset;
  if (given !== undefined && !type.accepts(given)) fail(declaration, `The value "${given}" does not fit the type of this ${declaration.name}.`);
  return fixed === undefined ? type : restrict(type, [facetOf(declaration, 'enumeration', fixed)]);
}
