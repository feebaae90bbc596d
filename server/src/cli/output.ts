import path from 'node:path';
import { formatProblem, type Problem } from '../document/problem';
import { isInside } from '../migration/paths';

/** Writes a line of results to standard output. */
export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

/** Like `print`, but waits for a slow reader, so that a long report does not pile up in memory. */
export function printInTurn(text: string): Promise<unknown> {
  return new Promise((resolve) => process.stdout.write(`${text}\n`, resolve));
}

/** Writes a message to standard error. */
export function warn(problem: Problem | string): void {
  const erase = process.stderr.isTTY ? ERASE_LINE : '';
  process.stderr.write(`${erase}${typeof problem === 'string' ? problem : describe(problem)}\n`);
}

export function describe({ file, place, message, severity }: Problem): string {
  return plain(formatProblem({ file: file && shown(file), place, message: severity === 'warning' ? `warning: ${message}` : message }));
}

/** A path as the user would type it. */
export function shown(file: string): string {
  return path.isAbsolute(file) && isInside(file, process.cwd()) ? path.relative(process.cwd(), file) || '.' : file;
}

/** Keeps a document's text, or its name, from steering the terminal or starting a line of its own. */
export function plain(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu, ' ');
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** A bar on standard error, where that is a terminal. */
export class Progress {
  private drawn = 0;

  constructor(private readonly label: string) {}

  show(fraction: number, note = ''): void {
    if (!process.stderr.isTTY || Date.now() - this.drawn < 100) return;
    this.drawn = Date.now();
    const bar = '█'.repeat(Math.round(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    const line = `${this.label} ${bar} ${Math.floor(fraction * 100)}% ${note}`;
    process.stderr.write(ERASE_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
  }

  /** Erases the bar. The next `show` draws it again. */
  end(): void {
    if (this.drawn) process.stderr.write(ERASE_LINE);
    this.drawn = 0;
  }
}

const ERASE_LINE = '\r\x1b[K';
const BAR_WIDTH = 24;
