import { UptagError } from '../../document/problem';
import { fillBefore, fillToEnd } from '../../schema/fill';
import type { ContentState, Edge, ElementType } from '../../schema/model';
import { childCounts, countRule, END, type Grammar, ruleProbabilities, START, TEXT } from '../grammar';
import { type Branch, branchesOf } from './annotation';

/** The cost of an empty child that the schema requires. All costs are -log p. */
export const FILL_COST = 5;
/** `all`, `interleave` and a large `maxOccurs` give more nonterminals than a cubic algorithm can take. */
const MOST_NONTERMINALS = 2000;

/** The rest of an element, after some of its children. Each rule takes one more child, which makes the grammar binary. */
export interface Nonterminal {
  id: number;
  type: ElementType;
  /** Of ending here. */
  endCost: number;
  /** Takes one leaf. */
  text?: { cost: number; rest: Nonterminal };
  /** Each takes one element. `child` is the nonterminal at its start. */
  rules: { cost: number; child: Nonterminal; rest: Nonterminal }[];
}

/** A schema's automata, with the probabilities that are counted in the examples' trees of leaves. */
export class Pcfg {
  private readonly grammar: Grammar = new Map();
  private readonly compiled = new Map<ElementType, Nonterminal[]>();

  constructor(trees: readonly Branch[]) {
    for (const { name, children } of trees.flatMap(branchesOf)) {
      const symbols = [START, ...children.map((child) => (typeof child === 'number' ? TEXT : child.name)), END];
      symbols.slice(1).forEach((next, index) => countRule(this.grammar, name, symbols[index], next, 1));
    }
  }

  /** The cost of END, and of TEXT and each child that an example shows in this element, without the fills that it may need first. */
  choices(type: ElementType, state: ContentState, previous: string | undefined): Map<string, number> {
    const choices = new Map<string, number>();
    for (const next of new Set([END, ...childCounts(this.grammar, type.name).keys()])) {
      const fill = next === END ? fillToEnd(state) : next === TEXT ? [] : fillBefore(state, next)[0]?.fill;
      // Here the child before counts in mixed content too, or nothing would keep two leaves from joining.
      const probability = fill && ruleProbabilities(this.grammar, { name: type.name, mixed: false }, fill.at(-1)?.to ?? state, previous).get(next);
      if (probability) choices.set(next, -Math.log(probability));
      // An element that takes no text, and that the examples show with a leaf, stands for an image.
      else if (next === TEXT && previous === undefined) choices.set(TEXT, 0);
    }
    return choices;
  }

  /** All that can be reached from a root, by id. The root's start comes first. */
  nonterminals(root: ElementType): Nonterminal[] {
    const nonterminals = this.compiled.get(root) ?? this.compile(root);
    this.compiled.set(root, nonterminals);
    return nonterminals;
  }

  private compile(root: ElementType): Nonterminal[] {
    const found = new Map<string, { nonterminal: Nonterminal; state: ContentState; previous?: string }>();
    const nonterminalAt = (type: ElementType, state: ContentState, previous?: string): Nonterminal => {
      const key = `${type.id} ${state.id} ${previous ?? START}`;
      const known = found.get(key) ?? { nonterminal: { id: found.size, type, endCost: Infinity, rules: [] }, state, previous };
      if (found.set(key, known).size > MOST_NONTERMINALS) {
        throw new UptagError('grammar-too-large', `Under <${root.name}>, the grammar has more than ${MOST_NONTERMINALS} states, which is too many for the exact algorithm.`);
      }
      return known.nonterminal;
    };
    const fillCost = (fill: readonly Edge[] = []) => FILL_COST * fill.length;

    nonterminalAt(root, root.start);
    // Iterating a Map also visits what is added on the way.
    for (const { nonterminal, state, previous } of found.values()) {
      const { type, rules } = nonterminal;
      for (const [next, cost] of this.choices(type, state, previous)) {
        if (next === END) nonterminal.endCost = cost + fillCost(fillToEnd(state));
        else if (next === TEXT) nonterminal.text = { cost, rest: nonterminalAt(type, state.afterText ?? state, TEXT) };
        else {
          for (const { fill, edge } of fillBefore(state, next)) {
            rules.push({ cost: cost + fillCost(fill), child: nonterminalAt(edge.type, edge.type.start), rest: nonterminalAt(type, edge.to, next) });
          }
        }
      }
    }
    return [...found.values()].map(({ nonterminal }) => nonterminal);
  }
}
