import type { XmlElement, XmlNode } from '../../document/xml';
import { fillBefore, fillToEnd, wrappersFor } from '../../schema/fill';
import { wrappersPastFills } from '../../schema/filled-wrappers';
import type { ContentState, Edge, ElementType, Schema } from '../../schema/model';
import { distance, hasShape, isAddress, roleOf } from './roles';

/** A starter's XML in the elements of another schema. */
export interface Translation {
  element: XmlElement;
  /** Below 1 if elements were only renamed. It grows with each one added or left out, and with text that found no place. */
  cost: number;
}

const WRAPPER = 1;
/** For a wrapper with a meaning of its own, such as a warning around a paragraph. */
const TELLING_WRAPPER = 4;
const BY_SHAPE = 1;
const FILL = 3;
const LEFT_OUT = 3;
const LOST_TEXT = 10;
const MOST_CANDIDATES = 6;

/** An element that is being filled. Those with a parent are wrappers that the starter lacks. Never changed. */
interface Cursor {
  type: ElementType;
  state: ContentState;
  children: XmlNode[];
  parent?: Cursor;
  cost: number;
}

/** The elements to add around a new one, outermost first, each with the empty ones that must come before it. The last is the new one. */
interface Way {
  from: Cursor;
  steps: { fill: Edge[]; edge: Edge }[];
  cost: number;
}

/**
 * Gives each element of a starter the schema's element of the same name, or else of the same role, or else of the same
 * shape. It adds the wrappers that the schema needs, and leaves out the tags that it has no place for.
 */
export class Translator {
  private readonly built = new Map<XmlElement, Map<ElementType, Translation>>();
  private readonly counterparts = new Map<string, { name: string; cost: number }[]>();
  private readonly names: string[];

  constructor(schema: Schema) {
    this.names = [...new Set(schema.types.map(({ name }) => name))];
  }

  translate(element: XmlElement, type: ElementType): Translation {
    const known = this.built.get(element) ?? new Map<ElementType, Translation>();
    this.built.set(element, known);
    let best = known.get(type);
    if (best) return best;
    best = this.fill(element, element.children, type);
    // A caption stands before the picture in some vocabularies, and after it in others.
    if (best.cost >= 1 && roleOf(element.name) === roleOf('figure')) {
      const turned = this.fill(element, element.children.toReversed(), type);
      if (turned.cost < best.cost) best = turned;
    }
    known.set(type, best);
    return best;
  }

  private fill(element: XmlElement, children: XmlNode[], type: ElementType): Translation {
    let cursor = this.addAll({ type, state: type.start, children: [], cost: 0 }, { ...element, children });
    while (cursor.parent) cursor = close(cursor);
    const { element: filled, cost } = finish(cursor);
    return { element: { ...filled, attributes: attributesFor(element, type) }, cost };
  }

  private addAll(start: Cursor, element: XmlElement): Cursor {
    const needsParagraph = !start.type.mixed && element.name !== 'paragraph' && element.children.some(isText);
    const children = needsParagraph ? [{ name: 'paragraph', attributes: {}, children: element.children }] : element.children;
    return children.reduce<Cursor>((cursor, child) => (typeof child === 'string' ? addText(cursor, child) : this.add(cursor, child)), start);
  }

  private add(cursor: Cursor, element: XmlElement): Cursor {
    const named = this.waysByName(cursor, element.name);
    // Where the schema has paragraphs by name, other text after a title means something else, such as an author.
    const isParagraph = roleOf(element.name) === roleOf('paragraph') && this.counterpartsOf(element.name).some(({ cost }) => cost < 1);
    const shaped = named.some(({ cost }) => cost < 1) ? [] : waysByShape(cursor, element.name);
    const ways = [...named, ...shaped.filter(({ from }) => !isParagraph || !from.children.some(isTitle))];
    let best: Cursor | undefined;
    for (const way of ways.sort((a, b) => a.cost - b.cost).slice(0, MOST_CANDIDATES)) {
      if (best && way.from.cost + way.cost >= best.cost) continue;
      const placed = follow(way, this.translate(element, way.steps[way.steps.length - 1].edge.type));
      if (!best || placed.cost < best.cost) best = placed;
    }
    const role = roleOf(element.name);
    // A note's text would run into the sentence that refers to it.
    if (role === roleOf('footnote')) return best ?? { ...cursor, cost: cursor.cost + LEFT_OUT };
    const cost = cursor.cost + (cursor.type.mixed && role === roleOf('paragraph') ? WRAPPER / 2 : LEFT_OUT);
    if (best && best.cost <= cost) return best;
    const unwrapped = this.addAll({ ...cursor, cost }, element);
    return best && best.cost <= unwrapped.cost ? best : unwrapped;
  }

  private counterpartsOf(wanted: string): { name: string; cost: number }[] {
    let counterparts = this.counterparts.get(wanted);
    if (!counterparts) {
      counterparts = this.names.map((name) => ({ name, cost: distance(wanted, name) })).filter(({ cost }) => cost < Infinity);
      this.counterparts.set(wanted, counterparts);
    }
    return counterparts;
  }

  private waysByName(cursor: Cursor, wanted: string): Way[] {
    const counterparts = this.counterpartsOf(wanted);
    const levels = closings(cursor);
    const direct = levels.flatMap((from) =>
      counterparts.flatMap(({ name, cost }) => fillBefore(from.state, name).map((step) => ({ from, steps: [step], cost: cost + FILL * step.fill.length }))),
    );
    // Inside running text, any wrapper would add a meaning.
    if (direct.some(({ cost }) => cost < WRAPPER / 2) || cursor.type.mixed) return direct;
    const wrapped = levels.flatMap((from) =>
      counterparts.flatMap(({ name, cost }) =>
        wrappersFor(from.state, name).flatMap((chain) => {
          const edge = chain.at(-1)?.type.start.edgesFor(name)[0];
          return edge && !chain.slice(0, -1).some(({ type }) => type.mixed) ? wayThrough(from, chain, edge, cost) : [];
        }),
      ),
    );
    if (direct.length > 0 || wrapped.length > 0) return [...direct, ...wrapped];
    return waysPastFills(levels[levels.length - 1], counterparts.filter(({ cost }) => cost < WRAPPER / 2).map(({ name }) => name));
  }
}

/** Through wrappers that lack what they must begin with, such as a section with no title. */
function waysPastFills(from: Cursor, names: readonly string[]): Way[] {
  return wrappersPastFills(from.state, ({ name }) => names.includes(name)).flatMap((chain) => {
    const steps: Way['steps'] = [];
    for (const name of chain) {
      // There is none past an element that can never be completed.
      const step = fillBefore(steps.at(-1)?.edge.type.start ?? from.state, name).at(0);
      if (!step) return [];
      steps.push(step);
    }
    const wrappers = steps.slice(0, -1).map(({ edge }) => edge);
    return wrappers.some(({ type }) => type.mixed) ? [] : { ...wayThrough(from, wrappers, steps[steps.length - 1].edge, FILL), steps };
  });
}

/** In the element itself, or in one wrapper. */
function waysByShape(cursor: Cursor, wanted: string): Way[] {
  if (cursor.type.mixed) return [];
  return closings(cursor).flatMap((from) =>
    from.state.edges.flatMap((edge) => {
      // What is built like a section and stands among other blocks is no list item, and no wrapper.
      const hasOthers = from.type.start.edges.some(({ type }) => type !== edge.type);
      if (hasOthers && hasShape('section', edge) && roleOf(wanted) !== roleOf('section')) return [];
      if (hasShape(wanted, edge)) return wayThrough(from, [], edge, BY_SHAPE);
      const inner = edge.type.mixed ? [] : edge.type.start.edges;
      return inner.filter((each) => hasShape(wanted, each)).map((each) => wayThrough(from, [edge], each, BY_SHAPE));
    }),
  );
}

function wayThrough(from: Cursor, wrappers: Edge[], last: Edge, cost: number): Way {
  const wrapping = wrappers.reduce((sum, { type }) => sum + (roleOf(type.name) && !roleOf(type.name)?.neutral ? TELLING_WRAPPER : WRAPPER), 0);
  return { from, steps: [...wrappers, last].map((edge) => ({ fill: [], edge })), cost: cost + wrapping };
}

function follow({ from, steps, cost }: Way, content: Translation): Cursor {
  let cursor = { ...from, cost: from.cost + cost + content.cost };
  steps.forEach(({ fill, edge }, index) => {
    cursor = { ...cursor, state: edge.to, children: [...cursor.children, ...fill.map(emptyElement)] };
    if (index === steps.length - 1) cursor.children.push(content.element);
    else cursor = { type: edge.type, state: edge.type.start, children: [], parent: cursor, cost: cursor.cost };
  });
  return cursor;
}

function addText(cursor: Cursor, text: string): Cursor {
  const { afterText } = cursor.state;
  if (afterText) return { ...cursor, state: afterText, children: [...cursor.children, text] };
  return isText(text) ? { ...cursor, cost: cursor.cost + LOST_TEXT } : cursor;
}

/** The cursor, and each one that it becomes by closing one more wrapper. */
function closings(cursor: Cursor): Cursor[] {
  return cursor.parent ? [cursor, ...closings(close(cursor))] : [cursor];
}

function close(cursor: Cursor): Cursor {
  const parent = cursor.parent as Cursor;
  const { element, cost } = finish(cursor);
  return { ...parent, children: [...parent.children, element], cost };
}

function finish({ type, state, children, cost }: Cursor): Translation {
  const fill = fillToEnd(state) ?? [];
  return { element: { name: type.name, namespace: type.namespace, attributes: {}, children: [...children, ...fill.map(emptyElement)] }, cost: cost + FILL * fill.length };
}

function emptyElement({ type }: Edge): XmlElement {
  return finish({ type, state: type.start, children: [], cost: 0 }).element;
}

function isTitle(node: XmlNode): boolean {
  return typeof node !== 'string' && roleOf(node.name) === roleOf('title');
}

function isText(node: XmlNode): boolean {
  return typeof node === 'string' && /\S/.test(node);
}

/** Ids, references and addresses go under the names that the type has for them. What it has no name for is left out. */
function attributesFor({ attributes }: XmlElement, type: ElementType): Record<string, string> {
  const declared = [...type.attributes.values()];
  const address = declared.find(({ name, value }) => isAddress(name) && value.kind !== 'idref');
  const translated = Object.entries(attributes).flatMap(([name, text]) => {
    let attribute = type.attributes.get(name);
    if (name === 'id' || name === 'xml:id') attribute ??= declared.find(({ value }) => value.kind === 'id');
    if (name === 'linkend') attribute ??= declared.find(({ value }) => value.kind === 'idref' || value.kind === 'idrefs');
    if (name === 'linkend' && !attribute) return address ? [[address.name, `#${text}`]] : [];
    if (isAddress(name)) attribute ??= address;
    return attribute?.value.accepts(text) ? [[attribute.name, text]] : [];
  });
  return Object.fromEntries(translated);
}
