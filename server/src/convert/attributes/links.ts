import { localName } from '../../document/xml';
import type { AttributeType, ContentState, Edge, ElementType } from '../../schema/model';
import { isFree } from '../write/insertions';
import { kindOfLink } from './addresses';
import type { AttributeModel } from './model';
import { IMAGE, LINK_OFFERS } from './offers';

export const ANY_ANCHOR = '#';

/** What vocabularies call their links, for where no lesson shows one. */
const LINK_ELEMENT = /^(a|x?ref|ptr|(u|ext-|hyper|web)?link|(foot)?noteref|fnref)$/;
const ADDRESS_NAME = /^(href|url|src|fileref|target)$/;
const REFERENCE_NAME = /^(linkend|rid|idref|refid|ref|target|to)$/;

/** Which elements of a schema can hold an address, and in which attribute. */
export class Links {
  private readonly known = new Map<ElementType, AttributeType[]>();

  constructor(readonly model: AttributeModel) {}

  isLink(type: ElementType): boolean {
    return this.linkAttributes(type).length > 0;
  }

  needsAddress(type: ElementType): boolean {
    return type.missingAttributes({}).some((attribute) => this.linkAttributes(type).includes(attribute));
  }

  /** Whether the element means nothing where the source has no link. */
  needsLink(type: ElementType): boolean {
    const { elements, bare } = this.model.links;
    return this.needsAddress(type) || (!bare.has(type.name) && [...elements.values()].some((names) => names.includes(type.name)));
  }

  /** The attributes that can hold the link, the best first. */
  attributesFor(type: ElementType, link: string): AttributeType[] {
    const attributes = this.linkAttributes(type);
    const addresses = attributes.filter((attribute) => !isReference(attribute));
    return link.startsWith('#') ? [...attributes.filter(isReference), ...addresses] : addresses;
  }

  imageAttributes(type: ElementType): AttributeType[] {
    const named = [...type.attributes.values()].filter((attribute) => ADDRESS_NAME.test(localName(attribute.name)) && !isReference(attribute));
    return [...this.learned(type, [IMAGE]), ...named];
  }

  /** Whether lessons show the element around this kind of link. */
  isUsual(type: ElementType, link: string): boolean {
    return this.model.links.elements.get(kindOfLink(link))?.includes(type.name) ?? false;
  }

  /** The best element for a link's text, among those that may stand anywhere in the text around it. */
  elementFor(state: ContentState, link: string): Edge | undefined {
    const fits = (edge: Edge) => isFree(state, edge) && edge.type.mixed && this.attributesFor(edge.type, link).length > 0;
    const usual = this.model.links.elements.get(kindOfLink(link)) ?? [];
    const shown = usual.flatMap((name) => state.edgesFor(name)).find(fits);
    if (shown) return shown;
    const named = state.edges.filter((edge) => LINK_ELEMENT.test(localName(edge.type.name)) && fits(edge));
    return named.find(({ type }) => isReference(this.attributesFor(type, link)[0])) ?? named[0];
  }

  private linkAttributes(type: ElementType): AttributeType[] {
    let attributes = this.known.get(type);
    if (!attributes) {
      const isAddress = (attribute: AttributeType) => (isReference(attribute) ? REFERENCE_NAME : ADDRESS_NAME).test(localName(attribute.name));
      const required = type.missingAttributes({}).filter((attribute) => isReference(attribute) || isAddress(attribute));
      const named = LINK_ELEMENT.test(localName(type.name)) ? [...type.attributes.values()].filter(isAddress) : [];
      this.known.set(type, (attributes = [...new Set([...this.learned(type, LINK_OFFERS), ...required, ...named])]));
    }
    return attributes;
  }

  private learned(type: ElementType, offers: readonly string[]): AttributeType[] {
    const { choices, labels } = this.model;
    const taking = [...(choices.get(type.name) ?? [])].filter(([, classes]) => classes.some((choice) => offers.includes(labels[choice])));
    return taking.flatMap(([name]) => type.attributes.get(name) ?? []);
  }
}

const linksByModel = new WeakMap<AttributeModel, Links>();

export function linksOf(model: AttributeModel): Links {
  let links = linksByModel.get(model);
  if (!links) linksByModel.set(model, (links = new Links(model)));
  return links;
}

export function isReference({ value }: AttributeType): boolean {
  return value.kind === 'idref' || value.kind === 'idrefs';
}

/** What a link leads to, as far as attributes such as `scope` and `ref-type` tell it: an element here, another result, or anything else. */
export function destinationOf(link: string, target: string | undefined, isResult: boolean): string {
  if (link.startsWith('#')) return `${ANY_ANCHOR}${target}`;
  return isResult && kindOfLink(link) === 'file' ? 'result' : 'outside';
}

export function constantKey(element: string, attribute: string, label: string, destination: string): string {
  return `${element} ${attribute} ${destination} ${label}`;
}
