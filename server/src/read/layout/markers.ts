import type { Leaf } from '../../document/source';

/** A bullet or a number in front of a paragraph. */
export interface Marker {
  /** The same for all the items of one list: the bullet, or the form of the number, such as `a)`. */
  form: string;
  /** The `type` of an `ol`. Undefined for a bullet. */
  type?: string;
  number: number;
  /** The length with the space after it, where it is typed. */
  typed?: number;
  /** It could hardly be anything else, even with no second item. */
  sure: boolean;
}

type Label = Pick<Marker, 'form' | 'type' | 'number'>;

const TYPED = /^\s*(?:([•·▪▫◦‣⁃○●■□◻❑❒◆♦❖►▶▸➢➤➔→⇒✓✔☐☑☒\uf020-\uf0ff])(\s*)|([-–*+o§Ø]|\(?(?:\d{1,3}|[a-zA-Z]|[ivx]{2,6}|[IVX]{2,6})[.)])(\s+))(?=\S)/;
const ROMAN_DIGITS = new Map(Object.entries({ i: 1, v: 5, x: 10, l: 50, c: 100 }));

export function looksListed(text: string): boolean {
  return TYPED.test(text);
}

/** `last` holds the last number of each form so far, which tells the letter i from the numeral. */
export function markerOf(line: Leaf, last: ReadonlyMap<string, number>): Marker | undefined {
  if (line.marker) return toMarker(interpret(line.marker, last), undefined, true);
  const typed = TYPED.exec(line.text);
  if (!typed) return undefined;
  const [whole, bullet, , label, gap] = typed;
  // Word pads a marker with no-break spaces, in a font of their own.
  const padded = !bullet && gap.length > 1 && (gap.length > 2 || line.runs.some(({ start }) => start === whole.length - gap.length));
  if (/^[o§Ø]$/.test(label) && !padded && line.runs[0].end > whole.length) return undefined;
  return toMarker(interpret(bullet ?? label, last), whole.length, padded || /[^→⇒►▶]/.test(bullet ?? ''));
}

function toMarker({ form, type, number }: Label, typed: number | undefined, sure: boolean): Marker {
  return { form, type, number, typed, sure };
}

function interpret(label: string, last: ReadonlyMap<string, number>): Label {
  const [, before, counter, after] = /^(.*?)(\d+|[a-z]+)(\W*)$/i.exec(label) ?? [];
  if (!counter || /^o+$/.test(label)) return { form: label, number: 0 };
  const numbered = (type: string, number: number): Label => ({ form: before.replace(/\d+/g, '1') + type + after, type, number });
  if (/\d/.test(counter)) return numbered('1', Number(counter));
  const lower = counter.toLowerCase();
  const letter = numbered(lower === counter ? 'a' : 'A', lower.charCodeAt(0) - 96);
  if (!/^[ivxlc]+$/.test(lower)) return letter;
  const roman = numbered(lower === counter ? 'i' : 'I', romanValue(lower));
  const follows = ({ form, number }: Label): boolean => last.get(form) === number - 1;
  return lower.length > 1 || (!follows(letter) && (lower === 'i' || follows(roman))) ? roman : letter;
}

function romanValue(numeral: string): number {
  const digits = [...numeral].map((digit) => ROMAN_DIGITS.get(digit) ?? 0);
  return digits.reduce((sum, digit, index) => sum + (digit < digits[index + 1] ? -digit : digit), 0);
}
