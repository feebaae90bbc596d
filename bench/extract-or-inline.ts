// Sets the field extractor beside the converter on front matter and references, by cross-validation on train/.
// Both must name the innermost element of each word. The extractor alone is told where each part begins and ends.
import { createConverter } from '../server/src/convert/converter';
import { type GoldLeaf, goldReadings } from '../server/src/convert/gold';
import { learn } from '../server/src/convert/learn';
import type { Leaf } from '../server/src/document/source';
import { scanWords } from '../server/src/document/words';
import { LabelTally } from '../server/src/evaluate/tally';
import { loadExtractor, trainExtractor } from '../server/src/extract/extractor';
import { type Field, type FieldExample, namesOf, plainLines } from '../server/src/extract/passage';
import { dealFolds } from '../server/src/ml/folds';
import { loadPairs, loadSchemas } from './corpora';
import { corporaFolder } from './measure';

const FOLDS = 3;
const PARTS = { jats: { header: 'front', reference: 'ref' }, bmc: { header: 'fm', reference: 'bibl' } };
/** The extractor does not tag formatting, so neither is asked to. */
const FORMATTING = ['italic', 'bold', 'sup', 'sub', 'it', 'b', 'p'];
const corpora = corporaFolder('bench/extract-or-inline.ts');

for (const [corpus, parts] of Object.entries(PARTS)) {
  const schemas = loadSchemas(corpora, corpus);
  const pairs = await loadPairs(corpora, corpus, 'train', schemas);
  const papers = goldReadings(pairs, schemas).map((gold, i) => ({ ...pairs[i], gold }));
  const scores = Object.entries(parts).map(([root, element]) => ({ root, element, converter: new LabelTally(), extractor: new LabelTally() }));
  for (const { training, heldOut } of dealFolds(papers, FOLDS)) {
    const converter = await createConverter(await learn({ schemas, examples: training }), schemas);
    const readings = heldOut.map(({ source }) => converter.convert(source, { name: 'paper' }).leaves);
    for (const score of scores) {
      const examplesOf = ({ source, gold }: (typeof papers)[number]) =>
        leavesOf(score.element, gold).map((leaves) => ({ leaves, ...exampleOf(score.root, leaves.map((i) => [source.leaves[i], gold[i]])) }));
      const extractor = await loadExtractor(await trainExtractor(training.flatMap(examplesOf)));
      heldOut.forEach((paper, at) => {
        for (const { leaves, passage, fields } of examplesOf(paper)) {
          const converted = leaves.flatMap((i) => wordsOf(paper.source.leaves[i], readings[at][i]));
          const extracted = namesOf(fields.map(({ text }) => ({ text, line: 0, glued: false })), extractor.cut(passage));
          fields.forEach(({ name, text }, word) => {
            if (!/[\p{L}\p{N}]/u.test(text)) return;
            score.converter.add(name, converted[word].name);
            score.extractor.add(name, extracted[word]);
          });
        }
      });
    }
  }
  for (const { element, converter, extractor } of scores) {
    const [ours, theirs] = [converter.scores(), extractor.scores()];
    console.log(`${corpus} <${element}>, ${ours.count} words: converter ${ours.accuracy} (macro F1 ${ours.f1}), extractor ${theirs.accuracy} (${theirs.f1})`);
  }
}

/** The numbers of the leaves in each element of this name. */
function leavesOf(element: string, gold: GoldLeaf[]): number[][] {
  const groups: number[][] = [];
  gold.forEach(({ blocks: [block] }, leaf) => {
    if (!block?.path.includes(element)) return;
    if (groups.length === 0 || block.path.length - block.opens <= block.path.indexOf(element)) groups.push([]);
    groups[groups.length - 1].push(leaf);
  });
  return groups;
}

function exampleOf(root: string, leaves: [Leaf, GoldLeaf][]): FieldExample {
  const passage = leaves.flatMap(([leaf]) => plainLines(leaf.text));
  return { root, namespaces: {}, passage, fields: leaves.flatMap(([leaf, reading]) => wordsOf(leaf, reading)) };
}

/** Each word of a leaf with its innermost element, or with no name if it is dropped. */
function wordsOf({ text }: Leaf, { blocks, spans }: GoldLeaf): Field[] {
  const words: Field[] = [];
  scanWords(text, 0, text.length, (start, end) => {
    const paths = [...blocks, ...spans].filter((range) => range.start <= start && start < range.end).map(({ path }) => path);
    const name = paths.includes('drop') ? '' : paths.flat().findLast((element) => !FORMATTING.includes(element));
    words.push({ name: name ?? '', text: text.slice(start, end) });
  });
  return words;
}
