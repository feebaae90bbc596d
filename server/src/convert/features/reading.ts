import { type Box, type Leaf, OBJECT, type Run, type SourceDocument, type TextStyle } from '../../document/source';
import { hashText, mix } from '../../ml/hash';
import { BoxFacts, ITEM } from './boxes';
import { mix3 } from './cues';
import { IN_MARKER, Words } from './words';

/** Marks of a run, beside the flags of its style. */
export const LINKED = 256;
const NAMED = 512;
const COLOURED = 1024;
const RESIZED = 2048;
const OTHER_FONT = 4096;

/** What the features need to know of a leaf, worked out once. */
export interface LeafFacts {
  box: BoxFacts;
  /** The style that most of its text has. */
  style: TextStyle;
  /** The style flags, and LINKED, that all its words share. */
  common: number;
  /** In steps of a tenth of the body text's size. */
  size: number;
  /** 0 if it is no heading. */
  level: number;
  /** How many parts its typed or generated number has: 2 for `9.1.` */
  numberDepth: number;
  isImage: boolean;
  hasLinks: boolean;
  /** Equal for leaves that look alike. */
  look: number;
  /** The nearest heading before it, or -1. */
  heading: number;
}

/** A source, prepared for scoring. */
export class Reading {
  readonly words: Words;
  readonly facts: LeafFacts[];
  /** The level of the highest heading. */
  readonly topLevel: number;
  /** The leaf that heads the whole document: its first heading, if no later one is as high. Else -1. */
  readonly title: number;
  /** Whether its sections have sections of their own. */
  readonly isNested: boolean;
  /** The anchors that links of this document can point to. */
  readonly anchors = new Set<string>();
  /** For each word its own marks, then those before it. */
  private readonly marksAt: Uint16Array;
  private readonly boxes = new Map<Box, BoxFacts>();

  constructor(readonly source: SourceDocument) {
    this.words = new Words(source.leaves);
    const styles = source.leaves.map(mainStyle);
    const bodySize = commonestSize(source.leaves, styles);
    let heading = -1;
    this.facts = source.leaves.map((leaf, index) => {
      const facts = this.examine(leaf, index, styles[index], bodySize, heading);
      if (facts.level) heading = index;
      for (const anchor of leaf.anchors ?? []) this.anchors.add(anchor.name);
      return facts;
    });
    this.marksAt = new Uint16Array(2 * this.words.count);
    source.leaves.forEach((leaf, index) => this.noteMarks(leaf, index));
    this.topLevel = this.facts.reduce((top, { level }) => (level ? Math.min(top, level) : top), 9);
    const [highest, ...others] = this.facts.filter(({ level }) => level);
    const hasTitle = highest !== undefined && others.every(({ level, box }) => level > highest.level || box === highest.box);
    this.title = hasTitle ? this.facts.indexOf(highest) : -1;
    this.isNested = new Set(this.facts.map(({ level }) => level).filter(Boolean)).size > 1 + Number(hasTitle);
  }

  hasWords(leaf: number): boolean {
    return this.words.first[leaf + 1] > this.words.first[leaf];
  }

  beginsItem(leaf: number): boolean {
    for (let box: BoxFacts | undefined = this.facts[leaf].box; box?.first === leaf; box = box.parent) if (box.kind & ITEM) return true;
    return false;
  }

  holdsWords(box: Box): boolean {
    return (this.boxes.get(box)?.first ?? -1) >= 0;
  }

  /** How a run of the leaf stands out: its style flags, and how it differs from the leaf's main style. */
  marks(leaf: number, run: Run): number {
    const { style } = run;
    const main = this.facts[leaf].style;
    const marks = style.flags | (run.link === undefined ? 0 : LINKED) | (style.name ? NAMED : 0);
    if (style === main || run.link !== undefined) return marks;
    const coloured = style.color !== main.color || style.background !== main.background ? COLOURED : 0;
    if (style.flags !== main.flags) return marks | coloured;
    return marks | coloured | (style.size === main.size ? 0 : RESIZED) | (style.font === main.font ? 0 : OTHER_FONT);
  }

  wordMarks(word: number): number {
    return this.marksAt[2 * word];
  }

  /** The marks of the text just before a word, which may be white space. */
  marksBefore(word: number): number {
    return this.marksAt[2 * word + 1];
  }

  /** The first word after a typed bullet or number. */
  afterMarker(leaf: number): number {
    const { first, flags } = this.words;
    let word = first[leaf];
    while (word < first[leaf + 1] - 1 && flags[word] & IN_MARKER) word++;
    return word;
  }

  private noteMarks({ runs }: Leaf, leaf: number): void {
    const { first, run } = this.words;
    let marks = 0;
    for (let word = first[leaf]; word < first[leaf + 1]; word++) {
      let before = marks;
      if (word === first[leaf] || run[word] !== run[word - 1]) {
        for (let between = word === first[leaf] ? Infinity : run[word - 1] + 1; between < run[word]; between++) before &= this.marks(leaf, runs[between]);
        // Text after an image begins afresh, even inside one link.
        if (word > first[leaf] && runs[run[word - 1]].object?.kind === 'image') before = 0;
        marks = this.marks(leaf, runs[run[word]]);
      }
      this.marksAt[2 * word] = marks;
      this.marksAt[2 * word + 1] = before;
    }
  }

  private examine(leaf: Leaf, index: number, style: TextStyle, bodySize: number, heading: number): LeafFacts {
    const box = this.boxFacts(leaf.box);
    const { first, flags } = this.words;
    let common = 0;
    if (this.hasWords(index)) {
      for (let around: BoxFacts | undefined = box; around; around = around.parent) {
        if (around.first < 0) around.first = index;
        around.last = index;
      }
      common = -1;
      for (let word = this.afterMarker(index); word < first[index + 1] && common; word++) {
        const run = leaf.runs[this.words.run[word]];
        if (!(flags[word] & IN_MARKER) || common === -1) common &= run.style.flags | (run.link === undefined ? 0 : LINKED);
      }
    }
    const level = leaf.box.headingLevel ?? 0;
    const size = Math.round((10 * style.size) / bodySize);
    const isImage = leaf.text === OBJECT && leaf.runs[0].object?.kind === 'image';
    const number = /^\s*(?:[A-Z]\.)?\d+(\.\d+)*/.exec(leaf.marker ?? leaf.text.slice(0, 24))?.[0];
    const setting = mix3(box.role, box.outerRole, leaf.box.name ? hashText(leaf.box.name) : 0);
    const look = mix3(setting, mix(level, box.align), isImage ? -1 : mix(common, size));
    return { box, style, common, size, level, numberDepth: number?.split('.').length ?? 0, isImage, hasLinks: leaf.runs.some(({ link }) => link !== undefined), look, heading };
  }

  private boxFacts(box: Box): BoxFacts {
    let facts = this.boxes.get(box);
    if (!facts) this.boxes.set(box, (facts = new BoxFacts(box, box.parent && this.boxFacts(box.parent))));
    return facts;
  }
}

const readings = new WeakMap<SourceDocument, Reading>();

/** A source is converted again after each decision, and read once for all of them. */
export function readingOf(source: SourceDocument): Reading {
  let reading = readings.get(source);
  if (!reading) readings.set(source, (reading = new Reading(source)));
  return reading;
}

const NO_STYLE: TextStyle = { flags: 0, size: 12, font: '', color: '', background: '', name: '' };

function mainStyle({ runs }: Leaf): TextStyle {
  if (runs.length < 2) return runs[0]?.style ?? NO_STYLE;
  const first = runs[0];
  if (2 * (first.end - first.start) >= runs[runs.length - 1].end) return first.style;
  const lengths = new Map<TextStyle, number>();
  for (const run of runs) lengths.set(run.style, (lengths.get(run.style) ?? 0) + run.end - run.start);
  return largest(lengths) ?? NO_STYLE;
}

function commonestSize(leaves: readonly Leaf[], styles: TextStyle[]): number {
  const lengths = new Map<number, number>();
  leaves.forEach(({ text, box }, index) => {
    if (!box.preformatted && !box.headingLevel) lengths.set(styles[index].size, (lengths.get(styles[index].size) ?? 0) + text.length);
  });
  return largest(lengths) || NO_STYLE.size;
}

/** The key with the largest count, and of several the first. */
export function largest<Key>(counts: ReadonlyMap<Key, number>): Key | undefined {
  let best: Key | undefined;
  let most = -Infinity;
  counts.forEach((count, key) => {
    if (count > most) best = key;
    most = Math.max(most, count);
  });
  return best;
}
