import { type ParsedElement, scopeInside } from '../../document/parse-xml';
import type { ContentState, Edge, ElementType } from '../model';
import type { Case } from './fixes';

/** A point in the content of the element at fault. */
export class Position {
  /** The elements that may come here. */
  readonly edges: Edge[];
  private readonly probabilities: ReadonlyMap<string, number>[];

  /** It stands before the child number `index`. */
  constructor(subject: Case, readonly states: readonly ContentState[], index: number) {
    const { element, type } = subject.reading;
    const previous = element.children.findLast((child, at) => at < index && typeof child !== 'string') as ParsedElement | undefined;
    this.edges = states.flatMap((state) => state.edges);
    this.probabilities = states.map((state) => subject.odds.next(type as ElementType, state, previous && schemaName(previous, subject)));
  }

  probability({ name }: ElementType): number {
    return Math.max(...this.probabilities.map((next) => next.get(name) ?? 0));
  }
}

/** What the schema calls a child of the element at fault. */
export function schemaName(child: ParsedElement, { analysis, reading }: Case): string {
  return analysis.names.element(child.name, scopeInside(reading.scope, child.attributes));
}

export function tagsOf(row: readonly Edge[]): string[] {
  return row.map(({ type }) => `<${type.name}>`);
}
