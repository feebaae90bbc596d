import type { Equation } from '../document/source';
import { childElements, localName, textOf, type XmlElement, type XmlNode } from '../document/xml';
import { mathLine } from './omml-line';

/**
 * Translates an `m:oMath` or `m:oMathPara` (ECMA-376 part 1, 22.1). Prefixes and the case of names do not matter,
 * and elements of other vocabularies are looked through, so it also takes the OMML in Word's HTML.
 */
export function readEquation(omml: XmlElement, display = nameOf(omml) === 'omathpara'): Equation {
  const lines = childrenNamed(omml, 'omath');
  const content = lines.length > 1 ? [stack(lines)] : translateChildren(omml);
  const attributes = { xmlns: MATHML, ...(display && { display: 'block' }) };
  const mathml = make('math', content, attributes);
  return { kind: 'equation', mathml, text: mathLine(mathml), display };
}

const MATHML = 'http://www.w3.org/1998/Math/MathML';
const TOKEN = /\d+(?:[.,]\d+)?|\p{L}\p{M}*|\S/gu;
const UPRIGHT_TOKEN = /\d+(?:[.,]\d+)?|[\p{L}\p{M}]+|\S/gu;
const INTEGRAL = /[∫-∳]/;

const STRUCTURES = new Map<string, (element: XmlElement) => XmlElement>(Object.entries({
  f: fraction,
  nary: largeOperator,
  d: delimited,
  rad: radical,
  ssub: (element) => make('msub', parts(element, 'e', 'sub')),
  ssup: (element) => make('msup', parts(element, 'e', 'sup')),
  ssubsup: (element) => make('msubsup', parts(element, 'e', 'sub', 'sup')),
  spre: (element) => make('mmultiscripts', [part(element, 'e'), make('mprescripts', []), ...parts(element, 'sub', 'sup')]),
  limlow: (element) => make('munder', parts(element, 'e', 'lim')),
  limupp: (element) => make('mover', parts(element, 'e', 'lim')),
  func: (element) => make('mrow', [part(element, 'fname', true), operator('\u2061'), part(element, 'e')]),
  acc: (element) => make('mover', [part(element, 'e'), operator(property(element, 'chr') ?? '\u0302')], { accent: 'true' }),
  bar: (element) => marked(element, property(element, 'pos') === 'top' ? '¯' : '_'),
  groupchr: (element) => marked(element, property(element, 'chr') ?? '⏟'),
  borderbox: (element) => make('menclose', parts(element, 'e'), { notation: 'box' }),
  phant: (element) => make(isOff(property(element, 'show')) ? 'mphantom' : 'mrow', parts(element, 'e')),
  eqarr: (element) => stack(childrenNamed(element, 'e')),
  m: (element) => make('mtable', childrenNamed(element, 'mr').map((row) => tableRow(childrenNamed(row, 'e')))),
} satisfies Record<string, (element: XmlElement) => XmlElement>));

function translateChildren(parent: XmlElement, upright = false): XmlElement[] {
  return childElements(parent).flatMap((element) => {
    const name = nameOf(element);
    if (name.endsWith('pr') || name === 'del' || name === 'movefrom') return [];
    if (name === 'r') return tokens(element, upright);
    return STRUCTURES.get(name)?.(element) ?? translateChildren(element, upright);
  });
}

function tokens(run: XmlElement, inFunctionName: boolean): XmlElement[] {
  if (childrenNamed(run, 'del').length) return [];
  const texts = childrenNamed(run, 't');
  const text = (texts.length ? texts : run.children).map(textOf).join('');
  if (isOn(property(run, 'nor'))) return text ? [make('mtext', [text])] : [];
  const style = property(run, 'sty');
  const upright = inFunctionName || style === 'p' || style === 'b';
  const script = property(run, 'scr');
  const variant = script && script !== 'roman' ? script : style === 'b' ? 'bold' : style === 'bi' ? 'bold-italic' : undefined;
  return (text.match(upright ? UPRIGHT_TOKEN : TOKEN) ?? []).map((token) => {
    if (/^\d/.test(token)) return make('mn', [token]);
    if (!/^\p{L}/u.test(token)) return operator(token);
    const mathvariant = variant ?? (upright && token.length === 1 ? 'normal' : undefined);
    return make('mi', [token], mathvariant ? { mathvariant } : {});
  });
}

function fraction(element: XmlElement): XmlElement {
  const [above, below] = parts(element, 'num', 'den');
  const type = property(element, 'type');
  if (type === 'lin') return make('mrow', [above, operator('/'), below]);
  return make('mfrac', [above, below], type === 'noBar' ? { linethickness: '0' } : type === 'skw' ? { bevelled: 'true' } : {});
}

function radical(element: XmlElement): XmlElement {
  const [base, degree] = parts(element, 'e', 'deg');
  return degree.children.length && !isOn(property(element, 'deghide')) ? make('mroot', [base, degree]) : make('msqrt', [base]);
}

function largeOperator(element: XmlElement): XmlElement {
  const sign = property(element, 'chr') || '∫';
  const beside = (property(element, 'limloc') ?? (INTEGRAL.test(sign) ? 'subSup' : 'undOvr')) === 'subSup';
  const shown = ['sub', 'sup'].filter((limit) => part(element, limit).children.length && !isOn(property(element, `${limit}hide`)));
  const name = shown.map((limit) => (beside ? limit : limit === 'sub' ? 'under' : 'over')).join('');
  const head = name ? make(`m${name}`, [operator(sign), ...parts(element, ...shown)]) : operator(sign);
  return make('mrow', [head, part(element, 'e')]);
}

function delimited(element: XmlElement): XmlElement {
  const sign = (name: string, usual: string) => [property(element, name) ?? usual].filter(Boolean).map(operator);
  const items = childrenNamed(element, 'e').flatMap((item, index) => [...(index ? sign('sepchr', '|') : []), row(translateChildren(item))]);
  return make('mrow', [...sign('begchr', '('), ...items, ...sign('endchr', ')')]);
}

function marked(element: XmlElement, mark: string): XmlElement {
  return make(property(element, 'pos') === 'top' ? 'mover' : 'munder', [part(element, 'e'), operator(mark)]);
}

function stack(lines: XmlElement[]): XmlElement {
  return make('mtable', lines.map((line) => tableRow([line])));
}

function tableRow(cells: XmlElement[]): XmlElement {
  // In an equation array, & marks where the lines align.
  const content = (cell: XmlElement) => translateChildren(cell).filter((token) => token.name !== 'mo' || token.children[0] !== '&');
  return make('mtr', cells.map((cell) => make('mtd', content(cell))));
}

function parts(element: XmlElement, ...names: string[]): XmlElement[] {
  return names.map((name) => part(element, name));
}

function part(element: XmlElement, name: string, upright = false): XmlElement {
  return row(childrenNamed(element, name).flatMap((child) => translateChildren(child, upright)));
}

/** The value of a property; `on` for one that has none. */
function property(element: XmlElement, name: string): string | undefined {
  const [found] = childrenNamed(element, `${nameOf(element)}pr`).flatMap((properties) => childrenNamed(properties, name));
  return found && (Object.entries(found.attributes).find(([key]) => localName(key) === 'val')?.[1] ?? 'on');
}

const isOff = (value?: string) => value === '0' || value === 'off' || value === 'false';
const isOn = (value?: string) => value !== undefined && !isOff(value);
const nameOf = (element: XmlElement) => localName(element.name).toLowerCase();
const childrenNamed = (element: XmlElement, name: string) => childElements(element).filter((child) => nameOf(child) === name);
const row = (items: XmlElement[]) => (items.length === 1 ? items[0] : make('mrow', items));
const operator = (sign: string) => make('mo', [sign]);

function make(name: string, children: XmlNode[], attributes: Record<string, string> = {}): XmlElement {
  return { name, namespace: MATHML, attributes, children };
}
