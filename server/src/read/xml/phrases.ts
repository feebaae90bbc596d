import { childElements, type XmlElement } from '../../document/xml';
import { blockTag, isFormatting, nameOf } from './names';

/** The names that the document itself uses inside running text. Such an element that holds paragraphs is a block all the same. */
export function phraseNames(root: XmlElement): Set<string> {
  const amidText = new Set<string>();
  const holdingBlocks = new Set<string>();
  const visit = (element: XmlElement): void => {
    const children = childElements<XmlElement>(element);
    const isMixed = hasText(element);
    for (const child of children) {
      if (isMixed || isFormatting(child)) amidText.add(child.name);
      visit(child);
    }
    if (children.some((child) => isKnownBlock(child) || (!isMixed && holdingBlocks.has(child.name))) || isKnownBlock(element)) {
      holdingBlocks.add(element.name);
    }
  };
  visit(root);
  return new Set([...amidText].filter((name) => !holdingBlocks.has(name)));
}

export function hasText({ children }: XmlElement): boolean {
  return children.some((child) => typeof child === 'string' && /\S/.test(child));
}

function isKnownBlock(element: XmlElement): boolean {
  return blockTag(element) !== undefined || nameOf(element) === 'row';
}
