import type { Image } from '../../document/source';
import { localName } from '../../document/xml';
import { addScores } from '../../ml/maxent';
import type { AttributeType } from '../../schema/model';
import type { ConvertOptions } from '../conversion';
import { Features } from '../features/cues';
import { labelKind } from '../features/labels';
import { addAltText } from '../write/insertions';
import { Node } from '../write/node';
import type { Tree } from '../write/tree';
import { addressIn, asUri, withLearnedEnding } from './addresses';
import type { Ids } from './ids';
import { ANY_ANCHOR, constantKey, destinationOf, isReference, type Links, linksOf } from './links';
import { ABSENT, type AttributeModel, CONSTANT } from './model';
import { addSpotFeatures, attributeKey, availableChoices, IMAGE, LINK, LINK_OFFERS, linkAt, linkIn, type Offers, offersAt, type Spot, TARGET } from './offers';

/** Gives each element that holds source text its attributes. */
export class AttributeWriter {
  /** The links of the source that an attribute now holds. */
  readonly writtenLinks = new Set<string>();
  private readonly shared = new Features();
  private readonly features = new Features();
  private readonly scores: Float64Array;
  private readonly links: Links;

  constructor(private readonly tree: Tree, private readonly model: AttributeModel, private readonly ids: Ids, private readonly options: ConvertOptions) {
    this.scores = new Float64Array(model.labels.length);
    this.links = linksOf(model);
  }

  write(node: Node, index = 0): void {
    let counts: Map<string, number> | undefined;
    for (const child of node.children) {
      if (!(child instanceof Node) || child.first < 0) continue;
      const before = counts?.get(child.name) ?? 0;
      if (this.model.choices.has(child.name)) (counts ??= new Map()).set(child.name, before + 1);
      this.write(child, before);
    }
    if (node.first < 0) return;
    const { reading } = this.tree;
    const choices = this.model.choices.get(node.name);
    const object = node.absorbs ? reading.words.runOf(node.first).object : undefined;
    const isLink = !object && this.links.isLink(node.type) && (node.inline || node.absorbs || this.links.needsAddress(node.type));
    if (!choices && !isLink && object?.kind !== 'image') return;

    const link = isLink ? linkIn(reading, node) : linkAt(reading, node);
    const target = link?.startsWith('#') ? this.ids.element(link.slice(1))?.name : undefined;
    const spot: Spot = { name: node.name, parent: node.parent?.name ?? '', first: node.first, last: node.last, before: node.before, index, target };
    const offers = offersAt(reading, spot);
    const labels = choices ? this.setLearned(node, choices, spot, offers, isLink ? link : undefined) : [];
    if (object?.kind === 'image') this.keepImage(node, object, labels, offers);
    else if (isLink && !labels.some((label) => LINK_OFFERS.includes(label))) this.keepLink(node, link);
    for (const name of node.type.conflictingAttributes(node.attributes)) Reflect.deleteProperty(node.attributes, name);
  }

  /** Points an element that the source has no words for at another. */
  refer(node: Node, target: Node): void {
    const [attribute] = this.links.attributesFor(node.type, '#');
    node.attributes[attribute.name] = isReference(attribute) ? this.ids.reference(target) : `#${this.ids.fragment(target)}`;
  }

  /** Gives the labels that were set. */
  private setLearned(node: Node, choices: Map<string, number[]>, spot: Spot, offers: Offers, link: string | undefined): string[] {
    addSpotFeatures(this.tree.reading, spot, offers, this.shared.clear());
    const destination = link && destinationOf(link, spot.target, this.linkAddress(link) !== link);
    const labels: string[] = [];
    for (const [name, classes] of choices) {
      const available = availableChoices(this.model, classes, offers);
      const label = this.likeliest(node, name, destination ? available.filter((choice) => this.goesWith(node, name, choice, destination)) : available);
      if (this.set(node, node.type.attributes.get(name), label, offers)) labels.push(label);
    }
    return labels;
  }

  /** What the lessons say of links to the web, such as `scope="external"`, is not said of others. */
  private goesWith({ name }: Node, attribute: string, choice: number, destination: string): boolean {
    const label = this.model.labels[choice];
    const isShown = (kind: string) => this.model.links.constants.has(constantKey(name, attribute, label, kind));
    return !label.startsWith(CONSTANT) || isShown(destination) || (destination.startsWith(ANY_ANCHOR) && isShown(ANY_ANCHOR));
  }

  private likeliest(node: Node, attribute: string, classes: number[]): string {
    const { features, scores } = this;
    if (classes.length === 1) return this.model.labels[classes[0]];
    features.clear().addWithin(attributeKey(node.name, attribute), this.shared);
    addScores(this.model.weights, features.ids, features.count, scores.fill(0));
    return this.model.labels[classes.reduce((best, label) => (scores[label] > scores[best] ? label : best))];
  }

  /** An image must not lose its address or its description for want of an example. */
  private keepImage(node: Node, { alt }: Image, labels: string[], offers: Offers): void {
    if (!labels.includes(IMAGE)) this.links.imageAttributes(node.type).some((attribute) => this.set(node, attribute, IMAGE, offers));
    if (!alt || labels.includes('alt') || this.repeatsCaption(node, alt)) return;
    const isKept = !this.model.dropsAltText && (addAltText(node, alt) || this.set(node, node.type.attributes.get('alt'), 'alt', offers));
    if (!isKept) this.tree.lose(node.first, alt, 'alternative text of an image');
  }

  /** Generators copy a figure's caption into the description of its image, where it adds nothing. */
  private repeatsCaption({ first }: Node, alt: string): boolean {
    const { reading, holders } = this.tree;
    const leaf = reading.words.leaf[first];
    const isCaption = (other: number) => reading.source.leaves[other]?.text.endsWith(alt) && labelKind(reading, other) && holders[reading.words.first[other + 1] - 1];
    return [leaf - 2, leaf - 1, leaf + 1].some(isCaption);
  }

  /** Nor must a link. Where the source only spells an address out, that is the link. */
  private keepLink(node: Node, link: string | undefined): void {
    const { words } = this.tree.reading;
    const address = link ?? (words.leaf[node.first] === words.leaf[node.last] ? addressIn(words.text(node.first, node.last)) : undefined);
    const attributes = address ? this.links.attributesFor(node.type, address) : [];
    if (!address || (!link && attributes.some(({ name }) => name in node.attributes))) return;
    attributes.some((attribute) => this.set(node, attribute, LINK, new Map([[LINK, address]])));
  }

  private set(node: Node, attribute: AttributeType | undefined, label: string, offers: Offers): boolean {
    if (!attribute || attribute.fixed || attribute.value.kind === 'id' || label === ABSENT) return false;
    let value = this.valueOf(node, attribute, label, offers);
    if (attribute.value.kind === 'uri') value &&= asUri(value);
    // A DTD has no type for addresses, but what reads an href takes it for one.
    else if (localName(attribute.name) === 'href') value = value?.replaceAll(' ', '%20');
    if (value === undefined || !attribute.value.accepts(value)) return false;
    node.attributes[attribute.name] = value;
    if (LINK_OFFERS.includes(label)) this.writtenLinks.add(offers.get(LINK) as string);
    return true;
  }

  private valueOf(node: Node, attribute: AttributeType, label: string, offers: Offers): string | undefined {
    if (label.startsWith(CONSTANT)) return label.slice(CONSTANT.length);
    const offer = offers.get(label) as string;
    if ((label === LINK || label === TARGET) && offer.startsWith('#')) {
      const target = this.ids.target(offer.slice(1));
      if (!target) return undefined;
      return isReference(attribute) ? this.ids.reference(target) : label === TARGET ? this.ids.ensure(target) : `#${this.ids.fragment(target)}`;
    }
    if (isReference(attribute)) return undefined;
    const { object } = this.tree.reading.words.runOf(node.first);
    if (label === IMAGE && object?.kind === 'image') return this.options.imageAddress?.(object) ?? offer;
    return label === LINK ? this.linkAddress(offer) : offer;
  }

  private linkAddress(link: string): string {
    const address = link.startsWith('#') ? link : (this.options.linkAddress?.(link) ?? link);
    return address === link ? withLearnedEnding(link, this.model.endings) : address;
  }
}
