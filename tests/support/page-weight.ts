import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { hydrated } from './browser';

/** What Chromium downloads for a page: its scripts, and sizes in gzipped kilobytes. */
export async function weigh(page: Page, url: string) {
  const bodies = { script: [] as Promise<Buffer>[], stylesheet: [] as Promise<Buffer>[] };
  page.on('response', (response) => {
    const type = response.request().resourceType();
    if (type === 'script' || type === 'stylesheet') bodies[type].push(response.body());
  });
  await page.goto(url, { waitUntil: 'networkidle' });
  await hydrated(page);
  const [scripts, sheets] = await Promise.all([
    Promise.all(bodies.script),
    Promise.all(bodies.stylesheet),
  ]);
  const kilobytes = (files: Buffer[]) =>
    files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;
  return { code: scripts.join('\n'), javascript: kilobytes(scripts), css: kilobytes(sheets) };
}
