import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { launchMonomer, ownVariables } from './programs';
import { migratedDatabase } from './quimora';
import shareDatabase from './shared-database';

/** Runs `npm start` on an empty data folder, unless SITE_URL names a site that already runs. */
async function startDemoSite() {
  if (process.env.SITE_URL) return undefined;
  // The site and the test workers both inherit it.
  process.env.DEMO_PASSWORD ||= randomUUID();
  const variables = await ownVariables();
  const site = launchMonomer(['start'], variables);
  await site.printed('Ready at');
  // Until one check has ended, every other start would begin its own.
  if (site.output.includes('Checking the types')) await site.printed('This build has');
  process.env.SITE_URL = `http://127.0.0.1:${variables.PORT}`;
  process.env.DEMO_DATA_DIR = variables.DATA_DIR;
  return async () => {
    await site.stop();
    rmSync(variables.DATA_DIR, { recursive: true });
  };
}

export default async function setUp() {
  const removeDatabase = shareDatabase();
  const [stopDemoSite] = await Promise.all([startDemoSite(), migratedDatabase()]);
  return async () => {
    await stopDemoSite?.();
    removeDatabase();
  };
}
