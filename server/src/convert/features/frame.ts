import { mix } from '../../ml/hash';
import type { Frame } from '../decode/frame';
import type { BoxFacts } from './boxes';
import { Cue, type Features, magnitude, mix3 } from './cues';
import type { Flows } from './flows';
import type { Reading } from './reading';
import { RUN_START, SPACE_BEFORE } from './words';

/**
 * At the start of a leaf: how the leaf stands to the one where the open element began.
 * These carry over between documents, since they compare and do not describe.
 */
export function addBlockRelations(flows: Flows, frame: Frame, word: number, out: Features): void {
  const { facts, words } = flows.reading;
  const index = words.leaf[word];
  const here = facts[index];
  const parent = frame.parent?.tag ?? 0;
  const sibling = frame.child?.tag ?? 0;
  if (frame.word === word) {
    out.add(Cue.Tree, 0, parent);
    out.add(Cue.Tree, 1, mix(parent, here.look));
    out.add(Cue.Tree, 2, mix3(parent, frame.parent?.parent?.tag ?? 0, Number(frame.parent?.word === word)));
    out.add(Cue.Tree, 3, mix(parent, here.box.role));
    return;
  }
  const origin = words.leaf[frame.word];
  const there = facts[origin];
  const beforeOrigin = flows.previous[origin];
  let endedKinds = 0;
  let ended: BoxFacts | undefined;
  let shared: BoxFacts = there.box;
  for (; shared.last < index && shared.parent; shared = shared.parent) {
    endedKinds |= shared.kind;
    ended = shared;
  }
  // The containers that began together with the element, and are still open.
  let openKinds = 0;
  let openCount = 0;
  for (let around: BoxFacts | undefined = shared; around && around.first > beforeOrigin; around = around.parent) {
    openKinds |= around.kind;
    openCount++;
  }
  const left = ended && ended.first <= beforeOrigin ? -1 : Math.min(openCount, 3);
  const below = Math.min(here.box.box.depth - shared.box.depth, 5);
  const rank = compareLevels(there.level, here.level);
  const sameLook = Number(there.look === here.look);

  out.add(Cue.Nesting, 20, left);
  out.add(Cue.Nesting, 21, mix(endedKinds, openKinds));
  out.add(Cue.Nesting, 22, mix3(left, ended?.tag ?? 0, shared.tag));
  out.add(Cue.Nesting, 23, mix3(left, below, here.box.tag));
  out.add(Cue.Nesting, 24, mix3(left, rank, Math.sign(endedKinds)));
  out.add(Cue.Nesting, 25, mix3(there.box.within & ~here.box.within, here.box.within & ~there.box.within, Math.sign(endedKinds)));
  out.add(Cue.Nesting, 26, mix3(Math.sign(here.box.listDepth - there.box.listDepth), endedKinds, here.box.role));
  const cut = containerCut(flows, origin, index);
  out.add(Cue.Nesting, 27, cut);
  out.add(Cue.Nesting, 28, mix(cut, here.look));
  out.add(Cue.Heading, 20, rank);
  out.add(Cue.Heading, 21, mix(rank, compareLevels(there.numberDepth, here.numberDepth)));
  out.add(Cue.Heading, 22, mix3(rank, here.box.within, endedKinds));
  out.add(Cue.Format, 20, mix3(sameLook, Math.sign(here.size - there.size), here.common));
  out.add(Cue.Format, 21, mix3(sameLook, Math.sign(here.box.indent - there.box.indent), here.box.role));
  out.add(Cue.Format, 22, mix(there.look, here.look));
  out.add(Cue.Tree, 4, sibling);
  out.add(Cue.Tree, 5, mix(sibling, here.look));
  out.add(Cue.Tree, 6, mix3(sibling, left, here.box.role));
  out.add(Cue.Tree, 7, mix3(parent, left, here.box.role));
  if (frame.child) {
    const previous = facts[words.leaf[frame.child.word]];
    out.add(Cue.Tree, 8, mix3(sibling, Number(previous.look === here.look), compareLevels(previous.level, here.level)));
  }
}

/** Whether ending the element here would cut through a container that began inside it, and how that container goes on. */
function containerCut({ reading: { facts }, previous }: Flows, origin: number, leaf: number): number {
  const before = previous[leaf];
  let { box } = facts[leaf];
  while (box.first > before && box.parent) box = box.parent;
  if (box.first <= origin) return 0;
  return box.last === leaf ? 1 : facts[box.last].look === facts[box.first].look ? 2 : 3 + Number(facts[box.last - 1].look === facts[box.first].look);
}

/** Inside a leaf: how the word stands to the one where the open element began. */
export function addInlineRelations(reading: Reading, frame: Frame, word: number, out: Features): void {
  const { words } = reading;
  const marks = reading.wordMarks(word);
  const parent = frame.parent?.tag ?? 0;
  const sibling = frame.child?.tag ?? 0;
  const shape = 2 * words.shape[word] + (words.flags[word] & SPACE_BEFORE);
  if (frame.word === word) {
    const begun = marks & ~reading.marksBefore(word);
    out.add(Cue.Tree, 10, mix(parent, Number(frame.parent?.word === word)));
    out.add(Cue.Tree, 11, mix3(parent, begun, Number(frame.inline)));
    out.add(Cue.Tree, 12, mix(parent, shape));
    return;
  }
  const lost = lostMarks(reading, frame, word);
  const same = Number(marks === reading.wordMarks(frame.word));
  const runStart = words.flags[word] & RUN_START;
  const age = Math.min(magnitude(word - frame.word), 6);
  out.add(Cue.Format, 23, mix3(Math.sign(lost), runStart, Number(frame.inline)));
  out.add(Cue.Format, 24, mix3(lost, same, runStart));
  out.add(Cue.Format, 25, mix3(reading.wordMarks(frame.word), marks, runStart));
  out.add(Cue.Format, 26, mix3(Math.sign(reading.wordMarks(frame.word)), words.flags[word] & SPACE_BEFORE, runStart));
  out.add(Cue.Length, 20, mix(age, shape));
  const earlier = frame.child?.type ? frame.child : frame.child?.previous;
  if (earlier && !frame.inline) {
    const isAlike = Number(reading.wordMarks(earlier.word) === marks);
    out.add(Cue.Tree, 19, mix3(earlier.tag, isAlike, Math.min(magnitude(word - (frame.child?.word ?? 0)), 5)));
    out.add(Cue.Tree, 20, mix3(earlier.tag, isAlike, Number(words.shape[earlier.word] === words.shape[word])));
  }
  out.add(Cue.Tree, 13, sibling);
  out.add(Cue.Tree, 14, mix(sibling, shape));
  out.add(Cue.Tree, 15, mix3(sibling, words.shape[word - 1], marks));
  out.add(Cue.Tree, 16, mix3(sibling, words.hash[word - 1], words.shape[word]));
  out.add(Cue.Tree, 17, mix3(parent, words.shape[word - 1], shape));
  out.add(Cue.Tree, 18, mix3(sibling, words.shape[word], words.shape[word + 1] ?? 0));
}

/** The marks that began with the element and have ended before this word. */
export function lostMarks(reading: Reading, frame: Frame, word: number): number {
  if (frame.word === word) return 0;
  const begun = reading.wordMarks(frame.word) & ~reading.marksBefore(frame.word);
  return begun & ~(reading.wordMarks(word) & reading.marksBefore(word));
}

/** Compares two heading levels, where 0 means no heading. */
function compareLevels(there: number, here: number): number {
  return there && here ? 5 + Math.sign(here - there) : Math.sign(there) + 2 * Math.sign(here);
}
