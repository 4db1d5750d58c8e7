import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';

/** CHROMIUM_PATH, else a browser on the PATH, else nothing, which means Playwright's own. */
export function findChromium(): string | undefined {
  // The shell opens a page in a quarter of the time, since it has no windows to set up.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env.CHROMIUM_PATH ?? candidates.find((file) => existsSync(file));
}

/** Takes the distribution's package where it may, and Playwright's download elsewhere. */
export function installChromiumIfNeeded(): void {
  if (findChromium()) return;
  const isDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const command = isDebianRoot
    ? 'apt-get update -qq && apt-get install -y -qq chromium-headless-shell'
    : 'npx playwright install chromium-headless-shell';
  console.log('Installing Chromium…');
  execSync(command, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}
