import { type Scope, scopeInside } from '../../document/parse-xml';
import { matchAt, readProlog, type Span } from '../../document/prolog';
import { escapeAttribute, escapeText } from '../../document/xml';
import { emptyCost } from '../fill';
import type { AttributeType, ElementType, Schema } from '../model';
import { namesOf } from '../names';
import { type Cursor, cursorAt } from './cursor';
import { MarkupWriter } from './markup';
import { byCount, type Odds } from './odds';
import { attributesOf, scanTokens, type Token } from './tags';

/** What may be written in place of a stretch of the text. */
export interface Completion extends Span {
  kind: 'element' | 'end tag' | 'attribute' | 'value';
  label: string;
  /** It may hold slots. */
  markup: string;
  detail?: string;
}

export interface Question {
  text: string;
  offset: number;
  schema: Schema;
  odds: Odds;
}

const NAME_REST = /[^\s<>/="']*/y;
const MOST_SEEN_VALUES = 20;
/** The share of its probability that an element keeps if the next sibling could not come after it. */
const IN_THE_WAY = 0.01;

/** All that the schema allows at an offset, likeliest first. The document need not be well-formed. */
export function complete(question: Question): Completion[] {
  const { text, offset, schema } = question;
  if (offset < (readProlog(text).doctype?.end ?? 0)) return [];
  const cursor = cursorAt(text, offset, schema);
  const { token } = cursor;
  if (!token) {
    const start = offset - (/[\p{L}\d_:.-]*$/u.exec(text.slice(Math.max(offset - 80, 0), offset))?.[0].length ?? 0);
    const span = { start, end: offset };
    // Editors ask at every word. In prose, an open list would turn the word into an element at the next Enter.
    const isProse = start < offset && cursor.readings.some(({ states }) => states.some((state) => state.afterText));
    return [...contents(cursor, span), ...(isProse ? [] : elements(question, cursor, span))];
  }
  if (token.kind === 'other' || token.name.startsWith('!')) return [];
  const nameStart = token.start + (token.kind === 'end' ? 2 : 1);
  const nameEnd = nameStart + token.name.length;
  if (token.kind === 'end') return offset > nameEnd || offset < nameStart ? [] : endTag(cursor, { start: nameStart, end: token.isClosed ? token.end : offset }, '');
  if (offset > nameEnd) return inStartTag(question, cursor, token);
  // In a tag that is there already, only the name changes.
  if (token.isClosed && token.name) {
    return elements(question, cursor, { start: nameStart, end: nameEnd }).map((element) => ({ ...element, markup: element.label }));
  }
  const span = { start: nameStart, end: text[offset] === '>' ? offset + 1 : offset };
  return [...elements(question, cursor, span).map((element) => ({ ...element, markup: element.markup.slice(1) })), ...endTag(cursor, span, '/')];
}

function elements(question: Question, cursor: Cursor, span: Span): Completion[] {
  const { schema, text } = question;
  const taken = { has: (id: string) => text.includes(`"${id}"`) || text.includes(`'${id}'`) };
  const offered = new Map<string, Completion>();
  for (const type of cursor.parent ? likelyChildren(question, cursor) : possibleRoots(question, cursor)) {
    const label = namesOf(schema).write(type.name, 'element', cursor.scope).name;
    if (offered.has(label) || emptyCost(type) === Infinity) continue;
    offered.set(label, { ...span, kind: 'element', label, markup: new MarkupWriter(schema, taken).element(type, cursor.scope) });
  }
  return [...offered.values()];
}

function likelyChildren({ odds }: Question, { readings, previous, following }: Cursor): ElementType[] {
  const scored = readings.flatMap(({ type: parent, states }) =>
    states.flatMap((state) => {
      const next = odds.next(parent, state, previous);
      const isInTheWay = (to: typeof state) => following !== undefined && !parent.mixed && to.edgesFor(following).length === 0;
      return state.edges.map(({ type, to }) => ({ type, score: (next.get(type.name) ?? 0) * (isInTheWay(to) ? IN_THE_WAY : 1) }));
    }),
  );
  return scored.sort((a, b) => b.score - a.score || emptyCost(a.type) - emptyCost(b.type)).map(({ type }) => type);
}

function possibleRoots({ schema, text }: Question, { previous, following }: Cursor): readonly ElementType[] {
  if (previous !== undefined || following !== undefined) return [];
  const named = schema.roots.filter(({ name }) => name === readProlog(text).doctype?.name);
  return named.length ? named : schema.roots;
}

function contents({ readings }: Cursor, span: Span): Completion[] {
  const choices = new Set(readings.flatMap(({ type }) => type.value?.choices ?? []));
  return [...choices].map((label) => ({ ...span, kind: 'value', label, markup: escapeText(label) }));
}

function endTag({ parent }: Cursor, span: Span, slash: string): Completion[] {
  return parent ? [{ ...span, kind: 'end tag', label: slash + parent.name, markup: `${slash}${parent.name}>` }] : [];
}

function inStartTag(question: Question, cursor: Cursor, tag: Token): Completion[] {
  const { text, offset } = question;
  const types = cursor.typesOf(tag);
  // With the finished attributes out of the way, what is left is the one being typed.
  const typed = text.slice(tag.start + 1 + tag.name.length, offset).replace(/[^\s=]+\s*=\s*(?:"[^"]*"|'[^']*')|(["'][^]*)/g, '$1');
  const scope = scopeInside(cursor.scope, attributesOf(text, tag));
  const inValue = /([^\s=]+)\s*=\s*(["'])([^]*)$/.exec(typed);
  if (inValue) {
    const [, name, quote, begun] = inValue;
    const rest = matchAt(new RegExp(`[^<>\\r\\n=${quote}]*(?=${quote})`, 'y'), text, offset)?.[0] ?? '';
    const declared = types.flatMap((type) => type.attributes.get(namesOf(question.schema).attribute(name, scope)) ?? []);
    const span = { start: offset - begun.length, end: offset + rest.length };
    const values = new Set(declared.flatMap((attribute) => valuesOf(attribute, tag, name, question)));
    return [...values].map((label) => ({ ...span, kind: 'value', label, markup: escapeAttribute(label).replaceAll("'", '&apos;') }));
  }
  const begun = /\s([^\s=/]*)$/.exec(typed)?.[1];
  if (begun === undefined || !/\s/.test(text[offset - begun.length - 1])) return [];
  const span = { start: offset - begun.length, end: offset + (matchAt(NAME_REST, text, offset)?.[0].length ?? 0) };
  const offered = types.flatMap((type) => attributes(question, type, tag, scope, span));
  return offered.filter(({ label }, index) => offered.findIndex((other) => other.label === label) === index);
}

function attributes({ text, schema, odds }: Question, type: ElementType, tag: Token, scope: Scope, span: Span): Completion[] {
  const names = namesOf(schema);
  const others = [...`${text.slice(tag.start, span.start)} ${text.slice(span.end, tag.end)}`.matchAll(/([^\s="']+)\s*=\s*("[^"]*"|'[^']*')/g)];
  const present = names.attributes(Object.fromEntries(others.map(([, name, literal]) => [name, literal.slice(1, -1)])), scope);
  const required = type.missingAttributes(present).map(({ name }) => name);
  const hasValue = matchAt(/\s*=/y, text, span.end) !== null;
  const writer = new MarkupWriter(schema, new Set());
  return [...new Set([...required, ...byCount(type.attributes.keys(), odds.attributes(tag.name))])]
    .filter((name) => !Object.hasOwn(present, name))
    .map((name) => {
      const attribute = type.attributes.get(name) as AttributeType;
      const label = names.write(name, 'attribute', scope).name;
      const markup = hasValue ? label : writer.attribute(type, attribute, scope, attribute.fixed ? attribute.preset : '');
      return { ...span, kind: 'attribute', label, markup, detail: required.includes(name) ? 'required' : undefined };
    });
}

function valuesOf({ value: type, fixed, preset }: AttributeType, tag: Token, name: string, question: Question): string[] {
  const seen = question.odds.values(tag.name, name);
  const presets = preset === undefined ? [] : [preset];
  if (fixed) return presets;
  if (type.kind === 'id') return [];
  if (type.kind === 'idref' || type.kind === 'idrefs') return byCount(idsIn(question), seen);
  if (type.choices) return byCount([...presets, ...type.choices], seen);
  return byCount([...presets, ...seen.keys()], seen).filter((value) => value && type.accepts(value)).slice(0, MOST_SEEN_VALUES);
}

function idsIn({ text, schema }: Question): string[] {
  const idNames = new Set(schema.types.flatMap((type) => [...type.attributes.values()].filter(({ value }) => value.kind === 'id').map(({ name }) => name)));
  const ids: string[] = [];
  scanTokens(text, (token) => {
    if (token.kind !== 'start' && token.kind !== 'empty') return;
    for (const [name, value] of Object.entries(attributesOf(text, token))) if (idNames.has(name)) ids.push(value);
  });
  return ids;
}
