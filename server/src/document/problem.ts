import { bisect } from './lists';

/** Where something stands in a file. Each format fills in what it has. */
export interface Place {
  /** UTF-16 offsets into the decoded text of an HTML, XML, text or schema file. */
  start?: number;
  end?: number;
  /** Counted from 1. */
  line?: number;
  column?: number;
  page?: number;
  paragraph?: number;
}

/** Something that the user should know. Codes are stable, in kebab case, and listed in docs/problems.md. */
export interface Problem {
  code: string;
  severity: 'error' | 'warning' | 'info';
  /** The cause and what to do about it, without the file and the place. */
  message: string;
  file?: string;
  place?: Place;
}

/** A problem that ends the work on one file or on the whole call. Shown as a message, never as a stack trace. */
export class UptagError extends Error {
  readonly problem: Problem;

  constructor(code: string, message: string, file?: string, place?: Place) {
    super(message);
    this.problem = { code, severity: 'error', message, file, place };
  }
}

/** `file:line:column: message`, with the page or paragraph where the format has no lines. */
export function formatProblem({ file, place, message }: Pick<Problem, 'file' | 'place' | 'message'>): string {
  const where = place?.line
    ? `${file ?? ''}:${place.line}:${place.column ?? 1}`
    : [file, place?.page ? `page ${place.page}` : place?.paragraph && `paragraph ${place.paragraph}`].filter(Boolean).join(', ');
  return where ? `${where}: ${message}` : message;
}

/** Turns offsets of one text into lines and columns. CR, LF and CRLF each end a line. */
export class LineIndex {
  private readonly starts = [0];

  constructor(text: string) {
    for (const lineEnd = /\r\n?|\n/g; lineEnd.test(text); ) this.starts.push(lineEnd.lastIndex);
  }

  place(start: number, end = start): Place {
    const line = bisect(1, this.starts.length, (next) => this.starts[next] > start);
    return { start, end, line, column: start - this.starts[line - 1] + 1 };
  }
}
