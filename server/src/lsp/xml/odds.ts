import { readingOf } from '../../convert/features/reading';
import { ruleProbabilities } from '../../convert/grammar';
import { LeafScores } from '../../convert/leaf-scores';
import { leafLabel, type Model } from '../../convert/model';
import { decodeText } from '../../document/decode';
import { UptagError } from '../../document/problem';
import { findPairs } from '../../migration/examples';
import type { Migration } from '../../migration/migration';
import { DocumentBuilder } from '../../read/builder';
import type { Odds } from '../../schema/editing/odds';
import type { ContentState, ElementType } from '../../schema/model';
import { Survey } from './survey';

// The shares of the learned grammar, of the document's own, and of how common an element is anywhere.
const LEARNED = 0.65;
const OWN = 0.3;
const ANYWHERE = 0.05;
/** So that a block which the model has never seen is still offered. */
const UNSEEN_BLOCK = 0.002;
const LONGEST_TEXT = 2000;
/** Of examples, for their attributes. */
const SURVEYED_CHARACTERS = 1_000_000;

/** What is likely in a document: by the migration's model and examples, if it has any, and by the document itself. */
export function oddsFor(text: string, migration: Migration | undefined): Odds {
  const model = migration?.model;
  const own = new Survey([text]);
  const examples = migration ? surveyOfExamples(migration) : new Survey([]);
  const elements = summed(own.elements, examples.elements);
  const blend = (parent: ElementType, state: ContentState, previous: string | undefined) => {
    const learned = ruleProbabilities(model?.grammar ?? examples.grammar, parent, state, previous);
    const counted = ruleProbabilities(own.grammar, parent, state, previous);
    const total = [...learned.keys()].reduce((sum, name) => sum + (elements.get(name) ?? 0), 1);
    const share = (name: string) => OWN * (counted.get(name) ?? 0) + (ANYWHERE * (elements.get(name) ?? 0)) / total;
    return new Map([...learned].map(([name, probability]) => [name, LEARNED * probability + share(name)]));
  };
  const known = new Map<string, Map<string, number>>();
  return {
    next(parent, state, previous) {
      const key = `${parent.id} ${state.id} ${previous}`;
      if (!known.has(key)) known.set(key, blend(parent, state, previous));
      return known.get(key) as Map<string, number>;
    },
    forText: (words) => (model ? blockOdds(words, model) : () => 1),
    attributes: (element) => summed(own.attributes.get(element), examples.attributes.get(element)),
    values: (element, attribute) => summed(own.values.get(`${element} ${attribute}`), examples.values.get(`${element} ${attribute}`)),
  };
}

/** The leaf classifier's view of a text. Its box has a tag that no source has, so that only the words count. */
function blockOdds(words: string, model: Model): ReturnType<Odds['forText']> {
  const builder = new DocumentBuilder('xml', '');
  builder.startLeaf(builder.box('#bare', builder.root));
  builder.addText(words.slice(0, LONGEST_TEXT), { style: builder.style({}) });
  if (!builder.endLeaf()) return () => 1;
  const scores = new LeafScores(readingOf(builder.finish()), model);
  const labels = new Map(model.leaves.labels.map((label, index) => [label, index]));
  return (parent, block) => UNSEEN_BLOCK + scores.probability(0, labels.get(leafLabel(parent, block)));
}

/** A new model is the sign that the examples have changed. */
const surveys = new WeakMap<Model | Migration, Survey>();

function surveyOfExamples(migration: Migration): Survey {
  const key = migration.model ?? migration;
  if (!surveys.has(key)) surveys.set(key, new Survey(exampleTexts(migration)));
  return surveys.get(key) as Survey;
}

function exampleTexts({ settings, resolver }: Migration): string[] {
  const texts: string[] = [];
  let length = 0;
  for (const file of new Set(findPairs(settings.examples, settings.extension).pairs.map(({ target }) => target))) {
    const bytes = resolver.read(file) ?? new Uint8Array();
    try {
      texts.push(decodeText(bytes, file, settings.encoding).slice(0, SURVEYED_CHARACTERS - length));
    } catch (error) {
      // Learning reports an example that cannot be read.
      if (!(error instanceof UptagError)) throw error;
    }
    if ((length += bytes.length) >= SURVEYED_CHARACTERS) break;
  }
  return texts;
}

function summed(first?: ReadonlyMap<string, number>, second?: ReadonlyMap<string, number>): Map<string, number> {
  const sums = new Map(first);
  for (const [key, count] of second ?? []) sums.set(key, (sums.get(key) ?? 0) + count);
  return sums;
}
