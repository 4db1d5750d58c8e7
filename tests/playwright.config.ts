import { defineConfig } from '@playwright/test';
import { findChromium } from '../scripts/lib/chromium';

export default defineConfig({
  testDir: '..',
  testMatch: ['src/**/*.spec.ts', 'tests/**/*.spec.ts'],
  // The slowest tests have this in their title, and wait for `npm run test:full`.
  grepInvert: process.env.FULL_TESTS ? undefined : /@full/,
  globalSetup: './support/global-setup.ts',
  outputDir: '../test-results',
  // One more than the cores of a small runner, since the tests often wait.
  workers: 3,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  forbidOnly: true,
  reporter: 'dot',
  use: {
    baseURL: process.env.SITE_URL,
    actionTimeout: 30_000,
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: findChromium() },
  },
});
