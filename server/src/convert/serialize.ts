import { escapeAttribute, escapeText, type XmlElement } from '../document/xml';

export interface Layout {
  /** Whether the element's children go on lines of their own. Nothing is indented inside an element that is not. */
  isIndented(element: XmlElement): boolean;
  /** Told where each element's content begins. */
  onContent?(element: XmlElement, offset: number): void;
}

const WITHOUT_TEXT: Layout = { isIndented: ({ children }) => children.every((child) => typeof child !== 'string') };

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

/** The element as XML, without a declaration or a final line feed. */
export function serialize(root: XmlElement, layout = WITHOUT_TEXT): string {
  const pieces: string[] = [];
  let length = 0;
  const put = (text: string) => {
    pieces.push(text);
    length += text.length;
  };
  const write = (element: XmlElement, margin: string | undefined) => {
    const { name, attributes, children } = element;
    let tag = `<${name}`;
    for (const attribute in attributes) tag += ` ${attribute}="${escapeAttribute(attributes[attribute])}"`;
    put(children.length ? `${tag}>` : `${tag}/>`);
    layout.onContent?.(element, length);
    if (!children.length) return;
    const inner = margin !== undefined && layout.isIndented(element) ? `${margin}  ` : undefined;
    for (const child of children) {
      if (inner) put(inner);
      if (typeof child === 'string') put(escapeText(child));
      else write(child, inner);
    }
    put(`${inner ? margin : ''}</${name}>`);
  };
  write(root, '\n');
  return pieces.join('');
}
