import { hashText, mix } from '../../ml/hash';
import { mix3 } from '../features/cues';
import type { Flows } from '../features/flows';
import type { Frame } from './frame';
import type { Hypothesis } from './hypothesis';
import { FURTHEST_JUMP } from './moves';
import type { Scorer } from './scorer';
import type { WordPins } from './word-pins';

/** In leaves of the source, kept or not, so that a decision moves no border. */
const STAGE_LEAVES = 16;
/** The evidence looks back at this many of an element's children. */
const CHILDREN_SEEN = 2;
/** Costs are compared in such parts of a nat. */
const PRECISION = 2 ** 20;

/** Where the search stands between two stages. */
export interface Standing {
  /** The best first. */
  beam: Hypothesis[];
  /** For each, how many stages ago it parted from the best. */
  ages: number[];
  /** How much the best reading has lately paid for beginning leaves. A rival that might spare it such costs is worth keeping longer. */
  trouble: number;
}

/** The search through a few leaves. It refers to no other stage, so it serves again when the source is decoded with other pins. */
export interface Stage extends Standing {
  /** From `keyOf`. */
  key: number;
  /** Stand-ins for the beam that it began with. */
  entry: Hypothesis[];
}

/** The latest stages of one source under one model and root, by their first leaf. */
export type Stages = Map<number, Stage>;

/** Rounded, so that stages with one key begin with the very same costs. */
export function behind(cost: number, best: Hypothesis): number {
  return Math.round((cost - best.cost) * PRECISION) / PRECISION;
}

export function cutIntoStages(leaves: readonly number[]): number[][] {
  const stages: number[][] = [];
  let current = -1;
  for (const leaf of leaves) {
    if (Math.floor(leaf / STAGE_LEAVES) !== current) stages.push([]);
    current = Math.floor(leaf / STAGE_LEAVES);
    stages[stages.length - 1].push(leaf);
  }
  return stages;
}

/** A hash of all that the search through these leaves depends on, and that pins can change. */
export function keyOf(leaves: readonly number[], { beam, ages, trouble }: Standing, flows: Flows, pins: WordPins, scorer: Pick<Scorer, 'reorders'>): number {
  const { previous, next, reading: { words } } = flows;
  const ofFrame = (frame: Frame): number => {
    const { type, state, word, inline, hold, limit, surprise } = frame;
    let key = mix3(mix3(frame.key, type.id, state.id), mix3(word, hold, limit), mix(previous[words.leaf[word]], inline ? Math.round(surprise * PRECISION) : -1));
    let count = scorer.reorders(type.name) ? FURTHEST_JUMP + CHILDREN_SEEN : CHILDREN_SEEN;
    for (let { child } = frame; child && count-- > 0; child = child.previous) key = mix3(key, mix(child.type?.id ?? -1, child.word), child.before.id);
    for (let { ended } = frame; ended; ended = ended.previous) key = mix(key, ofFrame(ended.frame));
    return key;
  };
  let key = mix3(trouble * PRECISION, flows.marksKey, Number(pins.skims));
  beam.forEach(({ frame, outcome, last, cost }, index) => {
    key = mix3(key, mix3(outcome, last, ages[index]), behind(cost, beam[0]) * PRECISION);
    for (let open: Frame | undefined = frame; open; open = open.parent) key = mix(key, ofFrame(open));
  });
  for (const leaf of leaves) {
    const pinned = pins.on(leaf);
    key = mix3(mix3(key, leaf, previous[leaf]), mix(next[leaf], next[leaf] < 0 ? -1 : next[next[leaf]]), pinned ? hashText(JSON.stringify(pinned)) : 0);
  }
  return key;
}
