import { escapeAttribute, escapeText, type XmlElement, type XmlNode } from '../document/xml';
import { Node } from './write/node';

export const XML_DECLARATION = '<?xml version="1.0" encoding="UTF-8"?>\n';

/** One quick look spares most text the slower replacing. */
const MAY_NEED_ESCAPE = /[^\n -%'-;=?-\ud7ff]/;

/**
 * The whole file. Tells each Node where its content begins. `leafOf` gives each word's leaf:
 * line breaks are added only where the source has a boundary, so they cannot be taken for text.
 */
export function serialize(head: string, root: Node, leafOf: Int32Array): string {
  let xml = head;
  const write = (element: XmlElement, outerMargin: string) => {
    const { name, attributes, children } = element;
    xml += `<${name}`;
    for (const attribute in attributes) xml += ` ${attribute}="${escapeAttribute(attributes[attribute])}"`;
    xml += children.length ? '>' : '/>';
    if (element instanceof Node) element.offset = xml.length;
    if (!children.length) return;
    const margin = outerMargin && takesLineBreaks(element, leafOf) ? `${outerMargin}  ` : '';
    const onlyBlocks = margin !== '' && children.every(isBlock);
    let broken = false;
    for (let index = 0; index < children.length; index++) {
      const child = children[index];
      broken = onlyBlocks || (margin !== '' && index > 0 && isBlock(child) && (isBlock(children[index - 1]) || leafOf[child.before] !== leafOf[child.first]));
      if (broken) xml += margin;
      if (typeof child === 'string') xml += MAY_NEED_ESCAPE.test(child) ? escapeText(child) : child;
      else write(child, margin);
    }
    xml += `${broken ? outerMargin : ''}</${name}>`;
  };
  write(root, '\n');
  return `${xml}\n`;
}

function takesLineBreaks(element: XmlElement, leafOf: Int32Array): boolean {
  if (!isBlock(element)) return false;
  return !element.type.mixed || !element.parent || (leafOf[element.first] !== leafOf[element.last] && !element.keepsSpace());
}

function isBlock(node: XmlNode): node is Node {
  return node instanceof Node && !node.inline;
}
