import { mix } from '../../ml/hash';
import type { Frame } from '../decode/frame';
import type { Position } from '../decode/scorer';
import { Cue, Features, mix3 } from './cues';
import type { Flows } from './flows';
import { addBlockRelations, addInlineRelations, lostMarks } from './frame';
import { addKeptNeighbours, addLeafFeatures, addListingFeatures, addTransition } from './leaf';
import type { Memory } from './memory';
import { addPhraseFeatures, isInFields } from './phrases';
import { addWordFeatures } from './word';
import { IN_MARKER } from './words';

/** The parts of a step's evidence that do not depend on the stack, so that they are scored once for the whole beam. */
export enum Shared { LeafAtClose, LeafAtOpen, WordInText, WordAfterSpan, Count }

/** How many of the relations to the open element make sense whatever that element is. */
const BLOCK_COMPARISONS = 15;
const INLINE_COMPARISONS = 4;

/** The features of the step model and of the drop model. Learning and decoding both take them from here. */
export class StepFeatures {
  private readonly leaf = new Features();
  private readonly transition = new Features();
  private readonly word = new Features();
  private readonly phrase = new Features();
  private readonly relations = new Features();
  private leafIndex = -1;
  private wordIndex = -1;
  private phraseIndex = -1;
  private leafTelling = 0;
  private wordTelling = 0;

  constructor(private readonly flows: Flows, private readonly memory: Memory) {}

  /** Which shared parts apply, as bits. */
  sharedParts(frame: Frame, { word, first }: Position): number {
    const fresh = frame.word === word;
    if (!first) return 1 << (frame.inline && lostMarks(this.flows.reading, frame, word) ? Shared.WordAfterSpan : Shared.WordInText);
    return (1 << (fresh ? Shared.LeafAtOpen : Shared.LeafAtClose)) | (frame.type.mixed && !frame.inline || (frame.inline && fresh) ? 1 << Shared.WordInText : 0);
  }

  addShared(part: Shared, word: number, out: Features): void {
    if (part >= Shared.WordInText) {
      const features = this.wordFeatures(word);
      out.addWithin(part, features, part === Shared.WordAfterSpan ? this.wordTelling : features.count);
    } else {
      out.addWithin(part, this.leafFeatures(word));
      out.addWithin(part, this.transition);
    }
  }

  /** The evidence that depends on the stack. */
  addOwn(frame: Frame, { word, first }: Position, out: Features): void {
    const fresh = frame.word === word;
    const top = mix(frame.tag, Number(fresh));
    const relations = this.relations.clear();
    if (first) {
      out.addWithin(top, this.leafFeatures(word), this.leafTelling);
      out.addWithin(top, this.transition);
      if (!frame.type.mixed) addListingFeatures(this.flows.reading, this.leafIndex, out);
      addBlockRelations(this.flows, frame, word, relations);
      if (!fresh) {
        out.addWithin(Number(frame.type.mixed), relations, BLOCK_COMPARISONS);
        out.stress(out.count - BLOCK_COMPARISONS, 2 * BLOCK_COMPARISONS);
      }
    }
    if (!first || (fresh && frame.type.mixed)) {
      out.addWithin(top, this.wordFeatures(word), this.wordTelling);
      addInlineRelations(this.flows.reading, frame, word, relations);
      if (!first && !fresh) out.addWithin(Number(frame.inline), relations, INLINE_COMPARISONS);
    }
    out.addWithin(top, relations);
    if (!first && isInFields(this.flows.reading, frame)) {
      const start = out.count;
      out.addWithin(top, this.phraseFeatures(word));
      out.addWithin(mix(Number(fresh), Number(frame.type.mixed)), this.phrase);
      out.stress(start);
    }
    if (first && frame.type.mixed && !frame.inline) {
      const { facts, words } = this.flows.reading;
      out.add(Cue.Block, 30, mix(this.memory.boxRarity(frame.tag, facts[words.leaf[word]].box.tag), Number(fresh)));
      out.stress(out.count - 1);
    }
    if (frame.type.mixed) this.addFit(frame, word, 2 * Number(fresh) + Number(first), out);
  }

  /** The shared parts that apply, and the step's own evidence. */
  addAll(frame: Frame, position: Position, out: Features): void {
    const parts = this.sharedParts(frame, position);
    for (let part = 0; part < Shared.Count; part++) if (parts & (1 << part)) this.addShared(part, position.word, out);
    this.addOwn(frame, position, out);
  }

  addDrop(frame: Frame, { word, last, first }: Position, out: Features): void {
    const { words, facts } = this.flows.reading;
    const leaf = words.leaf[word];
    const features = this.wordFeatures(word);
    const dropped = Math.min(first ? word - words.first[leaf] : word - 1 - last, 3);
    const history = mix(Number(first), Math.sign(dropped));
    out.addWithin(history, features, this.wordTelling + 8);
    out.add(Cue.Tree, 30, mix3(history, dropped, words.shape[word]));
    out.add(Cue.Tree, 31, mix3(history, facts[leaf].look, words.shape[word]));
    out.add(Cue.Tree, 32, mix(words.flags[word] & IN_MARKER, facts[leaf].box.role));
    out.add(Cue.Tree, 33, mix3(history, this.flows.reading.wordMarks(word), last < 0 || first ? 0 : this.flows.reading.wordMarks(last)));
    if (first) return;
    out.addWithin(frame.tag, features, this.wordTelling);
    this.addFit(frame, word, history, out);
    out.add(Cue.Tree, 34, mix3(frame.parent?.tag ?? 0, words.shape[word], dropped));
    out.add(Cue.Tree, 35, mix3(frame.tag, words.shape[word], dropped));
  }

  /** Whether the word is like those that the element holds. */
  private addFit(frame: Frame, word: number, context: number, out: Features): void {
    const { memory, flows: { reading } } = this;
    const { tag, inline } = frame;
    const marks = reading.wordMarks(word);
    const lacking = memory.usualMarks(tag) & ~marks;
    const unexplained = memory.unexplained(frame, marks);
    const shape = mix(memory.shapeRarity(tag, reading.words.shape[word]), Number(reading.words.isSign(word)));
    const setting = 2 * context + Number(inline);
    const start = out.count;
    out.add(Cue.Format, 30, memory.marksRarity(tag, marks));
    out.add(Cue.Format, 31, mix(memory.marksRarity(tag, marks), setting));
    out.add(Cue.Format, 32, mix(unexplained, Math.sign(lacking)));
    out.add(Cue.Format, 33, mix3(Math.sign(unexplained), Math.sign(lacking), setting));
    for (let rest = unexplained; rest; rest &= rest - 1) out.add(Cue.Format, 34, rest & -rest);
    out.add(Cue.Spelling, 30, shape);
    out.add(Cue.Spelling, 31, mix(shape, setting));
    out.stress(start);
  }

  private leafFeatures(word: number): Features {
    const index = this.flows.reading.words.leaf[word];
    if (index !== this.leafIndex) {
      this.leafIndex = index;
      this.leafTelling = addLeafFeatures(this.flows.reading, index, this.leaf.clear());
      addKeptNeighbours(this.flows, index, this.leaf);
      addTransition(this.flows, index, this.transition.clear());
    }
    return this.leaf;
  }

  private phraseFeatures(word: number): Features {
    if (word !== this.phraseIndex) {
      this.phraseIndex = word;
      addPhraseFeatures(this.flows.reading, word, this.phrase.clear());
    }
    return this.phrase;
  }

  private wordFeatures(word: number): Features {
    if (word !== this.wordIndex) {
      this.wordIndex = word;
      this.wordTelling = addWordFeatures(this.flows.reading, this.memory, word, this.word.clear());
    }
    return this.word;
  }
}
