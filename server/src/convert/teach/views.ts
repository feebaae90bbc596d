import { Cue, type Features } from '../features/cues';
import type { Lesson } from './lesson';

/** The cues that describe a text rather than its form. Among a few instances, they tell them apart by accident. */
const PARTICULAR = new Set([Cue.Opening, Cue.Wording, Cue.Length, Cue.Position, Cue.Before, Cue.After, Cue.Spelling, Cue.Elsewhere, Cue.Memory]);

/**
 * Adds an instance. That of a starter has to stand for texts of any kind, so it is added a second time with its form alone:
 * the form then explains what it can, and the wording only the rest. Changes `features`.
 */
export function addViews({ origin }: Lesson, features: Features, add: () => void): void {
  if (origin !== 'starter') return add();
  const { ids, cues, count } = features;
  for (let i = 0; i < count; i++) if (cues[i] === Cue.Label) features.stress(i, 1);
  add();
  features.clear();
  for (let i = 0; i < count; i++) if (!PARTICULAR.has(cues[i])) ids[features.count++] = ids[i];
  add();
}
