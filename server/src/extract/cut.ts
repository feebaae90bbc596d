import { BOLD, type SourceDocument } from '../document/source';
import { linesOf, type PaperLine } from './lines';
import { type Passage, runsOf } from './passage';

export interface PaperParts {
  /** Up to the first heading of the body, which it includes. */
  header: Passage;
  body: Passage;
  /** The entries under the heading of the references. */
  references: Passage[];
}

/** A header is looked for in so many words and pages. Where no heading ends it, it is the first page, or `PAGE_WORDS`. */
const MAX_HEADER_WORDS = 1500;
const MAX_HEADER_PAGES = 3;
const PAGE_WORDS = 700;
const MIN_ABSTRACT_WORDS = 20;
const MAX_HEADING_WORDS = 15;
const MAX_LINES_BEFORE_TITLE = 10;

const INTRODUCTION = /^(?:(?:chapter |section )?(?:[01](?:\.0)?|I)\W{0,3})?(?:introduction|einleitung|introducción|introduzione)(?:$|[.:]| and | ?[—–])/i;
const NUMBERED_FIRST = /^(?:1(?:\.0)?\.?|I\.) \p{Lu}[^.,@]{2,60}$/u;
const ABSTRACT = /^(?:abstract|summary|zusammenfassung|résumé|resumen)\b/i;
const PART_OF_ABSTRACT = /^(?:abstract|summary|key ?words?|index terms|categories|ccs|general terms|highlights|aims?|purpose|objectives?|methods?|results?|findings|conclusions?)\b/i;
const KEYWORDS = /^(?:key ?words?|index terms)\b/i;
const REFERENCES = /^(?:[\dIVX]+\.? )?(?:references(?: and notes| cited)?|bibliograph(?:y|ie)|literature(?: cited)?|works cited|literatur(?:verzeichnis)?|références):?$/i;
const AFTER_REFERENCES = /^(?:(?:appendix|appendices|acknowledge?ments?|figures|tables)\b.{0,60}$|(?:figure|table) \d)/i;
const ENTRY_LABEL = /^(?:\[[^\]]{1,20}\]|\d{1,3}\.) /;
const AUTHOR_FIRST = /^(?:\p{Lu}\. ?-?){1,3} ?\p{Lu}|^\p{Lu}[\p{L}'’-]+(?:, \p{Lu}| \p{Lu}{1,3}[,. ]| \p{Lu}[\p{L}.]*(?: \p{Lu}\p{L}+)?(?:[,.]| and ))/u;
const YEAR = /\b(?:1[89]|20)\d\d/;

/** Cuts a paper by rules into header, body and references. */
export function cutPaper(document: SourceDocument): PaperParts {
  const lines = paperLines(document);
  const bodyAt = headerLength(lines, document.format);
  const headingAt = lines.findLastIndex((line) => REFERENCES.test(line.text));
  const after = headingAt < 0 ? [] : lines.slice(headingAt + 1);
  const end = after.findIndex(({ text, headingLevel }) => headingLevel || AFTER_REFERENCES.test(text));
  return {
    header: withLooks(lines.slice(0, bodyAt)),
    body: lines.slice(bodyAt, headingAt < bodyAt ? undefined : headingAt).map(({ text }) => ({ text })),
    references: entriesOf(end < 0 ? after : after.slice(0, end)),
  };
}

/** The references of a paper. A document without a heading for them is one reference, or a list. */
export function findReferences(document: SourceDocument): Passage[] {
  const { references } = cutPaper(document);
  return references.length > 0 ? references : entriesOf(linesOf(document));
}

/** The document's first lines, enough to hold `characters` past any header. */
export function openingLines(document: SourceDocument, characters: number): Passage {
  const lines = paperLines(document);
  let left = characters;
  const bodyAt = headerLength(lines, document.format);
  const end = lines.findIndex(({ text }, i) => (left -= text.length) < 0 && i >= bodyAt);
  return withLooks(end < 0 ? lines : lines.slice(0, end + 1));
}

/** A web page has its menus before the paper, which begins at the heading that the page's own title quotes. */
function paperLines(document: SourceDocument): PaperLine[] {
  const lines = linesOf(document);
  if (document.format !== 'html') return lines;
  const titleAt = lines.findIndex(({ text, headingLevel }) => headingLevel && text.split(' ').length > 3 && document.title?.includes(text));
  return titleAt > MAX_LINES_BEFORE_TITLE ? lines.slice(titleAt) : lines;
}

function headerLength(lines: PaperLine[], format: SourceDocument['format']): number {
  const lengths: number[] = [];
  let words = 0;
  let pageEnd = 0;
  for (const { text, page } of lines) {
    if (words > MAX_HEADER_WORDS || page - lines[0].page >= MAX_HEADER_PAGES) break;
    lengths.push(text.split(' ').length);
    if (format === 'pdf' ? page === lines[0].page : words < PAGE_WORDS) pageEnd = lengths.length;
    words += lengths[lengths.length - 1];
  }
  const opening = lines.slice(0, lengths.length);
  const labelAt = opening.findIndex(({ text }) => ABSTRACT.test(text));
  const startsAbstract = (i: number) => i === labelAt + 1 && lengths[labelAt] === 1;
  // A structured abstract may begin with its own "Introduction".
  const introductionAt = opening.findIndex(({ text }, i) => i > 0 && INTRODUCTION.test(text) && !startsAbstract(i));
  if (introductionAt >= 0) return lengths[introductionAt] > MAX_HEADING_WORDS ? introductionAt : introductionAt + 1;
  // In a page of plain text, what looks like a numbered heading is as often a footnote.
  if (format === 'text' && pageEnd === lines.length) return pageEnd;
  const abstractAt = labelAt >= 0 ? labelAt : lengths.findIndex((length) => length >= 2 * MIN_ABSTRACT_WORDS);
  return (abstractAt >= 0 && headingAfter(abstractAt, opening, lengths) + 1) || pageEnd;
}

/** The first heading past the abstract, or -1. Headings below the abstract's own level are its parts. */
function headingAfter(abstractAt: number, lines: PaperLine[], lengths: number[]): number {
  const abstractLevel = lines[abstractAt].headingLevel ?? Infinity;
  for (let i = abstractAt, words = 0; i < lines.length; words += lengths[i++]) {
    const { text, headingLevel } = lines[i];
    const isHeading = (headingLevel && headingLevel <= abstractLevel) || NUMBERED_FIRST.test(text);
    if (words > MIN_ABSTRACT_WORDS && isHeading && !PART_OF_ABSTRACT.test(text)) return i;
  }
  return -1;
}

function withLooks(lines: PaperLine[]): Passage {
  const sizes = lines.map(({ style }) => style.size);
  // A short line in large type is as often the name of a journal as a title.
  const largest = sizes.reduce((most, size, i) => (lines[i].text.split(' ').length > 2 ? Math.max(most, size) : most), 0);
  const varies = sizes.some((size) => size < largest - 1);
  let inAbstract = false;
  return lines.map(({ text, style, headingLevel }, i) => {
    if (headingLevel && ABSTRACT.test(text)) inAbstract = true;
    else if (KEYWORDS.test(text) || (headingLevel && i === lines.length - 1)) inAbstract = false;
    const looks = [
      ...(varies ? [sizes[i] === largest ? 'largest' : 'not largest'] : []),
      ...(style.flags & BOLD ? ['bold'] : []),
      ...(headingLevel ? ['heading'] : []),
      ...(inAbstract ? ['under the heading of the abstract'] : []),
    ];
    return { text, looks };
  });
}

/** Labels such as [1] begin entries. Without them a paragraph does, or a line of names after a finished entry. */
function entriesOf(lines: PaperLine[]): Passage[] {
  const labelled = lines.length > 0 && ENTRY_LABEL.test(lines[0].text);
  let hasYear = false;
  const continues = (before: PaperLine, line: PaperLine): boolean => {
    hasYear ||= YEAR.test(before.text);
    const followsEntry = hasYear && /[.\d)]$/.test(before.text) && AUTHOR_FIRST.test(line.text) && !line.text.startsWith('In ');
    const begins = labelled ? ENTRY_LABEL.test(line.text) : before.paragraph !== line.paragraph || followsEntry;
    if (begins) hasYear = false;
    return !begins;
  };
  return runsOf(lines, continues).map(({ start, end }) => lines.slice(start, end).map(({ text }) => ({ text })));
}
