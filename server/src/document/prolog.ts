/** UTF-16 offsets into a text. */
export interface Span {
  start: number;
  end: number;
}

/** What stands before the root element. */
export interface Prolog {
  doctype?: Doctype;
  /** Without the XML declaration. */
  instructions: Instruction[];
  /** The root's start tag. The span ends with its name. */
  root?: Span & { name: string; attributes: WrittenAttribute[] };
}

export interface Doctype extends Span {
  name: string;
  publicId?: string;
  systemId?: string;
  /** What stands between the square brackets. */
  subset?: { text: string; start: number };
}

export interface Instruction extends Span {
  target: string;
  body: string;
}

/** An attribute as it is written. It spans from its name to its closing quotation mark. */
export interface WrittenAttribute extends Span {
  name: string;
  /** References are not resolved. */
  value: string;
  valueStart: number;
}

const LITERAL = `"[^"]*"|'[^']*'`;
const MISC = /[\s\ufeff]+|<!--[^]*?-->|<\?([^\s?]+)([^]*?)\?>/y;
const DOCTYPE = new RegExp(`<!DOCTYPE\\s+([^\\s[>]+)(?:\\s+(?:SYSTEM|PUBLIC\\s*(${LITERAL}))\\s*(${LITERAL})?)?\\s*`, 'y');
const SUBSET_TOKEN = new RegExp(`<!--[^]*?(?:-->|$)|<\\?[^]*?(?:\\?>|$)|${LITERAL}|(\\]\\s*>)`, 'g');
const TAG_NAME = /<([^\s<>/!?]+)/y;
const ATTRIBUTE = new RegExp(`(\\s+)([^\\s<>=/"']+)\\s*=\\s*(${LITERAL})`, 'y');

/** Reads no further than the root's start tag, and never fails: it also serves files that are not well-formed. */
export function readProlog(text: string): Prolog {
  const prolog: Prolog = { instructions: [] };
  let offset = 0;
  for (;;) {
    const misc = matchAt(MISC, text, offset);
    if (misc) {
      const [whole, target, body] = misc;
      if (target && target !== 'xml') prolog.instructions.push({ target, body, start: offset, end: offset + whole.length });
      offset += whole.length;
      continue;
    }
    const doctype = prolog.doctype ? undefined : readDoctype(text, offset);
    if (!doctype) break;
    prolog.doctype = doctype;
    offset = doctype.end;
  }
  const tag = matchAt(TAG_NAME, text, offset);
  if (tag) {
    const end = offset + tag[0].length;
    prolog.root = { name: tag[1], start: offset, end, attributes: readAttributes(text, end) };
  }
  return prolog;
}

/** The attributes, or an instruction's pseudo-attributes, that follow a name which ends at `from`. */
export function readAttributes(text: string, from: number): WrittenAttribute[] {
  const attributes: WrittenAttribute[] = [];
  for (let match = matchAt(ATTRIBUTE, text, from); match; match = matchAt(ATTRIBUTE, text, match.index + match[0].length)) {
    const [whole, space, name, literal] = match;
    const end = match.index + whole.length;
    attributes.push({ name, value: literal.slice(1, -1), start: match.index + space.length, end, valueStart: end - literal.length + 1 });
  }
  return attributes;
}

/** Runs a sticky or global pattern from an offset. */
export function matchAt(pattern: RegExp, text: string, offset: number): RegExpExecArray | null {
  pattern.lastIndex = offset;
  return pattern.exec(text);
}

function readDoctype(text: string, start: number): Doctype | undefined {
  const head = matchAt(DOCTYPE, text, start);
  if (!head) return undefined;
  const next = start + head[0].length;
  const doctype = { name: head[1], publicId: head[2]?.slice(1, -1), systemId: head[3]?.slice(1, -1), start };
  if (text[next] === '>') return { ...doctype, end: next + 1 };
  if (text[next] !== '[') return undefined;
  let token = matchAt(SUBSET_TOKEN, text, next);
  while (token && !token[1]) token = SUBSET_TOKEN.exec(text);
  if (!token) return undefined;
  return { ...doctype, end: token.index + token[0].length, subset: { text: text.slice(next + 1, token.index), start: next + 1 } };
}
