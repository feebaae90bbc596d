import type { Conversion } from '../convert/conversion';
import type { GoldLeaf } from '../convert/gold';
import { type Placement, samePath } from '../convert/pins';
import type { Range } from './anchors';
import type { Reading } from './signs';
import { kept, samePlacement } from './subjects';

/** Tells, by an example's XML, whether a reading of its source is wrong. */
export function judge(conversion: Conversion, gold: readonly GoldLeaf[]): (reading: Pick<Reading, 'kind' | 'leaf' | 'part'>) => boolean {
  const [depths, goldDepths] = [conversion.leaves, gold].map(depthsBefore);
  return ({ kind, leaf, part }) => {
    const [result, truth] = [conversion.leaves[leaf], gold[leaf]];
    if (kind === 'dropped-leaf') return !truth.dropped;
    if (kind === 'block') {
      const block = result.blocks[part];
      const expected = truth.blocks.find(({ start }) => start === block.start);
      if (!expected || (part === 0 && truth.blocks.length > result.blocks.length)) return true;
      return !samePlacement(block, expected) && !(endsAlike(block, expected) && (part > 0 || depths[leaf] - kept(block) === goldDepths[leaf] - kept(expected)));
    }
    const span = result.spans[part];
    if (span.path === 'drop') return !truth.dropped && !truth.spans.some((other) => other.path === 'drop' && other.start <= span.start && other.end >= span.end);
    if (kind === 'plain-words') return truth.spans.some((other) => overlap(other, span));
    const name = span.path.at(-1);
    return !truth.spans.some(({ start, end, path }) => start === span.start && end === span.end && path !== 'drop' && path.at(-1) === name);
  };
}

/** Whether both open the same elements in the same parent. A block inside a misplaced section is no second mistake. */
export function endsAlike(first: Placement, second: Placement): boolean {
  return first.opens === second.opens && samePath(first.path.slice(-first.opens - 1), second.path.slice(-first.opens - 1));
}

export function overlap(first: Range, second: Range): boolean {
  return first.start < second.end && second.start < first.end;
}

/** For each leaf, how many elements the blocks before it left open. */
function depthsBefore(leaves: readonly { blocks: Placement[] }[]): number[] {
  let depth = 1;
  return leaves.map(({ blocks }) => {
    const before = depth;
    depth = blocks.at(-1)?.path.length ?? depth;
    return before;
  });
}
