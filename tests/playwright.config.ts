import { defineConfig } from '@playwright/test';
import { findChromium } from '../scripts/lib/chromium';

const security = 'tests/security/*.spec.ts';
/** Long journeys, which only a full run takes. */
const slow = process.env.FULL_TESTS
  ? []
  : ['tests/browser/{account-continuity,account-journey,keeping-place,second-site}.spec.ts'];

export default defineConfig({
  testDir: '..',
  // The security tests share one worker, so they begin first and the others fill the time.
  projects: [
    { name: 'security', testMatch: security },
    {
      name: 'site',
      testMatch: ['src/**/*.spec.ts', 'tests/**/*.spec.ts'],
      testIgnore: [security, ...slow],
    },
  ],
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
    // Emulating a graphics card takes a tenth of the time.
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu'] },
  },
});
