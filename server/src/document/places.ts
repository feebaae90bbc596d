import { decodeHTML } from 'entities/decode';
import { matchAt } from './prolog';
import type { Leaf, SourceDocument } from './source';

const TAG = /<!\[CDATA\[|\]\]>|<!--[^]*?-->|<[a-z/!?](?:"[^"]*"|'[^']*'|[^>])*>/iy;
const REFERENCE = /&#?[\w.-]+;?/y;
const SPACE = /\s/;
const LOOKAHEAD = 40;
const BEGINS_TOKEN = ['<', '&', '\r'].map((character) => character.charCodeAt(0));

/**
 * Where each UTF-16 unit of a leaf's text stands in the document's `markup`. Neither row ever decreases.
 * A character that the markup does not spell out, such as one of a declared entity, gets what stands in its place.
 */
export function sourceSpans({ markup = '', format }: SourceDocument, { text, runs, place }: Leaf): { starts: Int32Array; ends: Int32Array } {
  const starts = new Int32Array(text.length);
  const ends = new Int32Array(text.length);
  let at = place.start ?? 0;
  for (const { start, end, object, sourceStart = at, sourceEnd = at } of runs) {
    at = Math.max(at, sourceStart);
    for (let index = start; index < end; ) {
      const code = markup.charCodeAt(at);
      if (at < sourceEnd && code === text.charCodeAt(index) && !object && !BEGINS_TOKEN.includes(code)) {
        starts[index] = at;
        ends[index++] = ++at;
        continue;
      }
      const [written, meant] = object ? [markup.slice(at, sourceEnd), text[index]] : tokenAt(markup, at, sourceEnd, format !== 'text');
      const isSpace = SPACE.test(text[index]);
      const matches = meant !== '' && (text.startsWith(meant, index) || (isSpace && SPACE.test(meant)));
      if (written && !matches && (meant <= ' ' || SPACE.test(meant) || isLeftOut(markup.slice(at, Math.min(sourceEnd, at + LOOKAHEAD)), text, index))) {
        at += written.length;
        continue;
      }
      // A space that the reader added stands for nothing.
      const length = matches || !isSpace ? written.length : 0;
      const next = index + (matches ? meant.length : 1);
      starts.fill(at, index, next);
      ends.fill((at += length), index, next);
      index = next;
    }
  }
  return { starts, ends };
}

/** Whether the markup begins with something that the reader took out of the text, such as the mark of a note. */
function isLeftOut(ahead: string, text: string, index: number): boolean {
  return ahead.indexOf(text.slice(index, index + 3), 1) > 0;
}

/** What is written at an offset, and the text that it stands for. */
function tokenAt(markup: string, at: number, limit: number, isMarkup: boolean): [written: string, meant: string] {
  if (at >= limit) return ['', ''];
  const tag = isMarkup && markup[at] === '<' ? matchAt(TAG, markup, at)?.[0] : undefined;
  if (tag && at + tag.length <= limit) return [tag, /^<br/i.test(tag) ? '\n' : ''];
  const reference = isMarkup && markup[at] === '&' ? matchAt(REFERENCE, markup, at)?.[0] : undefined;
  if (reference) return [reference, decodeHTML(reference)];
  return markup.startsWith('\r\n', at) ? ['\r\n', '\n'] : [markup[at], markup[at]];
}
