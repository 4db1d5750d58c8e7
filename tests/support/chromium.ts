import { existsSync } from 'node:fs';
import path from 'node:path';

/** CHROMIUM_PATH, else a browser on the PATH, else nothing, which means Playwright's own. */
export function findChromium(): string | undefined {
  const names = ['chromium', 'chromium-browser', 'google-chrome'];
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return process.env.CHROMIUM_PATH ?? candidates.find((file) => existsSync(file));
}
