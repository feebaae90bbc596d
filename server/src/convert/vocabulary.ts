import { fillBefore } from '../schema/fill';
import type { ContentState, ElementType } from '../schema/model';
import type { Frame } from './decode/frame';
import { ABSORB, CLOSE, type Step, WRITE } from './decode/scorer';
import { childCounts, type Grammar, grammarContext, ruleProbabilities } from './grammar';

export const FIXED_ACTIONS = [CLOSE, WRITE, ABSORB];
/** No step costs more than this, so that none is impossible. */
export const UNLIKELY = 12;

interface Entry {
  candidates: number[];
  pastFills: Map<number, number[] | undefined>;
  rules: Map<string, Map<string, number>>;
}

/** The steps that compete in each element, and what the grammar says of them. Remembers its answers. */
export class Vocabulary {
  private readonly classes: Map<string, number>;
  private readonly certainties = new Map<string, Step[]>();
  private readonly children = new Map<string, Map<string, number>>();
  private readonly states = new Map<ElementType, Map<ContentState, Entry>>();

  /** `actions` are the step model's classes. */
  constructor(readonly actions: readonly string[], private readonly grammar: Grammar) {
    this.classes = new Map(actions.map((action, index) => [action, index]));
  }

  classOf(action: string): number | undefined {
    return this.classes.get(action);
  }

  /** The steps where one action is as good as certain. */
  surely(action: string): readonly Step[] {
    let steps = this.certainties.get(action);
    if (!steps) {
      const others = FIXED_ACTIONS.filter((other) => other !== action).map((other) => ({ action: other, cost: UNLIKELY, surprise: UNLIKELY }));
      this.certainties.set(action, (steps = [{ action, cost: 0, surprise: 0 }, ...others]));
    }
    return steps;
  }

  childrenOf(parent: string): Map<string, number> {
    let counts = this.children.get(parent);
    if (!counts) this.children.set(parent, (counts = childCounts(this.grammar, parent)));
    return counts;
  }

  /**
   * The classes of the fixed actions, of the known elements that may come next, and of all that examples show in this
   * element. Some of the last may be illegal now: a stack where the model wants one of those then pays for it.
   */
  candidates({ type, state }: Frame): number[] {
    return this.entry(type, state).candidates;
  }

  /**
   * Where an element can open only after empty ones that the schema requires, and that no lesson leaves empty: the candidates that are left
   * once those are written. The step model, which has never been there, would stake everything on the required element.
   */
  pastFills({ type, state }: Frame, action: number, usual: ReadonlySet<string>): number[] | undefined {
    const { candidates, pastFills } = this.entry(type, state);
    if (!pastFills.has(action)) {
      const fill = action < FIXED_ACTIONS.length ? undefined : fillBefore(state, this.actions[action]).at(0)?.fill.filter((edge) => !usual.has(`${type.name} ${edge.type.name}`));
      const isLeft = (other: number) => other === action || !fill?.some((edge) => edge.type.name === this.actions[other]);
      pastFills.set(action, fill?.length ? candidates.filter(isLeft) : undefined);
    }
    return pastFills.get(action);
  }

  /** The grammar's -log p for each child, text and the end. */
  ruleCosts({ type, state, child }: Frame): Map<string, number> {
    const { rules } = this.entry(type, state);
    const context = grammarContext(type, child?.type?.name);
    let costs = rules.get(context);
    if (!costs) {
      costs = new Map([...ruleProbabilities(this.grammar, type, state, child?.type?.name)].map(([next, probability]) => [next, -Math.log(probability)]));
      rules.set(context, costs);
    }
    return costs;
  }

  private entry(type: ElementType, state: ContentState) {
    let byState = this.states.get(type);
    if (!byState) this.states.set(type, (byState = new Map()));
    let entry = byState.get(state);
    if (!entry) {
      const seen = this.childrenOf(type.name);
      const competes = (action: string) => action === CLOSE || action === ABSORB || (action === WRITE ? state.afterText !== undefined : seen.has(action) || state.edgesFor(action).length > 0);
      entry = { candidates: [...this.actions.keys()].filter((index) => competes(this.actions[index])), pastFills: new Map(), rules: new Map() };
      byState.set(state, entry);
    }
    return entry;
  }
}
