import { ANYWHERE, countRule, type Grammar, START } from '../../convert/grammar';
import { attributesOf, OpenElements, scanTokens } from '../../schema/editing/tags';

type Counts = Map<string, number>;

/** Counts the markup of documents, well-formed or not. */
export class Survey {
  readonly grammar: Grammar = new Map();
  readonly elements: Counts = new Map();
  /** By element. */
  readonly attributes = new Map<string, Counts>();
  /** By `element attribute`. */
  readonly values = new Map<string, Counts>();

  constructor(texts: readonly string[]) {
    for (const text of texts) this.add(text);
  }

  private add(text: string): void {
    const open = new OpenElements();
    scanTokens(text, (token) => {
      const { kind, name, isClosed } = token;
      if ((kind === 'start' || kind === 'empty') && isClosed) {
        const { tag, children } = open.top;
        const previous = children.at(-1)?.name ?? START;
        // Without the schema, it is not known which of the two contexts the parent has.
        if (tag) for (const context of [previous, ANYWHERE]) countRule(this.grammar, tag.name, context, name, 1);
        count(this.elements, name);
        for (const [attribute, value] of Object.entries(attributesOf(text, token))) {
          count(countsAt(this.attributes, name), attribute);
          if (!value.includes('&')) count(countsAt(this.values, `${name} ${attribute}`), value);
        }
      }
      if (kind !== 'text') open.take(token);
    });
  }
}

function countsAt(table: Map<string, Counts>, key: string): Counts {
  let counts = table.get(key);
  if (!counts) table.set(key, (counts = new Map()));
  return counts;
}

function count(counts: Counts, key: string): void {
  counts.set(key, (counts.get(key) ?? 0) + 1);
}
