import { Instances } from '../../ml/maxent';
import { trainByAdaGrad } from '../../ml/maxent-adagrad';
import type { Alignment } from '../align/alignment';
import type { TargetNode } from '../align/target';
import { Features } from '../features/cues';
import { lettersOf } from '../features/leaf';
import { largest } from '../features/reading';
import type { ExampleLesson } from '../teach/example';
import { extensionOf, isFileLink, isSameAddress } from './addresses';
import { idAttribute, idOf } from './ids';
import { dropsAltText, learnLinks, linkTargets } from './learn-links';
import { ABSENT, type AttributeModel, CONSTANT } from './model';
import { addSpotFeatures, attributeKey, availableChoices, IMAGE, LINK, type Offers, offersAt, type Spot, TARGET } from './offers';

const TRAINING = { epochs: 4, rate: 0.4, dropout: 0.1 };
/** Namespaces and table geometry are computed. */
const COMPUTED = /^(xmlns|xsi:|(cols|morerows|namest|nameend|spanname|colname|colnum)$)/;
const SPAN = /^(rowspan|colspan|rows)$/;
const PERSONAL_ATTRIBUTE = /author|owner|editor|creat|modif|review|approv|translator|contact|mail|phone|who|resp|when|(date|name|href|url|src|by)$/i;
/** A year or a date, an address, or a person's name. */
const PERSONAL_VALUE = /\b(1[89]|20)\d\d|\d+[-/.]\d+[-/.]\d+|@|\w:\/|\w\.[a-z]{2,4}\b|\p{Lu}\S* \p{Lu}/u;
/** An offer that explains fewer of an attribute's values is a coincidence. */
const LEAST_EXPLAINED = 0.15;

export interface Sighting {
  lesson: ExampleLesson;
  node: TargetNode;
  spot: Spot;
  offers: Offers;
}

/** Where one attribute of an element got its value, for each sighting. */
export interface Explained {
  attribute: string;
  sightings: Sighting[];
  origins: (string | undefined)[];
}

export function learnAttributes(lessons: readonly ExampleLesson[]): AttributeModel {
  const labels = [ABSENT];
  const choices: AttributeModel['choices'] = new Map();
  const instances = new Instances();
  const [shared, features] = [new Features(), new Features()];
  const links: [link: string, written: string][] = [];
  const classOf = new Map([[ABSENT, 0]]);
  const explained: Explained[] = [];
  for (const [element, sightings] of sightingsByElement(lessons)) {
    const byAttribute = new Map<string, number[]>();
    for (const attribute of new Set(sightings.flatMap(({ node }) => learnedAttributes(node)))) {
      const origins = explain(sightings, attribute);
      for (const origin of origins) if (origin !== undefined && !classOf.has(origin)) classOf.set(origin, labels.push(origin) - 1);
      const classes = origins.map((origin) => (origin === undefined ? -1 : (classOf.get(origin) as number)));
      explained.push({ attribute, sightings, origins });
      const used = [...new Set([0, ...classes])].filter((label) => label >= 0);
      if (used.length === 1) continue;
      byAttribute.set(attribute, used);
      sightings.forEach(({ lesson, node, spot, offers }, index) => {
        if (classes[index] < 0) return;
        if (origins[index] === LINK && lesson.origin === 'example') links.push([offers.get(LINK) as string, node.element.attributes[attribute]]);
        addSpotFeatures(lesson.flows.reading, spot, offers, shared.clear());
        features.clear().addWithin(attributeKey(element, attribute), shared);
        instances.add(features.ids, features.count, classes[index], lesson.weight, availableChoices({ labels }, used, offers));
      });
    }
    if (byAttribute.size) choices.set(element, byAttribute);
  }
  const alignments = lessons.map(({ alignment }) => alignment);
  const weights = trainByAdaGrad(instances, labels.length, TRAINING);
  return {
    labels,
    weights,
    choices,
    idRates: idRates(alignments),
    idleAnchors: idleAnchors(alignments),
    endings: endings(links),
    links: learnLinks(lessons, explained),
    dropsAltText: dropsAltText(lessons),
  };
}

function learnedAttributes({ element, type }: TargetNode): string[] {
  return Object.keys(element.attributes).filter((name) => !COMPUTED.test(name) && name !== idAttribute(type)?.name);
}

/** Of the elements that have a learned attribute anywhere. */
function sightingsByElement(lessons: readonly ExampleLesson[]): Map<string, Sighting[]> {
  const sightings = new Map<string, Sighting[]>();
  for (const { alignment } of lessons) for (const node of alignment.target.nodes) if (learnedAttributes(node).length) sightings.set(node.type.name, []);
  for (const lesson of lessons) {
    const { target, owners, reading } = lesson.alignment;
    const targetOf = linkTargets(lesson.alignment);
    for (const parent of [undefined, ...target.nodes]) {
      const counts = new Map<string, number>();
      for (const node of parent?.children ?? target.nodes.slice(0, 1)) {
        const { first, last, type: { name } } = node;
        if (first < 0 || !sightings.has(name)) continue;
        let before = first - 1;
        while (before >= 0 && !owners[before]) before--;
        const spot = { name, parent: parent?.type.name ?? '', first, last, before, index: counts.get(name) ?? 0, target: targetOf(node) };
        counts.set(name, spot.index + 1);
        sightings.get(name)?.push({ lesson, node, spot, offers: offersAt(reading, spot) });
      }
    }
  }
  return sightings;
}

/** For each sighting, where the attribute's value came from. Undefined where nothing explains it. */
function explain(sightings: Sighting[], attribute: string): (string | undefined)[] {
  const values = sightings.map(({ node }) => node.element.attributes[attribute] as string | undefined);
  const matches = sightings.map((sighting, index) => matchingOffers(sighting, attribute, values[index]));
  const explained = new Map<string, number>();
  for (const name of matches.flat()) explained.set(name, (explained.get(name) ?? 0) + 1);
  const witnesses = new Map<string | undefined, Set<ExampleLesson>>();
  sightings.forEach(({ lesson }, index) => witnesses.set(values[index], (witnesses.get(values[index]) ?? new Set()).add(lesson)));
  const present = values.filter((value) => value !== undefined).length;
  const count = (name: string) => explained.get(name) ?? 0;
  return values.map((value, index) => {
    if (value === undefined) return ABSENT;
    const [best] = matches[index].sort((a, b) => count(b) - count(a));
    if (best !== undefined && count(best) >= LEAST_EXPLAINED * present) return best;
    return mayBeConstant(sightings[index], attribute, value, witnesses.get(value)?.size ?? 0) ? CONSTANT + value : best;
  });
}

function matchingOffers({ offers, node }: Sighting, attribute: string, value: string | undefined): string[] {
  if (value === undefined) return [];
  const matches = ([name, offer]: [string, string]) => {
    if (name === IMAGE) return isSameAddress(value, offer) || (/(href|ref|src|url)$/.test(attribute) && node.first === node.last && !offers.has(LINK));
    if (name !== LINK && name !== TARGET) return offer === value;
    const isBareName = offer.startsWith('#') && !value.includes('#');
    return isSameAddress(value, offer) && `mailto:${value}` !== offer && isBareName === (name === TARGET);
  };
  return [...offers].filter(matches).map(([name]) => name);
}

/** Nothing that belongs to one document may be carried over into another. */
function mayBeConstant({ node, lesson }: Sighting, attribute: string, value: string, documents: number): boolean {
  const kind = node.type.attributes.get(attribute)?.value.kind;
  if (SPAN.test(attribute)) return value === '1';
  if (kind === 'choice') return true;
  if (kind === undefined || ['id', 'idref', 'idrefs', 'uri'].includes(kind)) return false;
  return (documents > 1 || lesson.origin === 'starter') && !PERSONAL_ATTRIBUTE.test(attribute) && !PERSONAL_VALUE.test(value);
}

function idRates(alignments: Alignment[]): Map<string, number> {
  const counts = new Map<string, { withId: number; all: number }>();
  for (const node of alignments.flatMap(({ target }) => target.nodes)) {
    const { withId, all } = counts.get(node.type.name) ?? { withId: 0, all: 0 };
    counts.set(node.type.name, { withId: withId + Number(idOf(node) !== undefined), all: all + 1 });
  }
  return new Map([...counts].map(([name, { withId, all }]) => [name, withId / all]));
}

function idleAnchors(alignments: Alignment[]): Set<number> {
  const unused = new Map<number, number>();
  for (const { target, reading } of alignments) {
    const ids = target.nodes.flatMap((node) => idOf(node) ?? []);
    const known = new Set(ids);
    for (const name of reading.anchors) {
      const isUsed = known.has(name) || known.has(name.replace(/^.*__/, ''));
      unused.set(lettersOf(name), isUsed ? -Infinity : (unused.get(lettersOf(name)) ?? 0) + 1);
    }
  }
  return new Set([...unused].filter(([, count]) => count >= 3).map(([letters]) => letters));
}

function endings(links: [link: string, written: string][]): Map<string, string> {
  const counts = new Map<string, Map<string, number>>();
  for (const [link, written] of links.filter(([address]) => isFileLink(address))) {
    const [from = '', to = ''] = [extensionOf(link), extensionOf(written)];
    const changes = counts.get(from) ?? new Map<string, number>();
    counts.set(from, changes.set(to, (changes.get(to) ?? 0) + 1));
  }
  return new Map([...counts].map(([from, changes]): [string, string] => [from, largest(changes) ?? from]).filter(([from, to]) => from !== to));
}
