import type { SourceDocument } from '../document/source';
import { scanWords } from '../document/words';
import { hashText, mix } from '../ml/hash';
import { tagOf } from './summary-tree';
import { damp, TermCounter, type Terms } from './terms';

/** The opening of a longer document tells as much as the whole. */
const MAX_CHARACTERS = 100_000;
const OPENING_CHARACTERS = 120;
const STEM_LENGTH = 6;
const NUMBER = hashText('0');

/** What a document says: its stems, its pairs of a tag and a stem, and the stems of its opening. Words near the start count for more. */
export function wordingTerms(document: SourceDocument): Terms[] {
  const words = new TermCounter();
  const tagged = new TermCounter();
  const opening = new TermCounter();
  let read = 0;
  for (const leaf of document.leaves) {
    if (leaf.furniture) continue;
    const tag = hashText(tagOf(leaf.box));
    const text = leaf.text.slice(0, MAX_CHARACTERS - read).toLowerCase();
    scanStems(text, (stem, start) => {
      const weight = 1 + 2 / (1 + (read + start) / 200);
      words.add(stem, weight);
      tagged.add(mix(tag, stem), weight, tag);
      if (read + start < OPENING_CHARACTERS) opening.add(stem);
    });
    read += text.length;
    if (read >= MAX_CHARACTERS) break;
  }
  return [words, tagged, opening].map((terms) => terms.toTerms(damp));
}

/** A word's first letters stand for its stem, which needs no dictionary. Scripts without spaces give their pairs of characters. */
function scanStems(text: string, visit: (stem: number, start: number) => void): void {
  scanWords(text, 0, text.length, (start, end) => {
    const first = text.charCodeAt(start);
    if (first >= 0x30 && first <= 0x39) visit(NUMBER, start);
    else if (isUnspaced(first)) for (let i = start; i < end; i++) visit(hashText(text, i, Math.min(end, i + 2)), i);
    else visit(hashText(text, start, Math.min(end, start + STEM_LENGTH)), start);
  });
}

/** Thai and Lao; kana and Han. */
function isUnspaced(code: number): boolean {
  return (code >= 0x0e00 && code <= 0x0eff) || (code >= 0x3040 && code <= 0x9fff);
}
