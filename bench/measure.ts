import path from 'node:path';

/** The folder of corpora that the call names. Without one, prints how to call the script and exits. */
export function corporaFolder(script: string): string {
  if (process.argv[2]) return path.resolve(process.argv[2]);
  console.error(`Usage: tsx ${script} CORPORA_DIR`);
  process.exit(2);
}

/** In seconds of the whole process's CPU time, which a busy machine disturbs less than the clock. */
export async function timed<T>(work: () => Promise<T>): Promise<{ result: T; seconds: number }> {
  const before = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(before);
  return { result, seconds: (user + system) / 1e6 };
}
