import type { SourceDocument } from '../document/source';
import { splitWords } from '../document/words';
import { hashText } from '../ml/hash';
import { type Anchor, append, firstFrom, LeafIndex } from './anchors';
import { ELISION, keyOf, lettersOf, offsetOfLetter } from './excerpts';

/** Where the text of an anchored leaf stands now: from `start` in `leaf` to `end` in `lastLeaf`. Usually that is one whole leaf. */
export interface Stretch {
  leaf: number;
  start: number;
  lastLeaf: number;
  end: number;
}

/** Finds each anchor's text, also where it was edited or where leaves are now cut differently. Linear in source and anchors. */
export function relocate(source: SourceDocument, anchors: readonly Anchor[]): (Stretch | undefined)[] {
  if (anchors.length === 0) return [];
  const index = LeafIndex.of(source);
  const whole = (leaf: number | undefined) => (leaf === undefined ? undefined : { leaf, start: 0, lastLeaf: leaf, end: source.leaves[leaf].text.length });
  const found = anchors.map((anchor) => whole(index.find(anchor)));
  const lost = anchors.filter((_, position) => !found[position]);
  if (lost.length === 0) return found;

  const stream = new LetterStream(source, lost.flatMap((anchor) => Object.values(probesOf(anchor))));
  const edited = editedLeaves(index);
  return anchors.map((anchor, position) => found[position] ?? stream.recut(anchor) ?? whole(edited(anchor)));
}

/** Shorter probes would be found by chance. */
const PROBE = 16;

/** The letters to look for: the text's beginning with what came before it, and its end with what came after. */
function probesOf({ text, at }: Anchor): { opening: string; closing: string } {
  const [head, tail] = text.split(ELISION).map(lettersOf);
  const [before, after] = [at.before, at.after].map(lettersOf);
  if (!head) return { opening: '', closing: '' };
  return tail === undefined ? { opening: before + head + after, closing: before + head + after } : { opening: before + head, closing: tail + after };
}

/** The letters of a whole source in one row, which stays the same however a reader cuts it into leaves. */
class LetterStream {
  private readonly starts = [0];
  /** Where each probe stands. -1 if in more than one place. */
  private readonly places = new Map<string, number>();

  constructor(private readonly source: SourceDocument, probes: string[]) {
    const pieces = source.leaves.map(({ text }) => lettersOf(text));
    pieces.forEach((piece, leaf) => this.starts.push(this.starts[leaf] + piece.length));
    const letters = pieces.join('');

    const wanted = new Map<number, string[]>();
    const initials = new Uint8Array(0x10000);
    const initial = (text: string, at: number) => (text.charCodeAt(at) * 1021 + text.charCodeAt(at + 5) * 31 + text.charCodeAt(at + 11)) & 0xffff;
    for (const probe of new Set(probes.filter(({ length }) => length >= PROBE))) {
      append(wanted, hashText(probe, 0, PROBE), probe);
      initials[initial(probe, 0)] = 1;
    }
    for (let at = 0; at + PROBE <= letters.length; at++) {
      if (!initials[initial(letters, at)]) continue;
      for (const probe of wanted.get(hashText(letters, at, at + PROBE)) ?? []) {
        if (letters.startsWith(probe, at)) this.places.set(probe, this.places.has(probe) ? -1 : at);
      }
    }
  }

  /** The anchor's text between its old neighbours. */
  recut(anchor: Anchor): Stretch | undefined {
    const { opening, closing } = probesOf(anchor);
    const [openingAt, closingAt] = [opening, closing].map((probe) => this.places.get(probe) ?? -1);
    if (openingAt < 0 || closingAt < openingAt) return undefined;
    const first = openingAt + lettersOf(anchor.at.before).length;
    const next = closingAt + closing.length - lettersOf(anchor.at.after).length;
    const [leaf, lastLeaf] = [first, next - 1].map((letter) => firstFrom(this.starts, letter + 1) - 1);
    const offset = (inLeaf: number, letter: number) =>
      letter === this.starts[inLeaf] ? 0 : offsetOfLetter(this.source.leaves[inLeaf].text, letter - this.starts[inLeaf]);
    return { leaf, start: offset(leaf, first), lastLeaf, end: offset(lastLeaf, next) };
  }
}

/** Looks for an edited leaf: one that shares enough words with the anchor, and a neighbour or its own beginning or end. */
function editedLeaves({ excerpts }: LeafIndex): (anchor: Anchor) => number | undefined {
  const clues = (text: string, before: string, after: string) => {
    const letters = lettersOf(text);
    const ends = letters.length >= 2 * PROBE ? [`^${letters.slice(0, PROBE)}`, `$${letters.slice(-PROBE)}`] : [];
    return [`=${keyOf(before)}\n${keyOf(after)}`, `<${keyOf(before)}`, `>${keyOf(after)}`, ...ends];
  };
  const cluesOf = (leaf: number) => clues(excerpts[leaf].text, excerpts[leaf - 1]?.last ?? '', excerpts[leaf + 1]?.first ?? '');
  const leavesByClue = new Map<string, number[]>();
  excerpts.forEach((_, leaf) => cluesOf(leaf).forEach((clue) => append(leavesByClue, clue, leaf)));

  return ({ text, at }) => {
    const own = clues(text, at.before, at.after);
    const candidates = own.map((clue) => leavesByClue.get(clue) ?? []).flatMap((leaves) => (leaves.length === 1 ? leaves : []));
    return candidates.find((leaf) => {
      const now = excerpts[leaf];
      // Where a leaf is deleted its neighbours close up, and one of them may well resemble it.
      if (keyOf(now.first) === keyOf(at.after) && keyOf(excerpts[leaf - 1]?.last ?? '') === keyOf(at.before)) return false;
      if (keyOf(now.last) === keyOf(at.before) && keyOf(excerpts[leaf + 1]?.first ?? '') === keyOf(at.after)) return false;
      const shared = cluesOf(leaf).filter((clue) => own.includes(clue));
      const between = shared[0] === own[0];
      const hasNeighbour = shared.some((clue) => clue === own[1] || clue === own[2]);
      if (!between && (at.of !== undefined || (!hasNeighbour && shared.length < 2))) return false;
      return resemblance(text, now.text) >= (between ? 0.4 : 0.7);
    });
  };
}

/** Dice's coefficient over the triples of letters in the words, so that one mended letter in a short heading leaves it recognisable. */
function resemblance(first: string, second: string): number {
  const triples = (text: string) =>
    new Set(splitWords(text).map(lettersOf).flatMap((word) => Array.from(word, (_, index) => ` ${word} `.slice(index, index + 3))));
  const [ours, theirs] = [triples(first), triples(second)];
  return (2 * [...ours].filter((triple) => theirs.has(triple)).length) / (ours.size + theirs.size || 1);
}
