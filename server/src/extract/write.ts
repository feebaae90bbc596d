import { childElements, escapeAttribute, escapeText, type XmlElement } from '../document/xml';
import type { ExtractedField, ExtractorModel } from './extractor';

/** A header or a reference in the form of the examples. Several references stand in one `references` element. */
export function fieldsToXml(records: ExtractedField[][], { root, namespaces }: Pick<ExtractorModel, 'root' | 'namespaces'>): string {
  const declarations = Object.entries(namespaces).map(([name, value]) => ` ${name}="${escapeAttribute(value)}"`).join('');
  const elements = records.map((fields) => `<${root}${declarations}>\n${fields.map(writeField).join('')}\n</${root}>\n`).join('');
  return `<?xml version="1.0" encoding="UTF-8"?>\n${records.length > 1 ? `<references>\n${elements}</references>\n` : elements}`;
}

/** The headers or references in what `fieldsToXml` wrote, so that a corrected result can serve as an example. */
export function recordsOf(root: XmlElement): XmlElement[] {
  return root.name === 'references' ? childElements<XmlElement>(root) : [root];
}

function writeField({ name, text, gap }: ExtractedField): string {
  return gap + (name ? `<${name}>${escapeText(text)}</${name}>` : escapeText(text));
}
