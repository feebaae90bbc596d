import type { Place, Problem } from '../../document/problem';
import { OBJECT, type Omission } from '../../document/source';
import { textOf } from '../../document/xml';
import { addressIn } from '../attributes/addresses';
import type { Ids } from '../attributes/ids';
import type { Links } from '../attributes/links';
import { pathOf } from '../decode/frame';
import type { Reading } from '../features/reading';
import { IN_MARKER } from '../features/words';
import type { Parse } from '../parse';
import type { Pins } from '../pins';
import type { Missing } from '../write/complete';
import { isDue } from '../write/links';
import type { Tree } from '../write/tree';

/** Browsers follow these without a target. */
const TOP_OF_PAGE = /^#(top)?$/i;
const LONGEST_ADDRESS = 200;

export function placeOfWord({ words, source }: Reading, word: number): Place | undefined {
  return source.leaves[words.leaf[word]]?.place;
}

export function missingContent(missing: readonly Missing[], reading: Reading): Problem[] {
  return missing.map(({ node, attribute, word }) => ({
    code: attribute ? 'missing-attribute' : 'missing-content',
    severity: 'warning',
    message: attribute
      ? `The schema requires the attribute ${attribute} on <${node.name}>, and the source has nothing for it. It is "${node.attributes[attribute]}" for now.`
      : `The schema requires <${node.name}> in <${node.parent?.name}>, and the source has nothing for it. It is ${textOf(node) ? `"${textOf(node)}" for now` : 'left empty'}.`,
    place: placeOfWord(reading, Math.max(word, 0)),
  }));
}

/** Links in text that is kept, whose address is not in the result. */
export function linkProblems({ reading, holders }: Tree, links: Links, ids: Ids, written: ReadonlySet<string>): Problem[] {
  const { source, words, anchors } = reading;
  const problems: Problem[] = [];
  source.leaves.forEach(({ text, runs, place }, leaf) => {
    if (!reading.facts[leaf].hasLinks) return;
    let previous: string | undefined;
    for (const { link, start, end } of runs) {
      if (!link || link === previous || written.has(link) || TOP_OF_PAGE.test(link)) continue;
      if (!holders[words.at(leaf, start)] || !text.slice(start, end).trim()) continue;
      previous = link;
      const anchor = link.startsWith('#') ? link.slice(1) : undefined;
      if (anchor !== undefined && !anchors.has(anchor)) {
        problems.push({ code: 'broken-reference', severity: 'warning', message: `The link to ${link} has no target in the source. Its text is kept.`, place });
      } else if (isDue(reading, link, links) && addressIn(text.slice(start, end)) !== link) {
        const cause = anchor !== undefined && !ids.element(anchor) ? 'The schema allows no id at its target' : 'No element holds it here';
        problems.push({ code: 'link-not-kept', severity: 'warning', message: `The link to ${link.slice(0, LONGEST_ADDRESS)} is not in the result. ${cause}.`, place });
      }
    }
  });
  return problems;
}

/** Equations and notes that the schema cannot hold as the source has them. */
export function unplacedObjects({ reading, plainEquations, lostMarks }: Tree): Problem[] {
  const warning = (code: string, message: string) => (word: number): Problem => ({ code, severity: 'warning', message, place: placeOfWord(reading, word) });
  return [
    ...plainEquations.map(warning('equation-as-text', 'The schema takes no MathML here, so the equation is written as a line of text.')),
    ...lostMarks.map(warning('note-mark-lost', "The schema has no place here for a note or a reference to it. The note's text is elsewhere in the result, without this mark.")),
  ];
}

export function defiedPins({ trails, flows }: Parse): Problem[] {
  const defied = trails.flatMap(({ events }) => events.filter((event) => event.defied));
  const byLeaf = new Map(defied.map((event) => [flows.reading.words.leaf[event.word], event]));
  return [...byLeaf.values()].map(({ word, frame }) => ({
    code: 'decision-not-allowed',
    severity: 'warning',
    message: `The schema does not allow what was decided here. The text is in ${pathOf(frame).join('/')}.`,
    place: placeOfWord(flows.reading, word),
  }));
}

/** Every word that no element holds, in stretches, each with its reason. Being read off the finished tree, the list is complete. */
export function droppedText({ reading, holders, lost }: Tree, pins: Pins | undefined): Omission[] {
  const { words, source } = reading;
  const dropped: Omission[] = [...source.omitted];
  const isGone = (word: number) => {
    const holder = holders[word];
    if (holder && !holder.absorbs) return false;
    const { object } = words.runOf(word);
    return holder ? !object && word <= holder.last : object?.kind !== 'note';
  };
  source.leaves.forEach(({ place }, leaf) => {
    for (let from = words.first[leaf], end = words.first[leaf + 1]; from < end; from++) {
      if (holders[from]?.absorbs === false || !isGone(from)) continue;
      let to = from;
      while (to + 1 < end && isGone(to + 1) && holders[to + 1] === holders[from]) to++;
      const holder = holders[from];
      const reason = holder ? `replaced by <${holder.name}>` : reasonFor(reading, from, to, pins);
      dropped.push({ text: readable(reading, from, to), reason, place });
      from = to;
    }
  });
  return dropped.concat(lost);
}

function reasonFor({ words, source }: Reading, from: number, to: number, pins: Pins | undefined): string {
  const leaf = words.leaf[from];
  const pin = pins?.leaves.get(leaf);
  if (pin?.drop || pin?.spans?.some(({ is, start, end }) => is === 'drop' && start < words.end[to] && end > words.start[from])) return 'your decision';
  const isWhole = from === words.first[leaf] && to === words.first[leaf + 1] - 1;
  if (from === to && words.runOf(from).object?.kind === 'image') return 'image';
  if (isWhole) return source.leaves[leaf].furniture ?? 'like text that the examples drop';
  if (words.flags[from] & IN_MARKER) return 'typed number or bullet';
  return words.isSign(from) && words.isSign(to) && to - from < 2 ? 'punctuation' : 'like words that the examples drop';
}

/** A stretch of a leaf, with its images and equations spelt out. */
function readable({ words }: Reading, from: number, to: number): string {
  return words.text(from, to).replaceAll(OBJECT, (_, offset: number) => {
    const { object } = words.runOf(words.at(words.leaf[from], words.start[from] + offset));
    return object?.kind === 'image' ? `[${object.address.slice(0, LONGEST_ADDRESS)}]` : object?.kind === 'equation' ? object.text : '';
  });
}
