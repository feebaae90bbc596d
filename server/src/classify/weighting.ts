import { hashText, mix } from '../ml/hash';
import type { Lemmatiser } from './lemmas';
import type { SummaryNode } from './summary-tree';
import { TermCounter, type Terms } from './terms';

/** The paper's baseline: how often each lemma occurs, wherever it stands. */
export function lemmaTerms(tree: SummaryNode[], lemmatise: Lemmatiser): Terms {
  const terms = new TermCounter();
  for (const node of tree) for (const lemma of node.texts.flatMap(lemmatise)) terms.add(hashText(lemma));
  return terms.toTerms();
}

/** TF(i, e, d) · log((L_d + 1) / L_e,d) for each pair of a tag e and a lemma i. The same tag at another level is another tag. */
export function tagAndLemmaTerms(tree: SummaryNode[], lemmatise: Lemmatiser): Terms {
  const terms = new TermCounter();
  const depth = tree.reduce((deepest, node) => Math.max(deepest, node.level), 0);
  for (const node of tree) {
    const tag = mix(hashText(node.tag), node.level);
    const weight = Math.log((depth + 1) / node.level);
    for (const lemma of node.texts.flatMap(lemmatise)) terms.add(mix(tag, hashText(lemma)), weight, tag);
  }
  return terms.toTerms();
}
