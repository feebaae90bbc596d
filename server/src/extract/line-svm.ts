import { indexOfMax } from '../ml/calibration';
import { hashText, mix } from '../ml/hash';
import { type SparseVector, type Svm, svmScore, trainSvm } from '../ml/svm';
import { frequentFeatures, Vocabulary } from '../ml/vocabulary';
import { generalise, MINIMUM_DOCUMENTS, type Sample, type WordLists } from './generalise';
import { runsOf } from './passage';
import { isAddress } from './word-kinds';

/** The iterated line classifier of Han and others (2003). Plain data. */
export interface LineSvm {
  alone: Stage;
  inContext: Stage;
  /** For the pieces of a line that has several fields. */
  pieces: Stage;
}

/** One SVM for each field, against the rest. */
interface Stage {
  hashes: Int32Array;
  svms: Svm[];
}

interface Range {
  start: number;
  end: number;
}

type Weighted = Map<number, number>;

const CONTEXT_LINES = 5;
/** Labels can swing between two readings for ever. */
const MAX_ROUNDS = 10;
const COST = 0.3;
const [KIND, GIST, LIST, FIRST, LAST, LENGTH, POSITION, CONTEXT, SIGN] = Array.from('kglfenpcs', (letter) => hashText(letter));

export function trainLineSvm(samples: Sample[], lists: WordLists, fields: number): LineSvm {
  const fieldsIn = ({ truth }: Sample, { start, end }: Range) => [...new Set(truth.slice(start, end))];
  const alone = samples.map((sample) =>
    linesOf(sample).map((line, i) => ({ features: rangeFeatures(sample, line, i, lists), truth: fieldsIn(sample, line) })),
  );
  const inContext = alone.map((lines) => {
    const truths = lines.map(({ truth }) => truth);
    return lines.map(({ features, truth }, i) => ({ features: withContext(features, truths, i), truth }));
  });
  const pieces = samples.map((sample) =>
    linesOf(sample)
      .filter((line) => fieldsIn(sample, line).length > 1)
      .flatMap((line) => piecesOf(sample, line, lists))
      .map((piece) => ({ features: piece.features, truth: fieldsIn(sample, piece) })),
  );
  return { alone: trainStage(alone, fields), inContext: trainStage(inContext, fields), pieces: trainStage(pieces, fields) };
}

/** The function gives each token its score for each field: that of its line, or of its piece where the line has several fields. */
export function loadLineSvm(model: LineSvm, lists: WordLists): (sample: Sample) => number[][] {
  const [alone, inContext, pieces] = [model.alone, model.inContext, model.pieces].map(loadStage);
  return (sample) => {
    const lines = linesOf(sample);
    const features = lines.map((line, i) => rangeFeatures(sample, line, i, lists));
    let scores = features.map(alone);
    let classes = scores.map(classesOf);
    for (let round = 0, changed = true; changed && round < MAX_ROUNDS; round++) {
      const before = classes;
      scores = features.map((own, i) => inContext(withContext(own, before, i)));
      classes = scores.map(classesOf);
      changed = classes.join(';') !== before.join(';');
    }
    const spread = ({ start, end }: Range, score: number[]) => new Array<number[]>(end - start).fill(score);
    return lines.flatMap((line, i) => {
      if (classes[i].length === 1) return spread(line, scores[i]);
      // A field that the line's SVM does not see counts against each piece.
      return piecesOf(sample, line, lists).flatMap((piece) => spread(piece, pieces(piece.features).map((v, field) => v + Math.min(0, scores[i][field]))));
    });
  };
}

function classesOf(scores: number[]): number[] {
  const best = indexOfMax(scores);
  return [...scores.keys()].filter((field) => field === best || scores[field] > 0);
}

function linesOf({ tokens }: Sample): Range[] {
  return runsOf(tokens, (before, after) => before.line === after.line);
}

/** Cuts a line after each sign that ends no initial, and around e-mail and web addresses. */
function piecesOf(sample: Sample, line: Range, lists: WordLists): (Range & { features: Weighted })[] {
  const ranges = runsOf(
    sample.words.slice(line.start, line.end),
    (before, after) => (!before.closing || before.shape === 'X.') && !after.opening && isAddress(before) === isAddress(after),
  );
  return ranges.map(({ start, end }, i) => {
    const piece = { start: line.start + start, end: line.start + end };
    return { ...piece, features: rangeFeatures(sample, piece, i, lists) };
  });
}

function rangeFeatures({ words }: Sample, { start, end }: Range, position: number, lists: WordLists): Weighted {
  const features: Weighted = new Map();
  const addShare = (hash: number) => features.set(hash, (features.get(hash) ?? 0) + 1 / (end - start));
  for (const word of words.slice(start, end)) {
    features.set(generalise(word, lists), 0.5);
    for (const kind of word.kinds) features.set(mix(KIND, hashText(kind)), 0.5);
    addShare(mix(GIST, hashText(word.gist)));
    addShare(mix(LIST, lists.get(word.core) ?? -1));
  }
  features.set(mix(FIRST, generalise(words[start], lists)), 0.5).set(mix(LAST, generalise(words[end - 1], lists)), 0.5);
  features.set(mix(SIGN, hashText(words[end - 1].closing)), 0.5);
  return features.set(mix(LENGTH, Math.min(end - start, 12)), 0.5).set(mix(POSITION, Math.min(position, 15)), 0.5);
}

function withContext(own: Weighted, classes: number[][], line: number): Weighted {
  const features = new Map(own);
  for (let step = -CONTEXT_LINES; step <= CONTEXT_LINES; step++) {
    if (step !== 0) for (const field of classes[line + step] ?? [-1]) features.set(mix(mix(CONTEXT, step), field), 0.3);
  }
  return features;
}

function trainStage(documents: { features: Weighted; truth: number[] }[][], fields: number): Stage {
  const vocabulary = frequentFeatures(documents.map((items) => items.map(({ features }) => features.keys())), MINIMUM_DOCUMENTS);
  const items = documents.flat();
  const vectors = items.map(({ features }) => vectorOf(features, vocabulary));
  const against = (field: number) => trainSvm(vectors, items.map(({ truth }) => truth.includes(field)), vocabulary.size, { cost: COST });
  return { hashes: vocabulary.toArray(), svms: Array.from({ length: fields }, (_, field) => against(field)) };
}

function loadStage({ hashes, svms }: Stage): (features: Weighted) => number[] {
  const vocabulary = new Vocabulary(hashes);
  return (features) => {
    const vector = vectorOf(features, vocabulary);
    return svms.map((svm) => svmScore(svm, vector));
  };
}

function vectorOf(features: Weighted, vocabulary: Vocabulary): SparseVector {
  const indices: number[] = [];
  const values: number[] = [];
  features.forEach((value, hash) => {
    const index = vocabulary.find(hash);
    if (index < 0) return;
    indices.push(index);
    values.push(value);
  });
  return { indices: new Int32Array(indices), values: new Float32Array(values) };
}
