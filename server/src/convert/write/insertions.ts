import type { Equation } from '../../document/source';
import { localName, type XmlElement } from '../../document/xml';
import { fillBefore } from '../../schema/fill';
import type { ContentState, Edge, ElementType, Schema } from '../../schema/model';
import { insertLast } from './complete';
import { Node } from './node';

export const ALT_NAMES = ['textobject', 'alt', 'alt-text', 'desc'];

const MATHML = 'http://www.w3.org/1998/Math/MathML';
const INLINE_EQUATION = /^(inline-?(formula|equation)|equation-inline|formula)$/;
const DISPLAY_EQUATION = /^(disp-formula|informalequation|equation-block)$/;
const EQUATION_BODY = /^(mathml|mathphrase)$/;
const INDEX_TERM = /^(index-?term|index)$/;
const INDEX_LEVEL = /^(primary|secondary|tertiary|term)$/;

/** Whether the child may stand anywhere in the text, any number of times. */
export function isFree(state: ContentState, { to }: Edge): boolean {
  return state.afterText !== undefined && to.afterText === state.afterText;
}

export function freeEdge({ type: { start } }: Node, fits: (name: string) => boolean): Edge | undefined {
  return start.edges.find((edge) => fits(edge.type.name) && isFree(start, edge));
}

/** As MathML where the schema takes it. Else as a line of text, and the answer is false. */
export function addEquation(host: Node, equation: Equation, schema: Schema): boolean {
  const named = (pattern: RegExp) => freeEdge(host, (name) => pattern.test(localName(name)));
  const wrapper = (equation.display ? named(DISPLAY_EQUATION) : undefined) ?? named(INLINE_EQUATION);
  const bodies = wrapper?.type.start.edges.filter(({ type }) => EQUATION_BODY.test(localName(type.name))).map(({ type }) => type) ?? [];
  const chains = wrapper ? [[wrapper.type], ...bodies.map((body) => [wrapper.type, body])] : [];
  const open = (chain: ElementType[]) => chain.reduce((parent, type) => parent.addInline(type), host);
  for (const chain of [...chains, []]) {
    const math = mathIn((chain.at(-1) ?? host.type).start, equation.mathml, schema);
    if (!math) continue;
    open(chain).children.push(math);
    return true;
  }
  open(chains.findLast((chain) => chain[chain.length - 1].mixed) ?? []).addText(equation.text);
  return false;
}

/** As an element in the image's own, or in those that only wrap it. False if the schema has none. */
export function addAltText(image: Node, text: string): boolean {
  const wrappers = [image.parent, image.parent?.parent];
  for (const holder of [image, ...wrappers]) {
    if (!holder || (holder !== image && (holder.type.mixed || holder.first !== image.first))) break;
    for (const { type } of ALT_NAMES.flatMap((name) => fillBefore(holder.type.start, name).map(({ edge }) => edge))) {
      const node = new Node(type, holder);
      const phrase = type.mixed ? undefined : type.start.edgesFor('phrase').at(0);
      if (!(phrase?.type ?? type).mixed || !insertLast(holder, [node])) continue;
      (phrase ? node.addInline(phrase.type) : node).addText(text);
      return true;
    }
  }
  return false;
}

/** False if the schema has no index entry here. */
export function addIndexTerm(host: Node, levels: readonly string[]): boolean {
  const edge = freeEdge(host, (name) => INDEX_TERM.test(localName(name)));
  if (!edge) return false;
  let term = host.addInline(edge.type);
  let state = edge.type.start;
  let holder: Node | undefined;
  for (const level of levels) {
    const next = (pattern: RegExp) => state.edges.find(({ type }) => pattern.test(localName(type.name)));
    const deeper = holder && (term.type.mixed || next(INDEX_LEVEL)?.type === holder.type || !next(INDEX_LEVEL)) ? next(INDEX_TERM) : undefined;
    if (deeper) [term, state, holder] = [term.add(deeper.type), deeper.type.start, undefined];
    const part = term.type.mixed ? undefined : next(INDEX_LEVEL);
    if (part) [holder, state] = [term.add(part.type), part.to];
    else if (holder) holder.addText(', ');
    holder ??= term;
    holder.addText(level);
  }
  return true;
}

/** The MathML with the schema's names, if the schema takes all of it here. */
function mathIn(state: ContentState, math: XmlElement, schema: Schema): XmlElement | undefined {
  const edge = state.edges.find(({ type }) => localName(type.name) === 'math');
  if (edge?.to.accepting) return typed(math, edge.type, edge.type.name.slice(0, -'math'.length));
  if (!state.afterWildcard(MATHML, 'math')?.accepting || schema.language === 'dtd') return undefined;
  return { ...math, attributes: { ...math.attributes, xmlns: MATHML } };
}

function typed(element: XmlElement, type: ElementType, prefix: string): XmlElement | undefined {
  const children: XmlElement['children'] = [];
  let state: ContentState | undefined = type.start;
  for (const child of element.children) {
    const edge: Edge | undefined = typeof child === 'string' ? undefined : state.edgesFor(prefix + child.name)[0];
    const copy = typeof child === 'string' ? child : edge && typed(child, edge.type, prefix);
    state = edge?.to ?? state.afterText;
    if (copy === undefined || !state) return undefined;
    children.push(copy);
  }
  const attributes = Object.fromEntries(Object.entries(element.attributes).filter(([name, value]) => type.attributes.get(name)?.value.accepts(value)));
  return state.accepting ? { name: type.name, namespace: MATHML, attributes, children } : undefined;
}
