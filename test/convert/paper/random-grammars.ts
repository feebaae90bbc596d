import { readSource } from '../../../server/src/read/read';
import { emptyCost, fillToEnd } from '../../../server/src/schema/fill';
import { schemaOf } from '../../schema/verdicts';

export const ELEMENTS = ['doc', 'a', 'b', 'c', 'p', 'q'];

export function pick(items, random) {
  return items[Math.floor(random() * items.length)];
}

export function htmlSource(body) {
  return readSource({ file: '/source.html', content: `<!DOCTYPE html><body>${body}</body>`, resolver: { read: () => undefined } });
}

/** A small DTD with choices, repeats and mixed content, in which every element has a valid instance. `doc` can always take more text. */
export function randomSchema(random, { recursive = true } = {}) {
  const childOf = (parent) => pick(ELEMENTS.slice(recursive ? 1 : ELEMENTS.indexOf(parent) + 1), random);
  const particle = (parent, depth = 2) => {
    const group = () => `(${particle(parent, depth - 1)}${pick([', ', ' | '], random)}${particle(parent, depth - 1)})`;
    return (depth > 0 && random() < 0.6 ? group() : childOf(parent)) + pick(['', '', '?', '*', '+'], random);
  };
  const models = [`(${particle('doc')}, p*)`, `(${particle('a')})`, `(${particle('b')})`, `(#PCDATA | ${childOf('c')})*`, '(#PCDATA)', '(#PCDATA)'];
  const schema = schemaOf({ 'random.dtd': ELEMENTS.map((name, index) => `<!ELEMENT ${name} ${models[index]}>`).join('\n') });
  return schema.types.every((type) => emptyCost(type) < Infinity) ? schema : randomSchema(random, { recursive });
}

/** A valid element, made by a random walk through the automata. `newText` gives each of its texts. */
export function randomTree(type, random, newText, depth = 3) {
  const children = [];
  let { start: state } = type;
  const add = (edge) => {
    children.push(randomTree(edge.type, random, newText, depth - 1));
    state = edge.to;
  };
  if (state.afterText) children.push(newText(type.name));
  while (depth > 0 && state.edges.length > 0 && random() < (type.mixed ? 0.3 : 0.75)) add(pick(state.edges, random));
  fillToEnd(state).forEach(add);
  return { name: type.name, attributes: {}, children };
}
