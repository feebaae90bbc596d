import { type Alignment, Fate } from '../align/alignment';
import type { TargetNode } from '../align/target';
import { flowStart, type Frame, Outcome, push, RESUMED, rootFrame, type Trail, withText, type WordEvent } from '../decode/frame';
import { Moves } from '../decode/moves';
import type { Position } from '../decode/scorer';
import { Flows } from '../features/flows';
import type { Habits } from '../model';
import type { Lesson } from './lesson';

export interface ExampleLesson extends Lesson {
  alignment: Alignment;
  /** The elements that were read as standing in the running text, though the example has them elsewhere, with their stand-in parents. */
  floats: Map<TargetNode, TargetNode>;
}

/** Turns an aligned pair into the events that the decoder should have for its source. */
export function exampleLesson(alignment: Alignment, habits: Pick<Habits, 'inline' | 'precedence'>, origin: Lesson['origin'], weight: number): ExampleLesson {
  const { reading, owners, fates, target } = alignment;
  const { words } = reading;
  const kept = new Uint8Array(reading.facts.length);
  owners.forEach((owner, word) => owner && (kept[words.leaf[word]] = 1));
  const flows = new Flows(reading, kept, owners.some((owner, word) => owner && words.runOf(word).object?.kind === 'note'));
  const builder = new TrailBuilder(alignment, habits);
  const [root] = target.nodes;
  const trails = [builder.build(flows.main, flowStart(rootFrame(root.type), flows.firstWord(flows.main)), root)];
  for (const { word, frame, outcome } of trails[0].events) {
    const { object } = words.runOf(word);
    const leaves = object?.kind === 'note' && outcome === Outcome.Absorbed ? flows.notes.get(object.note) : undefined;
    if (leaves) trails.push(builder.build(leaves, flowStart(frame, flows.firstWord(leaves)), owners[word] as TargetNode));
  }
  const weigh = (word: number) => (fates[word] === Fate.Unsure || builder.irregular.has(word) ? 0 : weight);
  return { flows, trails, origin, alignment, weight, floats: builder.floats, weigh, weighLeaf: () => weight };
}

class TrailBuilder {
  readonly floats = new Map<TargetNode, TargetNode>();
  /** Words that go back into an element that has ended, where the decoder could not. */
  readonly irregular = new Set<number>();
  private readonly ended = new Set<TargetNode>();
  private readonly moves: Moves;
  private open: TargetNode[] = [];
  private lastWords = new Map<TargetNode, number>();

  constructor(private readonly alignment: Alignment, private readonly habits: Pick<Habits, 'inline' | 'precedence'>) {
    const precedes = (parent: string, child: string, sibling: string) => habits.precedence.has(`${parent} ${child} ${sibling}`);
    this.moves = new Moves(alignment.reading, { reorders: (parent) => habits.precedence.has(parent), precedes, fillCost: () => 0 });
  }

  build(leaves: number[], start: Frame, startNode: TargetNode): Trail {
    const { owners, fates, reading: { words } } = this.alignment;
    const row = leaves.flatMap((leaf) => Array.from({ length: words.first[leaf + 1] - words.first[leaf] }, (_, index) => words.first[leaf] + index));
    this.open = [startNode];
    this.lastWords = new Map();
    for (const word of row.toReversed()) {
      for (let node = owners[word]; node && !this.lastWords.has(node); node = node.parent) this.lastWords.set(node, word);
    }
    const events: WordEvent[] = [];
    let frame = start;
    let last = -1;
    for (const word of row) {
      const owner = owners[word];
      const position = { word, last, first: last < words.first[words.leaf[word]] };
      const goesOn = !position.first && last === word - 1 && owner === owners[last] && fates[word] === fates[last];
      if (owner) last = word;
      if (goesOn && (fates[word] !== Fate.Absorbed || words.runOf(word).link !== undefined)) continue;
      const event = owner ? this.enter(owner, frame, position) : eventAt(word, Outcome.Dropped, frame, 0);
      events.push(event);
      frame = event.frame;
    }
    return { leaves, start, events };
  }

  private enter(owner: TargetNode, from: Frame, position: Position): WordEvent {
    const { word } = position;
    const { depth, chain } = this.route(owner, word);
    let frame = from;
    for (; this.open.length > depth; frame = this.moves.close(frame, frame.parent as Frame)) this.ended.add(this.open.pop() as TargetNode);
    for (const node of chain) {
      const inline = frame.inline || (frame.type.mixed && this.habits.inline.has(node.type.name));
      const legal = this.moves.open(frame, node.type.name, position, inline, true).find((move) => move.frame.type === node.type);
      frame = legal?.frame ?? push(frame, node.type, frame.state, word, inline);
      if (this.ended.has(node) && frame.jump !== RESUMED) this.irregular.add(word);
      this.open.push(node);
    }
    const absorbed = this.alignment.fates[word] === Fate.Absorbed;
    return eventAt(word, absorbed ? Outcome.Absorbed : Outcome.Text, absorbed ? frame : withText(frame, word), chain.length);
  }

  /** How many open elements stay open, and which to open in them. */
  private route(owner: TargetNode, word: number): { depth: number; chain: TargetNode[] } {
    const chain: TargetNode[] = [];
    let shared: TargetNode | undefined = owner;
    for (; shared && !this.open.includes(shared); shared = shared.parent) chain.unshift(shared);
    if (!shared) this.irregular.add(word);
    const depth = shared ? this.open.indexOf(shared) + 1 : this.open.length;
    const isNote = this.alignment.reading.words.runOf(word).object?.kind === 'note';
    const isInterrupted = (node: TargetNode) => (isNote && chain.length > 1) || (this.lastWords.get(node) ?? -1) > word;
    // An element that interrupts others floats: it is read as standing in the innermost of them that allows it.
    for (let level = this.open.length; level > depth; level--) {
      const host = this.open[level - 1];
      const index = isInterrupted(host) ? chain.findIndex((node) => (!isNote || node === owner) && mayFloatIn(node, host)) : -1;
      if (index < 0) continue;
      this.floats.set(chain[index], host);
      return { depth: level, chain: chain.slice(index) };
    }
    return { depth, chain: shared ? chain : [] };
  }
}

function mayFloatIn(node: TargetNode, host: TargetNode): boolean {
  const { name } = node.type;
  const afterFirst = host.type.start.edgesFor(host.children[0]?.type.name ?? '')[0]?.to;
  return node.children.length > 0 && name !== host.type.name && [host.type.start, afterFirst].some((state) => state?.edgesFor(name).length);
}

function eventAt(word: number, outcome: Outcome, frame: Frame, opens: number): WordEvent {
  return { word, outcome, frame, opens };
}
