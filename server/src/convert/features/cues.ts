import { mix } from '../../ml/hash';

/** The kinds of evidence. Each feature belongs to one, so that a suggestion can name its reasons. */
export enum Cue { Prior, Block, Nesting, Format, Opening, Wording, Length, Position, Before, After, Heading, Link, Spelling, Memory, Tree, Label, Outline }

/** A reusable list of hashed features. */
export class Features {
  readonly ids = new Int32Array(512);
  readonly cues = new Uint8Array(512);
  count = 0;
  /** The stretches of features that compare rather than describe, and so hold in any document, as pairs of indexes. */
  readonly stressed = new Int32Array(64);
  stressedCount = 0;

  clear(): this {
    this.count = this.stressedCount = 0;
    return this;
  }

  /** `template` tells the features of one cue apart. */
  add(cue: Cue, template: number, value: number): void {
    this.cues[this.count] = cue;
    this.ids[this.count++] = mix(cue * 64 + template, value);
  }

  stress(from: number, count = this.count - from): void {
    this.stressed[this.stressedCount++] = from;
    this.stressed[this.stressedCount++] = from + count;
  }

  /** Unless the list has the feature already, from index `since` on. */
  addOnce(since: number, cue: Cue, template: number, value: number): void {
    this.add(cue, template, value);
    for (let i = since; i < this.count - 1; i++) if (this.ids[i] === this.ids[this.count - 1]) return void this.count--;
  }

  /** Adds the first `count` features of another list, each joined with a context. */
  addWithin(context: number, other: Features, count = other.count): void {
    const { ids, cues, count: start } = this;
    const { ids: otherIds, cues: otherCues } = other;
    for (let i = 0; i < count; i++) {
      cues[start + i] = otherCues[i];
      ids[start + i] = mix(context, otherIds[i]);
    }
    this.count += count;
  }
}

/** 0, 1, 2, 3, then one step for each doubling. */
export function magnitude(count: number): number {
  return count < 4 ? count : 33 - Math.clz32(count);
}

export function mix3(first: number, second: number, third: number): number {
  return mix(mix(first, second), third);
}
