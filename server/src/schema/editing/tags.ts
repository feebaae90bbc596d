import { matchAt, readAttributes, readProlog, type Span } from '../../document/prolog';

/** A piece of a document that need not be well-formed, as one that is being typed. */
export interface Token extends Span {
  /** `empty` is a tag such as `<a/>`, and `other` a comment, an instruction or CDATA. White space gives no token. */
  kind: 'start' | 'empty' | 'end' | 'text' | 'other';
  /** Empty in a tag that has none yet. */
  name: string;
  /** False for a tag without its ">". */
  isClosed: boolean;
}

const TOKEN = /<!--[^]*?(?:-->|$)|<\?[^]*?(?:\?>|$)|<!\[CDATA\[[^]*?(?:\]\]>|$)|([^<\s][^<]*)|<(\/?)([^\s<>/]*)(?:[^<>"']+|"[^"<]*"|'[^'<]*'|["'])*(>?)/g;

/** Calls `visit` for each token after the DOCTYPE. */
export function scanTokens(text: string, visit: (token: Token) => void): void {
  for (let end = readProlog(text).doctype?.end ?? 0, match; (match = matchAt(TOKEN, text, end)); ) {
    const { 1: words, 2: slash, 3: name, 4: bracket, index: start } = match;
    end = TOKEN.lastIndex;
    if (name === undefined) visit({ kind: words ? 'text' : 'other', name: '', start, end, isClosed: true });
    else visit({ kind: slash ? 'end' : bracket && text[end - 2] === '/' ? 'empty' : 'start', name, start, end, isClosed: bracket !== '' });
  }
}

/** Of a start tag or an empty one. References are not resolved. */
export function attributesOf(text: string, { name, start }: Token): Record<string, string> {
  const attributes: Record<string, string> = Object.create(null);
  for (const attribute of readAttributes(text, start + 1 + name.length)) attributes[attribute.name] = attribute.value;
  return attributes;
}

/** Follows the nesting of a document, and passes over end tags that close nothing. */
export class OpenElements {
  /** The first stands for the document, and has no tag. */
  readonly stack: { tag?: Token; children: Token[] }[] = [{ children: [] }];

  get top(): OpenElements['stack'][number] {
    return this.stack[this.stack.length - 1];
  }

  take(token: Token): void {
    if (token.kind === 'other' || !token.isClosed) return;
    if (token.kind === 'end') {
      const depth = this.stack.findLastIndex(({ tag }) => tag?.name === token.name);
      if (depth > 0) this.stack.length = depth;
      return;
    }
    this.top.children.push(token);
    if (token.kind === 'start') this.stack.push({ tag: token, children: [] });
  }
}
