import type { Box, SourceDocument } from '../document/source';
import { DocumentBuilder } from './builder';
import { numberDepth } from './layout/headings';
import { looksListed } from './layout/markers';

interface Line {
  /** Without the indent. */
  text: string;
  /** In characters, with a tab as eight. */
  indent: number;
  lineStart: number;
  start: number;
  end: number;
}

const RULE = /^([=~*_-])\1{2,}$/;
const CHARACTER_WIDTH = 6;
const CODE_INDENT = 4;
const LONGEST_HEADING = 70;
/** No one wraps lines at more characters than this. */
const WIDEST_WRAP = 132;

/** Reads plain text: blank lines part paragraphs, wrapped lines are joined, and an indented block is preformatted. */
export function readText(markup: string, file: string): SourceDocument {
  const builder = new DocumentBuilder('text', file);
  const blocks = blocksOf(markup);
  const lines = blocks.flat();
  const margin = lines.reduce((least, { indent }) => Math.min(least, indent), Infinity);
  const widths = lines.map(({ indent, text }) => indent + text.length).sort((a, b) => a - b);
  const width = widths[Math.floor(widths.length * 0.9)];
  const format = { style: builder.style({}) };
  const underlines: string[] = [];

  const add = (paragraph: Line[], properties: Partial<Box> = {}): void => {
    const indent = (paragraph[0].indent - margin) * CHARACTER_WIDTH;
    builder.startLeaf(builder.box(properties.headingLevel ? `h${Math.min(properties.headingLevel, 6)}` : 'p', builder.root, { look: indent ? { indent } : {}, ...properties }));
    let afterBreak = false;
    paragraph.forEach((line, index) => {
      const next = paragraph.at(index + 1);
      builder.addText(`${line.text} `, format, line.start, line.end);
      // A line is wrapped if the next word would not have fitted on it, with some slack for uneven wrapping.
      if (next && width >= 40 && line.indent + line.text.length + next.text.split(' ', 1)[0].length >= width * 0.75) return;
      const leaf = builder.endLeaf();
      if (leaf && afterBreak) leaf.afterBreak = true;
      afterBreak = true;
    });
  };

  let inList = false;
  blocks.forEach((block, index) => {
    const hashes = /^(#{1,6}) +/.exec(block[0].text);
    if (block.length > 1 && RULE.test(block[1].text) && block[0].text.length <= LONGEST_HEADING) {
      const [title, { text, start, end }] = block.splice(0, 2);
      if (!underlines.includes(text[0])) underlines.push(text[0]);
      add([title], { headingLevel: underlines.indexOf(text[0]) + 1 });
      builder.omit(text, 'underline', { start, end });
    } else if (hashes && block.length === 1) {
      const [line] = block.splice(0, 1);
      add([{ ...line, text: line.text.slice(hashes[0].length), start: line.start + hashes[0].length }], { headingLevel: hashes[1].length });
    } else if (isHeading(block, blocks[index - 1], blocks[index + 1])) {
      const heading = block.splice(0, 1);
      add(heading, { headingLevel: Math.max(numberDepth(heading[0].text), 1) });
    }
    if (block.length === 0) return;
    inList = looksListed(block[0].text) || (inList && block[0].indent > margin && block[0].indent < margin + 2 * CODE_INDENT);
    const isCode = !inList && index > 0 && block.every(({ indent, text }) => indent >= margin + CODE_INDENT && text.length <= WIDEST_WRAP);
    if (!isCode && !isTabular(block)) return paragraphsOf(block, width).forEach((paragraph) => add(paragraph));
    const [start, end] = [block[0].lineStart, block[block.length - 1].end];
    builder.startLeaf(builder.box('pre', builder.root, { preformatted: true }));
    builder.addText(markup.slice(start, end), format, start, end);
    builder.endLeaf();
  });
  return { ...builder.finish(), markup };
}

function blocksOf(markup: string): Line[][] {
  const blocks: Line[][] = [[]];
  for (const { 1: whole, index } of markup.matchAll(/([^\r\n\f]*)(?:\r\n?|\n|\f|$)/g)) {
    const text = whole.trim();
    const indent = whole.slice(0, whole.length - whole.trimStart().length);
    const start = index + indent.length;
    if (text) blocks[blocks.length - 1].push({ text, indent: indent.replaceAll('\t', ' '.repeat(8)).length, lineStart: index, start, end: start + text.length });
    else blocks.push([]);
  }
  return blocks.filter((block) => block.length > 0);
}

/** A short line on its own, in capitals or with a number. Among other numbered lines it is an item of a list. */
function isHeading(block: Line[], before: Line[] | undefined, after: Line[] | undefined): boolean {
  const [{ text }] = block;
  if (block.length > 1 || !after || text.length > LONGEST_HEADING || /[.,;:]$/.test(text)) return false;
  if (/\p{Lu}{3}/u.test(text) && text === text.toUpperCase()) return true;
  const depth = numberDepth(text);
  return depth > 1 || (depth === 1 && [before, after].every((other) => numberDepth(other?.[0]?.text ?? '') !== 1));
}

/** Columns that are lined up with spaces or tabs. */
function isTabular(block: Line[]): boolean {
  return block.length > 1 && block.every(({ text }) => RULE.test(text) || (/\S( {3,}|\t+)\S/.test(text) && !looksListed(text)));
}

function paragraphsOf(block: Line[], width: number): Line[][] {
  const paragraphs: Line[][] = [];
  block.forEach((line, index) => {
    const before = block[index - 1];
    const inList = before && looksListed(paragraphs[paragraphs.length - 1][0].text);
    const beginsItem = before && looksListed(line.text) && (inList || /[.:]$/.test(before.text) || before.text.length < width / 2);
    if (!before || width > WIDEST_WRAP || beginsItem || (!inList && line.indent > before.indent)) paragraphs.push([line]);
    else paragraphs[paragraphs.length - 1].push(line);
  });
  return paragraphs;
}
