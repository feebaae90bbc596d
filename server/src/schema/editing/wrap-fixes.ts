import { type ParsedElement, textSpan } from '../../document/parse-xml';
import type { Span } from '../../document/prolog';
import { textOf } from '../../document/xml';
import { fillBefore, fillToEnd } from '../fill';
import type { ContentState, Edge, ElementType } from '../model';
import type { Fault } from '../reading';
import { type Chain, chainsAround, TEXT } from './chains';
import { type Edit, insertion, type Proposal } from './edit';
import type { Case } from './fixes';
import { MarkupWriter } from './markup';
import { Position, schemaName, tagsOf } from './position';

type Misplaced = Extract<Fault, { index: number }>;

/** Neighbouring children, to be wrapped together. */
interface Stretch {
  first: Misplaced;
  /** The index of the last child. */
  last: number;
}

const MOST_CHAINS = 6;
const MOST_PARAGRAPHS = 200;
/** Several paragraphs are hardly ever meant as one block, so tagging each outranks any other fix. */
const EACH_PARAGRAPH = 100;

/** Ways to put new elements around a misplaced child, and around the misplaced words and children beside it. */
export function wrapProposals(fault: Fault, subject: Case): Proposal[] {
  if (!('index' in fault)) return [];
  return [...stretchesAround(fault, subject).flatMap((stretch) => wrappings(stretch, subject)), ...paragraphTaggings(fault, subject)];
}

/** The widest first. An element that is allowed where it stands still belongs to the bare words on both sides of it. */
function stretchesAround(fault: Misplaced, { reading }: Case): Stretch[] {
  const { children } = reading.element;
  const faults = new Map(reading.faults.flatMap((other) => ('index' in other ? [[other.index, other] as const] : [])));
  const isSpace = (node: unknown) => typeof node === 'string' && !node.trim() && !/\n\s*\n/.test(node);
  const isAmidWords = (index: number) => [children[index - 1], children[index + 1]].every((node, side) => {
    return typeof node === 'string' && (side ? /^[ \t]*\S/ : /\S[ \t]*$/).test(node);
  });
  const reach = (step: number, passes: (index: number) => boolean) => {
    let edge = fault.index;
    for (let index = edge + step; faults.has(index) || passes(index); index += step) if (faults.has(index)) edge = index;
    return edge;
  };
  const tests = [(index: number) => isSpace(children[index]) || isAmidWords(index), (index: number) => isSpace(children[index])];
  const stretches = [...tests.map((passes) => ({ first: faults.get(reach(-1, passes)) as Misplaced, last: reach(1, passes) })), { first: fault, last: fault.index }];
  return stretches.filter(({ first, last }, at) => first !== stretches[at - 1]?.first || last !== stretches[at - 1].last);
}

function wrappings({ first, last }: Stretch, subject: Case): Proposal[] {
  const nodes = first.element.children.slice(first.index, last + 1).filter((node) => typeof node !== 'string' || node.trim());
  const names = nodes.map((node) => (typeof node === 'string' ? TEXT : schemaName(node, subject)));
  if (!names.length) return [];
  const span = { start: spanOfChild(first.index, subject).start, end: spanOfChild(last, subject).end };
  const position = new Position(subject, first.states, first.index);
  const words = names.includes(TEXT) ? nodes.map(textOf).join('') : undefined;
  const what = words !== undefined ? 'the text' : nodes.length > 1 ? `these ${nodes.length} elements` : `<${(nodes[0] as ParsedElement).name}>`;
  // Words stay together, but elements are more often wrapped one by one.
  const weight = words !== undefined ? nodes.length : 1 / nodes.length;
  return rankedChains(names, words, position.states, (type) => position.probability(type), subject)
    .slice(0, MOST_CHAINS)
    .map(({ edges, score }) => ({
      title: `Wrap ${what} in ${tagsOf(edges).join('')}`,
      score: weight * score,
      edits: wrapping(edges, names, span, new MarkupWriter(subject.analysis.schema, subject.analysis.ids), subject),
    }));
}

/** Gives each paragraph of a bare text the chain that suits it best. */
function paragraphTaggings(fault: Misplaced, subject: Case): Proposal[] {
  const { analysis, reading, odds } = subject;
  const { start, end } = spanOfChild(fault.index, subject);
  const written = analysis.xml.text.slice(start, end);
  if (fault.kind !== 'text' || written.includes('<')) return [];
  const paragraphs = [...written.matchAll(/\S(?:[^\r\n]|(?:\r\n|\r(?!\n)|\n)(?![ \t]*[\r\n]))*/g)];
  if (paragraphs.length < 2 || paragraphs.length > MOST_PARAGRAPHS) return [];
  const writer = new MarkupWriter(analysis.schema, analysis.ids);
  const position = new Position(subject, fault.states, fault.index);
  let { states } = position;
  let probability = (type: ElementType) => position.probability(type);
  const edits: Edit[] = [];
  const tags = new Set<string>();
  for (const { 0: words, index } of paragraphs) {
    const [best] = rankedChains([TEXT], words, states, probability, subject);
    if (!best) return [];
    const [{ type, to }] = best.edges;
    edits.push(...wrapping(best.edges, [TEXT], { start: start + index, end: start + index + words.trimEnd().length }, writer, subject));
    tags.add(`<${type.name}>`);
    const next = odds.next(reading.type as ElementType, to, type.name);
    probability = ({ name }) => next.get(name) ?? 0;
    states = [to];
  }
  return [{ title: `Tag the ${paragraphs.length} paragraphs as ${[...tags].join(', ')}`, score: EACH_PARAGRAPH, edits }];
}

/** The chains that can hold children with these names, best first. The model judges which block suits the words. */
function rankedChains(names: string[], words: string | undefined, states: readonly ContentState[], probability: (type: ElementType) => number, subject: Case): Chain[] {
  const suits = words === undefined ? () => 1 : subject.odds.forText(words);
  return chainsAround(words === undefined ? names[0] : TEXT, states, probability, subject.odds)
    .flatMap(({ edges, score }) => {
      const block = edges[edges.length - 1].type;
      const parent = edges.at(-2)?.type ?? (subject.reading.type as ElementType);
      return fillsAround(block, names) ? [{ edges, score: score * suits(parent.name, block.name) }] : [];
    })
    .sort((a, b) => b.score - a.score);
}

/** The empty elements that a type needs before and after children with these names. Undefined if it cannot hold them. */
function fillsAround(type: ElementType, names: readonly string[]): { before: Edge[]; after: Edge[] } | undefined {
  const before = names[0] === TEXT ? [] : (fillBefore(type.start, names[0])[0]?.fill ?? []);
  let state: ContentState | undefined = before.at(-1)?.to ?? type.start;
  for (const name of names) state = name === TEXT ? state?.afterText : state?.edgesFor(name)[0]?.to;
  const after = state && fillToEnd(state);
  return after && { before, after };
}

function wrapping(chain: readonly Edge[], names: readonly string[], span: Span, writer: MarkupWriter, { reading }: Case): Edit[] {
  let [opening, closing] = ['', ''];
  let { scope } = reading;
  chain.forEach(({ type }, depth) => {
    const { before = [], after = [] } = fillsAround(type, depth + 1 < chain.length ? [chain[depth + 1].type.name] : names) ?? {};
    const tags = writer.tags(type, scope);
    scope = tags.scope;
    opening += tags.start + writer.elements(before, scope).join('');
    closing = writer.elements(after, scope).join('') + tags.end + closing;
  });
  return [insertion(span.start, opening), insertion(span.end, closing)];
}

function spanOfChild(index: number, { analysis, reading }: Case): Span {
  const child = reading.element.children[index];
  return typeof child === 'string' ? textSpan(analysis.xml.text, reading.element, index) : child;
}
