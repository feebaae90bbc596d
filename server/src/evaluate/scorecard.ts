import { matchSequences, type Sequence } from '../convert/align/sequence';
import { readingOf } from '../convert/features/reading';
import { hashWord } from '../convert/features/words';
import type { Example } from '../convert/lessons';
import { groupBy } from '../document/lists';
import type { SourceDocument } from '../document/source';
import type { XmlElement } from '../document/xml';
import { type Outline, type OutlineElement, outlineOf, type Stretch } from './outline';
import { type LabelScore, percent } from './tally';

/** docs/command-line.md says what each one measures. */
export const FIGURES = ['leaves', 'blocks', 'inlines', 'elements', 'attributes', 'addresses', 'verbatim', 'kept', 'extra', 'valid'] as const;
export type Figure = (typeof FIGURES)[number];

/** In percent. A figure is left out where the examples have nothing for it to measure. */
export interface ConversionScores {
  documents: number;
  figures: Partial<Record<Figure, number>>;
  /** The commonest first. */
  elements: LabelScore[];
}

/** How the words of a result stand to those of the expected XML. Positions count the expected words. */
interface Correspondence {
  /** By position: whether the source shows the word. Text that it lacks, such as index terms, is not asked for. */
  isShown: Uint8Array;
  /** By word of the result: its position, or -1. */
  positions: Int32Array;
  /** By position of a shown word: the word of the result, or -1. */
  written: Int32Array;
}

/** Both only break ties: a matched word earns 2. */
const LESSER_WORTH = 0.8;
const SEAM_IN_TEXT = 0.1;

/** Compares results with the XML that was expected, word by word. An element is right if its name and its first and last word are. */
export class Scorecard {
  private documents = 0;
  private readonly shares = new Map(FIGURES.map((figure) => [figure, { part: 0, whole: 0 }]));
  private readonly byElement = new Map<string, { expected: number; given: number; right: number }>();

  /** Without a result, the conversion failed, and everything counts as missed. */
  add({ source, target }: Pick<Example, 'source' | 'target'>, result?: { root: XmlElement; valid: boolean }): void {
    const [expected, actual] = [outlineOf(target), outlineOf(result?.root)];
    const correspondence = correspond(source, expected, actual);
    const { isShown, positions, written } = correspondence;
    this.documents++;
    this.count('valid', result?.valid === true);
    isShown.forEach((shown, position) => shown && this.count('kept', written[position] >= 0));
    for (const position of positions) this.count('extra', position < 0);
    this.addLeaves(expected, actual, correspondence);
    this.addElements(expected, actual, correspondence);

    const [expectedValues, actualValues] = [valuesOf(expected), valuesOf(actual)];
    for (const address of addressesOf(source)) if (expectedValues.has(address)) this.count('addresses', actualValues.has(address));
    const listings = groupBy(actual.listings, (listing) => listing);
    for (const listing of expected.listings) this.count('verbatim', listings.get(listing)?.pop() !== undefined);
  }

  scores(): ConversionScores {
    const measured = [...this.shares].filter(([, { whole }]) => whole > 0);
    const elements = [...this.byElement].map(([label, { expected, given, right }]) => ({
      label,
      count: expected,
      precision: percent(right, given),
      recall: percent(right, expected),
      f1: percent(2 * right, expected + given),
    }));
    return {
      documents: this.documents,
      figures: Object.fromEntries(measured.map(([figure, { part, whole }]) => [figure, percent(part, whole)])),
      elements: elements.sort((a, b) => b.count - a.count || (a.label < b.label ? -1 : 1)),
    };
  }

  /** A text node is where most of its words went. */
  private addLeaves(expected: Outline, actual: Outline, { isShown, written }: Correspondence): void {
    for (const text of expected.texts) {
      const shown = wordsIn(text).filter((position) => isShown[position]);
      if (!shown.length) continue;
      const byHolder = [...groupBy(shown, (position) => actual.holders[written[position]])];
      const [holder] = byHolder.reduce((most, group) => (group[1].length > most[1].length ? group : most));
      this.count('leaves', holder === expected.holders[text.start]);
    }
  }

  private addElements(expected: Outline, actual: Outline, { isShown, positions, written }: Correspondence): void {
    const isShared = (position: number) => position >= 0 && written[position] >= 0;
    const wanted = keyed(expected, (position) => isShown[position] === 1, (position) => (isShared(position) ? position : -1));
    const given = keyed(actual, (word) => positions[word] < 0 || isShared(positions[word]), (word) => (isShared(positions[word]) ? positions[word] : -1));
    const unclaimed = groupBy(given.filter(({ key }) => key !== undefined), ({ key }) => key);
    const claimed = new Set<OutlineElement>();
    for (const { element, key } of wanted) {
      const match = unclaimed.get(key)?.shift()?.element;
      this.countElement(element, 'expected', match !== undefined);
      if (!match) continue;
      claimed.add(match);
      for (const [name, value] of element.attributes) this.count('attributes', match.attributes.get(name) === value);
    }
    for (const { element } of given) this.countElement(element, 'given', claimed.has(element));
  }

  /** A right element is counted on both sides, so that the share of right ones is the F1. */
  private countElement({ name, inline }: OutlineElement, side: 'expected' | 'given', isRight: boolean): void {
    this.count(inline ? 'inlines' : 'blocks', isRight);
    this.count('elements', isRight);
    const counts = this.byElement.get(name) ?? { expected: 0, given: 0, right: 0 };
    this.byElement.set(name, counts);
    counts[side]++;
    if (isRight && side === 'expected') counts.right++;
  }

  private count(figure: Figure, holds: boolean): void {
    const share = this.shares.get(figure) as { part: number; whole: number };
    share.part += Number(holds);
    share.whole++;
  }
}

function correspond(source: SourceDocument, expected: Outline, actual: Outline): Correspondence {
  const expectedWords = sequenceOf(expected);
  const isShown = new Uint8Array(expected.words.length);
  for (const position of matchSequences(evenSequence(readingOf(source).words.hash), expectedWords)) if (position >= 0) isShown[position] = 1;
  isShown.forEach((shown, position) => (expectedWords.worth[position] = shown ? 1 : LESSER_WORTH));
  const positions = matchSequences(sequenceOf(actual), expectedWords);
  const written = new Int32Array(isShown.length).fill(-1);
  positions.forEach((position, word) => isShown[position] && (written[position] = word));
  return { isShown, positions, written };
}

/** Where a word could match in two places, the alignment keeps text nodes whole, and prefers the text to its index terms. */
function sequenceOf({ words, texts, elements }: Outline): Sequence {
  const sequence = evenSequence(Int32Array.from(words, (word) => hashWord(word)));
  for (const { start, end } of texts) sequence.seams.fill(SEAM_IN_TEXT, start + 1, end);
  for (const { name, start, end } of elements) if (/^index-?term$/.test(name)) sequence.worth.fill(LESSER_WORTH, start, end);
  return sequence;
}

/** Every word is worth the same, which makes the alignment a longest common subsequence. */
function evenSequence(keys: Int32Array): Sequence {
  return { keys, worth: new Float32Array(keys.length).fill(1), seams: new Float32Array(keys.length + 1) };
}

/** The elements that hold a word that counts. One with no word that both sides share has no key, and cannot be right. */
function keyed({ elements }: Outline, counts: (word: number) => boolean, positionOf: (word: number) => number) {
  return elements.flatMap((element) => {
    const words = wordsIn(element);
    if (!words.some(counts)) return [];
    const [first, last] = [words.find((word) => positionOf(word) >= 0), words.findLast((word) => positionOf(word) >= 0)];
    return [{ element, key: first === undefined || last === undefined ? undefined : `${element.name} ${positionOf(first)} ${positionOf(last)}` }];
  });
}

function wordsIn({ start, end }: Stretch): number[] {
  return Array.from({ length: end - start }, (_, offset) => start + offset);
}

function valuesOf({ elements }: Outline): Set<string> {
  return new Set(elements.flatMap(({ attributes }) => [...attributes.values()]));
}

/** Of its images, and of the links that leave it. */
function addressesOf({ leaves }: SourceDocument): Set<string> {
  const named = leaves.flatMap(({ runs }) => runs.flatMap(({ link, object }) => [link, object?.kind === 'image' ? object.address : undefined]));
  return new Set(named.filter((address): address is string => Boolean(address) && !address?.startsWith('#')));
}
