import { fail, type Located } from '../construct';
import { LOCAL_NAME_SOURCE } from '../datatypes/names';
import type { SchemaFile } from '../files';

export interface Token extends Located {
  /** A `prefixed` name is `a:b`, and a `namespace` is `a:*`. */
  kind: 'keyword' | 'identifier' | 'prefixed' | 'namespace' | 'literal' | 'sign' | 'end';
  value: string;
}

const KEYWORDS = new Set(
  'attribute default datatypes div element empty external grammar include inherit list mixed namespace notAllowed parent start string text token'.split(' '),
);
const ESCAPE = /\\x+\{([0-9a-fA-F]{1,6})\}/g;
const NAME = `(?:\\\\x+\\{[0-9a-fA-F]+\\}|${LOCAL_NAME_SOURCE})(?:\\\\x+\\{[0-9a-fA-F]+\\}|[-.\\d]|${LOCAL_NAME_SOURCE})*`;
const LITERAL = `"""[^]*?"""|'''[^]*?'''|"[^"\\r\\n]*"|'[^'\\r\\n]*'`;
const TOKEN = new RegExp(`\\s+|#[^\\r\\n]*|(${LITERAL})|([|&]=|>>|[={}()[\\],|&?*+~-])|(${NAME}(?::(?:\\*|${NAME}))?)|\\\\(${NAME})`, 'uy');

/** The tokens of a file in the compact syntax, read one at a time. */
export class Tokens {
  private readonly tokens: Token[];
  private position = 0;

  constructor(module: SchemaFile) {
    this.tokens = tokenize(module);
  }

  peek(ahead = 0): Token {
    return this.tokens[Math.min(this.position + ahead, this.tokens.length - 1)];
  }

  next(): Token {
    const token = this.peek();
    this.position++;
    return token;
  }

  /** Whether this sign or keyword comes next. */
  at(value: string, ahead = 0): boolean {
    const token = this.peek(ahead);
    return token.value === value && (token.kind === 'sign' || token.kind === 'keyword');
  }

  take(value: string): boolean {
    const found = this.at(value);
    if (found) this.position++;
    return found;
  }

  expect(value: string): void {
    if (!this.take(value)) this.unexpected(`"${value}"`);
  }

  /** The next token, which must be of one of these kinds. */
  nextOf(description: string, ...kinds: Token['kind'][]): Token {
    return kinds.includes(this.peek().kind) ? this.next() : this.unexpected(description);
  }

  literal(): string {
    let value = '';
    do value += this.nextOf('a text in quotes', 'literal').value;
    while (this.take('~'));
    return value;
  }

  unexpected(expected: string): never {
    const token = this.peek();
    return fail(token, `Expected ${expected}, but found ${token.kind === 'end' ? 'the end of the file' : `"${token.value}"`}.`);
  }
}

function tokenize(module: SchemaFile): Token[] {
  const { text } = module;
  const tokens: Token[] = [];
  for (let start = 0; start < text.length; start = TOKEN.lastIndex) {
    TOKEN.lastIndex = start;
    const match = TOKEN.exec(text);
    if (!match) {
      const message = /["']/.test(text[start]) ? 'This quotation mark is not closed.' : `"${text[start]}" cannot stand here.`;
      fail({ module, start, end: start + 1 }, message);
    }
    const [, literal, sign, name, quotedName] = match;
    const written = sign ?? name ?? quotedName ?? (literal && unquote(literal));
    if (written === undefined) continue;
    const at = { module, start, end: TOKEN.lastIndex };
    const value = written.includes('\\') ? unescape(written, at) : written;
    const kind = literal ? 'literal' : sign ? 'sign' : name ? kindOfName(value) : 'identifier';
    tokens.push({ kind, value, module, start, end: at.end });
  }
  tokens.push({ kind: 'end', value: '', module, start: text.length, end: text.length });
  return tokens;
}

function unquote(literal: string): string {
  const quotes = /^(?:"""|''')/.test(literal) ? 3 : 1;
  return literal.slice(quotes, -quotes).replace(/\r\n?/g, '\n');
}

function unescape(written: string, at: Located): string {
  return written.replace(ESCAPE, (escape, digits: string) => {
    const point = parseInt(digits, 16);
    return point > 0x10ffff ? fail(at, `${escape} is not a character.`) : String.fromCodePoint(point);
  });
}

function kindOfName(name: string): Token['kind'] {
  if (name.includes(':')) return name.endsWith('*') ? 'namespace' : 'prefixed';
  return KEYWORDS.has(name) ? 'keyword' : 'identifier';
}
