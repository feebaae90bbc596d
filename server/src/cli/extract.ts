import path from 'node:path';
import { type Problem, UptagError } from '../document/problem';
import type { ExtractedField } from '../extract/extractor';
import type { Field } from '../extract/passage';
import { fieldsToXml } from '../extract/write';
import { Cache } from '../migration/cache';
import { openExtractor, planExtraction, starterHeaders } from '../migration/fields';
import { problemOf } from '../migration/files';
import type { Call } from './call';
import { counted, plain, print, printInTurn, Progress, shown, warn } from './output';

type Entry = { file: string; fields: Field[]; result?: string } | { file: string; problem: Problem };

/** `uptag extract` */
export async function run({ paths, options, open }: Call): Promise<number> {
  const migration = open();
  const { settings } = migration;
  // The examples in uptag.json are the converter's, so only the flag counts.
  const examples = options.examples ? path.resolve(options.examples) : starterHeaders();
  const { sources, problems, write } = await planExtraction(settings, paths, examples, path.resolve(options.out ?? settings.output));
  problems.forEach((problem) => warn(problem));
  if (sources.length === 0) throw new UptagError('no-sources', 'There are no documents here to extract fields from.', paths[0]);
  const extractor = await openExtractor(examples, { cache: new Cache(settings), encoding: settings.encoding });

  const entries: Entry[] = [];
  const progress = new Progress('Extracting');
  let failures = 0;
  for (const [done, file] of sources.entries()) {
    try {
      const records = extractor.extract(await migration.read(file), file);
      const result = options.out && shown(write(file, fieldsToXml(records, extractor.model), options.force));
      if (options.json) entries.push(...records.map((fields) => ({ file: shown(file), fields: named(fields), result })));
      else if (!result) await printInTurn(records.map((fields) => listing(file, named(fields))).join('\n'));
    } catch (error) {
      const problem = problemOf(error, file);
      warn(problem);
      entries.push({ file: shown(file), problem });
      failures++;
    }
    if (options.out || options.json || !process.stdout.isTTY) progress.show(done / sources.length);
  }
  progress.end();
  if (options.json) print(JSON.stringify(entries, null, 2));
  else if (options.out) print(`Wrote ${counted(sources.length - failures, 'file')} to ${plain(options.out)}.`);
  return failures > 0 || problems.some(({ severity }) => severity === 'error') ? 1 : 0;
}

function named(fields: ExtractedField[]): Field[] {
  return fields.filter(({ name }) => name).map(({ name, text }) => ({ name, text }));
}

function listing(file: string, fields: Field[]): string {
  const width = fields.reduce((widest, { name }) => Math.max(widest, name.length), 0);
  return [plain(shown(file)), ...fields.map(({ name, text }) => `  ${name.padEnd(width)}  ${plain(text)}`)].join('\n');
}
