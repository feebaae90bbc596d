import type { Equation } from '../document/source';
import { localName, type XmlElement } from '../document/xml';
import { mathLine } from './omml-line';

const MATHML = 'http://www.w3.org/1998/Math/MathML';

/** The equation of a `math` element, whatever prefix its names have. */
export function equationOf(math: XmlElement): Equation {
  const mathml = withoutPrefixes(math);
  mathml.attributes = { xmlns: MATHML, ...mathml.attributes };
  return { kind: 'equation', mathml, text: mathLine(mathml), display: math.attributes.display === 'block' };
}

function withoutPrefixes(element: XmlElement): XmlElement {
  const name = localName(element.name);
  return {
    name,
    namespace: MATHML,
    attributes: Object.fromEntries(Object.entries(element.attributes).filter(([attribute]) => !attribute.startsWith('xmlns'))),
    children: element.children
      .filter((child) => name === 'mtext' || typeof child !== 'string' || /[^ \t\r\n]/.test(child))
      .map((child) => (typeof child === 'string' ? child : withoutPrefixes(child))),
  };
}
