import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Next's bundler does the same; the module that Node would load renders no island on a server.
  resolve: { alias: { 'next/dynamic': 'next/dist/shared/lib/app-dynamic' } },
  test: {
    root: `${import.meta.dirname}/..`,
    include: ['{src,codegen,scripts,content-model,tests}/**/*.test.{ts,tsx}'],
    env: { LOG_LEVEL: 'silent' },
    maxWorkers: Math.max(2, availableParallelism() - 1),
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
