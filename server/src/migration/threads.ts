import { Worker } from 'node:worker_threads';
import { type Problem, UptagError } from '../document/problem';
import { errorOf } from './files';
import { workerFile } from './program';
import type { Settings } from './settings';
import type { Tasks } from './thread';

export interface Job {
  /** Rejects the job's promise with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(fraction: number): void;
}

export interface ThreadStart {
  settings: Settings;
  /** How many characters of read documents the thread keeps. */
  budget: number;
}

export interface Request {
  id: number;
  task: keyof Tasks;
  input: unknown;
  unsaved: ReadonlyMap<string, string>;
  /** Set to 1 to cancel. Work that never yields can still see it. */
  cancelled?: Int32Array;
}

export type Answer = { id: number } & ({ progress: number } | { output: unknown } | { problem: Problem });

interface Waiting {
  resolve(output: never): void;
  reject(error: unknown): void;
  onProgress?(fraction: number): void;
}

/** A worker that does the tasks of thread.ts, one after another. It starts when it is first needed, and again after a crash. */
export class Thread {
  private worker?: Worker;
  private readonly waiting = new Map<number, Waiting>();
  private lastId = 0;
  /** What the running worker was last given, for callers that need not send it twice. */
  holds: readonly unknown[] = [];

  constructor(
    private readonly start: ThreadStart,
    private readonly unsaved: ReadonlyMap<string, string>,
  ) {}

  run<Name extends keyof Tasks>(task: Name, input: Parameters<Tasks[Name]>[0], job: Job = {}): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const { signal, onProgress } = job;
    const id = ++this.lastId;
    const cancelled = signal && new Int32Array(new SharedArrayBuffer(4));
    const cancel = () => {
      if (cancelled) Atomics.store(cancelled, 0, 1);
      this.waiting.get(id)?.reject(signal?.reason);
    };
    return new Promise<never>((resolve, reject) => {
      signal?.throwIfAborted();
      signal?.addEventListener('abort', cancel);
      this.waiting.set(id, { resolve, reject, onProgress });
      this.worker ??= this.spawn();
      this.worker.ref();
      this.worker.postMessage({ id, task, input, unsaved: this.unsaved, cancelled } satisfies Request);
    }).finally(() => {
      signal?.removeEventListener('abort', cancel);
      this.waiting.delete(id);
      if (this.waiting.size === 0) this.worker?.unref();
    });
  }

  async close(): Promise<void> {
    const { worker } = this;
    this.fail(new DOMException('The migration was closed.', 'AbortError'));
    await worker?.terminate();
  }

  private spawn(): Worker {
    // Documents nest 1,000 deep, and a thread's stack is smaller by default than the main one's.
    const worker = new Worker(workerFile(), { workerData: this.start, resourceLimits: { stackSizeMb: 8 } });
    worker.on('message', (answer: Answer) => {
      const waiting = this.waiting.get(answer.id);
      if ('progress' in answer) waiting?.onProgress?.(answer.progress);
      else if ('problem' in answer) waiting?.reject(errorOf(answer.problem));
      else waiting?.resolve(answer.output as never);
    });
    worker.on('error', (error: NodeJS.ErrnoException) => {
      if (worker !== this.worker) return;
      const message = 'There was not enough memory. Divide the file, or give Node more with NODE_OPTIONS=--max-old-space-size=MEGABYTES.';
      this.fail(error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? new UptagError('out-of-memory', message) : error);
    });
    worker.on('exit', () => worker === this.worker && this.fail(new Error('A thread ended early.')));
    return worker;
  }

  private fail(error: unknown): void {
    this.worker = undefined;
    this.holds = [];
    for (const { reject } of this.waiting.values()) reject(error);
  }
}
