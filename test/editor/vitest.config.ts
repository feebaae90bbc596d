import { defineConfig } from 'vitest/config';
import { PATIENCE } from './editor.ts';

// One editor at a time. Every wait is a poll, so the long time-outs cost nothing on a fast machine.
export default defineConfig({
  test: {
    include: ['test/editor/*.test.ts'],
    fileParallelism: false,
    reporters: ['verbose'],
    testTimeout: 5 * PATIENCE,
    hookTimeout: 5 * PATIENCE,
    expect: { poll: { timeout: PATIENCE, interval: 200 } },
  },
});
