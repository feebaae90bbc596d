import type { ParsedElement } from '../../document/parse-xml';
import type { Span } from '../../document/prolog';

/** Puts `text` in place of a stretch of the document. */
export interface Edit extends Span {
  text: string;
}

/** A fix that is yet to be tried. */
export interface Proposal {
  title: string;
  /** Not negative, and comparable among the proposals for one fault. */
  score: number;
  /** In the order of the text. They do not overlap. */
  edits: Edit[];
  /** It is plainly what was meant, so it is offered even if it brings other faults to light. */
  isObvious?: boolean;
}

export function insertion(offset: number, text: string): Edit {
  return { start: offset, end: offset, text };
}

/** The stretch `within` of a text, after the edits. */
export function applyEdits(text: string, edits: readonly Edit[], within: Span = { start: 0, end: text.length }): string {
  let result = '';
  let offset = within.start;
  for (const edit of edits) {
    result += text.slice(offset, edit.start) + edit.text;
    offset = edit.end;
  }
  return result + text.slice(offset, within.end);
}

/** The line break and the indent before an offset, or '' if something else stands before it in its line. */
export function breakBefore(text: string, offset: number): string {
  return /(?:\r\n?|\n)[ \t]*$/.exec(text.slice(spaceBefore(text, offset), offset))?.[0] ?? '';
}

/** Where the white space that ends at an offset begins. */
export function spaceBefore(text: string, offset: number): number {
  let start = offset;
  while (start > 0 && ' \t\r\n'.includes(text[start - 1])) start--;
  return start;
}

/** Takes a stretch away, and with it the line that it had to itself. */
export function removal(text: string, { start, end }: Span): Edit {
  const endsLine = '\r\n'.includes(text[end]);
  return { start: endsLine ? start - breakBefore(text, start).length : start, end, text: '' };
}

/** Adds pieces of markup at the end of an element: each in a line of its own, if its children have theirs. */
export function appending(text: string, parent: ParsedElement, pieces: readonly string[]): Edit {
  if (parent.contentStart === parent.end) return { start: parent.end - '/>'.length, end: parent.end, text: `>${pieces.join('')}</${parent.name}>` };
  const closingBreak = breakBefore(text, parent.contentEnd);
  if (!closingBreak) return insertion(parent.contentEnd, pieces.join(''));
  const last = parent.children.findLast((child) => typeof child !== 'string');
  const separator = (last && breakBefore(text, last.start)) || `${closingBreak}  `;
  return insertion(spaceBefore(text, parent.contentEnd), pieces.map((piece) => separator + piece).join(''));
}
