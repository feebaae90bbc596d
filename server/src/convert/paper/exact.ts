import { REMOVE } from '../model';
import type { Branch } from './annotation';
import type { Nonterminal } from './pcfg';

/** The time of the exact algorithm grows with the cube of the leaves, and its memory with their square. */
export const MOST_EXACT_LEAVES = 1000;

/** For REMOVE and each element that can hold a leaf, -log p of that label for each leaf in turn. */
export type LabelCosts = ReadonlyMap<string, Float64Array>;

/**
 * The labelling y and the tree d that maximise P(d | y, G) · P(y | x), and their cost: the inside algorithm with the classifier's
 * distribution at the leaves and max in place of sum (Fuselier and Chidlovskii, 2005). A leaf that the tree lacks is removed.
 */
export function parseExactly(nonterminals: readonly Nonterminal[], costs: LabelCosts, leafCount: number): { tree: Branch; cost: number } {
  const [root] = nonterminals;
  const chart = new Chart(nonterminals, costs, leafCount);
  for (let end = 1; end <= leafCount; end++) chart.fillColumn(0, end);

  let best = { first: 0, cost: Infinity };
  for (let first = 0, removed = 0; first <= leafCount; removed += chart.labelCost(REMOVE, first++)) {
    const cost = removed + (first < leafCount ? chart.inside(root, first)[leafCount - first] : root.endCost);
    if (cost < best.cost) best = { first, cost };
  }
  const isEmpty = best.first === leafCount || best.cost === Infinity;
  return { tree: isEmpty ? { name: root.type.name, children: [] } : chart.branch(root, best.first, leafCount), cost: best.cost };
}

/** The right side of a rule. Many rules share one. */
interface Pair {
  child: Nonterminal;
  rest: Nonterminal;
}

/** So that each parse has one derivation, an element begins with a kept leaf, and a removed leaf goes with what precedes it. */
class Chart {
  /** For the start of each element: by first leaf and then by length, the least cost of such an element. */
  private readonly insides = new Map<Nonterminal, Float64Array[]>();
  /** For the other nonterminals, by id and then by first leaf: the least cost of the leaves up to the current column's end. */
  private readonly rests: Float64Array[];
  private readonly starts: Nonterminal[];
  private readonly others: Nonterminal[];
  private readonly pairs: Pair[] = [];
  /** By id, the number of each rule's pair. */
  private readonly pairsOfRules: number[][];

  constructor(nonterminals: readonly Nonterminal[], private readonly costs: LabelCosts, leafCount: number) {
    this.starts = [...new Set([nonterminals[0], ...nonterminals.flatMap(({ rules }) => rules.map(({ child }) => child))])];
    const triangle = () => Array.from({ length: leafCount }, (_, first) => new Float64Array(leafCount - first + 1).fill(Infinity));
    for (const start of this.starts) this.insides.set(start, triangle());
    this.others = nonterminals.filter((nonterminal) => !this.insides.has(nonterminal));
    this.rests = nonterminals.map(() => new Float64Array(leafCount + 1));
    const numbers = new Map<string, number>();
    this.pairsOfRules = nonterminals.map(({ rules }) =>
      rules.map((rule) => {
        const key = `${rule.child.id} ${rule.rest.id}`;
        if (!numbers.has(key)) numbers.set(key, this.pairs.push(rule) - 1);
        return numbers.get(key) as number;
      }),
    );
  }

  inside(start: Nonterminal, first: number): Float64Array {
    return (this.insides.get(start) as Float64Array[])[first];
  }

  labelCost(label: string, leaf: number): number {
    return this.costs.get(label)?.[leaf] ?? Infinity;
  }

  /** Works out all spans from `from` or later that end before `end`. Those that end earlier must be known. */
  fillColumn(from: number, end: number): void {
    const { pairs, rests } = this;
    const pairCosts = new Float64Array(pairs.length);
    for (const { id, endCost } of this.others) rests[id][end] = endCost;
    for (let first = end - 1; first >= from; first--) {
      const length = end - first;
      const insideOfPairs = pairs.map(({ child }) => this.inside(child, first));
      pairs.forEach(({ rest }, pair) => (pairCosts[pair] = leastSum(insideOfPairs[pair], rests[rest.id], first, length)));
      // An element can span the same leaves as its only child, so these are relaxed until nothing changes.
      for (let changed = true; changed; ) {
        changed = false;
        for (const start of this.starts) this.inside(start, first)[length] = this.leastCost(start, first, pairCosts);
        pairs.forEach(({ rest }, pair) => {
          const whole = insideOfPairs[pair][length] + rest.endCost;
          if (whole >= pairCosts[pair]) return;
          pairCosts[pair] = whole;
          changed = true;
        });
      }
      const removal = this.labelCost(REMOVE, first);
      for (const other of this.others) rests[other.id][first] = Math.min(removal + rests[other.id][first + 1], this.leastCost(other, first, pairCosts));
    }
  }

  /** The best element over these leaves. Only one column of `rests` is kept, so that of each element is worked out again. */
  branch(start: Nonterminal, from: number, end: number): Branch {
    this.fillColumn(from, end);
    const children: (number | Parameters<Chart['branch']>)[] = [];
    for (let nonterminal = start, first = from; first < end; ) {
      const { rest, child, length, removes } = this.bestStep(nonterminal, first, end);
      if (!removes) children.push(child ? [child, first, first + length] : first);
      [nonterminal, first] = [rest, first + length];
    }
    return { name: start.type.name, children: children.map((child) => (typeof child === 'number' ? child : this.branch(...child))) };
  }

  private bestStep(nonterminal: Nonterminal, first: number, end: number): Step {
    const { text, rules } = nonterminal;
    let best: Step = { rest: nonterminal, length: 1, removes: true };
    let least = this.insides.has(nonterminal) ? Infinity : this.labelCost(REMOVE, first) + this.rests[nonterminal.id][first + 1];
    if (text && this.textCost(nonterminal, first) < least) [best, least] = [{ rest: text.rest, length: 1 }, this.textCost(nonterminal, first)];
    for (const { cost, child, rest } of rules) {
      for (let length = 1; length <= end - first; length++) {
        const total = cost + this.inside(child, first)[length] + this.rests[rest.id][first + length];
        if (total < least) [best, least] = [{ rest, child, length }, total];
      }
    }
    return best;
  }

  private leastCost(nonterminal: Nonterminal, first: number, pairCosts: Float64Array): number {
    const { id, rules } = nonterminal;
    let least = this.textCost(nonterminal, first);
    for (let rule = 0; rule < rules.length; rule++) least = Math.min(least, rules[rule].cost + pairCosts[this.pairsOfRules[id][rule]]);
    return least;
  }

  private textCost({ type, text }: Nonterminal, leaf: number): number {
    return text ? text.cost + this.labelCost(type.name, leaf) + this.rests[text.rest.id][leaf + 1] : Infinity;
  }
}

/** Takes `length` leaves: as an element, as text, or by removing one. */
interface Step extends Partial<Pair> {
  rest: Nonterminal;
  length: number;
  removes?: boolean;
}

/** Over all the ways to cut a span into a child and a rest that are both shorter. This loop is the cubic part. */
function leastSum(child: Float64Array, rest: Float64Array, first: number, length: number): number {
  let least = Infinity;
  for (let cut = 1; cut < length; cut++) {
    const sum = child[cut] + rest[first + cut];
    if (sum < least) least = sum;
  }
  return least;
}
