import type { SourceDocument } from '../document/source';
import { loadLemmatisers } from './lemmas';
import type { ViewSettings } from './space';
import { structureTerms } from './structure';
import { summaryTree } from './summary-tree';
import type { Terms } from './terms';
import { lemmaTerms, tagAndLemmaTerms } from './weighting';
import { wordingTerms } from './wording';

export const CLASSIFIER_METHODS = ['tf-idf', 'paper', 'default'] as const;
export type ClassifierMethod = (typeof CLASSIFIER_METHODS)[number];

const plain: ViewSettings = { length: 1, rarity: (having, all) => Math.log(all / having) };
const smooth = (having: number, all: number) => Math.sqrt(1 + Math.log((all + 1) / (having + 1)));

export const VIEWS: Record<ClassifierMethod, ViewSettings[]> = {
  'tf-idf': [plain],
  paper: [plain],
  // Stems, tags with stems, opening, nesting, order.
  default: [1, 0.7, 0.4, 1, 0.3].map((length) => ({ length, rarity: smooth })),
};

/** Gives the function that finds a document's views under a method, in the order of VIEWS. `tags` prunes the summary tree. */
export async function loadDescriber(method: ClassifierMethod, tags?: string[]): Promise<(document: SourceDocument) => Terms[]> {
  if (method === 'default') return (document) => [...wordingTerms(document), ...structureTerms(document)];
  const lemmatiserFor = await loadLemmatisers();
  return (document) => {
    const tree = summaryTree(document, tags);
    const lemmatise = lemmatiserFor(tree.flatMap((node) => node.texts).join(' '));
    return [(method === 'paper' ? tagAndLemmaTerms : lemmaTerms)(tree, lemmatise)];
  };
}
