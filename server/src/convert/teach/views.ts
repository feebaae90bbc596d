import { Cue, type Features } from '../features/cues';
import type { Lesson } from './lesson';

/** The cues that describe a text rather than its form. Among a few instances, they tell them apart by accident. */
const PARTICULAR = new Set([Cue.Opening, Cue.Wording, Cue.Length, Cue.Position, Cue.Before, Cue.After, Cue.Spelling, Cue.Memory]);

/** A starter has each label once or twice, among hundreds of blocks that have none. */
const LABEL_REPEATS = 4;

/**
 * Adds an instance. That of a starter has to stand for texts of any kind, so it is added again with its form alone, which then
 * explains what it can, and then with its label alone, so that "Warning:" means the same in any form. Changes `features`.
 */
export function addViews({ origin }: Lesson, features: Features, add: () => void): void {
  if (origin !== 'starter') return add();
  for (let i = 0; i < features.count; i++) if (features.cues[i] === Cue.Label || features.cues[i] === Cue.Outline) features.stress(i, 1);
  add();
  keepOnly(features, (cue) => !PARTICULAR.has(cue));
  add();
  const seen = new Set<number>();
  keepOnly(features, (cue, id) => cue === Cue.Label && !seen.has(id) && Boolean(seen.add(id)));
  for (let repeat = 0; repeat < LABEL_REPEATS && features.count > 0; repeat++) add();
}

function keepOnly(features: Features, isKept: (cue: Cue, id: number) => boolean): void {
  const { ids, cues, count } = features;
  features.clear();
  for (let i = 0; i < count; i++) {
    if (!isKept(cues[i], ids[i])) continue;
    cues[features.count] = cues[i];
    ids[features.count++] = ids[i];
  }
}
