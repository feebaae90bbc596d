import { mix } from '../../ml/hash';

/** The kinds of evidence. Each feature belongs to one, so that a suggestion can name its reasons. */
export enum Cue { Prior, Block, Nesting, Format, Opening, Wording, Length, Position, Before, After, Heading, Link, Spelling, Elsewhere, Memory, Tree, Label, Outline }

/** A reusable list of hashed features. */
export class Features {
  readonly ids = new Int32Array(512);
  readonly cues = new Uint8Array(512);
  count = 0;
  /** The stretches of features that compare rather than describe, and so hold in any document, as pairs of indexes. */
  readonly stressed: number[] = [];

  clear(): this {
    this.count = this.stressed.length = 0;
    return this;
  }

  /** `template` tells the features of one cue apart. */
  add(cue: Cue, template: number, value: number): void {
    this.cues[this.count] = cue;
    this.ids[this.count++] = mix(cue * 64 + template, value);
  }

  stress(from: number, count = this.count - from): void {
    this.stressed.push(from, from + count);
  }

  /** Unless the list has the feature already, from index `since` on. */
  addOnce(since: number, cue: Cue, template: number, value: number): void {
    this.add(cue, template, value);
    if (this.ids.indexOf(this.ids[this.count - 1], since) < this.count - 1) this.count--;
  }

  /** Adds the first `count` features of another list, each joined with a context. */
  addWithin(context: number, other: Features, count = other.count): void {
    for (let i = 0; i < count; i++) {
      this.cues[this.count] = other.cues[i];
      this.ids[this.count++] = mix(context, other.ids[i]);
    }
  }
}

/** 0, 1, 2, 3, then one step for each doubling. */
export function magnitude(count: number): number {
  return count < 4 ? count : 33 - Math.clz32(count);
}

export function mix3(first: number, second: number, third: number): number {
  return mix(mix(first, second), third);
}
