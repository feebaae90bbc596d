import { childElements, type XmlElement } from '../document/xml';
import { inferAttributes, type Occurrence } from './infer-attributes';
import { inferContentModels } from './infer-content';

const LINE_WIDTH = 100;

/**
 * A readable DTD that every given document is valid against. Elements come in the order of their first appearance, under their
 * names as written; namespace declarations are attributes, as they are in any DTD.
 */
export function inferDtd(roots: XmlElement[]): string {
  const occurrences = occurrencesByName(roots);
  const sequences = new Map<string, string[][]>();
  for (const [name, all] of occurrences) {
    if (!all.some(hasText)) sequences.set(name, all.map(({ element }) => childNames(element)));
  }
  const models = inferContentModels(sequences);
  const attributes = inferAttributes(occurrences);
  const declarations = [...occurrences].map(([name, all]) => {
    const element = wrap(`<!ELEMENT ${name} ${models.get(name) ?? textModel(all)}>`);
    const list = attributes.get(name) ?? [];
    return list.length ? `${element}\n<!ATTLIST ${name}\n  ${list.join('\n  ')}>` : element;
  });
  return `<!-- Inferred from ${roots.length} ${roots.length === 1 ? 'example' : 'examples'}. -->\n\n${declarations.join('\n\n')}\n`;
}

function occurrencesByName(roots: XmlElement[]): Map<string, Occurrence[]> {
  const byName = new Map<string, Occurrence[]>();
  const visit = (element: XmlElement, document: number): void => {
    const all = byName.get(element.name) ?? [];
    byName.set(element.name, all);
    all.push({ element, document });
    for (const child of childElements(element)) visit(child, document);
  };
  roots.forEach(visit);
  return byName;
}

function hasText({ element }: Occurrence): boolean {
  return element.children.some((child) => typeof child === 'string' && /[^ \t\r\n]/.test(child));
}

function childNames(element: XmlElement): string[] {
  return childElements(element).map((child) => child.name);
}

/** For an element that holds text, or never holds an element. EMPTY forbids even white space. */
function textModel(all: Occurrence[]): string {
  if (all.every(({ element }) => !element.children.length)) return 'EMPTY';
  const names = [...new Set(all.flatMap(({ element }) => childNames(element)))].sort();
  return names.length ? `(#PCDATA | ${names.join(' | ')})*` : '(#PCDATA)';
}

function wrap(declaration: string): string {
  const lines = [''];
  for (const piece of declaration.split(/(?<=[|,]) /)) {
    const last = lines.length - 1;
    if (!lines[last]) lines[last] = piece;
    else if (lines[last].length + piece.length < LINE_WIDTH) lines[last] += ` ${piece}`;
    else lines.push(`  ${piece}`);
  }
  return lines.join('\n');
}
