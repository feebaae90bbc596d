import { overlapX, overlapY, type Block, type Float, type Line, type Paragraph } from './model';

const TABLE = 'tab(?:le|elle|leau|la|\\.)|таблица';
const FIGURE = 'fig(?:ure|ura|\\.)?|abb(?:ildung|\\.)|рис(?:унок|\\.)|scheme|chart';
const LABEL = new RegExp(`^(?:(${TABLE})|${FIGURE}) ?(?:[A-Z]?[-.]?\\d+(?:[-.]\\d+)*[a-z]?|[IVX]+)(?= |$|[.:])`, 'i');

/** "Table 1 gives…" begins a sentence. */
export function isCaption({ text }: Line): boolean {
  return LABEL.test(text) && !/^ \p{Ll}/u.test(text.replace(LABEL, ''));
}

export function isFigureCaption(line: Line): boolean {
  return isCaption(line) && !LABEL.exec(line.text)?.[1];
}

/** Gives each float the caption that stands next to it, and marks the small print under a table. Returns the other blocks. */
export function attachCaptions(blocks: Block[], bodySize: number): Block[] {
  const floats = blocks.filter((block) => block.kind !== 'paragraph');
  return blocks.filter((block) => {
    if (block.kind !== 'paragraph' || block.role) return true;
    const [line] = block.lines;
    const near = floats.filter((float) => overlapX(float, block) > 0 && distance(float, block) < 3 * line.size);
    near.sort((a, b) => distance(a, block) - distance(b, block));
    if (!isCaption(line)) {
      const isUnderTable = near[0]?.kind === 'table' && near[0].top < block.top && distance(near[0], block) < 1.2 * line.size;
      if (isUnderTable && line.size < 0.95 * bodySize) block.role = 'aside';
      return true;
    }
    const ofTable = Boolean(LABEL.exec(line.text)?.[1]);
    const owner = near.find((float) => !float.caption && (float.kind === 'table') === ofTable) ?? near.find((float) => !float.caption && float.kind === 'picture');
    if (owner) owner.caption = block;
    else if (block.spaceBefore !== 0) block.role = 'caption';
    return !owner;
  });
}

const distance = (float: Float, paragraph: Paragraph) => -overlapY(float, paragraph);
