import type { Bundle, Chain, Features } from '../ml/chain';
import { hashText, mix } from '../ml/hash';
import { type Passage, runsOf, type Token } from './passage';
import { describeStretch, type Stretch } from './stretch';
import type { Examiner, WordFacts } from './word-kinds';

enum Joint { Space, Sign, LineBreak, LineBreakInSentence }

/** Headings that tell what the lines after them are, until the next one. */
const CUES = ['abstract', 'keyword', 'subject', 'opening'];
const P = (name: string, fallback: number) => Number(process.env[name] ?? fallback);

/** The default method's evidence about a passage, at three sizes: the word, the phrase between two signs, and the line. */
export function gatherEvidence(passage: Passage, tokens: Token[], examine: Examiner): Chain {
  const words = tokens.map((token) => examine(token.text));
  const joints = Uint8Array.from(tokens, (_, t) => jointBefore(t, tokens, words, passage));
  const stretches = (together: (before: number, after: number) => boolean) =>
    runsOf([...tokens.keys()], together).map(({ start, end }) => describeStretch(words, start, end));
  const lines = stretches((before, after) => tokens[before].line === tokens[after].line);
  const phrases = stretches((before, after) => joints[after] === Joint.Space && tokens[before].line === tokens[after].line);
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
    placeFeatures(lines, words).forEach((place, i) => {
      const line = lines[i];
      const looks = (passage[i].looks ?? []).map((look) => feature('look', look));
      const vocabulary = new Set(words.slice(line.start, line.end).map((word) => feature('line has', word.core)));
      bundles.push(bundleOf(line, [...stretchFeatures('line', lines, i), ...place, ...looks, ...vocabulary]));
      if (!passage[i].wrapped) borders[line.start].push(...stretchBorder('line', lines, i), ...place.slice(0, 2), ...looks);
    });
  }
  return { joints, bundles, borders };
}

function jointBefore(t: number, tokens: Token[], words: WordFacts[], passage: Passage): Joint {
  if (t === 0) return Joint.LineBreak;
  const [before, word] = [words[t - 1], words[t]];
  if (tokens[t].line !== tokens[t - 1].line && !passage[tokens[t].line].wrapped) {
    const runsOn = before.kinds.includes('function') || (word.letterCase === 'lower' && /^x(-x)?[.,]?$/.test(word.shape));
    return runsOn && !before.closing.includes('.') ? Joint.LineBreakInSentence : Joint.LineBreak;
  }
  const isInitial = before.gist === 'initial' && before.closing === '.';
  return (before.closing && !isInitial) || word.opening ? Joint.Sign : Joint.Space;
}

/** A long stretch has more words to decide, and its evidence must not grow as fast as they do. */
function bundleOf({ start, end }: Stretch, features: Features): Bundle {
  return { start, end, value: P('V', 1) * (end - start) ** -P('POW', 0.3), features };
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
  if (joint === Joint.Space && word.gist === 'lower' && before.gist === 'lower') return [];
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

/** Where each line stands: in the passage, after which heading, and in which paragraph. */
function placeFeatures(lines: Stretch[], words: WordFacts[]): Features[] {
  const paragraphs = runsOf(lines, (before, line) => before.isProse && (!/[.!?:]/.test(words[before.end - 1].closing) || words[line.start].letterCase === 'lower'));
  const abstractAt = lines.findIndex((line) => words[line.start].kinds.includes('abstract'));
  let cue = 'none';
  let sinceCue = 0;
  let prose = 0;
  return paragraphs.flatMap(({ start, end }) => {
    const paragraph = lines.slice(start, end);
    const opening = words.slice(lines[start].start, lines[start].start + 2);
    const heading = CUES.find((kind) => opening.some((word) => word.kinds.includes(kind) && word.letterCase !== 'lower'));
    const marked = lines[start].isProse && (opening[0].letterCase === 'digit' || opening[0].letterCase === 'sign' || opening[0].core.length < 3 && opening[0].letterCase === 'lower');
    if (heading || (marked && cue !== 'none')) [cue, sinceCue] = [heading ?? 'footnote', 0];
    const whole = describeStretch(words, lines[start].start, lines[end - 1].end);
    const shared = [
      feature('cue', cue, Math.min(sinceCue++, 3)),
      feature('paragraph', cue, whole.outline),
      feature('paragraph lines', Math.min(paragraph.length, 6), whole.isProse ? 1 : 0),
      feature('paragraph opens', whole.first),
      feature('prose before', Math.min(prose, 3), whole.isProse ? 1 : 0),
      feature('abstract', abstractAt < 0 ? 'none' : Math.sign(start - abstractAt), whole.isProse ? 1 : 0),
      ...(paragraph.length > 1 ? whole.kinds.map((kind) => feature('paragraph has', kind)) : []),
    ];
    if (whole.isProse && paragraph.length > 1) prose++;
    return paragraph.map((_, i) => [...shared, feature('line', Math.min(start + i, 12)), feature('lines left', Math.min(lines.length - start - i, 6))]);
  });
}

function feature(...parts: (string | number | undefined)[]): number {
  let hash = 0;
  for (const part of parts) hash = mix(hash, typeof part === 'string' ? hashText(part) : (part ?? -9));
  return hash;
}
