import { type Leaf, OBJECT } from '../document/source';

/**
 * The pieces of a leaf that an anchor stores. They are measured in letters and digits and compared by those alone,
 * so that spacing, case, quotation marks and Unicode normal forms make no difference.
 */
export interface Excerpts {
  /** The whole text, or its two ends around an ELISION. */
  text: string;
  first: string;
  last: string;
}

export const ELISION = ' […] ';
const HEAD = 48;
const TAIL = 24;
const CONTEXT = 16;
const WINDOW = 400;
const LETTER = /[\p{L}\p{N}]/u;

export function excerptsOf(leaf: Leaf): Excerpts {
  const whole = readableText(leaf);
  const ends = whole.length > 2 * WINDOW ? `${whole.slice(0, WINDOW)} ${whole.slice(-WINDOW)}` : whole;
  const text = ends.normalize('NFKC');
  const headEnd = skipLetters(text, HEAD, 1);
  const tailStart = skipLetters(text, TAIL, -1);
  return {
    text: collapse(headEnd < tailStart ? text.slice(0, headEnd) + ELISION + text.slice(tailStart) : text),
    first: collapse(text.slice(0, skipLetters(text, CONTEXT, 1))),
    last: collapse(text.slice(skipLetters(text, CONTEXT, -1))),
  };
}

/** What two excerpts are compared by. Text without letters is compared by its signs. */
export function keyOf(excerpt: string): string {
  return lettersOf(excerpt) || excerpt.replace(/\s+/g, '');
}

export function lettersOf(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');
}

/** The offset in `text` of the word that holds the letter with this index in `lettersOf(text)`. */
export function offsetOfLetter(text: string, index: number): number {
  let letters = 0;
  for (const word of text.matchAll(/\S+/g)) {
    letters += lettersOf(word[0]).length;
    if (letters > index) return word.index;
  }
  return text.length;
}

/** An image or an equation on its own is known by its name or its line. */
function readableText({ text, runs }: Leaf): string {
  const object = text === OBJECT ? runs[0].object : undefined;
  if (object?.kind === 'image') return `(image ${object.address.slice(object.address.lastIndexOf('/') + 1).slice(-60)})`;
  return object?.kind === 'equation' ? object.text : text;
}

/** The offset that lies `count` letters from the start (direction 1) or the end (-1). */
function skipLetters(text: string, count: number, direction: 1 | -1): number {
  let index = direction === 1 ? 0 : text.length - 1;
  for (let left = count; left > 0 && index >= 0 && index < text.length; index += direction) {
    const unit = text.charCodeAt(index);
    const lower = unit | 32;
    if (unit < 128 ? (lower >= 97 && lower <= 122) || (unit >= 48 && unit <= 57) : LETTER.test(text[index])) left--;
  }
  return direction === 1 ? index : index + 1;
}

function collapse(text: string): string {
  return text.replace(/[\s\ufffc]{2,}|[^\S ]|\ufffc/g, ' ').trim();
}
