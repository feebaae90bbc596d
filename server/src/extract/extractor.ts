import { UptagError } from '../document/problem';
import type { SourceDocument } from '../document/source';
import { cutPaper, findReferences } from './cut';
import { type ExtractorMethod, loadTagger, type TaggerModel, trainTagger } from './methods';
import { type Field, type FieldExample, namesOf, needsFineTokens, type Passage, runsOf, type Token, tokenise, wrapLines } from './passage';

/** Plain data: it survives structuredClone and v8.serialize. */
export interface ExtractorModel extends Pick<FieldExample, 'root' | 'namespaces'> {
  /** What the examples are, which decides the part of a paper that is read. */
  part: 'header' | 'reference';
  fine: boolean;
  names: string[];
  tagger: TaggerModel;
}

export interface ExtractedField extends Field {
  /** The white space between it and the field before. */
  gap: '' | ' ' | '\n';
}

export interface Extractor {
  model: ExtractorModel;
  /** The fields of a passage that has text. They hold all of it, in order. */
  cut(passage: Passage): ExtractedField[];
  /** The fields of a paper's header, or those of each of its references. Throws UptagError for a document with no text. */
  extract(document: SourceDocument, file: string): ExtractedField[][];
}

export async function trainExtractor(examples: FieldExample[], method: ExtractorMethod = 'default'): Promise<ExtractorModel> {
  if (examples.length === 0) throw new UptagError('no-examples', 'There are no examples to learn the fields from.');
  const { root } = examples[0];
  const namespaces = Object.fromEntries(examples.flatMap((example) => Object.entries(example.namespaces)).reverse());
  const oneLiners = examples.filter(({ passage }) => passage.length === 1).length;
  const part = oneLiners > examples.length / 2 || /ref|cit|bibl/i.test(root) ? 'reference' : 'header';
  const fine = needsFineTokens(examples);
  const labelled = examples.map((example) => {
    const passage = arrange(example.passage, part);
    const tokens = tokenise(passage, fine);
    return { passage, tokens, names: namesOf(tokens, example.fields) };
  });
  const names = [...new Set(labelled.flatMap((example) => example.names))].sort();
  const lessons = labelled.map((example) => ({ ...example, truth: example.names.map((name) => names.indexOf(name)) }));
  return { root, namespaces, part, fine, names, tagger: await trainTagger(lessons, names.length, method) };
}

export async function loadExtractor(model: ExtractorModel): Promise<Extractor> {
  const tag = await loadTagger(model.tagger);
  const cut = (lines: Passage): ExtractedField[] => {
    const passage = arrange(lines, model.part);
    const tokens = tokenise(passage, model.fine);
    const labels = tag(passage, tokens);
    return runsOf(labels, (a, b) => a === b).map(({ start, end }) => ({
      name: model.names[labels[start]],
      text: tokens.slice(start, end).map((token, i) => (i > 0 ? gapBefore(start + i, tokens, passage) : '') + token.text).join(''),
      gap: gapBefore(start, tokens, passage),
    }));
  };
  const extract = (document: SourceDocument, file: string) => {
    const passages = model.part === 'header' ? [cutPaper(document).header] : findReferences(document);
    if (!passages[0]?.length) throw new UptagError('no-text', 'This file has no text to extract fields from.', file);
    return passages.map(cut);
  };
  return { model, cut, extract };
}

/** A reference's line breaks mean nothing. A header's do, and its paragraphs are wrapped so that every format gives like lines. */
function arrange(passage: Passage, part: ExtractorModel['part']): Passage {
  return part === 'reference' ? [{ text: passage.map(({ text }) => text).join(' ') }] : wrapLines(passage);
}

function gapBefore(t: number, tokens: Token[], passage: Passage): ExtractedField['gap'] {
  const { glued, line } = tokens[t];
  if (t === 0 || glued) return '';
  return line === tokens[t - 1].line || passage[line].wrapped ? ' ' : '\n';
}
