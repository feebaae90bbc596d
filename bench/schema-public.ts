// The public schemas that Debian's docbook5-xml and dita-ot install.
import type { XmlElement } from '../server/src/document/xml';

export const DOCBOOK5_SCHEMAS = ['dtd/5.0/docbook.dtd', 'xsd/5.0/docbook.xsd', 'rng/5.0/docbook.rng', 'rng/5.0/docbook.rnc'].map(
  (name) => `/usr/share/xml/docbook/schema/${name}`,
);

const DITA_OT = '/usr/share/dita-ot';
export const DITA_CATALOG = `${DITA_OT}/catalog-dita.xml`;
export const DITA_XSD_CATALOG = `${DITA_OT}/schema/catalog.xml`;

const RENAMED_ATTRIBUTES: Record<string, string> = { id: 'xml:id', lang: 'xml:lang' };

export function ditaSchemas(shell: string): [dtd: string, xsd: string] {
  return [`${DITA_OT}/dtd/technicalContent/dtd/${shell}.dtd`, `${DITA_OT}/schema/technicalContent/xsd/${shell}.xsd`];
}

/** Moves a document from DocBook 4.5 to 5.0, as far as the docbook corpus needs it. */
export function toDocBook5(root: XmlElement): XmlElement {
  const { name, attributes, children } = upgrade(root);
  const namespaces = { xmlns: 'http://docbook.org/ns/docbook', 'xmlns:xlink': 'http://www.w3.org/1999/xlink' };
  return { name, attributes: { ...namespaces, version: '5.0', ...attributes }, children };
}

function upgrade(element: XmlElement): XmlElement {
  const isLink = element.name === 'ulink';
  const renamed: Record<string, string> = isLink ? { ...RENAMED_ATTRIBUTES, url: 'xlink:href', type: 'role' } : RENAMED_ATTRIBUTES;
  return {
    name: isLink ? 'link' : element.name,
    attributes: Object.fromEntries(Object.entries(element.attributes).map(([name, value]) => [renamed[name] ?? name, value])),
    children: element.children.map((child) => (typeof child === 'string' ? child : upgrade(child))),
  };
}
