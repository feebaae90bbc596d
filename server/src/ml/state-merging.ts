/** The states of an HMM. Several may have one label: an address after an author is not an address in a footnote. */
export interface StateGraph {
  labels: number[];
  /** Each sequence's state at each position. */
  paths: number[][];
}

/**
 * Learns the states from labelled sequences (Seymore, McCallum and Rosenfeld, 1999). Neighbours with one label become one state.
 * Then states with one label and a common predecessor or successor are merged, until there are none.
 */
export function mergeStates(sequences: number[][]): StateGraph {
  // State 0 is the start and state 1 the end.
  const labels = [-1, -2];
  const edges: [from: number, to: number][] = [];
  const paths = sequences.map((sequence) => {
    let state = 0;
    const path = sequence.map((label) => {
      if (label !== labels[state]) edges.push([state, (state = labels.push(label) - 1)]);
      return state;
    });
    edges.push([state, 1]);
    return path;
  });

  const mergedInto = [...labels.keys()];
  const find = (state: number): number => {
    while (mergedInto[state] !== state) state = mergedInto[state] = mergedInto[mergedInto[state]];
    return state;
  };
  for (let changed = true; changed; ) {
    changed = false;
    for (const [shared, branch] of [[0, 1], [1, 0]]) {
      const firstBranch = new Map<string, number>();
      for (const edge of edges) {
        const key = `${find(edge[shared])} ${labels[edge[branch]]}`;
        const state = find(edge[branch]);
        const twin = find(firstBranch.get(key) ?? state);
        firstBranch.set(key, twin);
        mergedInto[state] = twin;
        changed ||= state !== twin;
      }
    }
  }

  const kept = mergedInto.filter((target, state) => state > 1 && target === state);
  const numbers = new Map(kept.map((state, number) => [state, number]));
  return { labels: kept.map((state) => labels[state]), paths: paths.map((path) => path.map((state) => numbers.get(find(state)) as number)) };
}
