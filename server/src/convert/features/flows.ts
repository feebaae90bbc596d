import type { Box } from '../../document/source';
import { mix3 } from './cues';
import type { Reading } from './reading';

/** The kept leaves of a source as they are decoded: the main text, and each note apart from it. */
export class Flows {
  readonly main: number[] = [];
  readonly notes = new Map<Box, number[]>();
  /** The word that first marks each note, and a hash of their places. */
  readonly marks = new Map<Box, number>();
  marksKey = 0;
  /** For each kept leaf, its neighbours in its flow, or -1. */
  readonly previous: Int32Array;
  readonly next: Int32Array;

  /** With `notesApart` off, and for a note whose mark is not kept, the note's leaves stay in the main text. */
  constructor(readonly reading: Reading, readonly kept: Uint8Array, notesApart: boolean) {
    this.previous = new Int32Array(kept.length).fill(-1);
    this.next = new Int32Array(kept.length).fill(-1);
    reading.source.leaves.forEach((leaf, index) => {
      if (!kept[index] || !reading.hasWords(index)) return;
      const { note } = reading.facts[index].box;
      const flow = (note && this.notes.get(note)) ?? this.main;
      const before = flow.at(-1);
      this.previous[index] = before ?? -1;
      if (before !== undefined) this.next[before] = index;
      flow.push(index);
      if (!notesApart || flow !== this.main) return;
      for (const { object, start } of leaf.runs) if (object?.kind === 'note' && !this.notes.has(object.note)) this.markNote(object.note, index, start);
    });
  }

  firstWord(flow: readonly number[]): number {
    return this.reading.words.first[flow[0] ?? 0];
  }

  private markNote(note: Box, host: number, offset: number): void {
    const { facts, words } = this.reading;
    const mark = this.marks.get(note) ?? words.at(host, offset);
    this.marks.set(note, mark);
    // A note that began before its mark is in the main text already.
    if (facts[host].box.note === note || !facts[host + 1]?.box.note) return;
    this.notes.set(note, []);
    this.marksKey = mix3(this.marksKey + 1, words.leaf[mark], mark - words.first[words.leaf[mark]]);
  }
}
