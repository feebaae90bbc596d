import type { ContentState, ElementType } from './model';

/** The shortest chains of new elements, outermost first, that end with a wanted one if empty siblings may be put before each of them. */
export function wrappersPastFills(state: ContentState, isWanted: (type: ElementType) => unknown): string[][] {
  const seen = new Set<ElementType>();
  const deeper = (chain: ElementType[]) => childrenFrom(chain.at(-1)?.start ?? state).filter((type) => !seen.has(type) && seen.add(type)).map((type) => [...chain, type]);
  for (let chains = deeper([]); chains.length; chains = chains.flatMap(deeper)) {
    const found = chains.filter((chain) => isWanted(chain[chain.length - 1]));
    if (found.length) return found.map((chain) => chain.map(({ name }) => name));
  }
  return [];
}

/** The children that can come now or later. Each is followed once, since `all` and `interleave` have too many states to visit. */
function childrenFrom(start: ContentState): ElementType[] {
  const types = new Set<ElementType>();
  const states = [start];
  for (const state of states) {
    for (const edge of state.edges) {
      if (!types.has(edge.type)) states.push(edge.to);
      types.add(edge.type);
    }
  }
  return [...types];
}
