import type { ParsedElement } from '../../document/parse-xml';
import { childElements } from '../../document/xml';
import type { Analysis } from '../faults';
import { appending, breakBefore, insertion, type Proposal, removal } from './edit';
import type { Case } from './fixes';

/** A move keeps all of the author's tags, so it outranks most new ones. */
const MOVED = 0.5;
/** How many siblings at each end of a row an element may be moved past. */
const REACH = 2;

/** Ways to put a misplaced element somewhere near. */
export function moveProposals(child: ParsedElement, subject: Case): Proposal[] {
  const { element: parent } = subject.reading;
  // Among words, a move would change what they say.
  const isAmidWords = parent.children.some((node) => typeof node === 'string' && node.trim());
  return [...(isAmidWords ? [] : amongSiblings(child, subject)), ...outOfParent(child, subject)];
}

function amongSiblings(child: ParsedElement, { analysis, reading }: Case): Proposal[] {
  const { text } = analysis.xml;
  const siblings = childElements(reading.element).filter((sibling) => !sibling.fromEntity);
  const index = siblings.indexOf(child);
  const ends = (row: ParsedElement[]) => [...new Set([...row.slice(0, REACH), ...row.slice(-REACH)])];
  const markup = text.slice(child.start, child.end);
  const away = removal(text, child);
  const proposals = [
    ...ends(siblings.slice(0, index).reverse()).map((sibling) => ({
      title: `Move <${child.name}> before <${sibling.name}>`,
      score: MOVED,
      edits: [insertion(sibling.start, markup + breakBefore(text, sibling.start)), away],
    })),
    ...ends(siblings.slice(index + 1)).map((sibling) => ({
      title: `Move <${child.name}> after <${sibling.name}>`,
      score: MOVED,
      edits: [away, insertion(sibling.end, breakBefore(text, sibling.start) + markup)],
    })),
  ];
  return index > 0 ? [...proposals, ...intoPrevious(child, siblings[index - 1], analysis)] : proposals;
}

function intoPrevious(child: ParsedElement, previous: ParsedElement, { xml: { text }, readings }: Analysis): Proposal[] {
  const holdsWords = readings.get(previous)?.type?.mixed;
  const adding = (title: string, markup: string) => ({ title, score: MOVED / 2, edits: [appending(text, previous, [markup]), removal(text, child)] });
  const proposals = holdsWords ? [] : [adding(`Move <${child.name}> into the <${previous.name}> before it`, text.slice(child.start, child.end))];
  if (previous.name !== child.name || Object.keys(child.attributes).length) return proposals;
  const content = text.slice(child.contentStart, child.contentEnd);
  return [...proposals, adding(`Join with the <${previous.name}> before it`, holdsWords ? ` ${content}` : content.trim())];
}

/** For the last thing in an element, whose end tag came too late. */
function outOfParent(child: ParsedElement, { analysis, reading }: Case): Proposal[] {
  const { text, root } = analysis.xml;
  const parent = reading.element;
  if (parent === root || text.slice(child.end, parent.contentEnd).trim()) return [];
  const edits = [removal(text, child), insertion(parent.end, breakBefore(text, parent.start) + text.slice(child.start, child.end))];
  return [{ title: `Move <${child.name}> out of <${parent.name}>`, score: MOVED / 4, edits }];
}
