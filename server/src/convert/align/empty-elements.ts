import type { Box } from '../../document/source';
import { isSameAddress } from '../attributes/addresses';
import { IS_OBJECT } from '../features/words';
import { type Alignment, Fate } from './alignment';
import type { TargetNode } from './target';

const IMAGE_FILE = /\.(png|jpe?g|gif|svg|tiff?|bmp|emf|wmf|eps|webp)$/i;
/** How many words of the target an element may stand from where its neighbours in the source put it. */
const NEAR = 3;
const NEAR_IMAGE = 250;
const LONGEST_PHRASE = 4;

/** Finds the elements that images, notes' marks, links and set phrases have become, though they hold none of the text. */
export function placeEmptyElements(alignment: Alignment): void {
  const { words } = alignment.reading;
  const finder = new Finder(alignment);
  const objects = [...words.flags.keys()].filter((word) => words.flags[word] & IS_OBJECT);
  for (const word of objects) finder.placeByAddress(word);
  for (const [from, to] of alignment.gaps()) finder.placeLinks(from, to);
  for (const word of objects) if (!alignment.owners[word]) finder.placeByPosition(word);
  for (const [from, to] of alignment.gaps()) finder.placePhrase(from, to);
}

class Finder {
  private readonly unshown: TargetNode[];

  constructor(private readonly alignment: Alignment) {
    this.unshown = alignment.target.nodes.filter((node) => node.first < 0);
  }

  placeByAddress(word: number): void {
    const { words, source } = this.alignment.reading;
    const { object } = words.runOf(word);
    if (object?.kind !== 'image') return;
    const anchors = source.leaves[words.leaf[word]].anchors?.filter(({ offset }) => offset === words.start[word]) ?? [];
    const isMark = (node: TargetNode) => isEmpty(node) && anchors.some(({ name }) => values(node).includes(name));
    const node = this.nearest(word, word + 1, Infinity, (other) => values(other).some((value) => isSameAddress(value, object.address)));
    this.absorb(word, word + 1, node ?? this.nearest(word, word + 1, NEAR, isMark));
  }

  placeLinks(from: number, to: number): void {
    const { words } = this.alignment.reading;
    for (let start = from, end = from; start < to; start = end) {
      const { link, object } = words.runOf(start);
      while (end < to && words.runOf(end).link === link && words.runOf(end).object === object) end++;
      if (link === undefined || object) continue;
      this.absorb(start, end, this.nearest(start, end, NEAR, (node) => values(node).some((value) => isSameAddress(value, link))));
    }
  }

  placeByPosition(word: number): void {
    const { object } = this.alignment.reading.words.runOf(word);
    if (object?.kind === 'note') this.absorb(word, word + 1, this.noteElement(word, object.note));
    if (object?.kind !== 'image') return;
    const holdsImage = (node: TargetNode) => values(node).some((value) => IMAGE_FILE.test(value));
    const isInText = (node: TargetNode) => isEmpty(node) && node.parent?.type.mixed === true && values(node).length > 0;
    this.absorb(word, word + 1, this.nearest(word, word + 1, NEAR_IMAGE, holdsImage) ?? this.nearest(word, word + 1, 0, isInText));
  }

  /** Such as "et al." */
  placePhrase(from: number, to: number): void {
    const { words } = this.alignment.reading;
    if (from === words.first[words.leaf[from]]) return;
    let [start, end] = [from, to];
    while (start < end && words.isSign(start)) start++;
    while (end > start && words.isSign(end - 1)) end--;
    if (start === end || end - start > LONGEST_PHRASE) return;
    const before = this.alignment.owners[from - 1];
    const followsWord = ({ parent }: TargetNode) => before !== undefined && parent !== undefined && parent.start <= before.start && before.end <= parent.end;
    this.absorb(start, end, this.nearest(start, end, 0, (node) => !node.element.children.length && !values(node).length && followsWord(node)));
  }

  /** The outermost element that holds the note and nothing else, and that may stand where the mark does. */
  private noteElement(mark: number, note: Box): TargetNode | undefined {
    const { owners, reading: { words, facts } } = this.alignment;
    const isInNote = (word: number) => word >= 0 && facts[words.leaf[word]].box.note === note;
    let first = words.first[words.leaf[mark] + 1];
    while (first < words.count && facts[words.leaf[first]].box.note && !(isInNote(first) && owners[first])) first++;
    const host = owners[mark - 1] ?? owners[mark + 1];
    let element: TargetNode | undefined;
    for (let node = owners[first]; node && isInNote(node.first) && isInNote(node.last); node = node.parent) {
      if ([host, host?.parent].some((around) => around && (around === node.parent || around.type.start.edgesFor(node.type.name).length))) element = node;
    }
    return element;
  }

  /** Of the elements that the source has not shown yet, the nearest to where the words around the stretch went. */
  private nearest(from: number, to: number, reach: number, fits: (node: TargetNode) => boolean): TargetNode | undefined {
    const { toTarget, toSource } = this.alignment.matching;
    let [before, after] = [from - 1, to];
    while (before >= 0 && toTarget[before] < 0) before--;
    while (after < toTarget.length && toTarget[after] < 0) after++;
    const [low, high] = [before < 0 ? 0 : toTarget[before] + 1, toTarget[after] ?? toSource.length];
    let best: TargetNode | undefined;
    let least = reach + 1;
    for (const node of this.unshown) {
      const between = low <= node.start && node.start <= high;
      const distance = between ? 0 : Math.min(Math.abs(node.start - low), Math.abs(node.start - high));
      if (distance < least && node.first < 0 && fits(node)) [best, least] = [node, distance];
    }
    return best;
  }

  private absorb(from: number, to: number, node: TargetNode | undefined): void {
    for (let word = from; node && word < to; word++) this.alignment.assign(word, node, Fate.Absorbed);
  }
}

function values({ element }: TargetNode): string[] {
  return Object.values(element.attributes);
}

function isEmpty({ type }: TargetNode): boolean {
  return !type.start.afterText && type.start.edges.length === 0;
}
