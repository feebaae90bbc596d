// The entry of every worker thread.
import { constants, getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import type { Rule } from '../review/rules';
import { Files, problemOf } from './files';
import { type Learned, learnOrRecall } from './learning';
import type { Plan } from './plan';
import type { Order, Producer } from './producer';
import type { Answer, Request, ThreadStart } from './threads';
import { createWorkspace } from './workspace';

export type Tasks = typeof tasks;
/** Throws once the task is cancelled. */
type Progress = (fraction: number) => void;

const { settings, budget } = workerData as ThreadStart;
// Only on Linux does a thread have a priority of its own. The editor's threads keep documents, and give way to its requests.
if (budget > 0 && process.platform === 'linux') setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

const workspace = createWorkspace(settings, new Files(), budget);
let latest: Learned | undefined;
let producer: Producer;

const tasks = {
  /** Answers with nothing if the caller has this model already. */
  async learn(knownId: string | undefined, progress: Progress): Promise<Learned | undefined> {
    latest = await learnOrRecall(workspace, latest, progress);
    return latest.id === knownId ? undefined : latest;
  },

  /** Comes before `produce`. */
  async adopt({ learned, plan }: { learned: Learned; plan: Plan }): Promise<void> {
    const { Producer } = await import('./producer');
    producer = new Producer(workspace, learned, plan);
  },

  produce(order: Order) {
    return producer.produce(order);
  },

  async accuracy(_: undefined, progress: Progress) {
    return (await import('./evaluation')).measureAccuracy(workspace, progress);
  },

  async countMatches({ rules, sources }: { rules: readonly Rule[]; sources: string[] }, progress: Progress) {
    const { findMatches } = await import('../review/matching');
    const counts = rules.map(() => ({ matches: 0, files: 0 }));
    for (const [index, file] of sources.entries()) {
      progress(index / sources.length);
      const source = await workspace.documents.read(file).catch(() => undefined);
      rules.forEach((rule, which) => {
        const matches = source ? findMatches(source, rule).length : 0;
        counts[which].matches += matches;
        counts[which].files += Math.sign(matches);
      });
    }
    return counts;
  },
};

let queue = Promise.resolve();
parentPort?.on('message', (request: Request) => {
  queue = queue.then(() => answer(request));
});

async function answer({ id, task, input, unsaved, cancelled }: Request): Promise<void> {
  const send = (message: Answer) => parentPort?.postMessage(message);
  let told = -1;
  const progress: Progress = (fraction) => {
    if (cancelled && Atomics.load(cancelled, 0)) throw new Error('Cancelled.');
    if (fraction - told >= 0.01) send({ id, progress: (told = fraction) });
  };
  try {
    if (cancelled && Atomics.load(cancelled, 0)) return;
    workspace.files.unsaved = unsaved;
    send({ id, output: await tasks[task](input as never, progress) });
  } catch (error) {
    send({ id, problem: problemOf(error) });
  }
}
