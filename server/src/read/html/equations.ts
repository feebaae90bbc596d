import type { Equation } from '../../document/source';
import type { XmlElement } from '../../document/xml';
import { equationOf } from '../mathml';
import { readEquation } from '../omml';
import { findAll, type Element } from './element';

export function isMath(tag: string): boolean {
  return tag === 'math' || tag.endsWith(':math');
}

export function fromMathml(math: Element): Equation {
  return equationOf(asXml(math));
}

/** The equations in one of Word's conditional comments. */
export function fromOmml(comment: Element): Equation[] {
  return findAll(comment, ({ tag }) => tag === 'm:omathpara' || tag === 'm:omath').map((math) => readEquation(asXml(math)));
}

function asXml({ tag, attributes, children }: Element): XmlElement {
  return { name: tag, attributes, children: children.map((child) => (child.tag === undefined ? child.text.replace(/\s+/g, ' ') : asXml(child))) };
}
