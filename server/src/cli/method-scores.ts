import { UptagError } from '../document/problem';
import type { LabelScore, LabelScores } from '../evaluate/tally';
import type { Options } from './call';
import { plain, print, Progress } from './output';

export interface Comparison<Method> {
  methods: readonly Method[];
  /** What the labels are and what they label: `class` and `documents`. */
  label: string;
  items: string;
  /** How the scores come about, as a sentence. */
  setting: string;
  score(method: Method): Promise<LabelScores>;
}

/** The method that --method names, or else all of them. */
export function chooseMethods<Method extends string>(all: readonly Method[], { method }: Options): readonly Method[] {
  const chosen = all.filter((name) => method === undefined || method === 'all' || name === method);
  if (chosen.length === 0) throw new UptagError('unknown-method', `These examples have no method "${method}". Choose one of ${all.join(', ')}.`);
  return chosen;
}

/** Prints a table for each method, and one that compares them. */
export async function compareMethods<Method extends string>({ methods, label, items, setting, score }: Comparison<Method>, { json }: Options) {
  const progress = new Progress('Evaluating');
  const results: (LabelScores & { method: Method })[] = [];
  for (const method of methods) {
    progress.show(results.length / methods.length, method);
    results.push({ method, ...(await score(method)) });
  }
  progress.end();
  if (json) return print(JSON.stringify({ setting, methods: results }, null, 2));

  const figures = ({ precision, recall, f1 }: Omit<LabelScore, 'label'>) => [precision, recall, f1].map((value) => value.toFixed(2));
  print(setting);
  for (const { method, labels } of results) {
    const rows = labels.map((row) => [plain(row.label), String(row.count), ...figures(row)]);
    print(`\n${method}\n${table([[label, items, 'precision', 'recall', 'F1'], ...rows])}`);
  }
  const rows = results.map((result) => [result.method, result.accuracy.toFixed(2), ...figures(result)]);
  print(`\n${table([['method', `${items} right`, 'mean precision', 'mean recall', 'mean F1'], ...rows])}`);
}

export function table(rows: string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  return rows.map((row) => row.map((cell, column) => (column === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[column]))).join('  ')).join('\n');
}
