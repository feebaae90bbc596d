import { localName } from '../../document/xml';
import type { Schema } from '../../schema/model';
import type { Alignment } from '../align/alignment';
import type { TargetNode } from '../align/target';
import { framesBelow, Outcome } from '../decode/frame';
import { blockKey, forEachLabel } from '../labels';
import { sentenceOf } from '../leaf-scores';
import type { Habits } from '../model';
import { monthNumber } from '../months';
import { shortHeading } from '../namesakes';
import type { ExampleLesson } from './example';
import type { Lesson } from './lesson';

/** An element is inline if this share of its instances in mixed content have other text in their leaf. */
const INLINE_SHARE = 0.15;
const BOILERPLATE_WITNESSES = 3;
/** What stands for an image or a note where no lesson shows it. */
const USUAL_NAMES = { image: /^(imagedata|image|img|graphic|inline-graphic)$/i, note: /^(footnote|fn)$/i };

/** Counts for and against each key. */
class Poll {
  private readonly votes = new Map<string, { yes: number; all: number }>();

  add(key: string, yes: boolean, weight = 1): void {
    const votes = this.votes.get(key) ?? { yes: 0, all: 0 };
    this.votes.set(key, { yes: votes.yes + (yes ? weight : 0), all: votes.all + weight });
  }

  above(share: number): Set<string> {
    return new Set([...this.votes].filter(([, { yes, all }]) => yes > share * all).map(([key]) => key));
  }
}

/** The habits that are needed to turn an aligned pair into a lesson. */
export function structuralHabits(alignments: readonly Alignment[]): Pick<Habits, 'inline' | 'precedence'> {
  const [inline, precedence] = [new Poll(), new Poll()];
  for (const alignment of alignments) {
    for (const node of alignment.target.nodes) {
      if (node.first < 0) continue;
      if (node.parent?.type.mixed) inline.add(node.type.name, sharesLeaf(alignment, node));
      const latest = new Map<string, TargetNode>();
      for (const child of node.children.filter(({ first }) => first >= 0).sort((a, b) => a.first - b.first)) {
        for (const [name, sibling] of latest) {
          if (name !== child.type.name) precedence.add(`${node.type.name} ${child.type.name} ${name}`, child.start < sibling.start || child.end < sibling.end);
        }
        latest.set(child.type.name, child);
      }
    }
  }
  const swapped = [...precedence.above(0.5)];
  return { inline: inline.above(INLINE_SHARE), precedence: new Set([...swapped, ...swapped.map((key) => key.split(' ')[0])]) };
}

export function countHabits(structural: Pick<Habits, 'inline' | 'precedence'>, examples: ExampleLesson[], decided: Lesson[], schemas: readonly Schema[]): Habits {
  const lessons = [...examples, ...decided];
  const own = lessons.filter(({ origin }) => origin !== 'starter');
  const inline = new Set(structural.inline);
  for (const { frame, opens } of decided.flatMap(({ trails }) => trails.flatMap(({ events }) => events))) {
    for (const opened of framesBelow(frame, frame.depth - opens)) if (opened.inline) inline.add(opened.type.name);
  }
  const nodes = examples.flatMap(({ alignment }) => alignment.target.nodes);
  return {
    inline,
    precedence: structural.precedence,
    absorbers: absorbers(lessons, schemas),
    fills: new Set(nodes.filter(({ first, parent }) => first < 0 && parent && parent.first >= 0).map(({ type, parent }) => `${parent?.type.name} ${type.name}`)),
    homes: homes(examples.filter(({ origin }) => origin !== 'starter')),
    ...labelHabits(lessons),
    headings: new Set(own.flatMap(shortHeadings)),
    boilerplate: boilerplate(own),
    keptFurniture: keptFurniture(own),
    numericMonths: new Set(examples.flatMap(({ alignment }) => numericMonths(alignment))),
    lineBreaks: [...new Set(examples.flatMap(({ alignment }) => lineBreaks(alignment)))],
  };
}

function sharesLeaf({ reading: { words }, owners }: Alignment, { first, last }: TargetNode): boolean {
  const leaf = words.leaf[first];
  for (let word = first - 1; word >= words.first[leaf]; word--) if (owners[word]) return true;
  for (let word = last + 1; word < words.first[words.leaf[last] + 1]; word++) if (owners[word]) return true;
  return false;
}

function absorbers(lessons: readonly Lesson[], schemas: readonly Schema[]): Habits['absorbers'] {
  const found = { image: new Set<string>(), note: new Set<string>(), words: new Set<string>() };
  for (const { flows, trails, origin } of lessons) {
    for (const { word, outcome, frame } of trails.flatMap(({ events }) => events)) {
      const kind = flows.reading.words.runOf(word).object?.kind ?? 'words';
      // Words that an element absorbs are gone from the text, which only the user may ask for.
      if (outcome === Outcome.Absorbed && kind !== 'equation' && (kind !== 'words' || origin !== 'starter')) found[kind].add(frame.type.name);
    }
  }
  const names = (kind: 'image' | 'note') =>
    found[kind].size ? found[kind] : new Set(schemas.flatMap(({ types }) => types.map(({ name }) => name)).filter((name) => USUAL_NAMES[kind].test(localName(name))));
  return { image: [...names('image')], note: [...names('note')], words: [...found.words] };
}

function homes(examples: readonly ExampleLesson[]): Habits['homes'] {
  const pathOf = (node: TargetNode | undefined): string[] => (node ? [...pathOf(node.parent), node.type.name] : []);
  const floating = examples.flatMap(({ floats }) => [...floats].filter(([node, host]) => node.parent?.type !== host.type).map(([node]) => node));
  const paths = new Map(floating.map((node) => [node.type.name, pathOf(node.parent)]));
  const poll = new Poll();
  for (const { alignment } of examples) {
    for (const { type, parent } of alignment.target.nodes) {
      if (paths.has(type.name)) poll.add(type.name, pathOf(parent).join() === paths.get(type.name)?.join());
    }
  }
  return new Map([...poll.above(0.6)].map((name) => [name, paths.get(name) as string[]]));
}

function labelHabits(lessons: readonly Lesson[]): Pick<Habits, 'labelled' | 'listed'> {
  const [labelled, listed] = [new Set<string>(), new Set<string>()];
  for (const { flows: { reading }, trails, weigh } of lessons) {
    for (const { events } of trails) {
      forEachLabel(reading, events, (from, to) => weigh(events[from].word, 'inline') > 0 && labelled.add(blockKey(events[to])));
      for (const event of events) {
        const leaf = reading.words.leaf[event.word];
        if (event.opens > 0 && event.word === reading.afterMarker(leaf) && reading.beginsItem(leaf)) listed.add(blockKey(event));
      }
    }
  }
  return { labelled, listed };
}

function shortHeadings({ flows, weighLeaf }: Lesson): number[] {
  return flows.main.filter((leaf) => weighLeaf(leaf) > 0).flatMap((leaf) => shortHeading(flows.reading, leaf) ?? []);
}

function boilerplate(lessons: readonly Lesson[]): Set<number> {
  const drops = new Map<number, number>();
  for (const { flows: { reading, kept }, weighLeaf } of lessons) {
    const counted = new Set<number>();
    kept.forEach((isKept, leaf) => {
      const sentence = weighLeaf(leaf) > 0 ? sentenceOf(reading, leaf) : undefined;
      if (sentence === undefined || (!isKept && counted.has(sentence))) return;
      counted.add(sentence);
      drops.set(sentence, isKept ? -Infinity : (drops.get(sentence) ?? 0) + 1);
    });
  }
  return new Set([...drops].filter(([, count]) => count >= BOILERPLATE_WITNESSES).map(([sentence]) => sentence));
}

function keptFurniture(lessons: readonly Lesson[]): Set<string> {
  const poll = new Poll();
  for (const lesson of lessons) {
    lesson.flows.reading.source.leaves.forEach(({ furniture }, leaf) => furniture && poll.add(furniture, lesson.flows.kept[leaf] === 1, lesson.weighLeaf(leaf)));
  }
  return poll.above(0.05);
}

function numericMonths({ target, matching, reading }: Alignment): string[] {
  const isNamed = ({ start, end }: TargetNode) =>
    end === start + 1 && /^\d+$/.test(target.words[start]) && matching.toSource[start] >= 0 && monthNumber(reading.words.text(matching.toSource[start])) > 0;
  return target.nodes.filter((node) => !node.children.length && isNamed(node)).map(({ type }) => type.name);
}

function lineBreaks({ target, matching, reading: { words, source } }: Alignment): string[] {
  const standsForBreak = ({ first, start, element, parent }: TargetNode) => {
    const word = matching.toSource[start] ?? -1;
    const isBare = first < 0 && !element.children.length && !Object.keys(element.attributes).length;
    return isBare && parent?.type.mixed && start > parent.start && word === words.first[words.leaf[word]] && source.leaves[words.leaf[word]].afterBreak;
  };
  return target.nodes.filter(standsForBreak).map(({ type }) => type.name);
}
