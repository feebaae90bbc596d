import { bisect } from '../../document/lists';
import { mix } from '../../ml/hash';

/** A row of words to be aligned. */
export interface Sequence {
  keys: Int32Array;
  /** What a match of each word earns. The two sides' shares are added. */
  worth: Float32Array;
  /** What it costs to begin or end a matched stretch just before each word, and after the last. */
  seams: Float32Array;
}

interface Window {
  from: number;
  to: number;
  targetFrom: number;
  targetTo: number;
}

/** The first round takes only n-grams within one stretch: one that runs on from a title would tie it to the copy nearest the text. */
const GRAM_LENGTHS = [5, 5, 3, 1];
const QUICK_CELLS = 250_000;
const MOST_CELLS = 4_000_000;
const LONGEST_SKIP = 40;
const AGREEMENT = 3;
const STRETCH_COST = 0.1;
enum From { Above, Left, Match, Diagonal = 4 }

/** For each source word, the target word that it is, or -1. Matches keep their order. */
export function matchSequences(source: Sequence, target: Sequence): Int32Array {
  const matches = new Int32Array(source.keys.length).fill(-1);
  const matchWindow = (window: Window, level: number): void => {
    const cells = (window.to - window.from) * (window.targetTo - window.targetFrom);
    if (cells === 0) return;
    if ((level > 0 && cells <= QUICK_CELLS) || level === GRAM_LENGTHS.length) {
      if (cells <= MOST_CELLS) matchExactly(source, target, window, matches);
      else matchGreedily(source.keys, target.keys, window, matches);
      return;
    }
    let { from, targetFrom } = window;
    const length = GRAM_LENGTHS[level];
    const grams = uniqueGrams(source.keys, target.keys, window, length);
    for (const [at, targetAt] of longestRising(level > 0 ? grams : grams.filter(([middle]) => isUncut(source, middle, length)))) {
      matchWindow({ from, to: at, targetFrom, targetTo: targetAt }, level + 1);
      matches[at] = targetAt;
      from = at + 1;
      targetFrom = targetAt + 1;
    }
    matchWindow({ ...window, from, targetFrom }, level + 1);
  };
  matchWindow({ from: 0, to: source.keys.length, targetFrom: 0, targetTo: target.keys.length }, 0);
  return matches;
}

/** The middle words of the n-grams that each side has just once, in the source's order. */
function uniqueGrams(source: Int32Array, target: Int32Array, window: Window, length: number): [number, number][] {
  const inTarget = gramPlaces(target, window.targetFrom, window.targetTo, length);
  const pairs: [number, number][] = [];
  for (const [gram, at] of gramPlaces(source, window.from, window.to, length)) {
    const targetAt = inTarget.get(gram) ?? -1;
    if (at >= 0 && targetAt >= 0 && source[at] === target[targetAt]) pairs.push([at, targetAt]);
  }
  return pairs;
}

function isUncut({ seams }: Sequence, middle: number, length: number): boolean {
  const start = middle - (length >> 1);
  for (let word = start + 1; word < start + length; word++) if (seams[word] === 0) return false;
  return true;
}

function gramPlaces(keys: Int32Array, from: number, to: number, length: number): Map<number, number> {
  const places = new Map<number, number>();
  for (let start = from; start + length <= to; start++) {
    let gram = 0;
    for (let i = start; i < start + length; i++) gram = mix(gram, keys[i]);
    // Thirty bits are a small integer, which a Map holds without boxing.
    gram >>= 2;
    places.set(gram, places.has(gram) ? -1 : start + (length >> 1));
  }
  return places;
}

/** The longest subsequence whose second numbers rise, by patience sorting. */
function longestRising(pairs: [number, number][]): [number, number][] {
  const tops: number[] = [];
  const below = new Int32Array(pairs.length);
  for (let index = 0; index < pairs.length; index++) {
    const low = bisect(0, tops.length, (pile) => pairs[tops[pile]][1] >= pairs[index][1]);
    below[index] = low ? tops[low - 1] : -1;
    tops[low] = index;
  }
  const rising: [number, number][] = [];
  for (let index = tops.at(-1) ?? -1; index >= 0; index = below[index]) rising.push(pairs[index]);
  return rising.reverse();
}

/** For a long stretch in which nothing is unique, such as a table of few values: in step, with the shortest skip after each difference. */
function matchGreedily(source: Int32Array, target: Int32Array, { from, to, targetFrom, targetTo }: Window, matches: Int32Array): void {
  const agrees = (at: number, targetAt: number) => {
    for (let i = 0; i < AGREEMENT; i++) if (at + i >= to || targetAt + i >= targetTo || source[at + i] !== target[targetAt + i]) return false;
    return true;
  };
  for (let at = from, targetAt = targetFrom; at < to && targetAt < targetTo; at++, targetAt++) {
    for (let skip = 1; source[at] !== target[targetAt] && skip < LONGEST_SKIP; skip++) {
      if (agrees(at + skip, targetAt)) at += skip;
      else if (agrees(at, targetAt + skip)) targetAt += skip;
    }
    if (source[at] === target[targetAt]) matches[at] = targetAt;
  }
}

/** Dynamic programming with affine gaps: a gap costs at its two ends and nothing for its length. Of equals, the later wins. */
function matchExactly(source: Sequence, target: Sequence, { from, to, targetFrom, targetTo }: Window, matches: Int32Array): void {
  const width = targetTo - targetFrom + 1;
  const trace = new Uint8Array((to - from + 1) * width);
  // The best scores that end in a match, and that end in a gap, for the row before and this one.
  let [matched, nextMatched] = [new Float64Array(width).fill(-Infinity), new Float64Array(width)];
  let [gapped, nextGapped] = [new Float64Array(width), new Float64Array(width)];
  const seam = (at: number, targetAt: number) => source.seams[at] + target.seams[targetAt];
  matched[0] = 0;
  gapped.fill(-seam(from, targetFrom));
  for (let at = from; at < to; at++) {
    nextMatched.fill(-Infinity);
    nextGapped[0] = gapped[0];
    for (let column = 1, cell = (at - from + 1) * width + 1; column < width; column++, cell++) {
      const targetAt = targetFrom + column - 1;
      let way: number = gapped[column] > nextGapped[column - 1] ? From.Above : From.Left;
      nextGapped[column] = Math.max(gapped[column], nextGapped[column - 1]);
      if (source.keys[at] === target.keys[targetAt]) {
        const afresh = gapped[column - 1] - STRETCH_COST - seam(at, targetAt);
        nextMatched[column] = source.worth[at] + target.worth[targetAt] + Math.max(afresh, matched[column - 1]);
        const ended = nextMatched[column] - seam(at + 1, targetAt + 1);
        if (ended >= nextGapped[column]) [nextGapped[column], way] = [ended, From.Match];
        if (matched[column - 1] >= afresh) way |= From.Diagonal;
      }
      trace[cell] = way;
    }
    [matched, nextMatched, gapped, nextGapped] = [nextMatched, matched, nextGapped, gapped];
  }
  let inMatch = matched[width - 1] >= gapped[width - 1] - STRETCH_COST - seam(to, targetTo);
  for (let row = to - from, column = width - 1; row > 0 && column > 0; ) {
    const way = trace[row * width + column];
    if (inMatch || (way & ~From.Diagonal) === From.Match) {
      matches[from + --row] = targetFrom + --column;
      inMatch = (way & From.Diagonal) !== 0;
    } else if ((way & ~From.Diagonal) === From.Above) row--;
    else column--;
  }
}
