import { escapeAttribute, escapeText } from '../../document/xml';
import type { Located } from '../construct';
import { XSD_DATATYPES } from './compact-declarations';
import { EMPTY, partsOf, type DataPattern, type NameClass, type Pattern } from './pattern';
import type { Simplified } from './simplify';

export const RELAX_NG_NAMESPACE = 'http://relaxng.org/ns/structure/1.0';

type SingleNameClass = Exclude<NameClass, { kind: 'choice' }>;

/** The whole schema as one grammar in the XML syntax, with one definition on each line, and where each line's element came from. */
export function flatten({ start, elements }: Simplified): { text: string; origins: (Located | undefined)[] } {
  const uses = new Map<Pattern, number>();
  const count = (pattern: Pattern): void => {
    uses.set(pattern, (uses.get(pattern) ?? 0) + 1);
    if (uses.get(pattern) === 1) partsOf(pattern).forEach(count);
  };
  [start, ...elements.map((element) => element.content)].forEach(count);

  const numbers = new Map<Pattern, number>();
  const write = (pattern: Pattern): string => {
    const shared = pattern.kind === 'element' || (pattern.holds && pattern.kind !== 'text' && (uses.get(pattern) ?? 0) > 1);
    if (!shared) return spell(pattern, write);
    if (!numbers.has(pattern)) numbers.set(pattern, numbers.size);
    return `<ref name="d${numbers.get(pattern)}"/>`;
  };
  const lines = [`<grammar xmlns="${RELAX_NG_NAMESPACE}" datatypeLibrary="${XSD_DATATYPES}"><start>${write(start)}</start>`];
  for (const [pattern, number] of numbers) lines.push(`<define name="d${number}">${spell(pattern, write)}</define>`);
  const origins = [undefined, ...[...numbers.keys()].map((pattern) => ('at' in pattern ? pattern.at : undefined))];
  return { text: `${lines.join('\n')}</grammar>\n`, origins };
}

function spell(pattern: Pattern, write: (pattern: Pattern) => string): string {
  if (pattern.kind === 'element' || pattern.kind === 'attribute') {
    // libxml2 takes a choice of names for any name, and then finds conflicts with wildcards where there are none.
    const named = alternativesOf(pattern.names).map((names) => tag(pattern.kind, spellNames(names) + write(pattern.content)));
    return named.length === 1 ? named[0] : tag('choice', named.join(''));
  }
  if (pattern.kind === 'data') return spellData(pattern, write);
  if (pattern.kind !== 'choice' || !pattern.parts.includes(EMPTY)) return tag(pattern.kind, partsOf(pattern).map(write).join(''));
  // libxml2 makes an automaton of these two shorthands, and backtracks over a choice with <empty/>.
  const others = pattern.parts.filter((part) => part !== EMPTY);
  if (others.length > 1) return tag('optional', tag('choice', others.map(write).join('')));
  return others[0].kind === 'oneOrMore' ? tag('zeroOrMore', write(others[0].part)) : tag('optional', write(others[0]));
}

function spellData({ base, except, at }: DataPattern, write: (pattern: Pattern) => string): string {
  if (at.name === 'value') return tag('value', oneLine(at.text), base === 'token' ? '' : ` type="${base}"`);
  const parameters = at.children.filter((child) => child.name === 'param');
  const written = parameters.map(({ attributes, text }) => tag('param', oneLine(text), ` name="${attributes.name?.trim()}"`));
  const content = written.join('') + (except ? tag('except', write(except)) : '');
  // libxml2 prints a reference without a target to standard error, so references are names to it, and the automata check them.
  if (base === 'IDREFS' && !content) return tag('list', tag('oneOrMore', tag('data', '', ' type="NCName"')));
  return tag('data', content, ` type="${base === 'IDREF' ? 'NCName' : base}"`);
}

function alternativesOf(names: NameClass): SingleNameClass[] {
  return names.kind === 'choice' ? names.parts.flatMap(alternativesOf) : [names];
}

function spellNames(names: SingleNameClass): string {
  const ns = names.namespace === undefined ? '' : ` ns="${escapeAttribute(names.namespace)}"`;
  if (names.kind === 'name') return tag('name', names.localName, ns);
  const excepted = names.except ? alternativesOf(names.except) : [];
  return tag(ns ? 'nsName' : 'anyName', excepted.length ? tag('except', excepted.map(spellNames).join('')) : '', ns);
}

function oneLine(text: string): string {
  return escapeText(text).replaceAll('\n', '&#10;');
}

function tag(name: string, content: string, attributes = ''): string {
  return content ? `<${name}${attributes}>${content}</${name}>` : `<${name}${attributes}/>`;
}
