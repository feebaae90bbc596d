import { nameSpan, type ParsedElement, prefixOf, scopeInside, writtenAttributes } from '../../document/parse-xml';
import { escapeAttribute, escapeText, localName } from '../../document/xml';
import { emptyCost, fillBefore, fillToEnd, UNFILLABLE } from '../fill';
import type { Edge, ElementType } from '../model';
import type { Fault } from '../reading';
import { nearSpellings } from '../spelling';
import { appending, breakBefore, type Edit, insertion, type Proposal, removal } from './edit';
import type { Case } from './fixes';
import { MarkupWriter } from './markup';
import { moveProposals } from './move-fixes';
import { Position, schemaName, tagsOf } from './position';

// Scores, beside the probability that the grammar gives a new element.
const MISSPELT = 10;
const RENAMED = 0.1;
const UNWRAPPED = 0.02;

/** Ways to insert, rename, move or unwrap an element, kind by kind. */
export function elementProposals(fault: Fault, subject: Case): Proposal[][] {
  if (fault.kind === 'root') return [rootProposals(subject)];
  if (fault.kind === 'incomplete') return [endings(new Position(subject, fault.states, Infinity), subject)];
  if (fault.kind === 'not-empty' || fault.kind === 'element-value') return [contentProposals(fault.kind, subject)];
  if (fault.kind !== 'child') return [];
  const child = fault.element.children[fault.index] as ParsedElement;
  if (child.fromEntity) return [];
  const position = new Position(subject, fault.states, fault.index);
  return [insertions(child, position, subject), renamings(child, position, subject), moveProposals(child, subject), [unwrapping(child, subject)]];
}

function endings(position: Position, subject: Case): Proposal[] {
  const { analysis, reading } = subject;
  const rows = position.edges.flatMap((edge) => {
    const rest = fillToEnd(edge.to);
    return rest ? [[edge, ...rest]] : [];
  });
  return rowProposals(rows, position, subject, '', (pieces) => appending(analysis.xml.text, reading.element, pieces));
}

function insertions(child: ParsedElement, position: Position, subject: Case): Proposal[] {
  const name = schemaName(child, subject);
  const rows = position.edges.flatMap((edge) => fillBefore(edge.to, name).map(({ fill }) => [edge, ...fill]));
  const separator = breakBefore(subject.analysis.xml.text, child.start);
  const place = (pieces: string[]) => insertion(child.start, pieces.map((piece) => piece + separator).join(''));
  return rowProposals(rows, position, subject, ` before <${child.name}>`, place);
}

/** Only the shortest rows count: a longer one holds something that is not needed. */
function rowProposals(rows: Edge[][], position: Position, { analysis, reading }: Case, where: string, place: (pieces: string[]) => Edit): Proposal[] {
  const costOf = (row: Edge[]) => row.reduce((sum, { type }) => sum + emptyCost(type), 0);
  const possible = rows.filter((row) => costOf(row) < UNFILLABLE);
  const shortest = Math.min(...possible.map((row) => row.length));
  return possible.filter((row) => row.length === shortest).map((row) => ({
    title: `Insert ${tagsOf(row).join(', ')}${where}`,
    score: position.probability(row[0].type) / Math.sqrt(costOf(row)),
    edits: [place(new MarkupWriter(analysis.schema, analysis.ids).elements(row, reading.scope))],
  }));
}

function renamings(child: ParsedElement, position: Position, subject: Case): Proposal[] {
  const { reader, readings, names } = subject.analysis;
  const { scope } = subject.reading;
  const types = [...new Set(position.edges.map(({ type }) => type))];
  const isDeclared = names.typesNamed(schemaName(child, subject)).length > 0;
  const meant = isDeclared ? [] : misspelt(child, types);
  const faultCount = readings.get(child)?.faultCount ?? 0;
  return types
    .filter((type) => meant.includes(type) || reader.read(child, type, scope).faultCount <= faultCount)
    .map((type) => ({
      ...renaming(child, type, subject),
      score: meant.includes(type) ? MISSPELT / (1 + meant.indexOf(type)) : RENAMED * position.probability(type),
      isObvious: type === meant[0],
    }));
}

/** The types whose names are like the element's, nearest first. */
function misspelt({ name }: ParsedElement, types: readonly ElementType[]): ElementType[] {
  const near = [localName(name), ...nearSpellings(localName(name), types.map((type) => localName(type.name)))];
  return near.flatMap((local) => types.filter((type) => localName(type.name) === local));
}

function renaming(element: ParsedElement, type: ElementType, { analysis, reading }: Case): Pick<Proposal, 'title' | 'edits'> {
  const { name, declarations } = analysis.names.write(type.name, 'element', scopeInside(reading.scope, element.attributes));
  const declared = new MarkupWriter(analysis.schema, analysis.ids).declarations(declarations, type);
  const edits = [{ ...nameSpan(element), text: name + declared }];
  const overruled = writtenAttributes(analysis.xml.text, element).find((attribute) => attribute.name in declarations);
  if (overruled) edits.push({ start: overruled.start - 1, end: overruled.end, text: '' });
  if (element.contentEnd < element.end) edits.push({ start: element.contentEnd, end: element.end, text: `</${name}>` });
  return { title: name === element.name ? `Put <${name}> in the namespace ${type.namespace || '""'}` : `Rename <${element.name}> to <${name}>`, edits };
}

function unwrapping(child: ParsedElement, { analysis }: Case): Proposal {
  const { name, start, contentStart, contentEnd, end } = child;
  const { text } = analysis.xml;
  if (contentStart === contentEnd) return { title: `Remove the empty <${name}>`, score: UNWRAPPED, edits: [removal(text, child)] };
  const edits = [removal(text, { start, end: contentStart }), removal(text, { start: contentEnd, end })];
  return { title: `Unwrap <${name}>, keeping its content`, score: UNWRAPPED, edits };
}

function rootProposals(subject: Case): Proposal[] {
  const { schema, xml } = subject.analysis;
  const { root, doctype, text } = xml;
  if (schema.language === 'dtd' && doctype && doctype.name !== root.name) {
    const start = text.indexOf(doctype.name, doctype.start + '<!DOCTYPE'.length);
    const edits = [{ start, end: start + doctype.name.length, text: root.name }];
    const named = schema.roots.filter(({ name }) => name === doctype.name);
    const isObvious = !subject.reading.type;
    return [{ title: `Change the DOCTYPE to ${root.name}`, score: 1, edits }, ...named.map((type) => ({ ...renaming(root, type, subject), score: 1 / 2, isObvious }))];
  }
  return misspelt(root, schema.roots).map((type, rank) => {
    const prefix = prefixOf(root.name);
    const isUnbound = prefix && !root.namespace && localName(type.name) === localName(root.name);
    const declaration = insertion(nameSpan(root).end, ` xmlns:${prefix}="${escapeAttribute(type.namespace)}"`);
    const fix = isUnbound ? { title: `Declare the prefix "${prefix}"`, edits: [declaration] } : renaming(root, type, subject);
    return { ...fix, score: 1 / (1 + rank), isObvious: rank === 0 };
  });
}

function contentProposals(kind: 'not-empty' | 'element-value', { analysis, reading }: Case): Proposal[] {
  const { name, contentStart: start, contentEnd, end } = reading.element;
  const content = analysis.xml.text.slice(start, contentEnd).trim();
  if (kind === 'not-empty') return content ? [] : [{ title: `Write it as <${name}/>`, score: 1, edits: [{ start: start - 1, end, text: '/>' }] }];
  return nearSpellings(content, reading.type?.value?.choices ?? []).map((choice, rank) => ({
    title: `Change the text to "${choice}"`,
    score: 1 / (1 + rank),
    edits: [{ start, end: contentEnd, text: escapeText(choice) }],
  }));
}
