import { localName } from '../../document/xml';
import { addScores } from '../../ml/maxent';
import type { AttributeType } from '../../schema/model';
import type { ConvertOptions } from '../conversion';
import { Features } from '../features/cues';
import { canHold } from '../write/complete';
import type { Node } from '../write/node';
import type { Tree } from '../write/tree';
import { withLearnedEnding } from './addresses';
import type { Ids } from './ids';
import { ABSENT, type AttributeModel, CONSTANT } from './model';
import { addSpotFeatures, attributeKey, availableChoices, IMAGE, LINK, linkAt, MAILBOX, type Offers, offersAt, type Spot, TARGET } from './offers';

const ADDRESS_NAMES = /^(href|url|src|fileref|target)$/;
const NOT_IN_URI = /[\s<>"{}|\\^`[\]]|%(?![\da-f]{2})|(?<=#.*)#/gi;
const ADDRESSES = [LINK, TARGET, MAILBOX, IMAGE];

/** Gives each element that holds source text its attributes. */
export class AttributeWriter {
  private readonly shared = new Features();
  private readonly features = new Features();
  private readonly scores: Float64Array;

  constructor(private readonly tree: Tree, private readonly model: AttributeModel, private readonly ids: Ids, private readonly options: ConvertOptions) {
    this.scores = new Float64Array(model.labels.length);
  }

  write(node: Node, index = 0): void {
    if (node.first < 0) return;
    const counts = new Map<string, number>();
    for (const child of node.parts()) {
      const before = counts.get(child.name) ?? 0;
      counts.set(child.name, before + 1);
      this.write(child, before);
    }
    const { reading } = this.tree;
    const choices = this.model.choices.get(node.name);
    const isLink = (node.inline || node.absorbs || needsReference(node)) && linkAt(reading, node) !== undefined;
    if (!choices && !isLink && !node.absorbs) return;
    const spot: Spot = { name: node.name, parent: node.parent?.name ?? '', first: node.first, last: node.last, before: node.before, index };
    const offers = offersAt(reading, spot);
    addSpotFeatures(reading, spot, offers, this.shared.clear());
    let hasAddress = false;
    for (const [name, classes] of choices ?? []) {
      const label = this.likeliest(node, name, availableChoices(this.model, classes, offers));
      if (this.set(node, node.type.attributes.get(name), label, offers) && ADDRESSES.includes(label)) hasAddress = true;
    }
    if (!hasAddress) this.keepAddress(node, offers, isLink);
    for (const name of node.type.conflictingAttributes(node.attributes)) Reflect.deleteProperty(node.attributes, name);
  }

  private likeliest(node: Node, attribute: string, classes: number[]): string {
    const { features, scores } = this;
    features.clear().addWithin(attributeKey(node.name, attribute), this.shared);
    addScores(this.model.weights, features.ids, features.count, scores.fill(0));
    return this.model.labels[classes.reduce((best, label) => (scores[label] > scores[best] ? label : best))];
  }

  /** An image or a link must not lose its address for want of an example. A link without a target becomes text again. */
  private keepAddress(node: Node, offers: Offers, isLink: boolean): void {
    const label = node.absorbs && offers.has(IMAGE) ? IMAGE : isLink ? LINK : undefined;
    if (!label) return;
    const learned = [...(this.model.choices.get(node.name) ?? [])].filter(([, classes]) => classes.some((choice) => ADDRESSES.includes(this.model.labels[choice])));
    const isKnown = this.model.idRates.has(node.name);
    const required = node.type.missingAttributes({});
    const takesAddress = (attribute: AttributeType) =>
      learned.some(([name]) => name === attribute.name) ||
      (isReference(attribute) ? required.includes(attribute) : (!isKnown || required.includes(attribute)) && ADDRESS_NAMES.test(localName(attribute.name)));
    const attributes = [...node.type.attributes.values()].filter((attribute) => takesAddress(attribute) && !(label === IMAGE && isReference(attribute)));
    if (attributes.some((attribute) => this.set(node, attribute, label, offers))) return;
    if (label === LINK && attributes.length) this.unwrap(node);
  }

  private unwrap(node: Node): void {
    const { parent } = node;
    if (!parent) return;
    const content = node.absorbs ? [this.tree.reading.words.text(node.first, node.last)] : node.children;
    const children = parent.children.flatMap((child) => (child === node ? content : [child]));
    if (!canHold(parent.type, children)) return;
    for (const child of node.parts()) child.parent = parent;
    parent.children = children;
    this.tree.unwrapped(node, parent);
  }

  private set(node: Node, attribute: AttributeType | undefined, label: string, offers: Offers): boolean {
    const value = attribute && !attribute.fixed && label !== ABSENT ? this.valueOf(node, attribute, label, offers) : undefined;
    const fitting = value === undefined ? undefined : [value, value.replace(NOT_IN_URI, encodeURIComponent)].find((form) => attribute?.value.accepts(form));
    if (attribute && fitting !== undefined) node.attributes[attribute.name] = fitting;
    return fitting !== undefined;
  }

  private valueOf(node: Node, attribute: AttributeType, label: string, offers: Offers): string | undefined {
    if (label.startsWith(CONSTANT)) return label.slice(CONSTANT.length);
    const offer = offers.get(label) as string;
    if ((label === LINK || label === TARGET) && offer.startsWith('#')) {
      const target = this.ids.target(offer.slice(1));
      return target && (label === TARGET || isReference(attribute) ? this.ids.ensure(target) : `#${this.ids.fragment(target)}`);
    }
    if (isReference(attribute)) return undefined;
    const { object } = this.tree.reading.words.runOf(node.first);
    if (label === IMAGE && object?.kind === 'image') return this.options.imageAddress?.(object) ?? offer;
    return label === LINK ? this.linkAddress(offer) : offer;
  }

  private linkAddress(link: string): string {
    const address = this.options.linkAddress?.(link) ?? link;
    return address === link ? withLearnedEnding(link, this.model.endings) : address;
  }
}

function isReference({ value }: AttributeType): boolean {
  return value.kind === 'idref' || value.kind === 'idrefs';
}

function needsReference({ type }: Node): boolean {
  return type.missingAttributes({}).some(isReference);
}
