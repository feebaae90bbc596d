const WORD = /[\p{L}\p{N}\p{M}]/u;
const SPACE = /\s/u;
enum Kind { Unknown, Space, Letter, Sign }
const kinds = new Uint8Array(0x10000);

/** Visits each word of a stretch of text. A word is a row of letters and digits, or any other single visible character. */
export function scanWords(text: string, start: number, end: number, visit: (start: number, end: number) => void): void {
  let wordStart = -1;
  for (let i = start; i < end; ) {
    if (wordStart >= 0) while (i < end && kinds[text.charCodeAt(i)] === Kind.Letter) i++;
    if (i === end) break;
    const point = text.codePointAt(i) as number;
    const wide = point > 0xffff;
    const kind = wide ? kindOf(point) : (kinds[point] ||= kindOf(point));
    const next = i + (wide ? 2 : 1);
    if (kind === Kind.Letter) {
      if (wordStart < 0) wordStart = i;
    } else {
      if (wordStart >= 0) visit(wordStart, i);
      wordStart = -1;
      if (kind === Kind.Sign) visit(i, next);
    }
    i = next;
  }
  if (wordStart >= 0) visit(wordStart, end);
}

export function splitWords(text: string): string[] {
  const words: string[] = [];
  scanWords(text, 0, text.length, (start, end) => words.push(text.slice(start, end)));
  return words;
}

function kindOf(point: number): Kind {
  const character = String.fromCodePoint(point);
  return WORD.test(character) ? Kind.Letter : SPACE.test(character) ? Kind.Space : Kind.Sign;
}
