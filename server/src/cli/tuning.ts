import { setFlagsFromString } from 'node:v8';

/**
 * V8 optimises a function after very little use, which suits a server. In a short run that compiling costs a quarter of all
 * the work, and a long run loses nothing by waiting. Later versions of V8 have other flags, and complain of this one.
 */
export function tuneForShortRuns(): void {
  if (process.versions.v8.startsWith('11.')) setFlagsFromString('--interrupt-budget=1000000');
}
