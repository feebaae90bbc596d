import { BOLD, ITALIC, MONOSPACE, SMALL_CAPS, STRIKE, SUBSCRIPT, SUPERSCRIPT, UNDERLINE } from '../../document/source';
import { addScores, type MaxEnt } from '../../ml/maxent';
import type { Hypothesis } from '../decode/hypothesis';
import { Outcome } from '../decode/frame';
import { CAPTION, CELL, FRAMED, ITEM, NOTE, QUOTE, TABLE_HEAD } from '../features/boxes';
import { Cue, Features } from '../features/cues';
import { LINKED, type Reading } from '../features/reading';
import { StepFeatures } from '../features/step';
import type { Knowledge } from '../knowledge';
import { leafFeatures } from '../leaf-scores';
import type { Parse } from '../parse';
import type { Pins } from '../pins';
import { stepsTaken } from '../teach/lesson';
import type { Moment } from './choices';

const MOST_REASONS = 3;
const DECIDED = ['It was decided so.'];
const MARKS = { bold: BOLD, italic: ITALIC, monospaced: MONOSPACE, underlined: UNDERLINE, raised: SUPERSCRIPT, lowered: SUBSCRIPT, 'struck through': STRIKE, 'in small capitals': SMALL_CAPS, linked: LINKED };
const CONTAINERS = { 'a note': NOTE, 'a caption': CAPTION, 'the head of a table': TABLE_HEAD, 'a table cell': CELL, 'a list item': ITEM, 'a quotation': QUOTE, 'a box': FRAMED };

/** Why a leaf begins where it does, or is dropped. */
export function explainLeaf(parse: Parse, knowledge: Knowledge, leaf: number, moment: Moment | undefined, pins: Pins | undefined): string[] {
  const { reading, kept } = parse.flows;
  const { furniture } = reading.source.leaves[leaf];
  if (!moment) return [];
  if (pins?.leaves.get(leaf)?.drop || eventOf(moment)?.pinnedBlock) return DECIDED;
  if (kept[leaf]) return explainStep(parse, knowledge, moment, 'block');
  if (furniture) return [`It is part of the page's furniture: ${furniture}.`];
  const cues = strongestCues(knowledge.model.leaves.weights, leafFeatures(reading, leaf, new Features()), 0, [...knowledge.model.leaves.labels.keys()]);
  return cues.map((cue) => describeLeaf(reading, leaf, cue));
}

/** Why a span begins at a word, or the word is left plain or dropped. */
export function explainSpan(parse: Parse, knowledge: Knowledge, word: number, moment: Moment | undefined): string[] {
  if (!moment) return [];
  if (moment.position.word === word && eventOf(moment)?.pinnedSpan) return DECIDED;
  if (moment.position.word === word && eventOf(moment)?.outcome !== Outcome.Dropped) return explainStep(parse, knowledge, moment, 'inline');
  const features = new Features();
  new StepFeatures(parse.flows, knowledge.memory).addDrop(moment.before, { ...moment.position, word }, features);
  return strongestCues(knowledge.model.drops, features, 1, [0, 1]).map((cue) => describeWord(parse.flows.reading, word, cue));
}

function explainStep({ flows }: Parse, { vocabulary, memory, model }: Knowledge, moment: Moment, aspect: 'block' | 'inline'): string[] {
  const { position, before } = moment;
  const steps = stepsTaken(before, eventOf(moment), position);
  const { frame, action } = steps.find((step) => step.aspect === aspect && !step.action.startsWith('#')) ?? steps[steps.length - 1];
  const label = vocabulary.classOf(action);
  if (label === undefined) return [`No example shows <${action}>, and the schema allows it here.`];
  const features = new Features();
  new StepFeatures(flows, memory).addAll(frame, position, features);
  const { reading } = flows;
  const reasons = strongestCues(model.steps.weights, features, label, vocabulary.candidates(frame)).map((cue) => {
    if (cue !== Cue.Tree) return aspect === 'block' ? describeLeaf(reading, reading.words.leaf[position.word], cue) : describeWord(reading, position.word, cue);
    return frame.child?.type ? `It follows <${frame.child.type.name}> in <${frame.type.name}>.` : `It stands in <${frame.type.name}>.`;
  });
  return [...new Set(reasons)];
}

/** A word inside a stretch of text has none of its own. */
function eventOf({ after }: Moment): Hypothesis | undefined {
  return after && 'outcome' in after ? (after as Hypothesis) : undefined;
}

/** The kinds of evidence that speak most for a class against its nearest rival. */
function strongestCues(model: MaxEnt, features: Features, label: number, candidates: readonly number[]): Cue[] {
  const scores = new Float64Array(model.classCount);
  addScores(model, features.ids, features.count, scores);
  const [rival = label] = candidates.filter((other) => other !== label).sort((a, b) => scores[b] - scores[a]);
  const sums = new Map<Cue, number>();
  for (let i = 0; i < features.count; i++) {
    addScores(model, features.ids.subarray(i), 1, scores.fill(0));
    sums.set(features.cues[i], (sums.get(features.cues[i]) ?? 0) + scores[label] - scores[rival]);
  }
  sums.delete(Cue.Prior);
  return [...sums].filter(([, sum]) => sum > 0.05).sort((a, b) => b[1] - a[1]).slice(0, MOST_REASONS).map(([cue]) => cue);
}

function describeLeaf(reading: Reading, leaf: number, cue: Cue): string {
  const { words, facts, source } = reading;
  const { box, common, level, isImage, style, heading } = facts[leaf];
  const opening = (index: number) => (facts[index] && reading.hasWords(index) ? quote(reading, words.first[index], Math.min(words.first[index] + 3, words.first[index + 1] - 1)) : undefined);
  const container = Object.entries(CONTAINERS).find(([, kind]) => box.within & kind)?.[0];
  const kind = level ? `a heading of level ${level}` : isImage ? 'an image' : box.box.preformatted ? 'preformatted text' : source.leaves[leaf].afterBreak ? 'a line' : 'a paragraph';
  switch (cue) {
    case Cue.Outline:
    case Cue.Block: return `It is ${kind}${box.box.name ? ` in the style "${box.box.name}"` : ''}.`;
    case Cue.Nesting: return container ? `It stands in ${container}.` : 'It stands in no list, table or box.';
    case Cue.Format: return `It is ${marksInWords(common)}, at ${Math.round(style.size)} points.`;
    case Cue.Length: return `It has ${words.first[leaf + 1] - words.first[leaf]} words and signs.`;
    case Cue.Position: return box.cell?.box.cell ? `It is in column ${box.cell.box.cell.column + 1} of its table.` : `It is block ${leaf + 1} of ${facts.length}.`;
    case Cue.Before: return opening(leaf - 1) ? `It comes after ${opening(leaf - 1)}.` : 'Nothing comes before it.';
    case Cue.After: return opening(leaf + 1) ? `It comes before ${opening(leaf + 1)}.` : 'Nothing comes after it.';
    case Cue.Heading: return level || heading < 0 ? `It is ${kind}.` : `It stands under the heading ${opening(heading)}.`;
    case Cue.Link: return 'Its link or anchor is of a known kind.';
    default: return `It begins with ${opening(leaf)}.`;
  }
}

function describeWord(reading: Reading, word: number, cue: Cue): string {
  const { words } = reading;
  const leaf = words.leaf[word];
  const [first, last] = [words.first[leaf], words.first[leaf + 1] - 1];
  const { style, link } = words.runOf(word);
  switch (cue) {
    case Cue.Format: return `It is ${marksInWords(reading.wordMarks(word))}${style.name ? `, in the style "${style.name}"` : ''}.`;
    case Cue.Spelling: return `It is spelt like such text: ${quote(reading, word, Math.min(word + 2, last))}.`;
    case Cue.Before: return word > first ? `It comes after ${quote(reading, Math.max(first, word - 2), word - 1)}.` : 'It begins its block.';
    case Cue.After: return word < last ? `It goes on with ${quote(reading, word + 1, Math.min(word + 3, last))}.` : 'It ends its block.';
    case Cue.Link: return link === undefined ? 'It is an image.' : `It links to ${link}.`;
    case Cue.Memory: return 'The examples treat this term so.';
    case Cue.Wording: return `It has the word ${quote(reading, word, word)}.`;
    default: return `It is word ${word - first + 1} of its block.`;
  }
}

function marksInWords(marks: number): string {
  return Object.entries(MARKS).flatMap(([name, flag]) => (marks & flag ? name : [])).join(' and ') || 'plain text';
}

function quote({ words }: Reading, from: number, to: number): string {
  return `"${words.text(from, to).replace(/[\s\ufffc]+/g, ' ').slice(0, 40)}"`;
}
