import type { Migration } from '../migration/migration';
import { Progress, warn } from './output';

/** Brings the model up to date and tells what is wrong with its lessons. False if something must be mended first. */
export async function learnAloud(migration: Migration): Promise<boolean> {
  const progress = new Progress('Learning');
  const { problems } = await migration.learn({ onProgress: (fraction) => progress.show(fraction) }).finally(() => progress.end());
  for (const problem of problems) if (problem.severity !== 'info') warn(problem);
  return problems.every(({ severity }) => severity !== 'error');
}
