import { UptagError } from '../document/problem';
import type { Migration } from '../migration/migration';
import type { Plan } from '../migration/plan';
import { hasFailed } from '../migration/report';
import type { Call } from './call';
import { JsonReport, TextReport } from './convert-report';
import { learnAloud } from './learn';
import { homeOf } from './nearest';
import { Progress, shown, warn } from './output';

/** `uptag convert` */
export async function run({ paths, options, open }: Call): Promise<number> {
  const homes = [...new Set(paths.map(homeOf))];
  if (homes.length > 1) {
    throw new UptagError('several-migrations', `These paths belong to different migrations, ${homes.map(shown).join(' and ')}. Convert each in a call of its own.`);
  }
  const migration = open(homes[0]);
  const plan = await planOf(migration, paths);
  if (!(await learnAloud(migration))) return 2;
  plan.problems.forEach((problem) => warn(problem));

  const { force, jobs, shard, json } = options;
  const report = json ? new JsonReport() : new TextReport();
  const progress = new Progress('Converting');
  let failed = plan.problems.some(({ severity }) => severity === 'error');
  try {
    await migration.convertAll({
      plan,
      force,
      jobs,
      shard,
      onProgress: (fraction) => progress.show(fraction),
      onReport(file) {
        failed ||= hasFailed(file);
        if (process.stdout.isTTY || file.problems.length > 0) progress.end();
        report.add(file);
      },
    });
  } finally {
    progress.end();
  }
  report.end();
  return failed ? 1 : 0;
}

/** The folder of a migration stands for its sources. */
async function planOf(migration: Migration, paths: string[]): Promise<Plan> {
  const { configFile, folder, sources } = migration.settings;
  if (paths.length === 0 && sources.length === 0) {
    const advice = configFile ? 'list them under "sources"' : 'start a migration with: uptag init';
    throw new UptagError('no-sources', `Name the files or folders to convert, or ${advice}`, configFile);
  }
  const plan = await migration.plan(paths.flatMap((file) => (configFile && file === folder && sources.length > 0 ? sources : file)));
  if (plan.selected.length > 0) return plan;
  const { code, message, file, place } = plan.problems.find(({ severity }) => severity === 'error') ?? {
    code: 'no-sources',
    message: 'There are no sources here. Uptag reads HTML, .mht, .docx, PDF, text and XML files.',
    file: paths[0] ?? sources[0],
  };
  throw new UptagError(code, message, file, place);
}
