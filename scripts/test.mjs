// Everything that CI checks. With --full, also the sweeps that are too slow for every commit.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { installIfNeeded } from './lib/install.mjs';

installIfNeeded();

const env = {
  ...process.env,
  NEXT_TELEMETRY_DISABLED: '1',
  FULL_TESTS: process.argv.includes('--full') ? '1' : '',
};

/** Characters of a failed step's output that are repeated. The test runners name their failures last. */
const repeatedEnd = 8000;
/** @type {string[]} */
const verdicts = [];
/** @type {string[]} */
const failures = [];

/**
 * Runs a command, shows its output as it comes, and gives its status and the end of that output.
 * @param {string} command
 */
async function run(command) {
  const child = spawn(command, { env, shell: true, stdio: ['inherit', 'pipe', 'pipe'] });
  const streams = [child.stdout, child.stderr];
  let end = '';
  for (const stream of streams) {
    stream.setEncoding('utf8').on('data', (/** @type {string} */ text) => {
      process.stdout.write(text);
      end = (end + text).slice(-repeatedEnd);
    });
  }
  const closed = once(child, 'close');
  await once(child, 'exit');
  // A program that the command left behind would hold the pipes open for ever.
  await Promise.race([closed, sleep(1000)]);
  for (const stream of streams) stream.destroy();
  return { passed: child.exitCode === 0, end };
}

/**
 * Runs steps in turn, until one fails.
 * @param {Record<string, string>} steps
 */
async function passes(steps) {
  for (const [name, command] of Object.entries(steps)) {
    const start = Date.now();
    const { passed, end } = await run(command);
    const seconds = Math.round((Date.now() - start) / 1000);
    const verdict = `== ${name}: ${passed ? 'passed' : 'FAILED'} in ${seconds} s`;
    console.log(`\n${verdict}`);
    verdicts.push(verdict);
    if (passed) continue;
    failures.push(`== ${name} ended with:\n${end}`);
    return false;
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
// Steps run side by side, so a failure may be far up, and a CI service may keep only the end.
console.log(['', ...failures, '== Summary', ...verdicts].join('\n'));
process.exitCode = results.every(Boolean) ? 0 : 1;
