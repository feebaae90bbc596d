import type { BlockResult, Conversion, SpanResult } from '../convert/conversion';
import { type Placement, samePath } from '../convert/pins';
import { UptagError } from '../document/problem';
import type { SourceDocument } from '../document/source';
import type { Range } from './anchors';
import type { Stored } from './history';

/** One source under review. The conversion is the one that the user sees, made with these decisions and rules. */
export interface Review extends Stored {
  source: SourceDocument;
  conversion: Conversion;
}

/** A leaf; with `offset`, the part of it that holds that offset; with `span`, those words. */
export interface Subject {
  leaf: number;
  offset?: number;
  span?: Range;
}

/** Undefined for a dropped leaf and an empty cell. */
export function blockAt({ leaves }: Conversion, { leaf, offset = 0 }: Subject): BlockResult | undefined {
  return leaves[leaf].blocks.findLast(({ start }) => start <= offset);
}

/** The innermost span that covers exactly these words. */
export function spanAt({ leaves }: Conversion, leaf: number, { start, end }: Range): SpanResult | undefined {
  return leaves[leaf].spans.findLast((span) => span.start === start && span.end === end);
}

/** The block before the one that begins at `offset`. */
export function blockBefore({ leaves }: Conversion, leaf: number, offset: number): BlockResult | undefined {
  let block = leaves[leaf].blocks.findLast(({ start }) => start < offset);
  for (let earlier = leaf - 1; !block && earlier >= 0; earlier--) block = leaves[earlier].blocks.at(-1);
  return block;
}

/** How many of the elements that were open before a block stay open. */
export function kept({ path, opens }: Placement): number {
  return path.length - opens;
}

export function samePlacement(first: Placement, second: Placement): boolean {
  return first.opens === second.opens && samePath(first.path, second.path);
}

export function refusal(message: string): UptagError {
  return new UptagError('action-impossible', message);
}
