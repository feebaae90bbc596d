import { type ClassGuess, loadClassifier } from '../classify/classifier';
import { UptagError } from '../document/problem';
import type { SourceDocument } from '../document/source';
import type { Schema } from '../schema/model';
import type { Conversion, ConvertOptions, LeafResult } from './conversion';
import { readingOf } from './features/reading';
import { Knowledge } from './knowledge';
import type { Model } from './model';
import { type NoParse, type Parse, type ParseOptions, parseSource } from './parse';
import { pinnedRoot } from './pins';
import { Choices } from './results/choices';
import { explainLeaf, explainSpan } from './results/explain';
import { leafResults } from './results/leaves';
import { defiedPins, droppedText, placeOfWord } from './results/problems';
import { documentType, findDocumentType } from './roots';
import { write } from './write/write';

export interface Converter {
  /** Throws an UptagError where no valid result exists. */
  convert(source: SourceDocument, options: ConvertOptions): Conversion;
  /** Only decodes, so that the next conversion with that history is quick. Throws likewise. */
  rehearse(source: SourceDocument, options: ParseOptions): void;
}

/** A type that the classifier finds less likely than this is tried only if the likeliest fits badly. */
const WORTH_TRYING = 0.05;
/** How much the cost of a type's parse counts beside the classifier's log probability. */
const PARSE_WEIGHT = 0.1;
/** In nats. */
const MISFIT = 4;

export async function createConverter(model: Model, schemas: readonly Schema[]): Promise<Converter> {
  const knowledge = new Knowledge(model);
  const classify = model.rootClassifier && (await loadClassifier(model.rootClassifier));
  const guessed = new WeakMap<SourceDocument, ClassGuess[]>();
  const guess = (source: SourceDocument) => {
    if (!guessed.has(source)) guessed.set(source, classify?.(source) ?? [{ label: model.roots[0], probability: 1 }]);
    return guessed.get(source) as ClassGuess[];
  };
  return {
    rehearse: (source, options) => void chooseRoot(knowledge, schemas, source, guess(source), options),
    convert(source, options) {
      const { parse, roots } = chooseRoot(knowledge, schemas, source, guess(source), options);
      const { schema } = documentType(schemas, parse.trails[0].start.type.name);
      const { tree, xml, fragments, problems } = write(parse, schema, model, options);
      const choices = new Choices(parse, knowledge);
      let leaves: LeafResult[] | undefined;
      return {
        schema,
        root: tree.root,
        roots,
        xml,
        fragments,
        get leaves() {
          return (leaves ??= leafResults(parse, knowledge, tree));
        },
        dropped: droppedText(tree, options.pins),
        problems: [...problems, ...defiedPins(parse)],
        placements: (leaf, offset = 0) => choices.placements(leaf, offset),
        inlineChoices: (leaf, start) => choices.inlines(leaf, start),
        explain: (leaf, start) =>
          start === undefined
            ? explainLeaf(parse, knowledge, leaf, choices.momentAt(leaf, 0), options.pins)
            : explainSpan(parse, knowledge, tree.reading.words.at(leaf, start), choices.momentAt(leaf, start)),
      };
    },
  };
}

/** The document classifier names the likely types. Where it hesitates, how well the source parses as each has a say. */
function chooseRoot(knowledge: Knowledge, schemas: readonly Schema[], source: SourceDocument, guesses: ClassGuess[], options: ParseOptions): { parse: Parse; roots: Conversion['roots'] } {
  const pinned = pinnedRoot(options.pins);
  const isPinned = pinned !== undefined && findDocumentType(schemas, pinned) !== undefined;
  const attempt = (guess: ClassGuess) => ({ ...guess, parse: parseSource(knowledge, source, documentType(schemas, guess.label).type, options) });
  const first = attempt(isPinned ? { label: pinned, probability: 1 } : guesses[0]);
  const tried = [first, ...(isPinned ? [] : rivalsOf(first, guesses.slice(1)).map(attempt))];
  const parsed = tried.flatMap(({ label, probability, parse }) => ('trails' in parse ? [{ label, parse, score: Math.log(probability) - PARSE_WEIGHT * parse.trails[0].cost }] : []));
  if (parsed.length === 0) throw noValidResult(source, first.label, 'word' in first.parse ? first.parse.word : 0);
  const [best] = parsed.sort((a, b) => b.score - a.score);
  const share = tried.reduce((sum, { probability }) => sum + probability, 0) / parsed.reduce((sum, { score }) => sum + Math.exp(score - best.score), 0);
  const others = guesses.filter(({ label }) => !tried.some((candidate) => candidate.label === label));
  const roots = [
    ...parsed.map(({ label, score }) => ({ name: label, probability: share * Math.exp(score - best.score) })),
    ...others.map(({ label, probability }) => ({ name: label, probability: isPinned ? 0 : probability })),
  ];
  return { parse: best.parse, roots };
}

/** Those of the other types that are worth parsing too. */
function rivalsOf({ probability, parse }: ClassGuess & { parse: Parse | NoParse }, others: ClassGuess[]): ClassGuess[] {
  if (others.length === 0) return [];
  const least = Math.min(WORTH_TRYING, probability * Math.exp(-PARSE_WEIGHT * strainOf(parse)));
  return others.filter((other) => other.probability > least);
}

/** What a parse pays for blocks that do not fit, which another type might save. */
function strainOf(parse: Parse | NoParse): number {
  if (!('trails' in parse)) return Infinity;
  let strain = 0;
  for (const { cost, previous, frame } of parse.trails[0].events) {
    const paid = cost - (previous?.cost ?? 0);
    if (paid > MISFIT && !frame.inline) strain += paid;
  }
  return strain;
}

function noValidResult(source: SourceDocument, root: string, word: number): UptagError {
  const reading = readingOf(source);
  const text = source.leaves[reading.words.leaf[word]]?.text.slice(reading.words.start[word]).slice(0, 40);
  const message = text === undefined ? `The schema allows no empty <${root}>.` : `Inside <${root}>, the schema has no place for the text "${text}".`;
  return new UptagError('no-valid-result', message, undefined, placeOfWord(reading, word));
}
