import type { Place } from '../document/problem';
import type { FileReport } from '../migration/report';
import { counted, describe, plain, print, shown, warn } from './output';

const DOUBTS_SHOWN = 5;
const FILES_RANKED = 10;

/** Prints each file's report as it comes, and keeps only the totals and the most doubtful files. */
export class TextReport {
  private readonly counts = { converted: 0, skipped: 0, edited: 0, failed: 0, surveyed: 0, invalid: 0 };
  private ranked: { source: string; doubt: number; leaves: number }[] = [];

  add(report: FileReport): void {
    const { source, status, valid, doubt, doubtful } = report;
    print([headline(report), ...details(report).map((line) => `  ${line}`)].join('\n'));
    warnOf(report);
    this.counts[status]++;
    if (status !== 'failed' && !valid) this.counts.invalid++;
    if (doubtful.length === 0) return;
    this.ranked = [...this.ranked, { source, doubt, leaves: doubtful.length }].sort((a, b) => b.doubt - a.doubt).slice(0, FILES_RANKED);
  }

  end(): void {
    const { converted, skipped, edited, failed, invalid } = this.counts;
    const files = converted + skipped + edited + failed;
    if (files > 1 && this.ranked.length > 0) {
      print(['', 'Most in doubt:', ...this.ranked.map(({ source, leaves }) => `  ${plain(shown(source))}: ${doubtfulLeaves(leaves)}`)].join('\n'));
    }
    const totals = Object.entries({ converted, 'up to date': skipped, 'edited and left alone': edited, failed, invalid });
    const told = totals.filter(([, count]) => count > 0).map(([label, count]) => `${count} ${label}`);
    print(`\n${counted(files, 'source')}${told.length > 0 ? `: ${told.join(', ')}` : ''}.`);
  }
}

/** Prints an array, one file a line. */
export class JsonReport {
  private opened = false;

  add(report: FileReport): void {
    const { source, result, parts, problems } = report;
    const named = {
      ...report,
      source: shown(source),
      result: shown(result),
      parts: parts?.map(shown),
      problems: problems.map((problem) => ({ ...problem, file: problem.file && shown(problem.file) })),
      summary: undefined,
    };
    process.stdout.write(`${this.opened ? ',' : '['}\n${JSON.stringify(named)}`);
    this.opened = true;
    if (report.status === 'failed') warnOf(report);
  }

  end(): void {
    print(this.opened ? '\n]' : '[]');
  }
}

function headline({ source, result, parts, status, valid, approved, doubtful, dropped }: FileReport): string {
  if (status === 'failed') return plain(`${shown(source)}: failed`);
  const words = dropped.reduce((sum, { text }) => sum + (text.match(/\S+/g)?.length ?? 0), 0);
  const facts = [
    valid ? 'valid' : 'invalid',
    status === 'edited' && 'edited and left alone',
    status === 'skipped' && 'up to date',
    parts && counted(parts.length, 'part'),
    approved ? 'approved' : doubtfulLeaves(doubtful.length),
    dropped.length > 0 ? `${counted(words, 'word')} dropped` : 'nothing dropped',
  ];
  return plain(`${shown(source)} -> ${shown(result)}: ${facts.filter(Boolean).join(', ')}`);
}

/** All dropped text is listed. Pieces that went for one reason and read alike share a line. */
function details({ doubtful, dropped }: FileReport): string[] {
  const doubts = doubtful.slice(0, DOUBTS_SHOWN).map(({ text, suggestion, confidence, place }) => {
    return `doubtful at ${where(place)}: "${text}" as ${suggestion.split('/').slice(-2).join('/')} (${Math.floor(confidence * 100)}%)`;
  });
  if (doubtful.length > DOUBTS_SHOWN) doubts.push(`and ${doubtful.length - DOUBTS_SHOWN} more doubtful`);
  const places = new Map<string, string[]>();
  for (const { text, reason, place } of dropped) {
    const key = `"${text}" (${reason})`;
    places.set(key, places.get(key) ?? []);
    places.get(key)?.push(where(place));
  }
  return [...doubts, ...[...places].map(([what, all]) => `dropped at ${all.join(', ')}: ${what}`)].map(plain);
}

function warnOf({ problems }: FileReport): void {
  if (problems.length > 0) warn(problems.map(describe).join('\n'));
}

function where({ line, column = 1, page, paragraph }: Place): string {
  if (line) return `${line}:${column}`;
  return page ? `page ${page}` : paragraph ? `paragraph ${paragraph}` : 'the start';
}

function doubtfulLeaves(count: number): string {
  return counted(count, 'doubtful leaf', 'doubtful leaves');
}
