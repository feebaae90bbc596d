import { BOLD, type Leaf, OBJECT, type SourceDocument } from '../document/source';
import { type Line, type Passage, runsOf, tidy } from './passage';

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

const INTRODUCTION = /^(?:(?:chapter |section )?(?:[01](?:\.0)?|I)\W{0,3})?(?:introduction|einleitung|introducción|introduzione)(?:$|[.:]| and | ?[—–])/i;
const NUMBERED_FIRST = /^(?:1(?:\.0)?\.?|I\.) \p{Lu}[^.,@]{2,60}$/u;
const ABSTRACT = /^(?:abstract|summary|zusammenfassung|résumé|resumen)\b/i;
const PART_OF_ABSTRACT = /^(?:abstract|summary|key ?words?|index terms|categories|ccs|general terms|highlights|aims?|purpose|objectives?|methods?|results?|findings|conclusions?)\b/i;
const REFERENCES = /^(?:[\dIVX]+\.? )?(?:references(?: and notes| cited)?|bibliograph(?:y|ie)|literature(?: cited)?|works cited|literatur(?:verzeichnis)?|références):?$/i;
const AFTER_REFERENCES = /^(?:appendix|appendices|acknowledge?ments?)\b.{0,60}$/i;
const ENTRY_LABEL = /^(?:\[[^\]]{1,20}\]|\d{1,3}\.) /;
const AUTHOR_FIRST = /^(?:\p{Lu}\. ?-?){1,3} ?\p{Lu}|^\p{Lu}[\p{L}'’-]+(?:, \p{Lu}| \p{Lu}{1,3}[,. ]| \p{Lu}[\p{L}.]*(?: \p{Lu}\p{L}+)?(?:[,.]| and ))/u;
const YEAR = /\b(?:1[89]|20)\d\d/;

interface PaperLine extends Line {
  leaf: Leaf;
}

/** Cuts a paper by rules into header, body and references. */
export function cutPaper(document: SourceDocument): PaperParts {
  const lines = linesOf(document);
  const bodyAt = headerLength(lines, document.format);
  const headingAt = lines.findLastIndex((line) => REFERENCES.test(line.text));
  const after = headingAt < 0 ? [] : lines.slice(headingAt + 1);
  const end = after.findIndex(({ text, leaf }) => leaf.box.headingLevel || AFTER_REFERENCES.test(text));
  return {
    header: withLooks(lines.slice(0, bodyAt)),
    body: lines.slice(bodyAt, headingAt < bodyAt ? undefined : headingAt).map(({ text }) => ({ text })),
    references: entriesOf(end < 0 ? after : after.slice(0, end), document.format),
  };
}

/** The references of a paper. A document without a heading for them is one reference, or a list. */
export function findReferences(document: SourceDocument): Passage[] {
  const { references } = cutPaper(document);
  return references.length > 0 ? references : entriesOf(linesOf(document), document.format);
}

/** The document's first lines, enough to hold `characters` past any header. */
export function openingLines(document: SourceDocument, characters: number): Passage {
  const lines = linesOf(document);
  let left = characters;
  const bodyAt = headerLength(lines, document.format);
  const end = lines.findIndex(({ text }, i) => (left -= text.length) < 0 && i >= bodyAt);
  return withLooks(end < 0 ? lines : lines.slice(0, end + 1));
}

function linesOf({ leaves }: SourceDocument): PaperLine[] {
  return leaves
    .filter((leaf) => !leaf.furniture)
    .flatMap((leaf) => {
      const number = leaf.box.headingLevel && leaf.marker ? `${leaf.marker} ` : '';
      return `${number}${visibleText(leaf)}`.split('\n').map((text) => ({ text: tidy(text), leaf }));
    })
    .filter(({ text }) => text);
}

function visibleText({ text, runs }: Leaf): string {
  if (!text.includes(OBJECT)) return text;
  return runs.map(({ start, end, object }) => (object?.kind === 'equation' ? object.text : object ? '' : text.slice(start, end))).join('');
}

function headerLength(lines: PaperLine[], format: SourceDocument['format']): number {
  const firstPage = lines[0]?.leaf.place.page ?? 0;
  const pageOf = ({ leaf }: PaperLine) => (leaf.place.page ?? 0) - firstPage;
  let words = 0;
  let pageEnd = 0;
  let abstractWords: number | undefined;
  let firstHeading = 0;
  for (const [i, line] of lines.entries()) {
    if (words > MAX_HEADER_WORDS || pageOf(line) >= MAX_HEADER_PAGES) break;
    const length = line.text.split(' ').length;
    const pastAbstract = (abstractWords ?? 0) >= 20;
    // A structured abstract may begin with its own "Introduction".
    if (i > 0 && INTRODUCTION.test(line.text) && abstractWords !== 0) return length > 15 ? i : i + 1;
    const isHeading = format === 'text' ? NUMBERED_FIRST.test(line.text) : line.leaf.box.headingLevel || NUMBERED_FIRST.test(line.text);
    if (pastAbstract && isHeading && !PART_OF_ABSTRACT.test(line.text)) firstHeading ||= i + 1;
    if (abstractWords !== undefined) abstractWords += length;
    else if (ABSTRACT.test(line.text) || length >= 40) abstractWords = length - 1;
    if (format === 'pdf' ? pageOf(line) === 0 : words < PAGE_WORDS) pageEnd = i + 1;
    words += length;
  }
  // In a page of plain text, what looks like a numbered heading is as often a footnote.
  return format === 'text' && pageEnd === lines.length ? pageEnd : firstHeading || pageEnd;
}

function withLooks(lines: PaperLine[]): Passage {
  const mainStyle = ({ leaf }: PaperLine) => leaf.runs.reduce((main, run) => (run.end - run.start > main.end - main.start ? run : main)).style;
  const styles = lines.map(mainStyle);
  const sizes = styles.map((style) => style.size);
  // A short line in large type is as often the name of a journal as a title.
  const largest = sizes.reduce((most, size, i) => (lines[i].text.split(' ').length > 2 ? Math.max(most, size) : most), 0);
  const varies = sizes.some((size) => size < largest - 1);
  return lines.map(({ text, leaf }, i) => {
    const looks = [
      ...(varies ? [sizes[i] === largest ? 'largest' : 'not largest'] : []),
      ...(styles[i].flags & BOLD ? ['bold'] : []),
      ...(leaf.box.headingLevel ? ['heading'] : []),
    ];
    return { text, looks };
  });
}

/** Labels such as [1] begin entries. Without them a paragraph does, and in plain text a line of names after a finished entry. */
function entriesOf(lines: PaperLine[], format: SourceDocument['format']): Passage[] {
  const labelled = lines.length > 0 && ENTRY_LABEL.test(lines[0].text);
  let hasYear = false;
  const continues = (before: PaperLine, line: PaperLine): boolean => {
    hasYear ||= YEAR.test(before.text);
    const newBlock = before.leaf.box !== line.leaf.box || (format !== 'text' && before.leaf !== line.leaf && hasYear);
    const begins = labelled ? ENTRY_LABEL.test(line.text) : newBlock || (hasYear && /[.\d)]$/.test(before.text) && AUTHOR_FIRST.test(line.text) && !/^In /.test(line.text));
    if (begins) hasYear = false;
    return !begins;
  };
  return runsOf(lines, continues).map(({ start, end }) => lines.slice(start, end).map(({ text }) => ({ text })));
}
