import { hashText, mix } from '../../ml/hash';
import type { BoxFacts } from '../features/boxes';
import { Cue, type Features, magnitude, mix3 } from '../features/cues';
import { lettersOf, linkKind } from '../features/leaf';
import type { Reading } from '../features/reading';
import { extensionOf } from './addresses';
import { type AttributeModel, CONSTANT, ABSENT } from './model';

/** An element as the source shows it, alike in an example and in a result. */
export interface Spot {
  name: string;
  parent: string;
  /** The first and last word in it, and the last word that was kept before it. */
  first: number;
  last: number;
  before: number;
  /** How many siblings of its name come before it. */
  index: number;
  /** The name of the element that its link leads to, within the document. */
  target?: string;
}

/** The values that the source offers an element, by a name that means the same in any source. */
export type Offers = Map<string, string>;

export const LINK = 'link';
/** The bare name that a link within the document points to. */
export const TARGET = 'target';
export const MAILBOX = 'mailbox';
export const IMAGE = 'image';
export const LINK_OFFERS = [LINK, TARGET, MAILBOX];

const LOOK_BACK = 8;
const LONGEST_TEXT = 40;
const BOXES_UP = 8;

export function offersAt(reading: Reading, spot: Spot): Offers {
  const { words, facts } = reading;
  const offers: Offers = new Map();
  const offer = (name: string, value: string | undefined) => value && !offers.has(name) && offers.set(name, value);
  const leaf = words.leaf[spot.first];
  const { object, style } = words.runOf(spot.first);
  const link = linkAt(reading, spot);
  offer(LINK, link);
  offer(TARGET, link?.startsWith('#') ? link : undefined);
  offer(MAILBOX, link?.match(/^mailto:(.*)/i)?.[1]);
  if (object?.kind === 'image') {
    offer(IMAGE, object.address);
    for (const property of ['alt', 'width', 'height'] as const) offer(property, object[property]);
  } else if (words.leaf[spot.last] === leaf && spot.last - spot.first < LONGEST_TEXT && !object) {
    offer('text', words.text(spot.first, spot.last));
  }
  offer('character style', style.name);
  for (let box: BoxFacts | undefined = facts[leaf].box, up = 0; box?.first === leaf && up < BOXES_UP; box = box.parent, up++) {
    const { tag, name, look, attributes = {} } = box.box;
    offer('align', look.align);
    offer(`${tag} style`, name);
    for (const attribute in attributes) offer(`${tag}@${attribute}`, attributes[attribute]);
  }
  return offers;
}

/** The link that covers the element's words, or that was dropped just before them, as a callout's number is. */
export function linkAt({ words }: Reading, { first, last, before }: Pick<Spot, 'first' | 'last' | 'before'>): string | undefined {
  const { link } = words.runOf(first);
  if (link !== undefined && words.runOf(last).link === link) return link;
  for (let word = first - 1; word > before && word > first - LOOK_BACK; word--) {
    if (words.runOf(word).link !== undefined) return words.runOf(word).link;
  }
  return undefined;
}

/** As `linkAt`, or else the first link among the words, for an element that is there to be a link. */
export function linkIn(reading: Reading, spot: Pick<Spot, 'first' | 'last' | 'before'>): string | undefined {
  let link = linkAt(reading, spot);
  for (let word = spot.first; link === undefined && word <= spot.last; word++) link = reading.words.runOf(word).link;
  return link;
}

/** The classes of an attribute that can be had here. */
export function availableChoices({ labels }: Pick<AttributeModel, 'labels'>, choices: number[], offers: Offers): number[] {
  return choices.filter((choice) => labels[choice] === ABSENT || labels[choice].startsWith(CONSTANT) || offers.has(labels[choice]));
}

/** The evidence for all attributes of an element. Each attribute joins it with its own name. */
export function addSpotFeatures(reading: Reading, spot: Spot, offers: Offers, out: Features): void {
  const { words, facts, source } = reading;
  const { first, last, before } = spot;
  const leaf = words.leaf[first];
  const parent = hashText(spot.parent);
  out.add(Cue.Prior, 0, 0);
  out.add(Cue.Tree, 0, parent);
  out.add(Cue.Tree, 1, mix(parent, Math.min(spot.index, 4)));
  out.add(Cue.Format, 0, facts[leaf].look);
  out.add(Cue.Nesting, 0, mix(facts[leaf].box.role, facts[leaf].box.outerRole));
  out.add(Cue.Format, 1, reading.wordMarks(first));
  out.add(Cue.Length, 0, magnitude(Math.max(0, last - first)));
  out.add(Cue.Position, 0, mix(Number(before < words.first[leaf]), Number(last === words.first[leaf + 1] - 1)));
  out.add(Cue.Opening, 0, words.hash[first]);
  out.add(Cue.Opening, 1, mix3(words.shape[first], words.shape[Math.min(first + 1, last)], words.shape[last]));
  out.add(Cue.Before, 0, words.hash[first - 1] ?? 0);
  out.add(Cue.Before, 1, words.hash[first - 2] ?? 0);
  out.add(Cue.After, 0, words.hash[last + 1] ?? 0);
  for (let word = first; word <= last && word < first + 6; word++) out.add(Cue.Wording, 0, words.hash[word]);
  for (let word = Math.max(before + 1, first - 4); word < first; word++) out.add(Cue.Before, 2, words.hash[word]);
  const anchor = source.leaves[leaf].anchors?.[0];
  if (anchor) out.add(Cue.Link, 0, lettersOf(anchor.name));
  const link = offers.get(LINK);
  if (link) {
    out.add(Cue.Link, 1, linkKind(link));
    out.add(Cue.Link, 2, link.startsWith('#') ? lettersOf(link) : mix(linkKind(link), hashText(extensionOf(link) ?? '')));
    out.add(Cue.Link, 3, Number(offers.get('text') === link));
    if (spot.target) out.add(Cue.Link, 4, hashText(spot.target));
  }
  let count = 0;
  for (const [name, value] of offers) {
    if (count++ > 20) break;
    out.add(Cue.Block, 0, hashText(name));
    if (name !== LINK && name !== TARGET) out.add(Cue.Block, 1, mix(hashText(name), hashText(value)));
  }
}

export function attributeKey(element: string, attribute: string): number {
  return mix(hashText(element), hashText(attribute));
}
