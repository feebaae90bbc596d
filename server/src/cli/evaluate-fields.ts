import path from 'node:path';
import { UptagError } from '../document/problem';
import { evaluateFields, FIELD_FOLDS } from '../evaluate/fields';
import { EXTRACTOR_METHODS } from '../extract/methods';
import { readFieldExamples } from '../migration/fields';
import type { Call } from './call';
import { chooseMethods, compareMethods } from './method-scores';
import { counted } from './output';

/** `uptag evaluate` on examples of fields. */
export async function runFieldEvaluation({ options, open }: Call, folder: string): Promise<number> {
  const methods = chooseMethods(EXTRACTOR_METHODS, options);
  const { encoding } = open().settings;
  const examples = await readFieldExamples(folder, encoding);
  const test = options.test ? await readFieldExamples(path.resolve(options.test), encoding) : undefined;
  if (!test && examples.length < 2) throw new UptagError('too-few-examples', 'Cross-validation needs two examples. Add one, or give --test.', folder);
  const setting = test
    ? `Learned from ${counted(examples.length, 'example')} and tested on ${test.length}.`
    : `${Math.min(FIELD_FOLDS, examples.length)}-fold cross-validation on ${counted(examples.length, 'example')}.`;
  await compareMethods({ methods, label: 'field', items: 'words', setting, score: (method) => evaluateFields(examples, method, test) }, options);
  return 0;
}
