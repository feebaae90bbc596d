import type { Bundle, Chain, Features } from '../ml/chain';
import { feature } from './feature';
import { type Passage, runsOf, type Token } from './passage';
import { placeFeatures } from './places';
import { describeStretch, isPlainWord, type Stretch } from './stretch';
import type { Examiner, WordFacts } from './word-kinds';

enum Joint { InClause, Space, Sign, LineBreak, LineBreakInSentence }

const LOOK_WEIGHT = 3;

/** The default method's evidence about a passage, at three sizes: the word, the phrase between two signs, and the line. */
export function gatherEvidence(passage: Passage, tokens: Token[], examine: Examiner): Chain {
  const words = tokens.map((token) => examine(token.text));
  const joints = Uint8Array.from(tokens, (_, t) => jointBefore(t, tokens, words, passage));
  const stretches = (together: (before: number, after: number) => boolean) =>
    runsOf([...tokens.keys()], together).map(({ start, end }) => describeStretch(words, start, end));
  const lines = stretches((before, after) => tokens[before].line === tokens[after].line);
  const phrases = stretches((before, after) => joints[after] <= Joint.Space && tokens[before].line === tokens[after].line);
  const borders = words.map((_, t) => wordBorder(words, t, joints[t]));
  const bundles = words.map((_, t): Bundle => ({ start: t, end: t + 1, value: 1, features: wordFeatures(words, t) }));

  const seen = new Set<string>();
  phrases.forEach((phrase, i) => {
    const features = stretchFeatures('phrase', phrases, i);
    if (lines.length === 1) {
      features.push(feature('part', Math.floor((8 * phrase.start) / words.length)), feature('from start', i), feature('from end', phrases.length - i));
      for (const kind of seen) features.push(feature('after', kind));
      for (const kind of phrase.kinds) seen.add(kind);
    }
    bundles.push(bundleOf(phrase, features));
    if (joints[phrase.start] === Joint.Sign) borders[phrase.start].push(...stretchBorder('phrase', phrases, i));
  });

  if (lines.length > 1) {
    placeFeatures(lines, words, passage).forEach((place, i) => {
      const line = lines[i];
      const looks = (passage[i].looks ?? []).map((look) => feature('look', look));
      const vocabulary = new Set(words.slice(line.start, line.end).map((word) => feature('line has', word.core)));
      bundles.push(bundleOf(line, [...stretchFeatures('line', lines, i), ...place, ...vocabulary]));
      // Formatting is a few features among a hundred, and tells more than most.
      if (looks.length > 0) bundles.push({ start: line.start, end: line.end, value: LOOK_WEIGHT, features: looks });
      if (!passage[i].wrapped) borders[line.start].push(...stretchBorder('line', lines, i), ...place.slice(0, 2), ...looks);
    });
  }
  return { joints, bundles, borders };
}

function jointBefore(t: number, tokens: Token[], words: WordFacts[], passage: Passage): Joint {
  if (t === 0) return Joint.LineBreak;
  const [before, word] = [words[t - 1], words[t]];
  if (tokens[t].line !== tokens[t - 1].line && !passage[tokens[t].line].wrapped) {
    const runsOn = before.kinds.includes('function') || isPlainWord(word);
    return runsOn && !before.closing.includes('.') ? Joint.LineBreakInSentence : Joint.LineBreak;
  }
  // A row of leader dots is one phrase.
  if (before.letterCase === 'sign' && word.core === before.core) return Joint.Space;
  const isInitial = before.gist === 'initial' && before.closing === '.';
  if ((before.closing && !isInitial) || word.opening) return Joint.Sign;
  return isPlainWord(before) && isPlainWord(word) ? Joint.InClause : Joint.Space;
}

/** A long stretch has more words to decide, and its evidence must not grow as fast as they do. */
function bundleOf({ start, end }: Stretch, features: Features): Bundle {
  return { start, end, value: 1 / Math.sqrt(end - start), features };
}

function wordFeatures(words: WordFacts[], t: number): Features {
  const { core, shape, gist, kinds } = words[t];
  const [before, after] = [words[t - 1], words[t + 1]];
  const features = [feature('word', core), feature('shape', shape, gist), ...kinds.map((kind) => feature('kind', kind))];
  if (gist === 'lower' && before?.gist === 'lower') return features;
  features.push(feature('prefix', core.slice(0, 4)), feature('suffix', core.slice(-3)), feature('gists', before?.gist, gist, after?.gist));
  features.push(feature('word before', before?.core), feature('word after', after?.core));
  for (const kind of before?.kinds ?? []) features.push(feature('kind before', kind));
  for (const kind of after?.kinds ?? []) features.push(feature('kind after', kind));
  return features;
}

function wordBorder(words: WordFacts[], t: number, joint: Joint): Features {
  const [before, word] = [words[t - 1], words[t]];
  if (joint === Joint.InClause) return [];
  const inLine = joint <= Joint.Sign ? 1 : 0;
  return [
    feature('begins', word.core),
    feature('begins as', word.shape, inLine),
    feature('ends', before?.core, before?.closing),
    feature('ends as', before?.shape, inLine),
    feature('between', before?.gist, before?.closing, word.gist, inLine),
    ...word.kinds.map((kind) => feature('begins with', kind)),
    ...(before?.kinds ?? []).map((kind) => feature('ends with', kind)),
  ];
}

function stretchFeatures(size: string, stretches: Stretch[], i: number): Features {
  const { traits, kinds, outline } = stretches[i];
  const features = [...traits.map((trait) => feature(size, trait)), ...kinds.map((kind) => feature(size, 'has', kind))];
  for (const step of [-1, 1]) {
    const neighbour: Stretch | undefined = stretches[i + step];
    features.push(feature(size, step, neighbour?.outline), feature(size, step, neighbour?.outline, outline), feature(size, step, 'first', neighbour?.first));
    for (const kind of neighbour?.kinds ?? []) features.push(feature(size, step, 'has', kind));
  }
  return features;
}

function stretchBorder(size: string, stretches: Stretch[], i: number): Features {
  const before: Stretch | undefined = stretches[i - 1];
  const { outline, kinds } = stretches[i];
  return [
    feature(size, 'after', before?.outline),
    feature(size, 'at', outline),
    feature(size, 'between', before?.outline, outline),
    ...kinds.map((kind) => feature(size, 'has', kind)),
    ...(before?.kinds ?? []).map((kind) => feature(size, 'had', kind)),
  ];
}
