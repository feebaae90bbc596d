import { type Scope, scopeInside } from '../../document/parse-xml';
import { fillBefore } from '../fill';
import type { ContentState, Edge, ElementType, Schema } from '../model';
import { namesOf, NO_PREFIXES } from '../names';
import { statesAfterText } from '../reading';
import { attributesOf, OpenElements, scanTokens, type Token } from './tags';

/** What the schema makes of a point in a document that is being typed. */
export interface Cursor {
  /** The tag, comment or instruction that it is in. */
  token?: Token;
  /** The start tag of the open element. None outside the root. */
  parent?: Token;
  /** The schema's names of the elements before and after it in the open element. */
  previous?: string;
  following?: string;
  /** The types that the open element may have, each with the states that it may be in. */
  readings: { type: ElementType; states: ContentState[] }[];
  scope: Scope;
  /** The types that a tag here would have. */
  typesOf(tag: Token): readonly ElementType[];
}

export function cursorAt(text: string, offset: number, schema: Schema): Cursor {
  const open = new OpenElements();
  let token: Token | undefined;
  let next: Token | undefined;
  scanTokens(text, (found) => {
    if (found.kind === 'text' ? found.start < offset : found.end < offset || (found.end === offset && found.isClosed)) open.take(found);
    else if (found.start < offset) token = found;
    else if (found.kind !== 'text' && found.kind !== 'other') next ??= found;
  });

  const names = namesOf(schema);
  let scope = NO_PREFIXES;
  let readings: Cursor['readings'] = [];
  const scopeIn = (tag: Token) => scopeInside(scope, attributesOf(text, tag));
  const nameOf = (tag: Token) => (schema.language === 'dtd' ? tag.name : names.element(tag.name, scopeIn(tag)));
  const typesOf = (tag: Token) => {
    const name = nameOf(tag);
    const allowed = readings.flatMap(({ states }) => edgesFor(states, name)).map(({ type }) => type);
    const roots = readings.length ? [] : schema.roots.filter((type) => type.name === name);
    return allowed.length || roots.length ? [...new Set([...allowed, ...roots])] : names.typesNamed(name);
  };
  const after = (states: ContentState[], child: Token) => {
    const reached = child.kind === 'text' ? statesAfterText(states) : [...new Set(edgesFor(states, nameOf(child)).map(({ to }) => to))];
    return reached.length ? reached : states;
  };
  open.stack.forEach(({ tag, children }, depth) => {
    if (!tag) return;
    const types = typesOf(tag);
    scope = scopeIn(tag);
    // The last child of each outer element is the one that is open.
    const closed = depth < open.stack.length - 1 ? children.slice(0, -1) : children;
    readings = types.map((type) => ({ type, states: closed.reduce(after, [type.start]) }));
  });
  const previous = open.top.children.findLast(({ kind }) => kind !== 'text');
  const following = next && next.kind !== 'end' ? nameOf(next) : undefined;
  return { token, parent: open.top.tag, previous: previous && nameOf(previous), following, readings, scope, typesOf };
}

/** An element that comes too early counts as if what it lacks were there. */
function edgesFor(states: readonly ContentState[], name: string): Edge[] {
  const direct = states.flatMap((state) => state.edgesFor(name));
  return direct.length ? direct : states.flatMap((state) => fillBefore(state, name).map(({ edge }) => edge));
}
