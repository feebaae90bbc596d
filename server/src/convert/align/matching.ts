import type { Box } from '../../document/source';
import type { Reading } from '../features/reading';
import { IS_OBJECT, RUN_START } from '../features/words';
import { monthNumber } from '../months';
import { matchSequences, type Sequence } from './sequence';
import type { Target } from './target';

const MOVE_PASSES = 6;
const NEARBY = 25;
const FAR = 120;
const FEW = 4;
const SOURCE_SEAM = 0.6;
const TARGET_SEAM = 0.9;

/** Which word of the target each word of the source is. */
export class Matching {
  /** By source word, and by target word. -1 where there is no match. */
  readonly toTarget: Int32Array;
  readonly toSource: Int32Array;
  private readonly textOf: Int32Array;

  constructor(private readonly reading: Reading, private readonly target: Target) {
    this.toTarget = new Int32Array(reading.words.count).fill(-1);
    this.toSource = new Int32Array(target.words.length).fill(-1);
    this.textOf = new Int32Array(target.words.length);
    target.texts.forEach((start, text) => this.textOf.fill(text, start, target.texts[text + 1] ?? start));

    const order = readingOrder(reading);
    this.matchInOrder(order, false);
    const isEcho = reading.facts.map((_, leaf) => this.isEcho(leaf));
    for (const word of order) if (isEcho[reading.words.leaf[word]]) this.unpair(word);
    const content = order.filter((word) => !reading.source.leaves[reading.words.leaf[word]].furniture && !isEcho[reading.words.leaf[word]]);
    for (let pass = 0; pass < MOVE_PASSES && this.matchInOrder(content, true); ) pass++;
  }

  /** Aligns what is still unmatched. Each further pass finds blocks that have moved. False if it found nothing. */
  private matchInOrder(order: number[], moved: boolean): boolean {
    const { words } = this.reading;
    const sourceWords = order.filter((word) => this.toTarget[word] < 0);
    const targetWords = [...this.toSource.keys()].filter((word) => this.toSource[word] < 0);
    matchSequences(this.sourceSequence(sourceWords), this.targetSequence(targetWords)).forEach((match, index) => match >= 0 && this.pair(sourceWords[index], targetWords[match]));
    this.matchNearby();
    const found = sourceWords.filter((word) => this.toTarget[word] >= 0);
    const leafShare = shares(this.toTarget, words.first, (word) => !words.isSign(word));
    const textShare = shares(this.toSource, this.target.texts, () => true);
    const accidents = found.filter((word) => {
      const [ofLeaf, ofText] = [leafShare(words.leaf[word]), textShare(this.textOf[this.toTarget[word]])];
      return (moved ? ofLeaf < 0.4 || ofText < 0.6 : ofLeaf + ofText < 0.7) || this.isStray(word, moved);
    });
    for (const word of accidents) this.unpair(word);
    return found.length > accidents.length;
  }

  /**
   * A page's banner or menu shares words with text that only the XML has, such as its front matter. It gives itself away
   * as furniture of which little matches, or as a short leaf that matches pieces of texts, with much unmatched between them.
   */
  private isEcho(leaf: number): boolean {
    const { words: { first }, source } = this.reading;
    const length = first[leaf + 1] - first[leaf];
    if (length > NEARBY) return false;
    const matches = this.toTarget.subarray(first[leaf], first[leaf + 1]).filter((match) => match >= 0);
    if (source.leaves[leaf].furniture) return matches.length < length / 2;
    const unmatched = (from: number, to: number) => this.toSource.subarray(from, Math.min(to, from + FAR)).filter((word) => word < 0).length;
    const isPiece = (match: number) => {
      const [start, end] = [this.target.texts[this.textOf[match]], this.target.texts[this.textOf[match] + 1]];
      return 2 * unmatched(start, end) > end - start;
    };
    return matches.some((match, index) => match - matches[index - 1] > NEARBY && unmatched(matches[index - 1], match) > NEARBY) && matches.some(isPiece);
  }

  /** A few words that went far from the rest of their leaf, or, if they have moved, from all the words around them. */
  private isStray(word: number, moved: boolean): boolean {
    const { words } = this.reading;
    const leaf = words.leaf[word];
    const isNear = (other: number) => Math.abs(this.toTarget[other] - this.toTarget[word]) < FAR;
    let [near, farInLeaf] = [0, 0];
    for (let other = Math.max(0, word - NEARBY); other < Math.min(words.count, word + NEARBY) && near <= FEW; other++) {
      if (this.toTarget[other] < 0) continue;
      if (isNear(other)) near++;
      else if (words.leaf[other] === leaf) farInLeaf++;
    }
    return near <= FEW && (farInLeaf > near || (moved && near < 3 && !this.reading.facts[leaf].level));
  }

  /** Looks for each unmatched text node in the leaves where its neighbours are, as for a surname that has changed places. */
  private matchNearby(): void {
    const { texts, owners } = this.target;
    for (let text = 0; text + 1 < texts.length; text++) {
      const [start, end] = [texts[text], texts[text + 1]];
      if (end - start > NEARBY || this.toSource.subarray(start, end).some((word) => word >= 0)) continue;
      const [before, after] = [this.matchedNear(start - 1, -1), this.matchedNear(end, 1)];
      const afterIsSibling = after >= 0 && after < (owners[start].parent?.end ?? 0);
      for (const neighbour of afterIsSibling ? [after, before] : [before, after]) {
        const word = neighbour < 0 ? -1 : this.findAround(this.toSource[neighbour], start, end);
        for (let i = 0; word >= 0 && i < end - start; i++) this.pair(word + i, start + i);
        if (word >= 0) break;
      }
    }
  }

  private matchedNear(from: number, direction: number): number {
    for (let word = from; Math.abs(word - from) < NEARBY && word >= 0 && word < this.toSource.length; word += direction) {
      if (this.toSource[word] >= 0) return word;
    }
    return -1;
  }

  private findAround(centre: number, start: number, end: number): number {
    const { words } = this.reading;
    const { keys, words: spelt } = this.target;
    const leaf = words.leaf[centre];
    const fitsAt = (word: number) => {
      if (word < words.first[leaf] || word + end - start > words.first[leaf + 1]) return false;
      if (end === start + 1 && this.toTarget[word] < 0 && (monthNumber(words.text(word)) || NaN) === Number(spelt[start])) return true;
      for (let i = 0; i < end - start; i++) if (this.toTarget[word + i] >= 0 || words.hash[word + i] !== keys[start + i]) return false;
      return true;
    };
    for (let distance = 1; distance < NEARBY; distance++) {
      if (fitsAt(centre - distance - (end - start - 1))) return centre - distance - (end - start - 1);
      if (fitsAt(centre + distance)) return centre + distance;
    }
    return -1;
  }

  private pair(word: number, targetWord: number): void {
    this.toTarget[word] = targetWord;
    this.toSource[targetWord] = word;
  }

  private unpair(word: number): void {
    if (this.toTarget[word] >= 0) this.toSource[this.toTarget[word]] = -1;
    this.toTarget[word] = -1;
  }

  /** A title recurs in navigation and contents lists, so the copy that is set as a heading earns a little more. */
  private sourceSequence(row: number[]): Sequence {
    const { words, facts, source } = this.reading;
    const sequence = emptySequence(row.length);
    row.forEach((word, index) => {
      const leaf = words.leaf[word];
      const prominence = 0.2 * Math.sign(facts[leaf].level) + 0.002 * facts[leaf].size - (source.leaves[leaf].furniture ? 0.4 : 0);
      sequence.keys[index] = words.hash[word];
      sequence.worth[index] = (words.isSign(word) ? 1 : 2) + prominence - (words.runOf(word).link === undefined ? 0 : 0.02);
      const isCut = word === words.first[leaf] || row[index - 1] !== word - 1;
      sequence.seams[index] = isCut ? 0 : words.flags[word] & RUN_START || word === this.reading.afterMarker(leaf) ? SOURCE_SEAM / 2 : SOURCE_SEAM;
    });
    return sequence;
  }

  private targetSequence(row: number[]): Sequence {
    const sequence = emptySequence(row.length);
    row.forEach((word, index) => {
      sequence.keys[index] = this.target.keys[word];
      sequence.seams[index] = this.textOf[row[index - 1]] === this.textOf[word] ? TARGET_SEAM : 0;
    });
    return sequence;
  }
}

function emptySequence(length: number): Sequence {
  return { keys: new Int32Array(length), worth: new Float32Array(length), seams: new Float32Array(length + 1) };
}

/** The share of each stretch that has a match, among the words that count. 1 if none does. */
function shares(matches: Int32Array, starts: ArrayLike<number>, counts: (word: number) => boolean): (stretch: number) => number {
  const [matched, counted] = [new Int32Array(matches.length + 1), new Int32Array(matches.length + 1)];
  for (let word = 0; word < matches.length; word++) {
    counted[word + 1] = counted[word] + Number(counts(word));
    matched[word + 1] = matched[word] + Number(counts(word) && matches[word] >= 0);
  }
  return (stretch) => {
    const [from, to] = [starts[stretch], starts[stretch + 1]];
    return counted[to] === counted[from] ? 1 : (matched[to] - matched[from]) / (counted[to] - counted[from]);
  };
}

/** The words without the objects, and each note's words where its mark stands. */
function readingOrder(reading: Reading): number[] {
  const { words, facts } = reading;
  const notes = new Map<Box, number[]>();
  facts.forEach(({ box: { note } }, leaf) => {
    if (note && !notes.get(note)?.push(leaf)) notes.set(note, [leaf]);
  });
  const order: number[] = [];
  const visited = new Set<number>();
  const visit = (leaf: number) => {
    if (visited.has(leaf)) return;
    visited.add(leaf);
    for (let word = words.first[leaf]; word < words.first[leaf + 1]; word++) {
      const object = words.flags[word] & IS_OBJECT ? words.runOf(word).object : undefined;
      if (!object) order.push(word);
      else if (object.kind === 'note') notes.get(object.note)?.forEach(visit);
    }
  };
  for (const leaf of facts.keys()) visit(leaf);
  return order;
}
