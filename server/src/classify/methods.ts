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

const plain: ViewSettings = { length: 1, contrast: 0, rarity: (having, all) => Math.log(all / having) };
const smooth = (having: number, all: number) => 1 + Math.log((all + 1) / (having + 1));
const wording = (length: number): ViewSettings => ({ length, contrast: 0.15, rarity: smooth });
/** In the opening and in tag paths, what is common tells nearly as much as what is rare. */
const form = (length: number): ViewSettings => ({ length, contrast: 0.15, rarity: (having, all) => Math.sqrt(smooth(having, all)) });

export const VIEWS: Record<ClassifierMethod, ViewSettings[]> = {
  'tf-idf': [plain],
  paper: [plain],
  default: [wording(1), wording(0.7), wording(0.7), form(0.5), form(1), form(0.3)],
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
