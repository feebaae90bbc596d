import { MAX_NESTING } from '../../document/limits';
import type { Particle } from '../model';
import { NAME } from './attributes';
import { type Declaration, dtdError, narrow } from './scan';

const MIXED = new RegExp(`^\\(\\s*#PCDATA\\s*(?:\\)\\*?|(?:\\|\\s*${NAME}\\s*)+\\)\\*)\\s*$`);
const TOKEN = new RegExp(`#?${NAME}|\\S`, 'g');
const WHOLE_NAME = new RegExp(`^${NAME}$`);
const COUNTS = new Map([['?', { min: 0, max: 1 }], ['*', { min: 0, max: Infinity }], ['+', { min: 1, max: Infinity }]]);
const EMPTY: Particle = { kind: 'empty' };

export function isMixed({ body }: Declaration): boolean {
  return /^(?:\(\s*#PCDATA|ANY\s*$)/.test(body);
}

/** Throws if an element declaration's content model is malformed. */
export function checkContent(declaration: Declaration): void {
  if (!MIXED.test(declaration.body)) parseContent(declaration, () => EMPTY, []);
}

/** The child elements of a content model (XML 1.0, 3.2). `allNames` is what ANY stands for. */
export function parseContent({ name, body, site }: Declaration, particleOf: (name: string) => Particle, allNames: Iterable<string>): Particle {
  const anyOf = (names: string[]): Particle => ({ kind: 'repeat', part: { kind: 'choice', parts: names.map(particleOf) }, min: 0, max: Infinity });
  const tokens: string[] = body.match(TOKEN) ?? [];
  if (tokens.length === 1 && tokens[0] === 'EMPTY') return EMPTY;
  if (tokens.length === 1 && tokens[0] === 'ANY') return anyOf([...allNames]);
  if (MIXED.test(body)) return anyOf(tokens.slice(2).filter((token) => !'|)*'.includes(token)));
  if (tokens.includes('#PCDATA')) throw dtdError(`In <${name}>, text must be declared as (#PCDATA) or as (#PCDATA | a | b)*.`, site);

  let index = 0;
  const fail = (expected: string): never => {
    const found = index < tokens.length ? `"${tokens[index]}"` : 'its end';
    throw dtdError(`In the content model of <${name}>, found ${found} where ${expected} must come.`, narrow(site, tokens[index] ?? ''));
  };
  const group = (depth: number): Particle => {
    if (depth > MAX_NESTING) throw dtdError(`The content model of <${name}> is nested too deeply.`, site, 'too-deep');
    const parts = [item(depth)];
    const separator = tokens[index] === '|' ? '|' : ',';
    while (tokens[index] === separator) {
      index++;
      parts.push(item(depth));
    }
    if (tokens[index] !== ')') fail(parts.length > 1 ? `"${separator}" or ")"` : '",", "|" or ")"');
    index++;
    return { kind: separator === '|' ? 'choice' : 'sequence', parts };
  };
  const item = (depth: number): Particle => {
    const token = tokens[index] ?? '';
    if (token !== '(' && !WHOLE_NAME.test(token)) fail('a name or "("');
    index++;
    const part = token === '(' ? group(depth + 1) : particleOf(token);
    const count = COUNTS.get(tokens[index]);
    if (!count) return part;
    index++;
    return { kind: 'repeat', part, ...count };
  };

  if (tokens[0] !== '(') fail('"(", EMPTY or ANY');
  const content = item(0);
  if (index < tokens.length) fail('">"');
  return content;
}
