import { type Box, type Equation, MONOSPACE, OBJECT, type Omission } from '../../document/source';
import type { XmlNode } from '../../document/xml';
import type { Schema } from '../../schema/model';
import { linksOf } from '../attributes/links';
import type { Decoded, Hypothesis } from '../decode/hypothesis';
import { type Frame, framesBelow, Outcome, RESUMED } from '../decode/frame';
import type { Reading } from '../features/reading';
import { IS_OBJECT, SPACE_BEFORE } from '../features/words';
import type { Model } from '../model';
import { monthNumber } from '../months';
import type { Parse } from '../parse';
import { canHold } from './complete';
import { addEquation, addIndexTerm, freeEdge } from './insertions';
import { Node } from './node';
import { keepingNumbersApart } from './scripts';
import { NoteReferences } from './notes';

const CLOSING_SIGN = /[.,;:!?)\]]/;

/** The elements and text that a parse stands for. */
export class Tree {
  readonly reading: Reading;
  readonly root: Node;
  /** By word: the element that holds it or stands for it. */
  readonly holders: (Node | undefined)[];
  readonly noteReferences: NoteReferences;
  /** Text of the source that is not among its words, such as index entries, and has no place in the result. */
  readonly lost: Omission[] = [];
  /** The words that are equations written as text, and those that are notes' marks with nothing in their place. */
  readonly plainEquations: number[] = [];
  readonly lostMarks: number[] = [];
  private readonly notes = new Map<Box, Node>();
  private readonly indexed = new Set<number>();

  constructor(private readonly parse: Parse, private readonly schema: Schema, private readonly model: Model) {
    this.reading = parse.flows.reading;
    this.holders = new Array<Node | undefined>(this.reading.words.count).fill(undefined);
    this.noteReferences = new NoteReferences(linksOf(model.attributes));
    const [main] = parse.trails;
    this.root = new Node(main.start.type, undefined);
    this.grow(main, this.root);
    this.root.first = this.holders.findIndex(Boolean);
    this.root.last = this.holders.findLastIndex(Boolean);
    this.reading.source.leaves.forEach(({ indexTerms }, leaf) => indexTerms && !this.indexed.has(leaf) && this.addIndexTerms(undefined, leaf));
  }

  lose(word: number, text: string, reason: string): void {
    const { source, words } = this.reading;
    this.lost.push({ text, reason, place: source.leaves[words.leaf[word]].place });
  }

  /** Puts content in place of children, if the schema allows it. A child's words go to the element made from it, or else to the parent. */
  replace(parent: Node, changes: ReadonlyMap<XmlNode, XmlNode[]>): void {
    const children = parent.children.flatMap((child) => changes.get(child) ?? [child]);
    if (!canHold(parent.type, children)) return;
    for (const [node, content] of changes as ReadonlyMap<Node, XmlNode[]>) {
      const heir = content[0] instanceof Node && content[0].children === node.children ? content[0] : parent;
      if (heir !== parent) heir.setChildren(node.children);
      heir.owed += node.owed;
      for (let word = node.first; word <= node.last; word++) if (this.holders[word] === node) this.holders[word] = heir;
    }
    parent.setChildren(children);
  }

  private grow({ events, start }: Decoded, base: Node): void {
    const { words, source } = this.reading;
    let top = base;
    let depth = start.depth;
    let last = -1;
    for (let index = 0; index < events.length; index++) {
      const event = events[index];
      const { word, frame, opens } = event;
      const leaf = words.leaf[word];
      const leafEnd = words.first[leaf + 1];
      const end = index + 1 < events.length ? Math.min(events[index + 1].word, leafEnd) : leafEnd;
      if (event.outcome !== Outcome.Dropped) {
        for (; depth > frame.depth - opens; depth--, top = top.parent as Node) top.last = last;
        top = this.open(top, framesBelow(frame, depth), event, last);
        depth = frame.depth;
        this.take(top, event, end);
        last = end - 1;
      } else if (words.flags[word] & IS_OBJECT) {
        this.addNoteReference(words.leaf[last] === leaf ? top : undefined, word);
      }
      if (end === leafEnd && source.leaves[leaf].indexTerms) this.addIndexTerms(top, leaf);
    }
    for (; depth > start.depth; depth--, top = top.parent as Node) top.last = last;
  }

  private open(from: Node, frames: Frame[], { word, pinnedSpan }: Hypothesis, last: number): Node {
    if (this.needsSeparator(from, frames.at(0), word, last)) this.separate(from, last, word);
    let top = from;
    for (const frame of frames) {
      if (frame.jump === RESUMED) {
        top = top.children.findLast((child) => child instanceof Node && child.type === frame.type) as Node;
        continue;
      }
      if (frame.inline) this.indent(top, word);
      top = top.add(frame.type, frame.jump);
      top.first = word;
      top.before = last;
      top.inline = frame.inline;
      top.bound = frame.hold;
      top.pinned = pinnedSpan;
    }
    this.indent(top, word);
    return top;
  }

  /** White space goes into the innermost element that holds the words on both sides of it. Before most blocks, the file's layout gives it. */
  private needsSeparator(node: Node, opened: Frame | undefined, word: number, last: number): boolean {
    const { leaf } = this.reading.words;
    const previous = node.children.at(-1);
    if (previous === undefined || last < 0 || !node.type.start.afterText) return false;
    if (!opened || opened.inline || node.keepsSpace()) return true;
    const followsBlock = previous instanceof Node && !previous.inline;
    return leaf[followsBlock ? node.first : last] === leaf[word];
  }

  private separate(node: Node, last: number, word: number): void {
    const { words, source, facts } = this.reading;
    const index = words.leaf[word];
    const { text, afterBreak, box } = source.leaves[index];
    if (words.leaf[last] !== index) {
      const { lineBreaks } = this.model.habits;
      const lineBreak = afterBreak && lineBreaks.length ? freeEdge(node, (name) => lineBreaks.includes(name)) : undefined;
      if (lineBreak) node.addInline(lineBreak.type);
      const isCode = box.preformatted || facts[index].common & MONOSPACE;
      node.addText((afterBreak || isCode ? '\n' : ' ') + (word === words.first[index] ? text.slice(0, words.start[word]) : ''));
      return;
    }
    let space = '';
    for (let next = last + 1; next <= word; next++) space += text.slice(words.end[next - 1], words.start[next]);
    node.addText(box.preformatted || word === last + 1 ? space : this.spaceForDropped(last, word, space !== ''));
  }

  /** Words on both sides of dropped ones stay apart, and a closing sign stays with the word before it. */
  private spaceForDropped(last: number, word: number, hadSpace: boolean): string {
    const { words } = this.reading;
    const endsPhrase = words.leaf[word + 1] !== words.leaf[word] || words.flags[word + 1] & SPACE_BEFORE;
    if (endsPhrase && !(words.flags[word] & SPACE_BEFORE) && words.isSign(word) && CLOSING_SIGN.test(words.text(word))) return '';
    return hadSpace || (!words.isSign(last) && !words.isSign(word)) ? ' ' : '';
  }

  /** Keeps the white space that preformatted text begins with. */
  private indent(node: Node, word: number): void {
    const { words, source } = this.reading;
    const leaf = words.leaf[word];
    if (node.inline || node.children.length || !node.type.mixed || word !== words.first[leaf] || !source.leaves[leaf].box.preformatted) return;
    node.addText(source.leaves[leaf].text.slice(0, words.start[word]));
  }

  private take(node: Node, { word, outcome }: Hypothesis, end: number): void {
    const { words, source } = this.reading;
    for (let at = word; at < end; at++) this.holders[at] = node;
    if (outcome === Outcome.Absorbed) return this.absorb(node, word);
    const text = keepingNumbersApart(this.reading, word, words.text(word, end - 1), (other) => this.holders[other] === node);
    const month = node.first === word && !node.type.value && this.model.habits.numericMonths.has(node.name) ? monthNumber(text) : 0;
    if (!text.includes(OBJECT)) return node.addWords(month ? String(month) : text);
    for (let at = word; at < end; at++) {
      const { object } = words.runOf(at);
      if (at > word) node.addText(source.leaves[words.leaf[at]].text.slice(words.end[at - 1], words.start[at]));
      if (!object) node.addWords(words.text(at));
      else if (object.kind === 'equation') this.addEquation(node, object, at);
      else this.holders[at] = undefined;
    }
  }

  private absorb(node: Node, word: number): void {
    node.absorbs = true;
    const { object } = this.reading.words.runOf(word);
    const trail = object?.kind === 'note' && this.parse.notes.get(object.note);
    if (!trail) return;
    this.notes.set(object.note, node);
    this.noteReferences.notes.add(node);
    this.grow(trail, node);
  }

  private addEquation(node: Node, equation: Equation, word: number): void {
    if (!addEquation(node, equation, this.schema)) this.plainEquations.push(word);
  }

  private addNoteReference(top: Node | undefined, word: number): void {
    const { object } = this.reading.words.runOf(word);
    if (object?.kind !== 'note') return;
    const note = this.notes.get(object.note);
    if (!note || !offer(top, (host) => this.noteReferences.add(host, note))) this.lostMarks.push(word);
  }

  private addIndexTerms(top: Node | undefined, leaf: number): void {
    const { indexTerms = [], place } = this.reading.source.leaves[leaf];
    this.indexed.add(leaf);
    for (const { levels } of indexTerms) {
      if (!offer(top, (host) => addIndexTerm(host, levels))) this.lost.push({ text: levels.join(': '), reason: 'index entry', place });
    }
  }
}

/** Asks the open elements, out to the block, until one takes what is offered. */
function offer(top: Node | undefined, takes: (host: Node) => boolean): boolean {
  for (let node = top; node; node = node.inline || node.absorbs ? node.parent : undefined) if (!node.absorbs && takes(node)) return true;
  return false;
}
