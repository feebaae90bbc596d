import { type Problem, UptagError } from '../document/problem';
import { findXmlFiles, Validator } from '../migration/validation';
import type { Call } from './call';
import { homeOf } from './nearest';
import { counted, describe, print, printInTurn, Progress, shown, warn } from './output';

/** `uptag validate` */
export async function run({ paths, options, open }: Call): Promise<number> {
  const validators = new Map<string, Validator>();
  const work: { file: string; validator: Validator }[] = [];
  for (const given of paths) {
    const home = homeOf(given);
    const validator = validators.get(home) ?? (await Validator.open(open(home), { forced: options.schema !== undefined, root: options.root }));
    validators.set(home, validator);
    for (const file of findXmlFiles(given, validator.settings)) work.push({ file, validator });
  }
  if (work.length === 0) throw new UptagError('no-sources', 'There are no XML files here.', paths[0]);

  const verdicts: { file: string; valid: boolean; problems: Problem[] }[] = [];
  const progress = new Progress('Validating');
  let invalid = 0;
  for (const [done, { file, validator }] of work.entries()) {
    const problems = await validator.problemsOf(file);
    const valid = problems.every(({ severity }) => severity !== 'error');
    if (!valid) invalid++;
    if (options.json) {
      verdicts.push({ file: shown(file), valid, problems: problems.map((problem) => ({ ...problem, file: shown(problem.file ?? file) })) });
    } else if (problems.length > 0) {
      progress.end();
      await printInTurn(problems.map(describe).join('\n'));
    }
    progress.show(done / work.length);
  }
  progress.end();
  if (options.json) print(JSON.stringify(verdicts, null, 2));
  else warn(`${counted(work.length, 'file')}: ${invalid > 0 ? `${invalid} invalid` : 'valid'}.`);
  return invalid > 0 ? 1 : 0;
}
