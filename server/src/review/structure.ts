import type { Conversion } from '../convert/conversion';
import { type Placement, samePath } from '../convert/pins';
import { blockAt, blockBefore, kept, type Subject } from './subjects';

export type Move = 'start' | 'join' | 'nest' | 'unnest';

/** Where a move takes the block, among the placements that the schema allows. Undefined if it allows none. */
export function movedPlacement(conversion: Conversion, subject: Subject, move: Move): Placement | undefined {
  const block = blockAt(conversion, subject);
  if (!block) return undefined;
  const { path, opens } = block;
  const allowed = conversion.placements(subject.leaf, block.start);
  const here = allowed.filter((other) => samePath(other.path, path));
  const alike = allowed.filter((other) => other.opens > 0 && other.path.at(-1) === path.at(-1));
  // Of equals, the first is taken, which is the likeliest.
  const least = (placements: Placement[], cost: (placement: Placement) => number) => placements.toSorted((a, b) => cost(a) - cost(b))[0];
  const distance = (other: Placement) => Math.abs(other.path.length - path.length) - 100 * Math.min(3, commonEnding(other.path, path));

  switch (move) {
    case 'start':
      return least(here.filter((other) => other.opens > opens), (other) => other.opens) ?? alike.find((other) => kept(other) < kept(block));
    case 'join':
      if (opens === 0) return undefined;
      return least(here.filter((other) => other.opens < opens), (other) => -other.opens) ?? allowed.find((other) => other.opens === 0);
    case 'nest':
      return least(alike.filter((other) => other.path.length > path.length && kept(other) > kept(block)), (other) => distance(other) + other.opens / 100);
    case 'unnest':
      return least(alike.filter((other) => other.path.length < path.length), (other) => distance(other) + other.opens / 100);
  }
}

/** What a pin on a later block must become: a whole path again, or only its ending where the rest is now an open question. */
type Revision = Subject & (Placement | { endsWith: string[]; opens?: number });

/**
 * A pin holds a whole path, so those after a block repeat the elements that were open at it. When the block is moved,
 * or dropped (`to` undefined), this gives the later blocks for which that is no longer true.
 */
export function revisionsAfter(conversion: Conversion, subject: Subject, to: Placement | undefined): Revision[] {
  const block = blockAt(conversion, subject);
  const offset = block?.start === undefined || (subject.offset ?? 0) > block.start ? (subject.offset ?? 0) : block.start;
  const isNew = !block || offset > block.start;
  const before = { path: blockBefore(conversion, subject.leaf, offset)?.path ?? to?.path.slice(0, 1) ?? [], opens: 0 };
  const from = isNew ? before : block;
  const now = to ?? before;
  if (from.opens === now.opens && samePath(from.path, now.path)) return [];

  const revisions: Revision[] = [];
  /** How many of the elements that were open at the block still are. */
  let open = from.path.length;
  /** Set while the blocks lie in an element whose own place is open again. */
  let loose = false;
  let opensContainer = now.opens > 1 && !samePath(from.path, now.path);
  let first = true;
  for (const later of blocksAfter(conversion, subject.leaf, offset)) {
    const inside = kept(later) > open;
    open = Math.min(open, kept(later));
    if (open < Math.min(kept(from), kept(now)) && !(isNew && opensContainer && open >= kept(now))) break;
    const depth = counterpart(from, now, open);
    const path = depth === undefined ? undefined : [...now.path.slice(0, depth), ...later.path.slice(open)];
    if (!inside) {
      // A block that followed as a sibling was never asked whether it belongs in a container that now begins before it.
      const isSibling = depth !== undefined && depth <= kept(now);
      if (isSibling && !first && later.path[open] === now.path[kept(now)]) opensContainer = false;
      loose = !path || (isSibling && opensContainer) || !allows(conversion, path[path.length - later.opens - 1], later.path[open]);
    }
    first = false;
    if (path && !loose) {
      if (!samePath(path, later.path)) revisions.push({ leaf: later.leaf, offset: later.offset, path, opens: later.opens });
      continue;
    }
    const endsWith = later.path.slice(-Math.max(1, later.opens));
    revisions.push({ leaf: later.leaf, offset: later.offset, endsWith, opens: inside || later.opens === 0 ? later.opens : undefined });
  }
  return revisions;
}

/** The depth in the new path of the element that stood at `depth` in the old one, counting the root as 1. */
function counterpart(from: Placement, to: Placement, depth: number): number | undefined {
  if (depth <= Math.min(kept(from), kept(to))) return depth;
  const shifted = depth + to.path.length - from.path.length;
  if (depth > kept(from)) {
    const sameEnding = from.path.length - depth < commonEnding(from.path, to.path);
    const renamed = shifted > kept(to) && (from.opens === to.opens || depth === from.path.length);
    if (sameEnding || renamed || depth === from.path.length) return shifted;
  }
  return samePath(from.path.slice(0, depth), to.path.slice(0, depth)) ? depth : undefined;
}

function* blocksAfter({ leaves }: Conversion, first: number, offset: number): Generator<Placement & { leaf: number; offset: number }> {
  for (let leaf = first; leaf < leaves.length; leaf++) {
    for (const { path, opens, start } of leaves[leaf].blocks) if (leaf > first || start > offset) yield { leaf, offset: start, path, opens };
  }
}

function commonEnding(first: string[], second: string[]): number {
  let length = 0;
  while (length < Math.min(first.length, second.length) && first.at(-1 - length) === second.at(-1 - length)) length++;
  return length;
}

const MAX_STATES = 200;
const childNames = new WeakMap<object, Map<string, Set<string>>>();

/** Whether the child may stand anywhere in an element of this name. A block that only adds text has no child. */
function allows({ schema }: Conversion, parent: string, child: string | undefined): boolean {
  if (child === undefined) return true;
  const byParent = childNames.get(schema) ?? new Map<string, Set<string>>();
  childNames.set(schema, byParent);
  let names = byParent.get(parent);
  if (!names) {
    byParent.set(parent, (names = new Set()));
    const states = new Set(schema.types.filter(({ name }) => name === parent).map(({ start }) => start));
    for (const state of states) {
      for (const edge of state.edges) {
        names.add(edge.type.name);
        if (states.size < MAX_STATES) states.add(edge.to);
      }
    }
  }
  return names.has(child);
}
