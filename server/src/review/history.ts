import type { Decision, Decisions } from './decisions';
import { printValue } from './entry-file';
import type { Rule, Rules } from './rules';

/** What an action did. It names entries and not whole files, so it can be undone after other changes, a merge included. */
export interface Change {
  /** A few words for menus and screen readers: `Change to note`. */
  label: string;
  /** The leaf that it was about. */
  leaf?: number;
  decisions: Difference<Decision>;
  rules: Difference<Rule>;
}

export interface Difference<T> {
  removed: T[];
  added: T[];
  /** Where the added entries go and the removed ones stood. By default, at the end. */
  position?: number;
}

export interface Stored {
  decisions: Decisions;
  rules: Rules;
}

/** A list that the change does not touch is returned as the same object. */
export function applyChange({ decisions, rules }: Stored, change: Change): Stored {
  return { decisions: applyDifference(decisions, change.decisions), rules: applyDifference(rules, change.rules) };
}

/** The changes to one source in this sitting. `undo` and `redo` give the change to apply, if there is one. */
export class History {
  private readonly done: Change[] = [];
  private undone: Change[] = [];

  record(change: Change): void {
    this.done.push(change);
    this.undone = [];
  }

  get nextUndo(): Change | undefined {
    return this.done.at(-1);
  }

  get nextRedo(): Change | undefined {
    return this.undone.at(-1);
  }

  undo(): Change | undefined {
    const change = this.done.pop();
    if (!change) return undefined;
    this.undone.push(change);
    return { ...change, decisions: reverse(change.decisions), rules: reverse(change.rules) };
  }

  redo(): Change | undefined {
    const change = this.undone.pop();
    if (change) this.done.push(change);
    return change;
  }
}

function applyDifference<T>(entries: readonly T[], { removed, added, position }: Difference<T>): readonly T[] {
  if (removed.length + added.length === 0) return entries;
  const replaced = new Set([...removed, ...added].map(printValue));
  const kept = entries.filter((entry) => !replaced.has(printValue(entry)));
  const at = position ?? kept.length;
  return [...kept.slice(0, at), ...added, ...kept.slice(at)];
}

function reverse<T>({ removed, added, position }: Difference<T>): Difference<T> {
  return { removed: added, added: removed, position };
}
