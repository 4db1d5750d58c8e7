import { gzipSync } from 'node:zlib';
import type { Page, Response } from '@playwright/test';
import { hydrated } from './browser';

/** The most gzipped kilobytes of scripts that a public page may load before it is touched. */
export const scriptBudget = 200;

/** What Chromium downloads for a page: its scripts, and sizes in gzipped kilobytes. */
export async function weigh(page: Page, url: string) {
  const bodies = { script: [] as Promise<Buffer>[], stylesheet: [] as Promise<Buffer>[] };
  const note = (response: Response) => {
    const type = response.request().resourceType();
    if (type === 'script' || type === 'stylesheet') bodies[type].push(response.body());
  };
  page.on('response', note);
  await page.goto(url, { waitUntil: 'networkidle' });
  await hydrated(page);
  // A block may ask for more code once it is hydrated, which on a busy machine follows the first lull.
  for (let count = 0; count < bodies.script.length;) {
    count = bodies.script.length;
    await page.waitForTimeout(500);
  }
  page.off('response', note);
  const [scripts, sheets] = await Promise.all([
    Promise.all(bodies.script),
    Promise.all(bodies.stylesheet),
  ]);
  const kilobytes = (files: Buffer[]) =>
    files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;
  return { code: scripts.join('\n'), javascript: kilobytes(scripts), css: kilobytes(sheets) };
}
