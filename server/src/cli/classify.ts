import { type ClassGuess, loadClassifier, trainClassifier } from '../classify/classifier';
import { type Problem, UptagError } from '../document/problem';
import { readClasses, readWithText } from '../migration/classes';
import { problemOf } from '../migration/files';
import { findFiles } from '../migration/sources';
import type { Call } from './call';
import { plain, print, printInTurn, Progress, shown, warn } from './output';

type Verdict = { file: string; class: string; confidence: number; classes: ClassGuess[] } | { file: string; problem: Problem };

/** `uptag classify` */
export async function run({ paths, options, open }: Call): Promise<number> {
  const migration = open();
  const { examples } = migration.settings;
  if (!examples) throw new UptagError('no-examples', 'Name a folder with --examples. Each of its subfolders is a class, and holds documents of it.');
  let failed = false;
  const report = (problem: Problem) => {
    failed ||= problem.severity === 'error';
    if (problem.severity !== 'info') warn(problem);
  };
  const files = findFiles(paths, { onProblem: report });
  if (files.length === 0) throw new UptagError('no-sources', 'There are no documents here to classify.', paths[0]);
  const read = (file: string) => migration.read(file);
  const classify = await loadClassifier(await trainClassifier(await readClasses(examples, read)));

  const verdicts: Verdict[] = [];
  const progress = new Progress('Classifying');
  for (const [done, file] of files.entries()) {
    try {
      const classes = classify(await readWithText(file, read)).map(({ label, probability }) => ({ label, probability: +probability.toFixed(4) }));
      const [{ label, probability }] = classes;
      if (options.json) verdicts.push({ file: shown(file), class: label, confidence: probability, classes });
      else await printInTurn([shown(file), label, probability.toFixed(3)].map(plain).join('\t'));
    } catch (error) {
      const problem = problemOf(error, file);
      report(problem);
      verdicts.push({ file: shown(file), problem });
    }
    if (options.json || !process.stdout.isTTY) progress.show(done / files.length);
  }
  progress.end();
  if (options.json) print(JSON.stringify(verdicts, null, 2));
  return failed ? 1 : 0;
}
