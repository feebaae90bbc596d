import { learn } from '../convert/learn';
import type { Lessons } from '../convert/lessons';
import type { Model } from '../convert/model';
import type { SourceDocument } from '../document/source';
import type { Decisions } from './decisions';
import type { Rules } from './rules';
import { settle } from './settle';

/** All that a migration has to learn from, with decisions and rules as they are stored. Approved documents are examples. */
export interface Material extends Omit<Lessons, 'reviewed'> {
  /** The sources that have decisions and are not approved, in a fixed order. */
  decided?: readonly { source: SourceDocument; decisions: Decisions }[];
  rules?: Rules;
}

export function learnModel(material: Material, onProgress?: (fraction: number) => void): Promise<Model> {
  return learn(lessonsOf(material), onProgress);
}

export function lessonsOf({ decided = [], rules = [], ...lessons }: Material): Lessons {
  const reviewed = decided.map(({ source, decisions }) => ({ source, pins: settle(source, decisions, rules).pins }));
  return { ...lessons, reviewed: reviewed.filter(({ pins }) => pins.root || pins.leaves.size > 0) };
}
