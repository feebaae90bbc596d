/**
 * How far confidences can be trusted: npx tsx bench/doubt.ts CORPORA_DIR [--folds] [CORPUS...]
 * Learns on train/ and judges test/, or with --folds cross-validates on train/.
 */
import { parseArgs } from 'node:util';
import { createConverter } from '../server/src/convert/converter';
import { goldReadings } from '../server/src/convert/gold';
import type { Example } from '../server/src/convert/lessons';
import { readStarters } from '../server/src/migration/starters';
import { learnCalibrated } from '../server/src/review/calibrate';
import { assess } from '../server/src/review/doubt';
import { judge } from '../server/src/review/truth';
import type { Schema } from '../server/src/schema/model';
import { loadPairs, loadSchemas } from './corpora';

interface Verdict {
  confidence: number;
  wrong: boolean;
}

const FOLDS = 4;
const SURE = 0.99;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { folds: { type: 'boolean' } } });
const [folder, ...named] = positionals;
if (!folder) throw new Error('Give the folder of the corpora.');

const rows = [];
for (const corpus of named.length > 0 ? named : ['docbook', 'docbook-word', 'dita']) {
  const schemas = loadSchemas(folder, corpus);
  const train = await loadPairs(folder, corpus, 'train', schemas);
  const trials = [];
  if (values.folds) {
    for (let fold = 0; fold < FOLDS; fold++) {
      trials.push(await trial(schemas, train.filter((_, index) => index % FOLDS !== fold), train.filter((_, index) => index % FOLDS === fold)));
    }
  } else {
    trials.push(await trial(schemas, train, await loadPairs(folder, corpus, 'test', schemas)));
  }
  for (const of of ['leaves', 'spans'] as const) rows.push({ corpus, of, ...figures(trials.flatMap((each) => each[of])) });
  console.error(`${corpus}: learning and calibrating took ${trials[0].seconds.toFixed(1)} s of CPU`);
}
console.table(rows);

/** The root is given, as it is once the user has confirmed the type. Spans include words left plain that were nearly tagged. */
async function trial(schemas: Schema[], examples: Example[], heldOut: Example[]) {
  const starters = await readStarters(schemas, examples.map(({ target }) => target.name));
  const before = process.cpuUsage();
  const { model, calibration } = await learnCalibrated({ schemas, examples, starters });
  const { user, system } = process.cpuUsage(before);
  const converter = await createConverter(model, schemas);
  const gold = goldReadings([...heldOut, ...examples], schemas);
  const [leaves, spans]: Verdict[][] = [[], []];
  heldOut.forEach(({ source, target }, index) => {
    const conversion = converter.convert(source, { name: 'source', pins: { root: target.name, leaves: new Map() } });
    const isWrong = judge(conversion, gold[index]);
    const assessment = assess(source, conversion, undefined, calibration);
    conversion.leaves.forEach((result, leaf) => {
      const wrong = result.dropped ? isWrong({ kind: 'dropped-leaf', leaf, part: 0 }) : result.blocks.some((_, part) => isWrong({ kind: 'block', leaf, part }));
      if (result.dropped || result.blocks.length > 0) leaves.push({ confidence: assessment.leaves[leaf].confidence, wrong });
      result.spans.forEach(({ path }, part) => {
        if (path !== 'drop') spans.push({ confidence: assessment.leaves[leaf].spans[part], wrong: isWrong({ kind: path.length > 0 ? 'span' : 'plain-words', leaf, part }) });
      });
    });
  });
  return { leaves, spans, seconds: (user + system) / 1e6 };
}

function figures(verdicts: Verdict[]) {
  const mistakes = (some: Verdict[]) => some.filter(({ wrong }) => wrong).length;
  const percent = (part: number, whole: number) => Math.round((1000 * part) / whole) / 10;
  const tenth = verdicts.toSorted((a, b) => a.confidence - b.confidence).slice(0, Math.floor(verdicts.length / 10));
  const sure = verdicts.filter(({ confidence }) => confidence >= SURE);
  return {
    count: verdicts.length,
    wrong: mistakes(verdicts),
    expected: Math.round(verdicts.reduce((sum, { confidence }) => sum + 1 - confidence, 0)),
    '% of wrong in tenth': percent(mistakes(tenth), mistakes(verdicts)),
    '% sure': percent(sure.length, verdicts.length),
    '% of sure right': percent(sure.length - mistakes(sure), sure.length),
  };
}
