import { MONOSPACE, OBJECT } from '../../document/source';
import type { Schema } from '../../schema/model';
import { type Frame, framesBelow, Outcome, RESUMED, type Trail, type WordEvent } from '../decode/frame';
import type { Reading } from '../features/reading';
import type { Habits } from '../model';
import { monthNumber } from '../months';
import type { Parse } from '../parse';
import { addEquation, addIndexTerm, freeEdge } from './insertions';
import { Node } from './node';

/** The elements and text that a parse stands for. */
export class Tree {
  readonly reading: Reading;
  readonly root: Node;
  /** By word: the element that holds it or stands for it. */
  readonly holders: (Node | undefined)[];
  /** Index entries that have no place in the schema. */
  readonly lostTerms: { leaf: number; text: string }[] = [];

  constructor(private readonly parse: Parse, private readonly schema: Schema, private readonly habits: Habits) {
    this.reading = parse.flows.reading;
    this.holders = new Array<Node | undefined>(this.reading.words.count).fill(undefined);
    const [main] = parse.trails;
    this.root = new Node(main.start.type, undefined);
    this.grow(main, this.root);
    this.root.first = this.holders.findIndex(Boolean);
    this.root.last = this.holders.findLastIndex(Boolean);
  }

  /** Notes that an element has given its words to its parent. */
  unwrapped(node: Node, parent: Node): void {
    for (let word = node.first; word <= node.last; word++) if (this.holders[word] === node) this.holders[word] = parent;
  }

  private grow({ events, start }: Trail, base: Node): void {
    const { words } = this.reading;
    let top = base;
    let depth = start.depth;
    let last = -1;
    const closeTo = (floor: number) => {
      for (; depth > floor; depth--, top = top.parent as Node) top.last = last;
    };
    events.forEach((event, index) => {
      const { word, frame, opens } = event;
      const leafEnd = words.first[words.leaf[word] + 1];
      const end = Math.min(events[index + 1]?.word ?? leafEnd, leafEnd);
      if (event.outcome !== Outcome.Dropped) {
        closeTo(frame.depth - opens);
        top = this.open(top, framesBelow(frame, depth), word, last);
        depth = frame.depth;
        this.take(top, event, end);
        last = end - 1;
      }
      if (end === leafEnd) this.addIndexTerms(top, words.leaf[word]);
    });
    closeTo(start.depth);
  }

  /** White space goes into the innermost element that holds the words on both sides of it. */
  private open(from: Node, frames: Frame[], word: number, last: number): Node {
    const previous = from.children.at(-1);
    const followsText = typeof previous === 'string' || (previous instanceof Node && previous.inline);
    if (followsText && from.type.start.afterText && (frames.length === 0 || frames[0].inline)) this.separate(from, last, word);
    let top = from;
    for (const frame of frames) {
      if (frame.jump === RESUMED) {
        top = top.parts().findLast(({ type }) => type === frame.type) as Node;
        continue;
      }
      if (frame.inline) this.indent(top, word);
      top = top.add(frame.type, frame.jump);
      top.first = word;
      top.before = last;
      top.inline = frame.inline;
      top.bound = frame.hold;
    }
    this.indent(top, word);
    return top;
  }

  private separate(node: Node, last: number, word: number): void {
    const { words, source, facts } = this.reading;
    const index = words.leaf[word];
    const { text, afterBreak, box } = source.leaves[index];
    if (words.leaf[last] !== index) {
      const lineBreak = afterBreak ? freeEdge(node, (name) => this.habits.lineBreaks.includes(name)) : undefined;
      if (lineBreak) node.add(lineBreak.type).inline = true;
      const isCode = box.preformatted || facts[index].common & MONOSPACE;
      node.addText((afterBreak || isCode ? '\n' : ' ') + (word === words.first[index] ? text.slice(0, words.start[word]) : ''));
      return;
    }
    let space = '';
    for (let next = last + 1; next <= word; next++) space += text.slice(words.end[next - 1], words.start[next]);
    const wouldFuse = word > last + 1 && !words.isSign(last) && !words.isSign(word) && words.runOf(word - 1).object?.kind !== 'note';
    node.addText(box.preformatted || word === last + 1 ? space : space || wouldFuse ? ' ' : '');
  }

  /** Keeps the white space that preformatted text begins with. */
  private indent(node: Node, word: number): void {
    const { words, source } = this.reading;
    const leaf = words.leaf[word];
    if (node.inline || node.children.length || !node.type.mixed || word !== words.first[leaf] || !source.leaves[leaf].box.preformatted) return;
    node.addText(source.leaves[leaf].text.slice(0, words.start[word]));
  }

  private take(node: Node, { word, outcome }: WordEvent, end: number): void {
    const { words, source } = this.reading;
    this.holders.fill(node, word, end);
    if (outcome === Outcome.Absorbed) {
      node.absorbs = true;
      const { object } = words.runOf(word);
      const note = object?.kind === 'note' ? this.parse.notes.get(object.note) : undefined;
      if (note) this.grow(note, node);
      return;
    }
    const text = words.text(word, end - 1);
    const month = node.first === word && this.habits.numericMonths.has(node.name) ? monthNumber(text) : 0;
    if (!text.includes(OBJECT)) return node.addText(month && !node.type.value ? String(month) : text);
    for (let at = word; at < end; at++) {
      const { object } = words.runOf(at);
      if (at > word) node.addText(source.leaves[words.leaf[at]].text.slice(words.end[at - 1], words.start[at]));
      if (object?.kind === 'equation') addEquation(node, object, this.schema);
      else if (!object) node.addText(words.text(at));
    }
  }

  private addIndexTerms(top: Node, leaf: number): void {
    for (const { levels } of this.reading.source.leaves[leaf].indexTerms ?? []) {
      let placed = false;
      for (let node: Node | undefined = top; node && !placed; node = node.inline ? node.parent : undefined) placed = !node.absorbs && addIndexTerm(node, levels);
      if (!placed) this.lostTerms.push({ leaf, text: levels.join(': ') });
    }
  }
}
