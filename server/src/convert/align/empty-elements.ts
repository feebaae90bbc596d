import { bisect } from '../../document/lists';
import type { Box } from '../../document/source';
import { isSameAddress, stem } from '../attributes/addresses';
import { IS_OBJECT } from '../features/words';
import { type Alignment, Fate } from './alignment';
import type { TargetNode } from './target';

const IMAGE_FILE = /\.(png|jpe?g|gif|svg|tiff?|bmp|emf|wmf|eps|webp)$/i;
/** How many words of the target an element may stand from where its neighbours in the source put it. */
const NEAR = 3;
const NEAR_IMAGE = 250;
const LONGEST_PHRASE = 4;
/** How many elements on each side of a place are looked at, which keeps the search linear. */
const MOST_TRIED = 150;

/** Finds the elements that images, notes' marks, links and set phrases have become, though they hold none of the text. */
export function placeEmptyElements(alignment: Alignment): void {
  const { words } = alignment.reading;
  const finder = new Finder(alignment);
  const objects: number[] = [];
  words.flags.forEach((flags, word) => flags & IS_OBJECT && objects.push(word));
  for (const word of objects) finder.placeByAddress(word);
  for (const [from, to] of alignment.gaps()) finder.placeLinks(from, to);
  for (const word of objects) if (!alignment.owners[word]) finder.placeByPosition(word);
  for (const [from, to] of alignment.gaps()) finder.placePhrase(from, to);
}

class Finder {
  /** The elements that the source has not shown, in document order, and the same by the stems of the files that they name. */
  private readonly unshown: TargetNode[];
  private readonly byFile = new Map<string, TargetNode[]>();
  /** By source word: the target word after the last match before it, and the first match from it on. */
  private readonly lows: Int32Array;
  private readonly highs: Int32Array;
  private readonly firstOwned = new Map<Box, TargetNode>();

  constructor(private readonly alignment: Alignment) {
    const { target, owners, matching: { toTarget, toSource }, reading: { words, facts } } = alignment;
    this.unshown = target.nodes.filter((node) => node.first < 0);
    for (const node of this.unshown) {
      for (const file of values(node).map(stem)) if (!this.byFile.get(file)?.push(node)) this.byFile.set(file, [node]);
    }
    this.lows = new Int32Array(words.count + 1);
    this.highs = new Int32Array(words.count + 1).fill(toSource.length);
    for (let word = 0; word < words.count; word++) this.lows[word + 1] = toTarget[word] < 0 ? this.lows[word] : toTarget[word] + 1;
    for (let word = words.count - 1; word >= 0; word--) {
      this.highs[word] = toTarget[word] < 0 ? this.highs[word + 1] : toTarget[word];
      const [owner, { note }] = [owners[word], facts[words.leaf[word]].box];
      if (owner && note) this.firstOwned.set(note, owner);
    }
  }

  placeByAddress(word: number): void {
    const { words, source } = this.alignment.reading;
    const { object } = words.runOf(word);
    if (object?.kind !== 'image') return;
    const anchors = source.leaves[words.leaf[word]].anchors?.filter(({ offset }) => offset === words.start[word]) ?? [];
    const isMark = (node: TargetNode) => isEmpty(node) && anchors.some(({ name }) => values(node).includes(name));
    const namesImage = (node: TargetNode) => values(node).some((value) => isSameAddress(value, object.address));
    const node = this.nearest(word, word + 1, Infinity, namesImage, this.byFile.get(stem(object.address)) ?? []);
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
    const host = owners[mark - 1] ?? owners[mark + 1];
    const holders: TargetNode[] = [];
    for (let node = this.firstOwned.get(note); node && isInNote(node.first) && isInNote(node.last); node = node.parent) holders.push(node);
    const outermostIn = (around: TargetNode | undefined) =>
      around && holders.findLast(({ parent, type }) => around === parent || around.type.start.edgesFor(type.name).length > 0);
    return outermostIn(host) ?? outermostIn(host?.parent);
  }

  /** Of the elements that the source has not shown yet, the nearest to where the words around the stretch went. */
  private nearest(from: number, to: number, reach: number, fits: (node: TargetNode) => boolean, nodes = this.unshown): TargetNode | undefined {
    const [low, high] = [this.lows[from], this.highs[to]];
    let best: TargetNode | undefined;
    let least = reach + 1;
    const search = (centre: number) => {
      const middle = bisect(0, nodes.length, (index) => nodes[index].start >= centre);
      for (let index = Math.max(0, middle - MOST_TRIED); index < Math.min(nodes.length, middle + MOST_TRIED); index++) {
        const node = nodes[index];
        const between = low <= node.start && node.start <= high;
        const distance = between ? 0 : Math.min(Math.abs(node.start - low), Math.abs(node.start - high));
        if (distance < least && node.first < 0 && fits(node)) [best, least] = [node, distance];
      }
    };
    search(Math.min(low, high));
    search(Math.max(low, high));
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
