import type { Box, SourceDocument } from '../document/source';
import type { ElementType } from '../schema/model';
import { linksOf } from './attributes/links';
import type { ConvertOptions } from './conversion';
import { DeadEnd, Decoder } from './decode/decode';
import { flowStart, type Frame, Outcome, rootFrame, type WordEvent } from './decode/frame';
import type { Decoded } from './decode/hypothesis';
import { StageMemory } from './decode/stages';
import { WordPins } from './decode/word-pins';
import { Flows } from './features/flows';
import { readingOf } from './features/reading';
import { IN_MARKER } from './features/words';
import type { Knowledge } from './knowledge';
import { blockKey, restoreLabels } from './labels';
import type { LeafScores } from './leaf-scores';
import { LearnedScorer } from './learned-scorer';
import { restoreLinks } from './write/links';

/** The best reading of a source under one root. */
export interface Parse {
  flows: Flows;
  leafScores: LeafScores;
  scorer: LearnedScorer;
  /** The main text, then each note. */
  trails: Decoded[];
  notes: Map<Box, Decoded>;
}

export type ParseOptions = Pick<ConvertOptions, 'pins' | 'history' | 'onStage'>;

/** The word that no element could take. */
export interface NoParse {
  word: number;
}

/** Where the schema has no place for a note at its mark, the notes stay in the main text. */
export function parseSource(knowledge: Knowledge, source: SourceDocument, root: ElementType, options: ParseOptions): Parse | NoParse {
  const reading = readingOf(source);
  const leafScores = knowledge.leafScores(reading);
  const kept = leafScores.kept(options.pins);
  const attempt = (flows: Flows): Parse | NoParse => {
    try {
      return parseFlows(knowledge, flows, leafScores, root, options);
    } catch (error) {
      if (error instanceof DeadEnd) return { word: error.word };
      throw error;
    }
  };
  const flows = new Flows(reading, kept, knowledge.model.habits.absorbers.note.length > 0);
  const parse = attempt(flows);
  return 'trails' in parse || flows.notes.size === 0 ? parse : attempt(new Flows(reading, kept, false));
}

function parseFlows(knowledge: Knowledge, flows: Flows, leafScores: LeafScores, root: ElementType, { pins, history, onStage }: ParseOptions): Parse {
  const scorer = new LearnedScorer(knowledge, flows, leafScores);
  const wordPins = new WordPins(flows, pins);
  const decoder = new Decoder(flows, scorer, wordPins);
  const memory = history && new StageMemory(knowledge.stages(history, root.name, flows.notes.size > 0), flows, wordPins, scorer, onStage);
  const { labelled, listed } = knowledge.model.habits;
  const replacesLabel = (kept: WordEvent, label: number) => labelled.has(blockKey(kept)) || (flows.reading.words.flags[label] & IN_MARKER ? listed.has(blockKey(kept)) : false);
  const decode = (leaves: number[], start: Frame): Decoded => {
    const decoded = decoder.decode(leaves, start, memory);
    const events = restoreLabels(flows.reading, decoded.events, replacesLabel);
    return { ...decoded, events: restoreLinks(flows.reading, events, linksOf(knowledge.model.attributes), wordPins) };
  };
  const main = decode(flows.main, flowStart(rootFrame(root), flows.firstWord(flows.main)));
  const notes = new Map<Box, Decoded>();
  for (const { word, frame, outcome } of flows.notes.size ? main.events : []) {
    const { object } = flows.reading.words.runOf(word);
    if (outcome !== Outcome.Absorbed || object?.kind !== 'note') continue;
    const leaves = flows.notes.get(object.note) ?? [];
    notes.set(object.note, decode(leaves, flowStart(frame, flows.firstWord(leaves))));
  }
  return { flows, leafScores, scorer, trails: [main, ...notes.values()], notes };
}
