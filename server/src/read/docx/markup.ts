import { SaxesParser } from 'saxes';
import { MAX_NESTING } from '../../document/limits';
import { UptagError } from '../../document/problem';
import { localName, type XmlElement } from '../../document/xml';
import { nestingError } from '../builder';

/**
 * Parses a part. Names get the usual prefixes (`w:`, `r:`, `m:`), whichever the file declares, transitional or strict.
 * Given `onBlock`, the children of `w:body` are passed to it one at a time and are not kept.
 * Properties that are written alike are one object, so that their meaning can be remembered.
 */
export function parseMarkup(text: string, part: string, file: string, onBlock?: (block: XmlElement) => void): XmlElement {
  const parser = new SaxesParser({ position: false, xmlns: false });
  const top: XmlElement = { name: '', attributes: {}, children: [] };
  const open = [top];
  let current = top;
  let hasAttributes = false;
  const renames: { depth: number; prefixes: Map<string, string> }[] = [];
  const starts: number[] = [];
  const properties = new Map<string, XmlElement>();
  parser.on('attribute', ({ name, value }) => {
    hasAttributes = true;
    if (!name.startsWith('xmlns')) return;
    const declared = name.slice('xmlns:'.length);
    const usual = usualPrefix(value) ?? declared;
    const inScope = renames.at(-1)?.prefixes;
    if (usual !== (inScope?.get(declared) ?? declared)) renames.push({ depth: open.length, prefixes: new Map(inScope).set(declared, usual) });
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (open.length > MAX_NESTING) throw nestingError(file);
    const element: XmlElement = { name, attributes: hasAttributes ? attributes : NO_ATTRIBUTES, children: [] };
    hasAttributes = false;
    if (renames.length) rename(element, renames[renames.length - 1].prefixes);
    if (!onBlock || current.name !== 'w:body') current.children.push(element);
    open.push((current = element));
    starts.push(parser.position);
  });
  parser.on('closetag', () => {
    const element = current;
    open.pop();
    current = open[open.length - 1];
    while (renames.length && renames[renames.length - 1].depth === open.length) renames.pop();
    const start = starts.pop();
    if (current.name === 'w:body') {
      onBlock?.(element);
    } else if (SHARED.has(element.name)) {
      const markup = element.name + text.slice(start, parser.position);
      const first = properties.get(markup);
      if (first) current.children[current.children.length - 1] = first;
      else properties.set(markup, element);
    }
  });
  const addText = (content: string) => void current.children.push(content);
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('error', ({ message }) => {
    throw damaged(file, `${part} is not well-formed: ${message.replace(/\.$/, '')}`);
  });
  parser.write(text).close();
  return top.children.find((node) => typeof node !== 'string') ?? top;
}

export function damaged(file: string, cause: string): UptagError {
  return new UptagError('damaged-file', `This Word file is damaged (${cause}). Get a fresh copy, or repair it in Word and save it again.`, file);
}

export function child(parent: XmlElement | undefined, name: string): XmlElement | undefined {
  if (parent) for (const node of parent.children) if (typeof node !== 'string' && node.name === name) return node;
  return undefined;
}

export function children(parent: XmlElement | undefined, name: string): XmlElement[] {
  return parent?.children.filter((node): node is XmlElement => typeof node !== 'string' && node.name === name) ?? [];
}

/** In document order. It does not look inside what it finds. */
export function descendants(parent: XmlElement | undefined, name: string, found: XmlElement[] = []): XmlElement[] {
  for (const node of parent?.children ?? []) {
    if (typeof node === 'string') continue;
    if (node.name === name) found.push(node);
    else descendants(node, name, found);
  }
  return found;
}

/** The `w:val` of a child. */
export function value(parent: XmlElement | undefined, name: string): string | undefined {
  return child(parent, name)?.attributes['w:val'];
}

export function integer(parent: XmlElement | undefined, name: string): number | undefined {
  const number = parseInt(value(parent, name) ?? '');
  return Number.isNaN(number) ? undefined : number;
}

/** A switch is on if it is there and does not say otherwise. */
export function isOn(element: XmlElement | undefined): boolean {
  const setting = element?.attributes['w:val'];
  return element !== undefined && setting !== '0' && setting !== 'false' && setting !== 'off';
}

/** A length in points. Transitional files count in fractions of a point; strict ones may write a unit. */
export function points(length: string | undefined, perPoint = 20): number | undefined {
  const number = parseFloat(length ?? '');
  if (length === undefined || Number.isNaN(number)) return undefined;
  return number * (POINTS_PER_UNIT.get(length.slice(-2)) ?? 1 / perPoint);
}

/** Of `mc:AlternateContent`, the one branch to read: the first choice if we understand what it requires, else the fallback. */
export function chosenBranch(alternatives: XmlElement): XmlElement | undefined {
  const choices = children(alternatives, 'mc:Choice');
  return choices.find((choice) => UNDERSTOOD.test(choice.attributes.Requires ?? '')) ?? child(alternatives, 'mc:Fallback') ?? choices[0];
}

/** The parser's own empty objects would take up more memory than the rest of a long table. */
const NO_ATTRIBUTES = Object.freeze({});
const SHARED = new Set(['w:rPr', 'w:pPr', 'w:tcPr', 'w:trPr']);
const UNDERSTOOD = /^(wp[sgc]|wp?14|v)\b/;
const POINTS_PER_UNIT = new Map(Object.entries({ pt: 1, pc: 12, pi: 12, in: 72, cm: 72 / 2.54, mm: 72 / 25.4 }));
const PREFIXES = new Map(Object.entries({
  'wordprocessingml/main': 'w',
  'officeDocument/relationships': 'r',
  'officeDocument/math': 'm',
  'drawingml/main': 'a',
  'drawingml/chart': 'c',
  'drawingml/diagram': 'dgm',
  'drawingml/wordprocessingDrawing': 'wp',
  'markup-compatibility': 'mc',
  'package/relationships': '',
  'urn:schemas-microsoft-com:vml': 'v',
  'urn:schemas-microsoft-com:office:office': 'o',
  'http://purl.org/dc/elements/1.1/': 'dc',
}));

function usualPrefix(namespace: string): string | undefined {
  return PREFIXES.get(namespace.replace(/^http:\/\/(schemas\.openxmlformats\.org|purl\.oclc\.org\/ooxml)\/|\/2006/g, ''));
}

function rename(element: XmlElement, prefixes: Map<string, string>): void {
  const usualName = (name: string) => {
    const prefix = prefixes.get(name.slice(0, Math.max(0, name.indexOf(':'))));
    return prefix === undefined ? name : (prefix && `${prefix}:`) + localName(name);
  };
  element.name = usualName(element.name);
  const attributes = Object.entries(element.attributes);
  element.attributes = Object.fromEntries(attributes.map(([name, text]) => [name.includes(':') ? usualName(name) : name, text]));
}
