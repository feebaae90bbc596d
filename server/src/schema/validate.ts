import { EntityExpander, type EntitySource } from '../document/entities';
import { MAX_MARKUP_BYTES } from '../document/limits';
import { nameSpan, type ParsedElement, type ParsedXml, parseXml } from '../document/parse-xml';
import { LineIndex, type Problem, UptagError } from '../document/problem';
import { readProlog } from '../document/prolog';
import { childElements, localName } from '../document/xml';
import { Explainer, spanOf } from './explain';
import { type Analysis, findFaults } from './faults';
import { type Complaint, judgeOf } from './libxml';
import type { Schema } from './model';
import type { Fault } from './reading';

export interface ValidateOptions {
  /** For the problems. */
  file?: string;
  /** By default, the schema's. */
  entities?: EntitySource;
  /** Only so many problems, the first in the text, are put into words. */
  most?: number;
}

export interface Validation {
  /** In the order of the text. None for a valid document. */
  problems: Problem[];
  /** Given where the automata found the problems, with the fault behind each. For quick fixes. */
  explained?: { analysis: Analysis; faults: Fault[] };
}

/** The problems of a document, those of well-formedness included. Throws an UptagError if the schema itself is at fault. */
export async function validate(text: string, schema: Schema, options: ValidateOptions = {}): Promise<Problem[]> {
  return (await examine(text, schema, options)).problems;
}

/** libxml2 gives the verdict, and a valid document costs no more. The automata then say where an invalid one is wrong, and why. */
export async function examine(text: string, schema: Schema, { file, entities = schema.entities, most }: ValidateOptions = {}): Promise<Validation> {
  const judge = await judgeOf(schema);
  const { doctype, root } = readProlog(text);
  const markup = standalone(text, entities);
  const isAccepted = markup !== undefined && judge.judge(markup) === undefined;
  // What libxml2 lets pass: a root other than the DOCTYPE's, ambiguous content models, and outside DTDs references without a target.
  const hasOtherRoot = schema.language === 'dtd' && doctype !== undefined && doctype.name !== root?.name;
  const mayDangle = isAccepted && schema.language !== 'dtd' && hasUnmatchedReference(markup, schema);
  if (isAccepted && !hasOtherRoot && !judge.unchecked.size && !mayDangle) return { problems: [] };

  let xml: ParsedXml;
  try {
    xml = parseXml(text, { file, entities, prefixes: schema.language === 'dtd' ? schema.prefixes : undefined });
  } catch (error) {
    if (error instanceof UptagError) return { problems: [error.problem] };
    throw error;
  }
  const analysis = findFaults(xml, schema);
  if (mayDangle) analysis.faults = analysis.faults.filter((fault) => fault.kind === 'unknown-id');
  if (analysis.faults.length) {
    const explainer = new Explainer(analysis, file);
    const placed = analysis.faults.map((fault) => ({ fault, start: spanOf(fault, text).start })).sort((a, b) => a.start - b.start);
    const faults = placed.slice(0, most).map(({ fault }) => fault);
    return { problems: faults.map((fault) => explainer.problem(fault)), explained: { analysis, faults } };
  }
  const complaints = isAccepted ? undefined : judge.judgeClosely(markup ?? text, xml.root.name);
  return { problems: complaints ? placeComplaints(complaints, xml, file) : [] };
}

/** The document without its DOCTYPE and with its entities expanded. Undefined if that fails, for which the parser has the words. */
function standalone(text: string, entities: EntitySource): string | undefined {
  if (text.length > MAX_MARKUP_BYTES) return undefined;
  const { start = 0, end = 0, subset } = readProlog(text).doctype ?? {};
  try {
    const body = new EntityExpander(entities, subset?.text).expandAll(text.slice(end));
    return (text.slice(0, start) + text.slice(start, end).replace(/[^\r\n]+/g, ' ') + body).replace(/^\ufeff/, '');
  } catch (error) {
    if (error instanceof UptagError) return undefined;
    throw error;
  }
}

const idAttributes = new WeakMap<Schema, { ids: Set<string>; references: Set<string> }>();

/** A quick look, by attribute names alone, that spares most documents the automata. */
function hasUnmatchedReference(markup: string, schema: Schema): boolean {
  let names = idAttributes.get(schema);
  if (!names) {
    idAttributes.set(schema, (names = { ids: new Set(), references: new Set() }));
    for (const type of schema.types) {
      for (const { name, value } of type.attributes.values()) {
        if (value.kind.startsWith('id')) names[value.kind === 'id' ? 'ids' : 'references'].add(localName(name));
      }
    }
  }
  if (!names.references.size) return false;
  const ids = new Set<string>();
  const references: string[] = [];
  const tags = markup.replace(/<!--[^]*?-->|<!\[CDATA\[[^]*?\]\]>/g, '');
  for (const [, name, double, single] of tags.matchAll(/[\s:]([^\s:=<>"']+)\s*=\s*(?:"([^"<]*)"|'([^'<]*)')/g)) {
    if (names.references.has(name)) references.push(double ?? single);
    else if (names.ids.has(name)) ids.add((double ?? single).trim());
  }
  return references.some((value) => value.trim().split(/\s+/).some((id) => !ids.has(id)));
}

/** For what only libxml2 knows, such as the keys of an XSD. */
function placeComplaints(complaints: Complaint[], xml: ParsedXml, file?: string): Problem[] {
  const lines = new LineIndex(xml.text);
  const problem = (message: string, element: ParsedElement): Problem => {
    const { start, end } = nameSpan(element);
    return { code: 'invalid', severity: 'error', message, file, place: lines.place(start, end) };
  };
  if (!complaints.length) return [problem('The document is not valid against the schema.', xml.root)];
  const problems = complaints.map(({ message, xpath, line }) => {
    return problem(message.trim().replace(/\s+/g, ' '), xpath ? elementAtPath(xml.root, xpath) : elementAtLine(xml.root, line, lines));
  });
  return problems.sort(byPlace);
}

/** libxml2 writes `*` for an element in a default namespace, and then counts all siblings. */
function elementAtPath(root: ParsedElement, xpath: string): ParsedElement {
  let element = root;
  for (const step of xpath.split('/').slice(2)) {
    const [name, position = '1'] = step.split(/[[\]]/);
    const child = childElements(element).filter((candidate) => name === '*' || candidate.name === name)[Number(position) - 1];
    if (!child) break;
    element = child;
  }
  return element;
}

function elementAtLine(element: ParsedElement, line: number, lines: LineIndex): ParsedElement {
  const lineOf = (offset: number) => lines.place(offset).line as number;
  const child = childElements(element).find(({ start, end }) => lineOf(start) <= line && line <= lineOf(end));
  return child ? elementAtLine(child, line, lines) : element;
}

function byPlace(a: Problem, b: Problem): number {
  return (a.place?.start ?? 0) - (b.place?.start ?? 0);
}
