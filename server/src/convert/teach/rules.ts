import type { TargetNode } from '../align/target';
import { Outcome } from '../decode/frame';
import { ABSORB, CLOSE, WRITE } from '../decode/scorer';
import { childCounts, countRule, END, type Grammar, grammarContext, TEXT } from '../grammar';
import { type Lesson, replay, stepsTaken } from './lesson';

/** Counts the grammar's rules, and collects the elements that some word of a source opens. */
export function countGrammar(lessons: readonly Lesson[]): { grammar: Grammar; opened: Set<string> } {
  const grammar: Grammar = new Map();
  const opened = new Set<string>();
  for (const lesson of lessons) {
    for (const node of lesson.alignment?.target.nodes ?? []) countChildren(grammar, node, lesson.weight);
  }
  const counted = new Map([...grammar.keys()].map((parent) => [parent, childCounts(grammar, parent)]));
  for (const lesson of lessons) {
    for (const trail of lesson.trails) {
      replay(lesson.flows, trail, (position, from, _, event) => {
        if (!event || event.outcome === Outcome.Dropped) return;
        for (const { frame, action, aspect } of stepsTaken(from, event, position)) {
          const weight = lesson.weigh(position.word, aspect);
          if (!weight || action === ABSORB) continue;
          const next = action === CLOSE ? END : action === WRITE ? TEXT : action;
          if (next === action) opened.add(action);
          // An example's own XML has all its rules, except those that put a floating element into the running text.
          if (lesson.alignment && counted.get(frame.type.name)?.has(next)) continue;
          countRule(grammar, frame.type.name, grammarContext(frame.type, frame.child?.type?.name), next, weight);
        }
      });
    }
  }
  return { grammar, opened };
}

/** The contexts that the user's grammar lists replace the counted ones. */
export function overrideGrammar(grammar: Grammar, edited: Grammar): void {
  for (const [parent, contexts] of edited) grammar.set(parent, new Map([...(grammar.get(parent) ?? []), ...contexts]));
}

function countChildren(grammar: Grammar, { element, type }: TargetNode, weight: number): void {
  let previous: string | undefined;
  for (const child of element.children) {
    if (typeof child === 'string' && !/\S/.test(child)) continue;
    countRule(grammar, type.name, grammarContext(type, previous), typeof child === 'string' ? TEXT : child.name, weight);
    if (typeof child !== 'string') previous = child.name;
  }
  countRule(grammar, type.name, grammarContext(type, previous), END, weight);
}
