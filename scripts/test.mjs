// Everything that CI checks. With --full, also the sweeps that are too slow for every commit.
import { spawnSync } from 'node:child_process';
import { installIfNeeded } from './lib/install.mjs';

installIfNeeded();
(await import('tsx/esm/api')).register();
const { installChromiumIfNeeded } = await import('./lib/chromium.js');

const env = {
  ...process.env,
  NEXT_TELEMETRY_DISABLED: '1',
  FULL_TESTS: process.argv.includes('--full') ? '1' : '',
};
const steps = {
  "Next's own types": 'npx next typegen',
  Lint: 'npm run --silent lint',
  Types: 'npx tsc',
  'Generated code': 'node scripts/monomer.mjs codegen --check',
  'Unit and protocol tests': 'npx vitest run --config tests/vitest.config.ts',
  'Browser tests': 'npx playwright test --config tests/playwright.config.ts',
};

installChromiumIfNeeded();
for (const [name, command] of Object.entries(steps)) {
  console.log(`\n== ${name}`);
  const { status } = spawnSync(command, { env, shell: true, stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
