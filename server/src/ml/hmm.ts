import { mix } from './hash';
import { mergeStates } from './state-merging';

/** A hidden Markov model over hashed symbols, with the counts of a BiHMM as well. Plain data. */
export interface Hmm {
  /** Each state's label. */
  labels: number[];
  /** Log probabilities by state before, then state after. The state one past the last is the start and the end. */
  transitions: Float64Array;
  /** The symbols seen in each context. */
  contexts: Map<number, Counts>;
}

/** By position, then state: the probability of the symbol where the state is entered, and where it goes on. */
export interface Emissions {
  entering: Float64Array;
  staying: Float64Array;
}

interface Counts {
  total: number;
  symbols: Map<number, number>;
}

enum Context { All, Label, State, First, After }

/** The count that an unseen transition gets, so that every sequence has a path. */
const UNSEEN_TRANSITION = 0.02;

export function trainHmm(sequences: { symbols: number[]; truth: number[] }[]): Hmm {
  const { labels, paths } = mergeStates(sequences.map(({ truth }) => truth));
  const side = labels.length + 1;
  const transitions = new Float64Array(side * side).fill(UNSEEN_TRANSITION);
  const contexts = new Map<number, Counts>();
  const count = (context: number, symbol: number) => {
    const counts = contexts.get(context) ?? { total: 0, symbols: new Map<number, number>() };
    counts.total++;
    counts.symbols.set(symbol, (counts.symbols.get(symbol) ?? 0) + 1);
    contexts.set(context, counts);
  };
  sequences.forEach(({ symbols }, i) => {
    let before = labels.length;
    paths[i].forEach((state, t) => {
      const own = state === before ? mix(mix(Context.After, state), symbols[t - 1]) : mix(Context.First, state);
      for (const context of [Context.All, mix(Context.Label, labels[state]), mix(Context.State, state), own]) count(context, symbols[t]);
      transitions[before * side + state]++;
      before = state;
    });
    transitions[before * side + labels.length]++;
  });
  for (let state = 0; state < side; state++) {
    const row = transitions.subarray(state * side, (state + 1) * side);
    const total = row.reduce((sum, value) => sum + value);
    row.set(row.map((value) => Math.log(value / total)));
  }
  return { labels, transitions, contexts };
}

/**
 * A state's distribution is shrunk towards its label's, that of all text, and the uniform one. With `bigrams` (the BiHMM),
 * its first symbol has a distribution of its own and each later one depends on the one before; both back off to the state's.
 */
export function emissionsOf({ labels, contexts }: Hmm, symbols: number[], bigrams: boolean): Emissions {
  const entering = new Float64Array(symbols.length * labels.length);
  const staying = new Float64Array(entering.length);
  const uniform = 1 / ((contexts.get(Context.All)?.symbols.size ?? 0) + 1);
  symbols.forEach((symbol, t) => {
    // Witten and Bell's weights: the more kinds of symbol a context has shown, the more it leaves to the wider one.
    const within = (context: number, wider: number) => {
      const counts = contexts.get(context);
      return counts ? ((counts.symbols.get(symbol) ?? 0) + counts.symbols.size * wider) / (counts.total + counts.symbols.size) : wider;
    };
    const anywhere = within(Context.All, uniform);
    labels.forEach((label, state) => {
      const unigram = within(mix(Context.State, state), within(mix(Context.Label, label), anywhere));
      entering[t * labels.length + state] = bigrams ? within(mix(Context.First, state), unigram) : unigram;
      staying[t * labels.length + state] = bigrams && t > 0 ? within(mix(mix(Context.After, state), symbols[t - 1]), unigram) : unigram;
    });
  });
  return { entering, staying };
}

/** The labels along the likeliest path. */
export function viterbi({ labels, transitions }: Hmm, { entering, staying }: Emissions): number[] {
  const states = labels.length;
  const side = states + 1;
  const length = entering.length / states;
  const cameFrom = new Int32Array(entering.length);
  let scores = Float64Array.from(labels, (_, state) => transitions[states * side + state] + Math.log(entering[state]));
  let next = new Float64Array(states);
  for (let row = states; row < entering.length; row += states) {
    for (let state = 0; state < states; state++) {
      const entry = Math.log(entering[row + state]);
      let best = scores[state] + transitions[state * side + state] + Math.log(staying[row + state]);
      cameFrom[row + state] = state;
      for (let before = 0; before < states; before++) {
        const score = scores[before] + transitions[before * side + state] + entry;
        if (score <= best || before === state) continue;
        best = score;
        cameFrom[row + state] = before;
      }
      next[state] = best;
    }
    [scores, next] = [next, scores];
  }
  const finals = scores.map((score, state) => score + transitions[state * side + states]);
  const path = new Array<number>(length);
  for (let t = length - 1, state = finals.indexOf(Math.max(...finals)); t >= 0; state = cameFrom[t-- * states + state]) path[t] = labels[state];
  return path;
}
