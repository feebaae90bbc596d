import { setTimeout } from 'node:timers/promises';

const TURN_MS = 15;

class Paused extends Error {}

/**
 * Does the jobs in short turns, between which the thread is free. A job calls `checkpoint` whenever it has made progress that it will
 * keep. That throws when the turn is over, and the job is called again in the next.
 */
export async function inTurns(jobs: readonly ((checkpoint: () => void) => void)[], signal?: AbortSignal): Promise<void> {
  for (let done = 0; done < jobs.length; ) {
    await setTimeout(TURN_MS, undefined, { signal });
    let began: number | undefined;
    const checkpoint = () => {
      if (performance.now() - (began ??= performance.now()) > TURN_MS) throw new Paused();
    };
    try {
      for (; done < jobs.length; done++) jobs[done](checkpoint);
    } catch (error) {
      if (!(error instanceof Paused)) throw error;
    }
  }
}
