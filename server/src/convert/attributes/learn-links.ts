import { type Alignment, Fate } from '../align/alignment';
import type { TargetNode } from '../align/target';
import { IS_OBJECT, RUN_START } from '../features/words';
import type { ExampleLesson } from '../teach/example';
import { ALT_NAMES } from '../write/insertions';
import { isSameAddress, kindOfLink, type LinkKind } from './addresses';
import { idOf } from './ids';
import type { Explained, Sighting } from './learn';
import { ANY_ANCHOR, constantKey, destinationOf } from './links';
import { CONSTANT, type LinkHabits } from './model';
import { LINK, LINK_OFFERS } from './offers';

/** A kind of link is always kept if the user's examples keep this share of it. */
const ALWAYS = 0.9;
/** How many elements above a word or an image may be the one that stands for it. */
const LEVELS_UP = 3;

export function learnLinks(lessons: readonly ExampleLesson[], explained: readonly Explained[]): LinkHabits {
  const weights = new Map<LinkKind, Map<string, number>>();
  const constants = new Set<string>();
  for (const { attribute, sightings, origins } of explained) {
    sightings.forEach((sighting, index) => {
      const { lesson, node, spot, offers } = sighting;
      const [link, origin = ''] = [offers.get(LINK), origins[index]];
      if (link === undefined) return;
      if (origin.startsWith(CONSTANT)) constants.add(constantKey(spot.name, attribute, origin, destinationIn(sighting, link)));
      if (!LINK_OFFERS.includes(origin) || !node.parent?.type.mixed || lesson.alignment.fates[node.first] !== Fate.Text) return;
      const names = weights.get(kindOfLink(link)) ?? new Map<string, number>();
      weights.set(kindOfLink(link), names.set(spot.name, (names.get(spot.name) ?? 0) + lesson.weighLeaf(0)));
    });
  }
  const elements = new Map([...weights].map(([kind, names]) => [kind, [...names].sort((a, b) => b[1] - a[1]).map(([name]) => name)]));
  const own = ownAlignments(lessons);
  const bare = own.flatMap(({ target, reading }) => target.nodes.filter(({ first }) => first >= 0 && reading.words.runOf(first).link === undefined));
  return { elements, optional: optionalLinks(own), bare: new Set(bare.map(({ type }) => type.name)), constants };
}

/** Gives the name of the element that an element of the example refers to. */
export function linkTargets({ target }: Alignment): (node: TargetNode) => string | undefined {
  const names = new Map(target.nodes.map((node) => [idOf(node), node.type.name]));
  return (node) => {
    const values = Object.values(node.element.attributes).filter((value) => value !== idOf(node));
    return values.map((value) => names.get(value.replace(/^#(.*\/)?/, ''))).find(Boolean);
  };
}

export function dropsAltText(lessons: readonly ExampleLesson[]): boolean {
  let balance = 0;
  for (const { owners, reading: { words } } of ownAlignments(lessons)) {
    owners.forEach((owner, word) => {
      const object = owner && words.flags[word] & IS_OBJECT ? words.runOf(word).object : undefined;
      if (object?.kind !== 'image' || !object.alt) return;
      const keeps = ({ element, children }: TargetNode) =>
        Object.values(element.attributes).includes(object.alt as string) || children.slice(0, 8).some(({ type }) => ALT_NAMES.includes(type.name));
      balance += around(owner).some(keeps) ? 1 : -1;
    });
  }
  return balance < 0;
}

/** A starter shows what goes with a link to one kind of element. The user's examples are trusted with links to any. */
function destinationIn({ lesson, node, spot }: Sighting, link: string): string {
  if (link.startsWith('#') && lesson.origin === 'example') return ANY_ANCHOR;
  const isResult = Object.values(node.element.attributes).some((value) => /\.(xml|dita)(#|$)/.test(value));
  return destinationOf(link, spot.target, isResult);
}

function optionalLinks(alignments: readonly Alignment[]): Set<LinkKind> {
  const surplus = new Map<LinkKind, number>();
  for (const { owners, reading: { words, anchors } } of alignments) {
    owners.forEach((owner, word) => {
      const { link, object } = owner && words.flags[word] & RUN_START ? words.runOf(word) : { link: undefined, object: undefined };
      if (!link || object || (link.startsWith('#') && !anchors.has(link.slice(1)))) return;
      const isKept = around(owner).some(({ element }) => Object.values(element.attributes).some((value) => isSameAddress(value, link)));
      surplus.set(kindOfLink(link), (surplus.get(kindOfLink(link)) ?? 0) + Number(isKept) - ALWAYS);
    });
  }
  return new Set([...surplus].filter(([, sum]) => sum < 0).map(([kind]) => kind));
}

function ownAlignments(lessons: readonly ExampleLesson[]): Alignment[] {
  return lessons.filter(({ origin }) => origin === 'example').map(({ alignment }) => alignment);
}

function around(owner: TargetNode | undefined): TargetNode[] {
  const nodes: TargetNode[] = [];
  for (let node = owner; node && nodes.length < LEVELS_UP; node = node.parent) nodes.push(node);
  return nodes;
}
