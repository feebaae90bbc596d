import { hashText, mix } from '../../ml/hash';
import { mix3 } from '../features/cues';
import { type Fingerprint, fingerprintOf } from '../features/fingerprint';
import type { Flows } from '../features/flows';
import { IN_MARKER } from '../features/words';
import type { Frame } from './frame';
import type { Hypothesis } from './hypothesis';
import { FURTHEST_JUMP } from './moves';
import type { Scorer } from './scorer';
import { type Numbering, Shift } from './shift';
import type { WordPins } from './word-pins';

/** In leaves of the source, kept or not, so that a decision moves no border. */
const STAGE_LEAVES = 16;
/** The evidence looks back at this many of an element's children. */
const CHILDREN_SEEN = 2;
/** And this many words beyond the ends of a leaf. */
const WORDS_SEEN = 8;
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

/** The search through a few leaves. It refers to no other stage, so it serves again when the source is decoded with other pins, or after an edit. */
export interface Stage extends Standing {
  /** Stand-ins for the beam that it began with. */
  entry: Hypothesis[];
}

/** The latest stages of one file under one model and root, by their first leaf. */
export type KnownStages = Map<number, { key: number; layout: number; numbering: Numbering; stage: Stage }>;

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

/** Finds the known stages that hold for a source with its pins. */
export class StageMemory {
  private readonly fingerprint: Fingerprint;
  private readonly shifts = new Map<Numbering, Shift>();

  /** `onStage` follows each stage that had to be searched. */
  constructor(
    private readonly known: KnownStages,
    private readonly flows: Flows,
    private readonly pins: WordPins,
    private readonly scorer: Pick<Scorer, 'reorders'>,
    private readonly onStage?: () => void,
  ) {
    this.fingerprint = fingerprintOf(flows.reading);
    for (const [leaf, { layout }] of known) if (layout !== this.fingerprint.layout) known.delete(leaf);
  }

  recallOr(search: () => Stage, leaves: readonly number[], standing: Standing): Stage {
    const { words } = this.flows.reading;
    const key = mix(this.keyOfStanding(standing), this.keyOfLeaves(leaves));
    const found = this.known.get(leaves[0]);
    const stage = found?.key === key ? this.shifted(found.stage, found.numbering) : search();
    this.known.set(leaves[0], { key, layout: this.fingerprint.layout, numbering: words, stage });
    if (found?.key !== key) this.onStage?.();
    return stage;
  }

  private shifted(stage: Stage, numbering: Numbering): Stage {
    const { words } = this.flows.reading;
    if (numbering === words) return stage;
    const shift = this.shifts.get(numbering) ?? new Shift(numbering, words);
    this.shifts.set(numbering, shift);
    return { ...stage, entry: stage.entry.map((standIn) => shift.hypothesis(standIn)), beam: stage.beam.map((last) => shift.hypothesis(last)) };
  }

  /** With their pins, and all text near enough to be evidence. */
  private keyOfLeaves(leaves: readonly number[]): number {
    const { previous, next, marksKey, reading: { words, facts } } = this.flows;
    const texts = this.fingerprint.leaves;
    const [first, last] = [leaves[0], leaves[leaves.length - 1]];
    const from = Math.min(first - 1, words.leaf[Math.max(0, words.first[first] - WORDS_SEEN)]);
    const to = Math.max(last + 1, words.leaf[Math.min(words.count - 1, words.first[last + 1] + WORDS_SEEN)]);
    let key = mix3(marksKey, Number(this.pins.skims), mix(texts[previous[first]] ?? 0, texts[next[last]] ?? 0));
    for (let leaf = from; leaf <= to; leaf++) key = mix(key, texts[leaf] ?? 0);
    for (const leaf of leaves) {
      const pinned = this.pins.on(leaf);
      const around = mix3(previous[leaf], next[leaf], next[leaf] < 0 ? -1 : next[next[leaf]]);
      key = mix3(mix3(key, leaf, around), texts[facts[leaf].heading] ?? 0, pinned ? hashText(JSON.stringify(pinned)) : 0);
    }
    return key;
  }

  private keyOfStanding({ beam, ages, trouble }: Standing): number {
    let key = trouble * PRECISION;
    beam.forEach(({ frame, outcome, word, last, cost }, index) => {
      key = mix3(mix3(key, this.keyOfWord(word), this.keyOfWord(last)), mix(outcome, ages[index]), behind(cost, beam[0]) * PRECISION);
      for (let open: Frame | undefined = frame; open; open = open.parent) key = mix(key, this.keyOfFrame(open));
    });
    return key;
  }

  private keyOfFrame(frame: Frame): number {
    const { type, state, word, inline, hold, limit, jump, surprise } = frame;
    const bounds = mix3(this.keyOfWord(word), this.keyOfWord(hold), this.keyOfWord(limit));
    const before = this.flows.previous[this.flows.reading.words.leaf[word]];
    let key = mix3(mix3(type.id, state.id, jump), bounds, mix(before, inline ? Math.round(surprise * PRECISION) : -1));
    let count = this.scorer.reorders(type.name) ? FURTHEST_JUMP + CHILDREN_SEEN : CHILDREN_SEEN;
    for (let { child } = frame; child && count-- > 0; child = child.previous) key = mix3(key, mix(child.type?.id ?? -1, this.keyOfWord(child.word)), child.before.id);
    for (let { ended } = frame; ended; ended = ended.previous) key = mix(key, this.keyOfFrame(ended.frame));
    return key;
  }

  /** Its place in its leaf, and what the evidence asks of a word at which something began. */
  private keyOfWord(word: number): number {
    const { reading } = this.flows;
    const { count, leaf, first, shape, flags } = reading.words;
    if (word < 0 || word >= count) return word;
    return mix3(mix(leaf[word], word - first[leaf[word]]), mix(reading.wordMarks(word), reading.marksBefore(word)), mix(shape[word], flags[word - 1] & IN_MARKER));
  }
}
