import path from 'node:path';
import { CLASSIFIER_METHODS } from '../classify/methods';
import { CLASS_FOLDS, evaluateClasses } from '../evaluate/classes';
import { readClasses, readLabelled } from '../migration/classes';
import type { Call } from './call';
import { chooseMethods, compareMethods } from './method-scores';
import { counted } from './output';

/** `uptag evaluate` on a folder of classes. */
export async function runClassEvaluation({ options, open }: Call, folder: string): Promise<number> {
  const methods = chooseMethods(CLASSIFIER_METHODS, options);
  const migration = open();
  const read = (file: string) => migration.read(file);
  const examples = await readClasses(folder, read);
  const test = options.test ? await readLabelled(path.resolve(options.test), read) : undefined;
  const setting = test
    ? `Learned from ${counted(examples.length, 'document')} and tested on ${test.length}.`
    : `${Math.min(CLASS_FOLDS, examples.length)}-fold cross-validation on ${counted(examples.length, 'document')}.`;
  const trial = { test, tags: options.tags?.split(/[\s,]+/) };
  await compareMethods({ methods, label: 'class', items: 'documents', setting, score: (method) => evaluateClasses(examples, method, trial) }, options);
  return 0;
}
