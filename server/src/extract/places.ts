import type { Features } from '../ml/chain';
import { feature } from './feature';
import { type Passage, runsOf } from './passage';
import { describeStretch, type Stretch } from './stretch';
import type { WordFacts } from './word-kinds';

/** Headings that tell what the lines after them are, until the next one. */
const CUES = ['abstract', 'keyword', 'subject', 'opening'];

/** Where each line of a header stands: in the header, after which heading, and in which paragraph. The first two name the heading. */
export function placeFeatures(lines: Stretch[], words: WordFacts[], passage: Passage): Features[] {
  const goesOn = (before: number, after: number) => {
    if (passage[after].wrapped || passage[before].wrapped) return passage[after].wrapped === true;
    const isFinished = /[.!?:]/.test(words[lines[before].end - 1].closing) && words[lines[after].start].letterCase !== 'lower';
    return lines[before].isProse && !isFinished;
  };
  const landmarks = landmarkFeatures(lines);
  const isThesis = lines.filter((line) => !line.isProse && line.kinds.includes('degree')).length > 1;
  const abstractAt = lines.findIndex((line) => words[line.start].kinds.includes('abstract'));
  let cue = 'none';
  let sinceCue = 0;
  let prose = 0;
  return runsOf([...lines.keys()], goesOn).flatMap(({ start, end }) => {
    const opening = words.slice(lines[start].start, lines[start].start + 2);
    const heading = cueOf(opening);
    const isFootnote = cue !== 'none' && lines[start].isProse && isFootnoteMark(opening[0]);
    if (heading || isFootnote) [cue, sinceCue] = [heading ?? 'footnote', 0];
    const whole = describeStretch(words, lines[start].start, lines[end - 1].end);
    const isProse = Number(whole.isProse);
    const shared = [
      feature('cue', cue, Math.min(sinceCue++, 3)),
      feature('paragraph', cue, whole.outline),
      feature('paragraph lines', Math.min(end - start, 6), isProse),
      feature('paragraph opens', whole.first),
      feature('prose before', Math.min(prose, 3), isProse),
      feature('abstract', abstractAt < 0 ? 'none' : Math.sign(start - abstractAt), isProse),
      ...(end - start > 1 ? whole.kinds.map((kind) => feature('paragraph has', kind)) : []),
      ...(isThesis ? [feature('thesis', cue)] : []),
    ];
    if (whole.isProse && end - start > 1) prose++;
    return lines.slice(start, end).map((line, i) => [
      ...shared,
      ...landmarks[start + i],
      ...(isThesis ? line.kinds.map((kind) => feature('thesis has', kind)) : []),
    ]);
  });
}

/** How far each line is from both ends, from the first line with a name, and from the first with an institution. */
function landmarkFeatures(lines: Stretch[]): Features[] {
  const firstName = lines.findIndex(({ isProse, kinds }) => !isProse && (kinds.includes('givenName') || kinds.includes('initial')));
  const firstInstitution = lines.findIndex(({ kinds }) => kinds.includes('institution'));
  const since = (landmark: number, line: number) => (landmark < 0 ? 'none' : Math.max(-3, Math.min(line - landmark, 3)));
  return lines.map((_, i) => [
    feature('line', Math.min(i, 12)),
    feature('lines left', Math.min(lines.length - i, 6)),
    feature('first name', since(firstName, i)),
    feature('first institution', since(firstInstitution, i)),
  ]);
}

function cueOf(opening: WordFacts[]): string | undefined {
  const isLabel = opening.some(({ closing }) => closing === ':');
  return CUES.find((kind) => opening.some((word) => word.kinds.includes(kind) && (isLabel || word.letterCase !== 'lower')));
}

function isFootnoteMark({ letterCase, core }: WordFacts): boolean {
  return letterCase === 'digit' || letterCase === 'sign' || (letterCase === 'lower' && core.length < 3);
}
