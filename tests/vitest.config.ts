import { availableParallelism } from 'node:os';
import { configDefaults, defineConfig } from 'vitest/config';

const skipNotice = 'tests/protocol/no-postgres.test.ts';
const protocol = 'tests/protocol/*.test.ts';
/** Slow, and little of them depends on the engine, so only a full run repeats them on PostgreSQL. */
const onOneEngine = process.env.FULL_TESTS
  ? []
  : [
      'tests/protocol/{account-*,customer-data,demo-users,forms,sign-up,single-sign-on,team}.test.ts',
      'tests/protocol/{accounts,audit-log,delivery,large-changes,sync,webhooks,whole-publications}.test.ts',
      'tests/protocol/{graphql-limits,migrations,modules,public-api,real-exports}.test.ts',
      'tests/protocol/{release-history,release-reviews,transfer,unsafe-files,validation}.test.ts',
    ];
/** They start many programs or stores, so only a full run has them. */
const slow = process.env.FULL_TESTS
  ? []
  : [
      'tests/{bucket,drills}.test.ts',
      'tests/clients/*.test.ts',
      'tests/engine/{indexing,moves,ranges-migration,transforms}.test.ts',
      'tests/commands/{block-new,ci-flow,own-store,pull-push}.test.ts',
    ];
const hasPostgres = Boolean(process.env.TEST_DATABASE_URL);

export default defineConfig({
  // Next's bundler does the same; the module that Node would load renders no island on a server.
  resolve: { alias: { 'next/dynamic': 'next/dist/shared/lib/app-dynamic' } },
  root: `${import.meta.dirname}/..`,
  test: {
    // A developer's own servers are never a test's.
    env: { LOG_LEVEL: 'silent', DATABASE_URL: '', FILES_URL: '', REDIS_URL: '' },
    // Loading the backend and the blocks once a worker, and not once a file, saves a third of the time.
    isolate: false,
    globalSetup: ['tests/support/shared-database.ts'],
    setupFiles: ['tests/support/after-file.ts'],
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // The default of a second is soon over while the site is built on the same cores.
    expect: { poll: { timeout: 20_000 } },
    // A full run's sweeps try fifty times as many cases.
    testTimeout: process.env.FULL_TESTS ? 300_000 : 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'default',
          include: ['{src,codegen,scripts,content-model,tests}/**/*.test.{ts,tsx}'],
          exclude: [...configDefaults.exclude, protocol, 'tests/postgres/**', ...slow],
        },
      },
      {
        extends: true,
        test: { name: 'sqlite', include: [protocol], exclude: [skipNotice] },
      },
      {
        extends: true,
        test: {
          name: 'postgres',
          env: { TEST_ENGINE: 'postgres' },
          include: hasPostgres ? [protocol, 'tests/postgres/*.test.ts'] : [skipNotice],
          exclude: hasPostgres ? [skipNotice, ...onOneEngine] : [],
        },
      },
    ],
  },
});
