import { nameSpan, type ParsedElement, prefixOf, scopeInside, textSpan, writtenAttributes } from '../document/parse-xml';
import { LineIndex, type Problem } from '../document/problem';
import type { Span } from '../document/prolog';
import { localName } from '../document/xml';
import type { Analysis } from './faults';
import { fillBefore, fillToEnd } from './fill';
import type { ContentState, ValueType } from './model';
import type { Fault, Reading } from './reading';
import { nearSpellings } from './spelling';

const MOST_LISTED = 10;
const MOST_QUOTED = 40;

const CODES: Record<Fault['kind'], string> = {
  root: 'invalid-root',
  child: 'invalid-element',
  text: 'invalid-text',
  'not-empty': 'invalid-text',
  incomplete: 'missing-element',
  'element-value': 'invalid-value',
  'attribute-value': 'invalid-value',
  'missing-attribute': 'missing-attribute',
  'unknown-attribute': 'invalid-attribute',
  'conflicting-attribute': 'invalid-attribute',
  'unbound-prefix': 'invalid-attribute',
  'duplicate-id': 'duplicate-id',
  'unknown-id': 'unknown-id',
};

/** Puts faults into words: what was found, and what is allowed there. */
export class Explainer {
  private readonly lines: LineIndex;
  private readonly uses = new Map<string, number>();

  constructor(private readonly analysis: Analysis, private readonly file?: string) {
    this.lines = new LineIndex(analysis.xml.text);
    for (const { type } of analysis.readings.values()) if (type) this.uses.set(type.name, this.usesOf(type.name) + 1);
  }

  problem(fault: Fault): Problem {
    const { start, end } = spanOf(fault, this.analysis.xml.text);
    return { code: CODES[fault.kind], severity: 'error', message: this.message(fault), file: this.file, place: this.lines.place(start, end) };
  }

  /** How often the document has elements of this name. */
  usesOf(name: string): number {
    return this.uses.get(name) ?? 0;
  }

  private message(fault: Fault): string {
    const { element } = fault;
    const reading = this.analysis.readings.get(element) as Reading;
    const tag = `<${element.name}>`;
    switch (fault.kind) {
      case 'root':
        return this.rootMessage(reading);
      case 'child':
        return this.childMessage(reading, element.children[fault.index] as ParsedElement, fault.states);
      case 'text':
        return `The text ${quote(element.children[fault.index] as string)} is not allowed here in ${tag}. ${this.allowed(element, fault.states)}`;
      case 'not-empty':
        return `${tag} must be empty, without even white space. Write it as <${element.name}/>.`;
      case 'incomplete': {
        const missing = fillToEnd(fault.states[0])?.map(({ type }) => `<${type.name}>`) ?? [];
        const isOnlyWay = missing.length && nextNames(fault.states).length === 1;
        return isOnlyWay ? `${tag} lacks ${list(missing, 'and')}.` : `${tag} ends too early. ${this.allowed(element, fault.states)}`;
      }
      case 'element-value':
        return `${quote(element.children.join(''))} is not a valid content of ${tag}.${expectedValue(reading.type?.value)}`;
      case 'missing-attribute':
        return `${tag} lacks the attribute "${fault.attribute.name}".`;
      case 'attribute-value': {
        const { fixed, preset, value } = fault.attribute;
        const expected = fixed ? ` It must be "${preset}".` : expectedValue(value);
        return `${quote(element.attributes[fault.name])} is not a valid value of "${fault.name}" in ${tag}.${expected}`;
      }
      case 'unknown-attribute': {
        const declared = [...(reading.type?.attributes.keys() ?? [])];
        const allowed = declared.length ? `Allowed: ${list(declared, 'and')}.` : 'It takes none.';
        return `${tag} has no attribute "${fault.name}".${suggestion(fault.name, declared, '"')} ${allowed}`;
      }
      case 'conflicting-attribute':
        return `The attribute "${fault.name}" is not allowed together with the other attributes of this ${tag}.`;
      case 'unbound-prefix':
        return unboundMessage(fault.name);
      case 'duplicate-id': {
        const first = this.analysis.ids.get(fault.id) as ParsedElement;
        return `The id "${fault.id}" is already that of <${first.name}> in line ${this.lines.place(first.start).line}.`;
      }
      case 'unknown-id':
        return `"${fault.name}" refers to "${fault.id}", but no element has that id.`;
    }
  }

  private rootMessage({ element, scope }: Reading): string {
    const { schema, xml, names } = this.analysis;
    const roots = this.byUse(schema.roots.map((type) => type.name));
    if (schema.language === 'dtd' && xml.doctype && xml.doctype.name !== element.name) {
      return `The root is <${element.name}>, but the DOCTYPE says that it is <${xml.doctype.name}>.`;
    }
    const allowed = `Allowed as the root: ${list(roots.map((name) => `<${name}>`), 'or')}.`;
    if (names.typesNamed(names.element(element.name, scope)).length) return `<${element.name}> cannot be the root. ${allowed}`;
    return `${this.undeclaredMessage(element, roots)} ${allowed}`;
  }

  private childMessage({ element, scope }: Reading, child: ParsedElement, states: readonly ContentState[]): string {
    const { names } = this.analysis;
    const name = names.element(child.name, scopeInside(scope, child.attributes));
    if (!names.typesNamed(name).length) return `${this.undeclaredMessage(child, nextNames(states))} ${this.allowed(element, states)}`;
    const missing = states.flatMap((state) => fillBefore(state, name))[0]?.fill.map(({ type }) => `<${type.name}>`);
    const cause = missing?.length ? `: something must come before it, such as ${list(missing, 'and')}` : '';
    return `<${child.name}> is not allowed here in <${element.name}>${cause}. ${this.allowed(element, states)}`;
  }

  private undeclaredMessage({ name, namespace }: ParsedElement, allowed: string[]): string {
    const { language, types } = this.analysis.schema;
    if (language !== 'dtd') {
      if (name.includes(':') && !namespace) return unboundMessage(name);
      const namesake = types.find((type) => localName(type.name) === localName(name));
      const describe = (uri?: string) => (uri ? `the namespace ${uri}` : 'no namespace');
      if (namesake) return `<${name}> is in ${describe(namespace)}, but the schema has it in ${describe(namesake.namespace)}.`;
    }
    return `The schema has no element <${name}>.${suggestion(name, allowed, '<', '>')}`;
  }

  private allowed(parent: ParsedElement, states: readonly ContentState[]): string {
    const choices = this.byUse(nextNames(states)).map((name) => `<${name}>`);
    if (states.some((state) => state.afterText)) choices.unshift('text');
    const canEnd = states.some((state) => state.accepting);
    if (!choices.length) return canEnd ? `Nothing more is allowed in <${parent.name}>.` : 'The schema wants an element of another vocabulary here.';
    return `Allowed here: ${list(choices, 'or')}${canEnd ? `, or the end of <${parent.name}>` : ''}.`;
  }

  private byUse(names: string[]): string[] {
    return [...new Set(names)].sort((a, b) => this.usesOf(b) - this.usesOf(a) || a.length - b.length);
  }
}

/** The exact stretch of text that is at fault. */
export function spanOf(fault: Fault, text: string): Span {
  const { element } = fault;
  if (element.fromEntity) return nameSpan(element);
  if (fault.kind === 'child') return nameSpan(element.children[fault.index] as ParsedElement);
  if (fault.kind === 'text') return textSpan(text, element, fault.index);
  if ((fault.kind === 'element-value' || fault.kind === 'not-empty') && element.contentEnd > element.contentStart) {
    return { start: element.contentStart, end: element.contentEnd };
  }
  const written = 'name' in fault ? writtenAttributes(text, element).find(({ name }) => name === fault.name) : undefined;
  if (!written) return nameSpan(element);
  if (fault.kind === 'attribute-value' || 'id' in fault) return { start: written.valueStart - 1, end: written.end };
  return { start: written.start, end: written.start + written.name.length };
}

function nextNames(states: readonly ContentState[]): string[] {
  return [...new Set(states.flatMap((state) => state.edges.map((edge) => edge.type.name)))];
}

function expectedValue(type: ValueType | undefined): string {
  if (type?.choices?.length) return ` Allowed: ${list(type.choices.map((choice) => `"${choice}"`), 'or')}.`;
  if (type?.kind.startsWith('id')) return ' An id begins with a letter or "_", and holds no spaces.';
  if (type?.kind === 'token') return ' It must be a name or a number, without spaces.';
  if (type?.kind === 'number') return ` It must be a number of the schema's kind${type.blank ? `, such as ${type.blank}` : ''}.`;
  return type?.blank ? ` A valid one is "${type.blank}".` : '';
}

function unboundMessage(name: string): string {
  return `The prefix of "${name}" is not declared. Add xmlns:${prefixOf(name)}="..." to the root.`;
}

function suggestion(word: string, candidates: string[], open: string, close = open): string {
  const [nearest] = nearSpellings(word, candidates);
  return nearest ? ` Did you mean ${open}${nearest}${close}?` : '';
}

function list(items: string[], conjunction: string): string {
  const shown = items.length > MOST_LISTED + 1 ? [...items.slice(0, MOST_LISTED), `${items.length - MOST_LISTED} more`] : items;
  return shown.length > 1 ? `${shown.slice(0, -1).join(', ')} ${conjunction} ${shown[shown.length - 1]}` : shown.join('');
}

function quote(text: string): string {
  const line = text.trim().replace(/\s+/g, ' ');
  return `"${line.length > MOST_QUOTED ? `${[...line.slice(0, 2 * MOST_QUOTED)].slice(0, MOST_QUOTED).join('')}…` : line}"`;
}
