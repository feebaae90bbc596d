import { MAX_NESTING } from '../../document/limits';
import { mix } from '../../ml/hash';
import { fillBefore, type FilledEdge, fillToEnd, UNFILLABLE, emptyCost } from '../../schema/fill';
import type { AttributeType, ContentState, Edge, ElementType } from '../../schema/model';
import type { Reading } from '../features/reading';
import { advance, type Child, type Frame, push, RESUMED, stackKey } from './frame';
import type { Position, Scorer } from './scorer';
import { gridBound } from './tables';

/** libxml2 and most other parsers refuse a deeper result. */
const DEEPEST = Math.min(MAX_NESTING, 250);
export const FURTHEST_JUMP = 40;
/** For a change of order that no example shows, in an element where they show others. */
const UNUSUAL_ORDER = 4;
const LONGEST_VALUE = 12;

export interface Move {
  frame: Frame;
  /** Of the fills that it takes. */
  cost: number;
}

/** The steps that the schema and the source's structure allow. Every stack that these make can be written as valid XML. */
export class Moves {
  constructor(private readonly reading: Reading, private readonly scorer: Pick<Scorer, 'reorders' | 'precedes' | 'fillCost'>) {}

  /** `forced` is set for a step that the user has pinned: the schema still binds it, but the source's grid does not. */
  open(top: Frame, name: string, position: Position, inline: boolean, forced = false): Move[] {
    if (top.depth >= DEEPEST || position.word > top.limit) return [];
    const { word } = position;
    const reorders = top.child !== undefined && !top.type.mixed && this.scorer.reorders(top.type.name);
    const usual = reorders ? this.openEarlier(top, name, word, inline, true) : undefined;
    const edges = usual ? [] : this.edgesTo(top.state, name);
    const early = usual ?? (reorders && edges.length === 0 ? (resume(top, name, word) ?? this.openEarlier(top, name, word, inline, false)) : undefined);
    const moves = early && this.bind(early.frame, top, position, forced) ? [early] : [];
    for (const { fill, edge } of edges) {
      const frame = push(top, edge.type, edge.to, word, inline);
      if (this.bind(frame, top, position, forced)) moves.push({ frame, cost: this.fillCost(top, fill, word) });
    }
    return moves;
  }

  /** The cost of the fills that closing takes, or Infinity if the element cannot close before this word. */
  closeCost(top: Frame, word: number): number {
    if (word <= top.hold) return Infinity;
    if (top.state.accepting) return 0;
    const fill = fillToEnd(top.state);
    return fill ? this.fillCost(top, fill, word) : Infinity;
  }

  /** The stack after the top element has ended. */
  close(top: Frame, parent: Frame): Frame {
    if (top.type.mixed || top.hold !== -1 || parent.type.mixed || !this.scorer.reorders(parent.type.name) || parent.state.edgesFor(top.type.name).length) return parent;
    const after = advance(parent, parent.state, parent.child);
    after.ended = { frame: top, previous: parent.ended };
    return after;
  }

  private edgesTo(state: ContentState, name: string): FilledEdge[] {
    const edges = fillBefore(state, name);
    return edges.length === 1 && edges[0].edge.type.mixed ? edges : edges.filter(({ edge }) => emptyCost(edge.type) < Infinity);
  }

  private fillCost(top: Frame, fill: readonly Edge[], word: number): number {
    let cost = 0;
    for (const { type } of fill) cost += emptyCost(type) >= UNFILLABLE ? 100 : this.scorer.fillCost(top, type, word);
    return cost;
  }

  /** Puts the child before the siblings that it precedes in the examples, as a surname goes before given names, or else before as few as it takes. */
  private openEarlier(top: Frame, name: string, word: number, inline: boolean, asUsual: boolean): Move | undefined {
    const passed: Child[] = [];
    for (let child = top.child; child?.type && passed.length < FURTHEST_JUMP; child = child.previous) {
      if (asUsual && !this.scorer.precedes(top.type.name, name, child.type.name)) break;
      passed.unshift(child);
      if (!asUsual && this.edgesTo(child.before, name).length) break;
    }
    const entry = passed.length ? this.edgesTo(passed[0].before, name).at(0) : undefined;
    if (!entry) return undefined;
    const frame = push(advance(top, passed[0].before, passed[0].previous), entry.edge.type, entry.edge.to, word, inline);
    let { state, child } = frame.parent as Frame;
    for (const sibling of passed) {
      const next = fillBefore(state, sibling.type?.name ?? '').find(({ edge }) => edge.type === sibling.type);
      if (!next) return undefined;
      child = { ...sibling, before: state, previous: child };
      state = next.edge.to;
    }
    frame.parent = advance(top, state, child);
    frame.jump = passed.length;
    return { frame, cost: asUsual ? 0 : UNUSUAL_ORDER };
  }

  /** Ties the new frame to the stretch of the source that it must span, if any. False if it cannot stand here. */
  private bind(frame: Frame, top: Frame, position: Position, forced: boolean): boolean {
    const { type } = frame;
    const need = linkNeededBy(type);
    if (need !== Need.Nothing && !this.hasLink(position, need)) return false;
    const end = type.value ? this.valueEnd(type, position.word) : (gridBound(this.reading, top, type, position) ?? (forced ? -1 : undefined));
    if (end === undefined) return false;
    if (end >= 0) frame.hold = frame.limit = Math.min(end, top.limit);
    return true;
  }

  /** Whether the word, or one dropped just before it, has such a link. */
  private hasLink({ word, last }: Position, need: Need): boolean {
    const { words, anchors } = this.reading;
    for (let at = word; at > last && at > word - 8; at--) {
      const { link } = words.runOf(at);
      if (link?.startsWith('#') ? anchors.has(link.slice(1)) : link !== undefined && need === Need.AnyLink) return true;
    }
    return false;
  }

  /** The last word of the longest text from here that fits the element's datatype. */
  private valueEnd({ value }: ElementType, word: number): number | undefined {
    const { words } = this.reading;
    const leafEnd = words.first[words.leaf[word] + 1] - 1;
    if (value?.accepts(words.text(word, leafEnd))) return leafEnd;
    for (let end = Math.min(leafEnd, word + LONGEST_VALUE); end >= word; end--) if (value?.accepts(words.text(word, end))) return end;
    return undefined;
  }
}

function resume(top: Frame, name: string, word: number): Move | undefined {
  let ended = top.ended;
  while (ended && ended.frame.type.name !== name) ended = ended.previous;
  if (!ended) return undefined;
  const frame = advance(ended.frame, ended.frame.state, ended.frame.child);
  Object.assign(frame, { parent: top, word, limit: top.limit, jump: RESUMED, key: mix(stackKey(top), ended.frame.key) });
  return { frame, cost: UNUSUAL_ORDER };
}

enum Need { Nothing, AnyLink, LinkToAnchor }

const needs = new WeakMap<ElementType, Need>();

/** What an element needs to fill a required reference. */
function linkNeededBy(type: ElementType): Need {
  let need = needs.get(type);
  if (need === undefined) {
    const required = type.missingAttributes({}).find(({ value }) => value.kind === 'idref' || value.kind === 'idrefs');
    // RELAX NG may take a web address in place of the reference.
    const replaces = ({ name, value }: AttributeType) => value.kind === 'uri' && !type.missingAttributes({ [name]: '' }).includes(required as AttributeType);
    need = !required ? Need.Nothing : [...type.attributes.values()].some(replaces) ? Need.AnyLink : Need.LinkToAnchor;
    needs.set(type, need);
  }
  return need;
}
