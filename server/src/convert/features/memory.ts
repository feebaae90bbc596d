import { findRow } from '../../ml/feature-table';
import { mix } from '../../ml/hash';
import type { Frame } from '../decode/frame';
import { magnitude } from './cues';

/** What the lessons say of terms and of elements, in counts. Plain data. */
export interface Memories {
  /** Of a FeatureTable of terms, whose rows are their verdicts less one. */
  terms: Int32Array;
  /** By the hash of an element's name. */
  profiles: Map<number, Profile>;
}

/** Of the words that stand directly in an element: how many there are, then how many have each mark, then each shape, then each kind of box. */
export type Profile = Float32Array;

export const MARK_COUNT = 13;
const USUAL = 0.7;
const SHAPE_COUNT = 128;
const BOX_COUNT = 61;
export const PROFILE_SIZE = 1 + MARK_COUNT + SHAPE_COUNT + BOX_COUNT;

/** The verdicts on a term that nothing was opened at. */
export enum Plain { Unknown, Rare, Common }

export function shapeSlot(shape: number): number {
  return 1 + MARK_COUNT + Math.min(shape, SHAPE_COUNT - 1);
}

export function boxSlot(tag: number): number {
  return 1 + MARK_COUNT + SHAPE_COUNT + ((tag >>> 0) % BOX_COUNT);
}

export function termKey(text: number, shape: number, formatted: boolean): number {
  return mix(text, 2 * shape + Number(formatted));
}

/**
 * Evidence from counts. While a document is learned from, its own counts are left out, so that the model learns how far
 * they can be trusted in a new one.
 */
export class Memory {
  private readonly rarities = new Map<number, Rarities>();
  private latestTag = 0;
  private latest: Rarities | undefined;

  constructor(readonly verdict: (term: number) => number, private readonly profileOf: (tag: number) => Profile | undefined) {}

  static of({ terms, profiles }: Memories): Memory {
    return new Memory((term) => findRow(terms, term) + 1, (tag) => profiles.get(tag));
  }

  /** How unusual a word of this shape is in the element, as a small number. */
  shapeRarity(tag: number, shape: number): number {
    return this.raritiesOf(tag).bySlot[shapeSlot(shape)];
  }

  /** The same for a word in this kind of box. */
  boxRarity(tag: number, box: number): number {
    return this.raritiesOf(tag).bySlot[boxSlot(box)];
  }

  /** The same for the most unusual of the marks that it has or lacks. */
  marksRarity(tag: number, marks: number): number {
    const { profile, byMarks } = this.raritiesOf(tag);
    let found = byMarks.get(marks);
    if (found === undefined) {
      let fewest = profile[0];
      for (let bit = 0; bit < MARK_COUNT; bit++) fewest = Math.min(fewest, marks & (1 << bit) ? profile[1 + bit] : profile[0] - profile[1 + bit]);
      byMarks.set(marks, (found = rarity(fewest, profile[0])));
    }
    return found;
  }

  /** The marks that nearly all words in the element have. */
  usualMarks(tag: number): number {
    return this.raritiesOf(tag).usualMarks;
  }

  /** The marks that no open inline element, nor their block, usually has. */
  unexplained(frame: Frame, marks: number): number {
    let rest = marks;
    for (let around: Frame | undefined = frame; around && rest; around = around.inline ? around.parent : undefined) rest &= ~this.usualMarks(around.tag);
    return rest;
  }

  private raritiesOf(tag: number): Rarities {
    if (tag === this.latestTag && this.latest) return this.latest;
    let rarities = this.rarities.get(tag);
    if (!rarities) {
      const profile = this.profileOf(tag) ?? new Float32Array(PROFILE_SIZE);
      let usualMarks = 0;
      for (let bit = 0; bit < MARK_COUNT; bit++) if (profile[1 + bit] > USUAL * profile[0]) usualMarks |= 1 << bit;
      rarities = { profile, usualMarks, bySlot: Uint8Array.from(profile, (count) => rarity(count, profile[0])), byMarks: new Map() };
      this.rarities.set(tag, rarities);
    }
    this.latestTag = tag;
    return (this.latest = rarities);
  }
}

interface Rarities {
  profile: Profile;
  usualMarks: number;
  bySlot: Uint8Array;
  byMarks: Map<number, number>;
}

/** 0 if too little is known, 1 to 4 from common to rare, and above that never seen, among more and more words. */
function rarity(count: number, total: number): number {
  if (total < 3) return 0;
  if (count < 0.5) return 5 + Math.min(2, magnitude(total) >> 2);
  return count > total / 8 ? 1 : count > total / 50 ? 2 : count > total / 400 ? 3 : 4;
}
