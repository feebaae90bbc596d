import { isNamespaceDeclaration, type ParsedElement, prefixOf, type Scope, scopeInside } from '../document/parse-xml';
import { localName } from '../document/xml';
import { fillBefore } from './fill';
import type { AttributeType, ContentState, Edge, ElementType, Schema } from './model';
import { type Names, namesOf } from './names';
import { INSTANCE_NAMESPACE } from './prefixes';

/** An element as the automata read it. */
export interface Reading {
  element: ParsedElement;
  /** None for an element that the schema does not declare. */
  type?: ElementType;
  scope: Scope;
  /** Of the child elements. */
  children: Reading[];
  /** Those of its attributes, and of what stands directly in it. */
  faults: Fault[];
  /** With those of all descendants. */
  faultCount: number;
}

/** `element` is the one whose attribute or content is at fault. `states` are those of its automaton at that point. */
export type Fault = { element: ParsedElement } & (
  | { kind: 'root' | 'element-value' | 'not-empty' }
  | { kind: 'child' | 'text'; index: number; states: readonly ContentState[] }
  | { kind: 'incomplete'; states: readonly ContentState[] }
  | { kind: 'missing-attribute'; attribute: AttributeType }
  | { kind: 'attribute-value'; name: string; attribute: AttributeType }
  | { kind: 'unknown-attribute' | 'conflicting-attribute' | 'unbound-prefix'; name: string }
  | { kind: 'duplicate-id' | 'unknown-id'; name: string; id: string }
);

const VISIBLE = /[^ \t\r\n]/;

/** Runs a schema's automata over a tree, and carries on after each fault. */
export class Reader {
  private readonly names: Names;
  private readonly readings = new Map<ParsedElement, Reading[]>();
  /** Most elements have no attributes, and RELAX NG is slow to say that this is right. */
  private readonly needNoAttribute = new Set<ElementType>();

  constructor(private readonly schema: Schema) {
    this.names = namesOf(schema);
  }

  /** The reading with the fewest faults. RELAX NG can offer several types, so each is read only once. */
  best(element: ParsedElement, types: readonly ElementType[], outer: Scope): Reading {
    if (types.length < 2) return this.read(element, types[0], outer);
    return types.map((type) => this.read(element, type, outer)).reduce((a, b) => (b.faultCount < a.faultCount ? b : a));
  }

  read(element: ParsedElement, type: ElementType | undefined, outer: Scope): Reading {
    const known = this.readings.get(element);
    const earlier = known?.find((reading) => reading.type === type);
    if (earlier) return earlier;
    const reading: Reading = { element, type, scope: scopeInside(outer, element.attributes), children: [], faults: [], faultCount: 0 };
    if (!type) this.readUndeclared(reading);
    else if (!this.isLeftToLibxml(reading)) {
      this.readAttributes(reading, type);
      this.readContent(reading, type);
    }
    reading.faultCount = reading.children.reduce((count, child) => count + child.faultCount, reading.faults.length);
    if (known) known.push(reading);
    else this.readings.set(element, [reading]);
    return reading;
  }

  private readUndeclared({ element, scope, children }: Reading): void {
    for (const child of element.children) {
      if (typeof child !== 'string') children.push(this.best(child, this.names.typesNamed(this.nameOf(child, scope)), scope));
    }
  }

  /** xsi:type and xsi:nil put another content model in place of the declared one. */
  private isLeftToLibxml({ element, scope }: Reading): boolean {
    if (this.schema.language !== 'xsd' || isEmpty(element.attributes)) return false;
    return Object.keys(element.attributes).some((name) => /:(type|nil)$/.test(name) && scope.get(prefixOf(name)) === INSTANCE_NAMESPACE);
  }

  private readAttributes({ element, scope, faults }: Reading, type: ElementType): void {
    if (this.needNoAttribute.has(type) && isEmpty(element.attributes)) return;
    const { language } = this.schema;
    const present = this.names.attributes(element.attributes, scope);
    const conflicting = type.conflictingAttributes(present);
    for (const name in element.attributes) {
      if (language !== 'dtd' && isNamespaceDeclaration(name)) continue;
      const namespace = name.includes(':') ? scope.get(prefixOf(name)) : '';
      if (language === 'xsd' && namespace === INSTANCE_NAMESPACE && /:(noNamespaceS|s)chemaLocation$/.test(name)) continue;
      const attribute = type.attributes.get(this.names.attribute(name, scope));
      if (namespace === undefined && language !== 'dtd') faults.push({ kind: 'unbound-prefix', element, name });
      else if (!attribute) {
        if (!type.allowsOtherAttribute(namespace ?? '', localName(name))) faults.push({ kind: 'unknown-attribute', element, name });
      } else if (!this.fits(element.attributes[name], attribute)) faults.push({ kind: 'attribute-value', element, name, attribute });
      else if (conflicting.includes(attribute.name)) faults.push({ kind: 'conflicting-attribute', element, name });
    }
    for (const attribute of type.missingAttributes(present)) faults.push({ kind: 'missing-attribute', element, attribute });
    if (!faults.length && isEmpty(element.attributes)) this.needNoAttribute.add(type);
  }

  /** Outside DTDs, a fixed value is compared as a value of its type, so the type alone is asked. */
  private fits(value: string, { value: type, fixed, preset }: AttributeType): boolean {
    if (fixed && this.schema.language === 'dtd') return type.kind === 'text' ? value === preset : value.trim() === preset?.trim();
    return type.accepts(value);
  }

  private readContent(reading: Reading, type: ElementType): void {
    const { element, faults } = reading;
    let states: readonly ContentState[] = [type.start];
    element.children.forEach((child, index) => {
      if (typeof child !== 'string') states = this.readChild(reading, child, index, states);
      else if ((states.length > 1 || states[0].afterText !== states[0]) && VISIBLE.test(child)) {
        const next = statesAfterText(states);
        if (next.length) states = next;
        else faults.push({ kind: 'text', element, index, states });
      }
    });
    if (!states.some((state) => state.accepting)) faults.push({ kind: 'incomplete', element, states });
    if (faults.some((fault) => 'states' in fault)) return;
    if (type.value && !reading.children.length && !type.value.accepts(element.children.join(''))) faults.push({ kind: 'element-value', element });
    // RELAX NG lets white space stand in an empty element. XSD also lets comments stand there, and a DTD nothing.
    const holdsSomething = { dtd: element.contentEnd > element.contentStart, xsd: element.children.length > 0, rng: false };
    if (type.start.term.kind === 'empty' && holdsSomething[this.schema.language]) faults.push({ kind: 'not-empty', element });
  }

  private readChild(parent: Reading, child: ParsedElement, index: number, states: readonly ContentState[]): readonly ContentState[] {
    const { element, scope, children, faults } = parent;
    const name = this.nameOf(child, scope);
    const edges = states.length === 1 ? states[0].edgesFor(name) : states.flatMap((state) => state.edgesFor(name));
    if (edges.length) return this.follow(parent, child, edges);
    const passed = states.flatMap((state) => state.afterWildcard(child.namespace ?? '', localName(child.name)) ?? []);
    if (passed.length) return [...new Set(passed)];

    faults.push({ kind: 'child', element, index, states });
    // Either something is missing before the child, or the child is one too many. The sibling after it tells which.
    const filled = states.flatMap((state) => fillBefore(state, name)).map(({ edge }) => edge);
    const sibling = [element.children[index + 1], element.children[index + 2]].find((node) => typeof node === 'object');
    const fitsSibling = (state: ContentState) => sibling !== undefined && state.edgesFor(this.nameOf(sibling, scope)).length > 0;
    if (filled.length && (filled.some((edge) => fitsSibling(edge.to)) || !states.some(fitsSibling))) return this.follow(parent, child, filled);
    children.push(this.best(child, this.names.typesNamed(name), scope));
    // Or else it is a misspelling of what had to come.
    const replaced = states.flatMap((state) => state.edges).filter((edge) => (sibling ? fitsSibling(edge.to) : edge.to.accepting));
    const canGoOn = states.some((state) => (sibling ? fitsSibling(state) : state.accepting));
    return canGoOn || !replaced.length ? states : [...new Set(replaced.map((edge) => edge.to))];
  }

  private follow({ scope, children }: Reading, child: ParsedElement, edges: readonly Edge[]): readonly ContentState[] {
    if (edges.length === 1) {
      children.push(this.read(child, edges[0].type, scope));
      return [edges[0].to];
    }
    const best = this.best(child, edges.map((edge) => edge.type), scope);
    children.push(best);
    return [...new Set(edges.filter((edge) => this.read(child, edge.type, scope).faultCount === best.faultCount).map((edge) => edge.to))];
  }

  private nameOf(child: ParsedElement, outer: Scope): string {
    return this.schema.language === 'dtd' ? child.name : this.names.element(child.name, scopeInside(outer, child.attributes));
  }
}

function isEmpty(attributes: Record<string, string>): boolean {
  return Object.keys(attributes).length === 0;
}

export function statesAfterText(states: readonly ContentState[]): ContentState[] {
  return [...new Set(states.flatMap((state) => state.afterText ?? []))];
}
