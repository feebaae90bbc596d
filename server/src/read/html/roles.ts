import type { Leaf } from '../../document/source';
import type { Computed } from './cascade';
import { findAll, NO_ATTRIBUTES, textIn, type Element } from './element';

/** Help systems hide content until the reader asks for it. */
const SHOWN_ON_DEMAND = /drop(text|downbody)|expand(text|ingbody)|glosstext|toggle|collaps|accordion|tab-?(pane|content)|until-found/i;

/** Why an element's text is no part of the document, if it is not. */
export function omissionReason({ tag, attributes }: Element, { hidden, own }: Computed): string | undefined {
  if (tag === 'del' || attributes.class === 'msoDel') return 'tracked deletion';
  if (tag === '#comment' || attributes.class === 'msocomtxt' || attributes.class === 'annotation_style_by_filter') return 'comment';
  if (own.get('mso-element')?.startsWith('comment')) return 'comment';
  return hidden && !SHOWN_ON_DEMAND.test(`${attributes.class} ${attributes.role} ${attributes.hidden}`) ? 'hidden text' : undefined;
}

const NAVIGATION_ROLES = /^(navigation|search|menubar|menu)$/;
const NAVIGATION_NAMES = /(^|\s)(nav(igation|bar|header|footer)?|breadcrumbs?|skip-?link|rh-hide)(\s|$)/i;
const CONTENTS_NAMES = /(^|\s)(toc|table[-_ ]?of[-_ ]?contents\d*)(\s|$)/i;
/** Words outside links that a bar or a search form may have. With more, its name is not to be trusted. */
const MAX_PLAIN_LENGTH = 200;

/** What the markup itself declares to be no content. */
export function declaredFurniture(element: Element, { own, name }: Computed): Leaf['furniture'] {
  const { tag, attributes } = element;
  if (attributes === NO_ATTRIBUTES && tag !== 'nav') return undefined;
  if (tag === 'div' && /^(header|footer)$/i.test(own.get('mso-element') ?? attributes.title ?? attributes.type ?? '')) return 'running head';
  if (attributes.role === 'banner' || attributes.role === 'contentinfo') return hasContent(element) ? undefined : 'running head';
  const names = attributes.id ? `${name} ${attributes.id}` : name;
  if (attributes.role === 'doc-toc' || (names && CONTENTS_NAMES.test(names))) return isMostlyLinks(element) ? 'table of contents' : undefined;
  const named = tag === 'nav' || NAVIGATION_ROLES.test(attributes.role ?? '') || (names && NAVIGATION_NAMES.test(names));
  return (named || (tag === 'form' && isSearchForm(element))) && !hasContent(element) ? 'navigation' : undefined;
}

function isSearchForm(form: Element): boolean {
  return /search/i.test(`${form.attributes.action} ${form.attributes.id} ${form.attributes.class}`);
}

function hasContent(element: Element): boolean {
  return lengthOf(element) - linkedLength(element) > MAX_PLAIN_LENGTH || findAll(element, ({ tag }) => tag === 'h1').length > 0;
}

function isMostlyLinks(element: Element): boolean {
  return linkedLength(element) * 2 > lengthOf(element);
}

function linkedLength(element: Element): number {
  return findAll(element, ({ tag, attributes }) => tag === 'select' || !!attributes.href).reduce((sum, link) => sum + lengthOf(link), 0);
}

function lengthOf(element: Element): number {
  return textIn(element).replace(/\s+/g, '').length;
}
