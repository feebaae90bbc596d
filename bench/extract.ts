// Scores the field extractor's five methods and its starter headers on test/, and times the learning.
import path from 'node:path';
import { evaluateFields } from '../server/src/evaluate/fields';
import { trainExtractor } from '../server/src/extract/extractor';
import { EXTRACTOR_METHODS } from '../server/src/extract/methods';
import { readFieldExamples, starterHeaders } from '../server/src/migration/fields';
import { corporaFolder, timed } from './measure';

const corpora = corporaFolder('bench/extract.ts');

for (const corpus of ['headers', 'references']) {
  const training = await readFieldExamples(path.join(corpora, corpus, 'train'));
  const test = await readFieldExamples(path.join(corpora, corpus, 'test'));
  const { seconds } = await timed(() => trainExtractor(training));
  console.log(`${corpus}: ${training.length} examples learned in ${seconds.toFixed(1)} s of CPU time`);
  for (const method of EXTRACTOR_METHODS) {
    const { accuracy, f1 } = await evaluateFields(training, method, test);
    console.log(`  ${method.padEnd(10)} words ${accuracy}, macro F1 ${f1}`);
  }
  if (corpus === 'headers') {
    const { accuracy, f1 } = await evaluateFields(await readFieldExamples(starterHeaders()), 'default', test);
    console.log(`  ${'starters'.padEnd(10)} words ${accuracy}, macro F1 ${f1}`);
  }
}
