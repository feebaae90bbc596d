import { hashText, mix } from '../ml/hash';

/** The hash of a feature's name and values. A missing value is a value too. */
export function feature(...parts: (string | number | undefined)[]): number {
  let hash = 0;
  for (const part of parts) hash = mix(hash, typeof part === 'string' ? hashText(part) : (part ?? -9));
  return hash;
}
