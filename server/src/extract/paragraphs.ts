import { type Passage, runsOf, type Token } from './passage';
import { describeStretch } from './stretch';
import { type Examiner, isAddress, type WordFacts } from './word-kinds';

/** Below 1, so that a sentence that is sure of its own field, such as keywords at the end of an abstract, keeps it. */
const PULL = 0.8;

/**
 * In a long paragraph of running text, a field seldom ends inside a sentence, and not often between two. So the words of such
 * a sentence share their probabilities, and lean to those of the paragraph. E-mail and web addresses keep their own.
 */
export function leanToParagraphs(probabilities: Float64Array[], passage: Passage, tokens: Token[], examine: Examiner): Float64Array[] {
  const paragraphs = runsOf(tokens, (before, after) => before.line === after.line || passage[after.line].wrapped === true);
  return paragraphs.flatMap(({ start, end }) => {
    const rows = probabilities.slice(start, end);
    if (tokens[start].line === tokens[end - 1].line) return rows;
    const words = tokens.slice(start, end).map(({ text }) => examine(text));
    const paragraph = meanOf(rows);
    return runsOf(words, (before, after) => !endsSentence(before, after)).flatMap((sentence) => {
      const own = rows.slice(sentence.start, sentence.end);
      if (!describeStretch(words, sentence.start, sentence.end).isProse) return own;
      const shared = meanOf(own).map((probability, field) => probability + PULL * paragraph[field]);
      return own.map((row, i) => (isAddress(words[sentence.start + i]) ? row : shared));
    });
  });
}

function endsSentence(word: WordFacts, next: WordFacts): boolean {
  return /[.!?]/.test(word.closing) && word.gist !== 'initial' && next.letterCase !== 'lower';
}

function meanOf(rows: Float64Array[]): Float64Array {
  return rows[0].map((_, field) => rows.reduce((sum, row) => sum + row[field], 0) / rows.length);
}
