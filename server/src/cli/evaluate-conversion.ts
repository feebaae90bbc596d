import path from 'node:path';
import type { Lessons } from '../convert/lessons';
import { REMOVE } from '../convert/model';
import { PAPER_METHODS, type PaperMethod } from '../convert/paper/methods';
import { type Problem, UptagError } from '../document/problem';
import { evaluateConversion } from '../evaluate/conversion';
import { PaperComparison, withinExactLimit } from '../evaluate/paper';
import type { Figure } from '../evaluate/scorecard';
import type { LabelScore } from '../evaluate/tally';
import { crossValidation, type Trial } from '../evaluate/trials';
import type { Migration } from '../migration/migration';
import type { Options } from './call';
import { chooseMethods, table } from './method-scores';
import { counted, plain, print, Progress, warn } from './output';

const MEANINGS: Record<Figure, string> = {
  leaves: 'of the texts are in the right element',
  blocks: 'F1 over elements outside running text',
  inlines: 'F1 over elements inside running text',
  elements: 'F1 over both',
  attributes: 'of the attributes of right elements are right',
  addresses: 'of the addresses of links and images are kept',
  verbatim: 'of the code blocks are exact',
  kept: 'of the words reach the result',
  extra: 'of the written words should have been dropped',
  valid: 'of the results are valid',
};

/** `uptag evaluate` on example pairs. */
export async function runConversionEvaluation(migration: Migration, options: Options): Promise<number> {
  const methods = options.method ? chooseMethods([...PAPER_METHODS, 'default' as const], options) : [];
  const { lessons, problems } = await migration.lessons();
  const test = options.test ? await migration.examplesIn(path.resolve(options.test)) : undefined;
  if (!tell([...problems, ...(test?.problems ?? [])])) return 2;

  if (test?.examples.length === 0) throw new UptagError('too-few-examples', 'There is no example pair here to test on.', path.resolve(options.test ?? ''));
  const trials = test ? [{ training: [...lessons.examples], heldOut: test.examples }] : crossValidation(lessons.examples);
  if (trials.length === 0) {
    throw new UptagError('too-few-examples', 'Cross-validation needs two example pairs. Add some, or give --test.', migration.settings.examples);
  }
  const setting = test
    ? `Learned from ${counted(lessons.examples.length, 'example')} and tested on ${test.examples.length}.`
    : `${trials.length}-fold cross-validation on ${counted(lessons.examples.length, 'example')}.`;
  const evaluation = { lessons, trials, setting, json: options.json };
  const isOursAlone = methods.every((method) => method === 'default');
  await (isOursAlone ? scoreConverter(evaluation) : scoreAsThePaper(evaluation, methods));
  return 0;
}

interface Evaluation {
  lessons: Lessons;
  trials: Trial[];
  /** How the scores come about, as a sentence. */
  setting: string;
  json?: boolean;
}

async function scoreConverter({ lessons, trials, setting, json }: Evaluation): Promise<void> {
  const progress = new Progress('Evaluating');
  const { problems, ...scores } = await evaluateConversion(lessons, trials, (fraction) => progress.show(fraction)).finally(() => progress.end());
  tell(problems);
  if (json) return print(JSON.stringify({ setting, ...scores }, null, 2));
  const figures = Object.entries(scores.figures);
  const lines = table(figures.map(([name, value]) => [name, `${value.toFixed(2)}%`])).split('\n');
  const explained = lines.map((line, index) => `${line}  ${MEANINGS[figures[index][0] as Figure]}`);
  print([setting, elementTable('expected', scores.elements), explained.join('\n')].join('\n\n'));
}

async function scoreAsThePaper({ lessons, trials: all, setting, json }: Evaluation, methods: readonly (PaperMethod | 'default')[]): Promise<void> {
  // All the methods of one table are scored on the same examples.
  const { trials, problems } = methods.includes('paper') ? withinExactLimit(all) : { trials: all, problems: [] };
  tell(problems);
  if (trials.length === 0) throw new UptagError('too-few-examples', 'No example is short enough for the exact algorithm.');
  if (lessons.examples.length === 0) throw new UptagError('too-few-examples', "The paper's methods learn only from example pairs, and there are none.");
  const progress = new Progress('Evaluating');
  const comparison = new PaperComparison(lessons, trials);
  const results = [];
  for (const [index, method] of methods.entries()) {
    results.push({ method, ...(await comparison.score(method, (fraction) => progress.show((index + fraction) / methods.length, method))) });
  }
  progress.end();
  if (json) return print(JSON.stringify({ setting, methods: results }, null, 2));
  const tables = results.map(({ method, elements }) => `${method}\n${elementTable('leaves', elements)}`);
  const rows = results.map(({ method, leaves, subtrees }) => [method, leaves.toFixed(2), subtrees?.toFixed(2) ?? '-']);
  print([setting, ...tables, table([['method', 'leaves right', 'subtrees right'], ...rows])].join('\n\n'));
}

function elementTable(countHeading: string, elements: LabelScore[]): string {
  const rows = elements.map(({ label, count, precision, recall, f1 }) => [
    label === REMOVE ? '(dropped)' : plain(label),
    String(count),
    ...[precision, recall, f1].map((value) => value.toFixed(2)),
  ]);
  return table([['element', countHeading, 'precision', 'recall', 'F1'], ...rows]);
}

/** False if something must be mended first. */
function tell(problems: Problem[]): boolean {
  for (const problem of problems) if (problem.severity !== 'info') warn(problem);
  return problems.every(({ severity }) => severity !== 'error');
}
