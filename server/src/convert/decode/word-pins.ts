import type { Flows } from '../features/flows';
import { type BlockPin, EMPTY, type Pins, samePath, type SpanPin, unmarked } from '../pins';

/** An inline element that must be open at a word. `from` and `to` are words, known for the element that was pinned itself. */
export interface InlineLevel {
  name: string;
  from?: number;
  to?: number;
  /** Whether it stands for the words and does not hold them. Unset where the model decides. */
  empty?: boolean;
}

export interface WordPin {
  /** Splits the leaf here. */
  block?: BlockPin;
  drop?: boolean;
  /** Outermost first. [] is plain text. */
  levels?: InlineLevel[];
  rejected?: string[][];
  /** The first word of the innermost span that is pinned here. */
  from?: number;
}

/** Pins, moved from offsets to words. */
export class WordPins {
  readonly words = new Map<number, WordPin>();
  /** For a leaf's first kept word. */
  readonly leaves = new Map<number, BlockPin>();
  /** The elements that must be open in a leaf, because a pin on the next one goes on in them. */
  readonly prefixes = new Map<number, string[]>();

  constructor(private readonly flows: Flows, private readonly pins: Pins | undefined) {
    const { words } = flows.reading;
    for (const [leaf, { blocks = [], spans = [] }] of pins?.leaves ?? []) {
      if (!flows.kept[leaf]) continue;
      for (const block of blocks) {
        const word = words.at(leaf, block.offset);
        if (word === words.first[leaf]) this.addLeaf(leaf, block);
        else if (word < words.first[leaf + 1]) Object.assign(this.at(word), { block, drop: false });
      }
      // Longer spans first, so that those inside them have the last word.
      for (const span of spans.toSorted((a, b) => b.end - b.start - (a.end - a.start) || a.start - b.start || depthOf(a) - depthOf(b))) this.addSpan(leaf, span);
    }
  }

  get skims(): boolean {
    return this.pins?.skims === true;
  }

  isSkimmed(leaf: number): boolean {
    return this.skims && !this.pins?.leaves.has(leaf);
  }

  /** All that bears on a leaf, as plain data. */
  on(leaf: number): unknown {
    const own = this.pins?.leaves.get(leaf);
    const prefix = this.prefixes.get(leaf);
    return own || prefix ? { own, prefix } : undefined;
  }

  private addLeaf(leaf: number, block: BlockPin): void {
    this.leaves.set(leaf, block);
    const previous = this.flows.previous[leaf];
    if (block.is && previous >= 0) this.prefixes.set(previous, block.is.path.slice(0, block.is.path.length - block.is.opens));
  }

  private addSpan(leaf: number, { start, end, is: decided, isNot = [] }: SpanPin): void {
    const rejected = isNot.filter((path) => path !== 'drop');
    // To reject an empty element is to ask for the same one with its words, unless that is rejected too.
    const refilled = rejected.find((path) => path.at(-1)?.endsWith(EMPTY))?.map(unmarked);
    const is = decided ?? (refilled && !rejected.some((path) => samePath(path, refilled)) ? refilled : undefined);
    const { words } = this.flows.reading;
    const from = words.at(leaf, start);
    let to = from - 1;
    while (to + 1 < words.first[leaf + 1] && words.start[to + 1] < end) to++;
    const outer = this.words.get(from)?.levels ?? [];
    const empty = is?.at(-1)?.endsWith(EMPTY) ? true : refilled ? false : undefined;
    const levels = Array.isArray(is)
      ? is.map((name, depth) => (depth === is.length - 1 ? { name: unmarked(name), from, to, empty } : outer[depth]?.name === name ? outer[depth] : { name }))
      : undefined;
    for (let word = from; word <= to; word++) {
      const pin = this.at(word);
      pin.from = from;
      pin.drop = is === 'drop';
      pin.levels = levels ?? pin.levels;
      if (rejected.length) pin.rejected = [...(pin.rejected ?? []), ...rejected];
    }
  }

  private at(word: number): WordPin {
    const pin = this.words.get(word) ?? {};
    this.words.set(word, pin);
    return pin;
  }
}

function depthOf({ is }: SpanPin): number {
  return Array.isArray(is) ? is.length : 0;
}
