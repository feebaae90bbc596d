import { type ParsedElement, type ParsedXml, parseXml, type ParseOptions, type Scope, scopeInside } from '../../document/parse-xml';
import { UptagError } from '../../document/problem';
import type { Span } from '../../document/prolog';
import { type Analysis, findFaults } from '../faults';
import type { Fault } from '../reading';
import { applyEdits, type Edit } from './edit';

/**
 * The faults that the document would have after the edits. Undefined if it would not be well-formed.
 * Only the children that the edits touch are parsed again, so the offsets in the answer mean nothing.
 */
export function faultsAfter({ xml, schema, reader }: Analysis, edits: readonly Edit[]): Fault[] | undefined {
  const span = { start: edits[0].start, end: edits[edits.length - 1].end };
  try {
    const edited = holds(xml.root, span)
      ? { ...xml, root: reparse(xml.root, new Map(xml.options.prefixes), { xml, edits, span }) }
      : parseXml(applyEdits(xml.text, edits), xml.options);
    return findFaults(edited, schema, reader).faults;
  } catch (error) {
    if (error instanceof UptagError) return undefined;
    throw error;
  }
}

interface Trial {
  xml: ParsedXml;
  edits: readonly Edit[];
  /** From the first edit to the last. */
  span: Span;
}

function holds(element: ParsedElement, { start, end }: Span): boolean {
  return !element.fromEntity && element.contentStart <= start && end <= element.contentEnd && element.contentEnd < element.end;
}

/** A copy of an element whose content holds the edits. It shares the children that they leave alone. */
function reparse(element: ParsedElement, outer: Scope, trial: Trial): ParsedElement {
  const { xml, edits, span } = trial;
  const { children } = element;
  const scope = scopeInside(outer, element.attributes);
  const inner = children.findIndex((child) => typeof child !== 'string' && holds(child, span));
  if (inner >= 0) return { ...element, children: children.with(inner, reparse(children[inner] as ParsedElement, scope, trial)) };

  const before = children.findLastIndex((child) => isWritten(child) && child.end <= span.start);
  const after = children.findIndex((child) => isWritten(child) && child.start >= span.end);
  const start = before < 0 ? element.contentStart : (children[before] as ParsedElement).end;
  const end = after < 0 ? element.contentEnd : (children[after] as ParsedElement).start;
  const markup = applyEdits(xml.text, edits, { start, end });
  const doctype = xml.doctype ? xml.text.slice(xml.doctype.start, xml.doctype.end) : '';
  const options: ParseOptions = { ...xml.options, prefixes: scope };
  const parsed = parseXml(`${doctype}<part>${markup}</part>`, options).root.children;
  return {
    ...element,
    children: [...children.slice(0, before + 1), ...parsed, ...(after < 0 ? [] : children.slice(after))],
    contentEnd: element.contentEnd + markup.length - (end - start),
  };
}

function isWritten(node: ParsedElement | string): node is ParsedElement {
  return typeof node !== 'string' && !node.fromEntity;
}
