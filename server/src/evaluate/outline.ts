import { isNamespaceDeclaration } from '../document/parse-xml';
import { splitWords } from '../document/words';
import { localName, textOf, type XmlElement } from '../document/xml';

/** An XML document as a row of words, with the stretch of them that each element and each text node holds. */
export interface Outline {
  words: string[];
  /** By word, the name of the element that directly holds it. */
  holders: string[];
  elements: OutlineElement[];
  texts: Stretch[];
  /** The text of each code block. */
  listings: string[];
}

export interface Stretch {
  start: number;
  end: number;
}

export interface OutlineElement extends Stretch {
  name: string;
  /** Whether it lies in running text. */
  inline: boolean;
  /** By local name. Ids are left out, since any that is legal will do. */
  attributes: Map<string, string>;
}

/** What DocBook, DITA and JATS call a block whose white space matters. */
const LISTINGS = new Set(['codeblock', 'literallayout', 'msgblock', 'pre', 'preformat', 'programlisting', 'screen']);

/** A conversion that failed has no root, and gives an empty outline. */
export function outlineOf(root: XmlElement | undefined): Outline {
  const outline: Outline = { words: [], holders: [], elements: [], texts: [], listings: [] };
  const { words, holders } = outline;
  const visit = (element: XmlElement, inline: boolean): void => {
    const name = localName(element.name);
    const start = words.length;
    const isRunningText = inline || element.children.some((child) => typeof child === 'string' && /\S/.test(child));
    for (const child of element.children) {
      if (typeof child !== 'string') {
        visit(child, isRunningText);
        continue;
      }
      const textStart = words.length;
      for (const word of splitWords(child)) {
        words.push(word);
        holders.push(name);
      }
      outline.texts.push({ start: textStart, end: words.length });
    }
    outline.elements.push({ name, start, end: words.length, inline, attributes: attributesOf(element) });
    if (LISTINGS.has(name)) outline.listings.push(listingOf(element));
  };
  if (root) visit(root, false);
  return outline;
}

function attributesOf({ attributes }: XmlElement): Map<string, string> {
  const scored = Object.entries(attributes).filter(([name]) => !isNamespaceDeclaration(name) && localName(name) !== 'id');
  return new Map(scored.map(([name, value]) => [localName(name), value]));
}

/** Without the differences that nobody can see. */
function listingOf(element: XmlElement): string {
  const lines = textOf(element).replaceAll('\u00a0', ' ').trim().split('\n');
  return lines.map((line) => line.trimEnd()).join('\n');
}
