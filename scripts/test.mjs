// Everything that CI checks. With --full, also the sweeps that are too slow for every commit.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { installIfNeeded } from './lib/install.mjs';

installIfNeeded();

const env = {
  ...process.env,
  NEXT_TELEMETRY_DISABLED: '1',
  FULL_TESTS: process.argv.includes('--full') ? '1' : '',
};

/**
 * Runs steps in turn, until one fails.
 * @param {Record<string, string>} steps
 */
async function passes(steps) {
  for (const [name, command] of Object.entries(steps)) {
    const start = Date.now();
    const [status] = await once(spawn(command, { env, shell: true, stdio: 'inherit' }), 'exit');
    const seconds = Math.round((Date.now() - start) / 1000);
    console.log(`\n== ${name}: ${status === 0 ? 'passed' : 'FAILED'} in ${seconds} s`);
    if (status !== 0) return false;
  }
  return true;
}

// It mostly waits for a download. Only a full run has unit tests that need the browser.
const chromium = passes({ Chromium: 'node --import tsx scripts/install-chromium.ts' });
if (env.FULL_TESTS) await chromium;

// The static checks and the site's build keep one core busy, and the unit tests share the rest.
const staticChecks = passes({
  "Next's own types": 'npx next typegen',
  // Both make much short-lived garbage, which a larger young generation collects less often.
  'Types and lint': 'node --max-semi-space-size=128 scripts/lint/types-and-rules.mjs',
  ...(env.FULL_TESTS && { Formatting: 'npx prettier --check --log-level warn .' }),
  'Dead code and cycles': 'npm run --silent lint:structure',
  'Generated code': 'node scripts/monomer.mjs codegen --check',
});
const results = await Promise.all([
  Promise.all([chromium, staticChecks]).then(
    (before) =>
      before.every(Boolean) &&
      passes({ 'Browser tests': 'npx playwright test --config tests/playwright.config.ts' }),
  ),
  passes({ 'Unit and protocol tests': 'npx vitest run --config tests/vitest.config.ts' }),
]);
process.exitCode = results.every(Boolean) ? 0 : 1;
