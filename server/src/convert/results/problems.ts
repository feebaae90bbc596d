import type { Place, Problem } from '../../document/problem';
import { OBJECT, type Omission, type SourceDocument } from '../../document/source';
import { pathOf } from '../decode/frame';
import type { Reading } from '../features/reading';
import { IN_MARKER } from '../features/words';
import type { Parse } from '../parse';
import type { Pins } from '../pins';
import type { Missing } from '../write/complete';
import type { Tree } from '../write/tree';

export function placeOfWord({ words, source }: Reading, word: number): Place | undefined {
  return source.leaves[words.leaf[word]]?.place;
}

export function missingContent(missing: readonly Missing[], reading: Reading): Problem[] {
  return missing.map(({ node, attribute, word }) => ({
    code: attribute ? 'missing-attribute' : 'missing-content',
    severity: 'warning',
    message: attribute
      ? `The schema requires the attribute ${attribute} on <${node.name}>, and the source has nothing for it. It is "${node.attributes[attribute]}" for now.`
      : `The schema requires <${node.name}> in <${node.parent?.name}>, and the source has nothing for it. It is left empty.`,
    place: placeOfWord(reading, Math.max(word, 0)),
  }));
}

/** Links within the document, in text that is kept, that lead nowhere. */
export function brokenLinks({ reading, holders }: Tree): Problem[] {
  return reading.source.leaves.flatMap(({ runs, place }, leaf) => {
    const broken = runs.filter(({ link, start }) => link?.startsWith('#') && link !== '#' && !reading.anchors.has(link.slice(1)) && holders[reading.words.at(leaf, start)]);
    return [...new Set(broken.map(({ link }) => link))].map((link): Problem => {
      return { code: 'broken-reference', severity: 'warning', message: `The link to ${link} has no target in the source. Its text is kept.`, place };
    });
  });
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
export function droppedText({ reading, holders, lostTerms }: Tree, pins: Pins | undefined): Omission[] {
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
      if (!isGone(from)) continue;
      let to = from;
      while (to + 1 < end && isGone(to + 1) && holders[to + 1] === holders[from]) to++;
      const holder = holders[from];
      const reason = holder ? `replaced by <${holder.name}>` : reasonFor(reading, from, to, pins);
      dropped.push({ text: readable(source, leaf, words.start[from], words.end[to]), reason, place });
      from = to;
    }
  });
  return dropped.concat(lostTerms.map(({ leaf, text }) => ({ text, reason: 'index entry', place: source.leaves[leaf].place })));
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
function readable({ leaves }: SourceDocument, leaf: number, start: number, end: number): string {
  const { text, runs } = leaves[leaf];
  return text.slice(start, end).replaceAll(OBJECT, (_, offset: number) => {
    const object = runs.find((run) => run.start === start + offset)?.object;
    return object?.kind === 'image' ? `[${object.address.slice(0, 200)}]` : object?.kind === 'equation' ? object.text : '';
  });
}
