import { type Box, type Leaf, OBJECT, type SourceDocument, type TextStyle } from '../document/source';
import { plainLines, tidy } from './passage';

/** A line of a paper, with what its format knows about it. */
export interface PaperLine {
  text: string;
  /** The lines of one paragraph, or of one item of a list, have the same number. */
  paragraph: number;
  page: number;
  headingLevel?: number;
  /** That of its longest run. */
  style: Pick<TextStyle, 'flags' | 'size'>;
}

export function linesOf({ format, markup = '', leaves }: SourceDocument): PaperLine[] {
  return format === 'text' ? typedLines(markup) : formattedLines(leaves);
}

/** The reader joins the wrapped lines of plain text, but in a header each line break is evidence. */
function typedLines(markup: string): PaperLine[] {
  const paragraphs = markup.replace(/\r\n?/g, '\n').split(/\n\s*\n/);
  const style = { flags: 0, size: 0 };
  return paragraphs.flatMap((lines, paragraph) => plainLines(lines).map(({ text }) => ({ text, paragraph, page: 0, style })));
}

function formattedLines(leaves: Leaf[]): PaperLine[] {
  const content = leaves.filter((leaf) => leaf.text && !leaf.furniture);
  let paragraph = 0;
  return content.flatMap((leaf, i) => {
    if (i > 0 && blockOf(leaf) !== blockOf(content[i - 1])) paragraph++;
    const { headingLevel } = leaf.box;
    const number = headingLevel && leaf.marker ? `${leaf.marker} ` : '';
    const { style } = leaf.runs.reduce((longest, run) => (run.end - run.start > longest.end - longest.start ? run : longest));
    const texts = `${number}${visibleText(leaf)}`.split('\n').map(tidy).filter(Boolean);
    return texts.map((text) => ({ text, paragraph, page: leaf.place.page ?? 0, headingLevel, style }));
  });
}

function blockOf({ box }: Leaf): Box {
  let item: Box | undefined = box;
  while (item && item.tag !== 'li') item = item.parent;
  return item ?? box;
}

function visibleText({ text, runs }: Leaf): string {
  if (!text.includes(OBJECT)) return text;
  return runs.map(({ start, end, object }) => (object?.kind === 'equation' ? object.text : object ? '' : text.slice(start, end))).join('');
}
