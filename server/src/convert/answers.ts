import { hashText, mix } from '../ml/hash';
import type { Placement } from './pins';

/** Equal for blocks, or spans, that became the same. */
export function answerOf(reading: Placement | string[] | 'drop'): number {
  if (reading === 'drop') return 1;
  if (Array.isArray(reading)) return hashText(reading.at(-1) ?? '');
  return mix(hashText(reading.path.at(-1) ?? ''), reading.opens > 0 ? hashText(reading.path.at(-2) ?? '') : 0);
}
