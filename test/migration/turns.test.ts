import { expect, it, vi } from 'vitest';
import { inTurns } from '../../server/src/migration/turns';

/** A job of three steps, each of which takes a turn and more by the clock. */
function slowJob(name, log) {
  let step = 0;
  return (checkpoint) => {
    while (step < 3) {
      log.push(`${name}${step++}`);
      vi.advanceTimersByTime(20);
      checkpoint();
    }
  };
}

it('lets other work in between, and goes on where each job stopped', async ({ onTestFinished }) => {
  vi.useFakeTimers({ toFake: ['performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const log = [];
  const first = slowJob('a', log);
  await inTurns([(checkpoint) => (setImmediate(() => log.push('other')), first(checkpoint)), slowJob('b', log)]);
  expect(log.filter((entry) => entry !== 'other')).toEqual(['a0', 'a1', 'a2', 'b0', 'b1', 'b2']);
  expect(log.indexOf('other')).toBeLessThan(log.indexOf('a2'));
});

it('ends with a failure or a cancellation', async () => {
  await expect(inTurns([() => JSON.parse('{')])).rejects.toThrow(SyntaxError);
  await expect(inTurns([() => undefined], AbortSignal.abort())).rejects.toMatchObject({ name: 'AbortError' });
});
