/** Features are 32-bit hashes, so that no strings are built while scoring. */

export const HASH_SEED = 0x811c9dc5 | 0;
export const HASH_PRIME = 0x01000193;

/** FNV-1a over the UTF-16 units of a stretch of text. */
export function hashText(text: string, start = 0, end = text.length): number {
  let hash = HASH_SEED;
  for (let i = start; i < end; i++) hash = Math.imul(hash ^ text.charCodeAt(i), HASH_PRIME);
  return hash;
}

/** The hash of an ordered pair. */
export function mix(first: number, second: number): number {
  const hash = Math.imul((Math.imul(first, 0x9e3779b1) + second) ^ (first >>> 15), 0x85ebca6b);
  return hash ^ (hash >>> 13);
}
