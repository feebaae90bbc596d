import { availableParallelism } from 'node:os';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { UptagError } from '../document/problem';
import { removeUnfinished } from './atomic';
import { problemOf } from './files';
import type { Learned } from './learning';
import { isInside, realPath, statOf } from './paths';
import { partsFolderOf, type Plan } from './plan';
import type { Order } from './producer';
import { upToDateReport } from './records';
import { failureReport, type FileReport } from './report';
import { type Job, Thread } from './threads';
import type { Workspace } from './workspace';

export interface BatchOptions extends Job {
  /** Converts what is up to date too, and overwrites edited results. */
  force?: boolean;
  /** By default, as many as there are cores and as the work repays. */
  jobs?: number;
  /** Takes every `count`th source, beginning with number `index`, which counts from 1. */
  shard?: { index: number; count: number };
  /** Called once for each source, in the order of the plan. */
  onReport(report: FileReport): void;
}

/** A thread takes about as long to start and warm up as converting this much does. */
const BYTES_PER_THREAD = 4_000_000;
const BYTES_PER_FILE = 10_000;
/** A larger file could exhaust the memory, which ends a worker but not the batch. */
const RISKY_BYTES = 30_000_000;
const OUTPUT_FOLDERS_ON_RECORD = 50;

/** Converts and writes the plan's sources. With `background`, the calling thread converts none of them itself. */
export async function runBatch(workspace: Workspace, learned: Learned, plan: Plan, options: BatchOptions, background: boolean): Promise<void> {
  const { settings, files, cache } = workspace;
  const { shard, force, signal } = options;
  if (settings.examples && isInside(realPath(settings.output), realPath(settings.examples))) {
    throw new UptagError('output-in-examples', 'Results may not go into the folder of examples. Choose another output folder.', settings.output);
  }
  const sources = plan.selected.filter((_, index) => !shard || index % shard.count === shard.index - 1);
  let done = 0;
  const report = (outcome: FileReport) => {
    options.onReport(outcome);
    options.onProgress?.(++done / sources.length);
  };
  clearAfterCrash(sources.map((source) => plan.results.get(source) as string));
  cache.trim('results', OUTPUT_FOLDERS_ON_RECORD);

  // Reports are not held back, so the search for work ends as soon as it is clear how many threads will pay.
  const most = options.jobs ?? availableParallelism();
  const perThread = options.jobs ? 1 : BYTES_PER_THREAD;
  let work = 0;
  let stale = 0;
  for (const source of sources) {
    if (stale >= most && work > (most - 1) * perThread) break;
    signal?.throwIfAborted();
    const earlier = force ? undefined : upToDateReport(workspace, learned, plan, source);
    if (earlier && stale === 0) report(earlier);
    if (!earlier) {
      stale++;
      work += sizeOf(source) + BYTES_PER_FILE;
    }
    if (background) await setImmediate();
  }
  if (stale === 0) return;

  const orders = sources.slice(done).map((source) => ({ source, force }));
  const count = Math.min(stale, most, Math.ceil(work / perThread));
  if (count === 1 && !background && orders.every(({ source }) => sizeOf(source) < RISKY_BYTES)) {
    const { Producer } = await import('./producer');
    const producer = new Producer(workspace, learned, plan);
    await inOrder(orders, [(order) => producer.produce(order)], report, signal);
    return;
  }
  const threads = Array.from({ length: count }, () => new Thread({ settings, budget: 0 }, files.unsaved));
  try {
    await inOrder(orders, threads.map((thread) => (order) => produceIn(thread, learned, plan, order, signal)), report, signal);
  } finally {
    await Promise.all(threads.map((thread) => thread.close()));
  }
}

/** Gives each order to the first lane that is free, and passes the reports on in the order of the list. */
async function inOrder(orders: Order[], lanes: ((order: Order) => Promise<FileReport>)[], report: (outcome: FileReport) => void, signal?: AbortSignal) {
  const finished = new Map<number, FileReport>();
  let taken = 0;
  let reported = 0;
  const drain = async (produce: (typeof lanes)[number]) => {
    while (taken < orders.length) {
      signal?.throwIfAborted();
      const index = taken++;
      finished.set(index, await produce(orders[index]));
      for (let next = finished.get(reported); next; next = finished.get(reported)) {
        finished.delete(reported++);
        report(next);
      }
      // Lets output drain and signals arrive when the lane is this thread.
      if (lanes.length === 1) await setImmediate();
    }
  };
  try {
    await Promise.all(lanes.map(drain));
  } finally {
    taken = orders.length;
  }
}

function sizeOf(file: string): number {
  return statOf(file)?.size ?? 0;
}

/** If the thread dies, that is the failure of this source alone. */
export async function produceIn(thread: Thread, learned: Learned, plan: Plan, order: Order, signal?: AbortSignal): Promise<FileReport> {
  try {
    const isNew = thread.holds[0] !== learned || thread.holds[1] !== plan;
    thread.holds = [learned, plan];
    const [, report] = await Promise.all([isNew && thread.run('adopt', { learned, plan }), thread.run('produce', order, { signal })]);
    return report;
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof DOMException) throw error;
    return failureReport(order.source, plan.results.get(order.source) as string, problemOf(error, order.source));
  }
}

/** Removes what a killed run left unfinished of these results. */
function clearAfterCrash(results: readonly string[]): void {
  const stems = new Map<string, Set<string>>();
  for (const result of results) {
    removeUnfinished(partsFolderOf(result));
    const { dir, name } = path.parse(result);
    stems.set(dir, (stems.get(dir) ?? new Set<string>()).add(name));
  }
  for (const [folder, names] of stems) removeUnfinished(folder, (name) => names.has(path.parse(name).name));
}
