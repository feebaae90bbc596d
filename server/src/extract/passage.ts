import { scanWords } from '../document/words';

/** A header or a reference, as lines. */
export type Passage = Line[];

export interface Line {
  /** Not empty, and with single spaces. */
  text: string;
  /** Set where a long paragraph was wrapped, so that the line goes on from the one before. */
  wrapped?: boolean;
  /** What the source's formatting says of the line: `largest`, `bold` and the like. */
  looks?: string[];
}

/** A stretch of a passage. Its name is empty for text that belongs to no field. */
export interface Field {
  name: string;
  text: string;
}

/** White space aside, the fields in a row spell the passage. */
export interface FieldExample {
  root: string;
  /** The `xmlns` attributes that the names need. */
  namespaces: Record<string, string>;
  passage: Passage;
  fields: Field[];
}

/** What gets one label. */
export interface Token {
  text: string;
  line: number;
  /** No white space comes before it. */
  glued: boolean;
}

const LINE_WIDTH = 85;

/** Tokens lie between spaces, or with `fine` also between signs, as in `12(3):45-67`. */
export function tokenise(passage: Passage, fine: boolean): Token[] {
  const tokens: Token[] = [];
  passage.forEach(({ text }, line) => {
    for (const word of text.split(' ')) {
      if (fine) scanWords(word, 0, word.length, (start, end) => tokens.push({ text: word.slice(start, end), line, glued: start > 0 }));
      else tokens.push({ text: word, line, glued: false });
    }
  });
  return tokens;
}

/** The name of the field in which each token begins. */
export function namesOf(tokens: Token[], fields: Field[]): string[] {
  let field = -1;
  let left = 0;
  return tokens.map(({ text }) => {
    while (left <= 0) left += squeeze(fields[++field].text).length;
    left -= text.length;
    return fields[field].name;
  });
}

/** Whether fields often meet with no space between them. */
export function needsFineTokens(examples: FieldExample[]): boolean {
  const changes = (fine: boolean) =>
    examples.flatMap(({ passage, fields }) => runsOf(namesOf(tokenise(passage, fine), fields), (a, b) => a === b)).length;
  return changes(true) > 1.02 * changes(false);
}

/** Breaks what is too long to be a printed line into lines of about that length. */
export function wrapLines(passage: Passage): Passage {
  return passage.flatMap((line) => {
    if (line.text.length <= 2 * LINE_WIDTH) return [line];
    const lines: Passage = [];
    for (let start = 0; start < line.text.length; ) {
      const space = line.text.indexOf(' ', start + LINE_WIDTH);
      const end = space < 0 ? line.text.length : space;
      lines.push({ ...line, text: line.text.slice(start, end), wrapped: start > 0 });
      start = end + 1;
    }
    return lines;
  });
}

/** The ranges of neighbours that belong together. */
export function runsOf<T>(items: T[], together: (before: T, after: T) => boolean): { start: number; end: number }[] {
  const runs: { start: number; end: number }[] = [];
  items.forEach((item, i) => {
    if (i > 0 && together(items[i - 1], item)) runs[runs.length - 1].end++;
    else runs.push({ start: i, end: i + 1 });
  });
  return runs;
}

export function squeeze(text: string): string {
  return text.replace(/\s+/g, '');
}

export function plainLines(text: string): Passage {
  return text.split(/[\r\n]+/).map(tidy).filter(Boolean).map((line) => ({ text: line }));
}

export function tidy(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
