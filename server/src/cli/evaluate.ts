import { isClassFolder } from '../migration/classes';
import { isFieldFolder } from '../migration/fields';
import type { Call } from './call';

/** The examples say what is to be scored: classes of documents, fields, or pairs for conversion. */
export async function run(call: Call): Promise<number> {
  const migration = call.open();
  const { examples, encoding } = migration.settings;
  if (examples && isClassFolder(examples)) return (await import('./evaluate-classes')).runClassEvaluation(call, examples);
  if (examples && isFieldFolder(examples, encoding)) return (await import('./evaluate-fields')).runFieldEvaluation(call, examples);
  return (await import('./evaluate-conversion')).runConversionEvaluation(migration, call.options);
}
