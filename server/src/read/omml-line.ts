import { childElements, localName, textOf, type XmlElement } from '../document/xml';

/** Presentation MathML as one line, the way that people type it: `x = (-b ± √(b^2 - 4ac))/(2a)`. */
export function mathLine(math: XmlElement): string {
  return line(math).replace(/\s+/g, ' ').trim();
}

const INFIX = /^[-+−±∓×÷=≠<>≤≥≈≡∈∉⊂⊆→⇒⇔]$/;
const ATOM = /^(\p{L}\p{M}*|[\d.]+|\S|\([^()]*\)|\[[^[\]]*\])$/u;
const SCRIPTS = new Map(Object.entries({ msub: '_', munder: '_', msup: '^', mover: '^', msubsup: '_^', munderover: '_^' }));

function line(element: XmlElement): string {
  const name = localName(element.name);
  const children = childElements(element);
  if (!children.length) return textOf(element).replace('\u2061', ' ');
  const items = children.map(line);
  if (element.attributes.accent === 'true') return grouped(items[0]) + items[1];
  const signs = SCRIPTS.get(name);
  if (signs) {
    const scripts = items.slice(1).map((script, index) => signs[index] + grouped(script));
    const base = children[0].name === 'mfrac' ? grouped(items[0]) : items[0].trim();
    return base + scripts.join('');
  }
  switch (name) {
    case 'mfrac':
      return items.map(grouped).join(element.attributes.linethickness === '0' ? '¦' : '/');
    case 'msqrt':
      return `√${grouped(sequence(children, items))}`;
    case 'mroot':
      return `${grouped(items[0])}^(1/${grouped(items[1] ?? '')})`;
    case 'mmultiscripts':
      return `_${grouped(items[2] ?? '')}^${grouped(items[3] ?? '')} ${items[0]}`;
    case 'mtable':
      return items.join('; ');
    case 'mtr':
      return items.join(', ');
    case 'mphantom':
    case 'annotation':
      return '';
    default:
      return sequence(children, items);
  }
}

function sequence(children: XmlElement[], items: string[]): string {
  const spaced = items.map((item, index) => {
    if (!index) return item;
    const before = children[index - 1].name;
    if (INFIX.test(item) && !INFIX.test(items[index - 1]) && items[index - 1] !== '(') return ` ${item} `;
    return (SCRIPTS.has(before) || before === 'mfrac') && children[index].name !== 'mo' ? ` ${item}` : item;
  });
  return spaced.join('');
}

function grouped(text: string): string {
  const trimmed = text.trim();
  return ATOM.test(trimmed) ? trimmed : `(${trimmed})`;
}
