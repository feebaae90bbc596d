import { hashText, mix } from '../ml/hash';
import type { Frame } from './decode/frame';
import type { KnownStages } from './decode/stages';
import { Memory } from './features/memory';
import type { Reading } from './features/reading';
import { Formatting } from './formatting';
import { LeafScores } from './leaf-scores';
import type { Model } from './model';
import { Vocabulary } from './vocabulary';

/** A model with the look-ups that decoding needs, shared by all the sources that it converts. */
export class Knowledge {
  readonly vocabulary: Vocabulary;
  readonly memory: Memory;
  readonly formatting: Formatting;
  private readonly labels = new Map<number, number>();
  private readonly namesakes = new Map<string, number[]>();
  private readonly scores = new WeakMap<Reading, LeafScores>();
  private readonly searches = new WeakMap<object, Map<string, KnownStages>>();

  constructor(readonly model: Model) {
    this.vocabulary = new Vocabulary(model.steps.labels, model.grammar);
    this.memory = Memory.of(model.memories);
    this.formatting = new Formatting(model);
    model.leaves.labels.forEach((label, index) => {
      const [parent, name = ''] = label.split(' ');
      this.labels.set(mix(parent ? hashText(parent) : 0, hashText(name)), index);
      this.namesakes.set(name, [...this.labelsNamed(name), index]);
    });
  }

  /** They do not depend on pins or on the root, so a source is scored once for all its parses. */
  leafScores(reading: Reading): LeafScores {
    let scores = this.scores.get(reading);
    if (!scores) this.scores.set(reading, (scores = new LeafScores(reading, this.model)));
    return scores;
  }

  /** What the last search through a file left, so that a decision or an edit costs only the stretch that it changes. */
  stages(history: object, root: string, notesApart: boolean): KnownStages {
    const attempt = `${root} ${notesApart}`;
    const attempts = this.searches.get(history) ?? new Map<string, KnownStages>();
    if (!attempts.has(attempt)) this.searches.set(history, attempts.set(attempt, new Map()));
    return attempts.get(attempt) as KnownStages;
  }

  /** The classes of the block in any parent. */
  labelsNamed(name: string): readonly number[] {
    return this.namesakes.get(name) ?? [];
  }

  /** The leaf classifier's class for a block, if the examples show it in this parent. */
  labelOf(host: Frame): number | undefined {
    return this.labels.get(mix(host.parent?.tag ?? 0, host.tag));
  }
}
