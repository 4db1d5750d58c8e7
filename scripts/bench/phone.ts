// Five kinds of page on a slow phone: the browser really waits for each byte, and is really tapped.
import { chromium, type Browser, type Locator, type Page } from '@playwright/test';
import { hydrated } from '../../tests/support/browser';
import { findChromium } from '../lib/chromium';
import { withDemoSite } from './demo-site';
import { percentile } from './measure';
import { pathsOf } from './page-kinds';
import { amount, times, type Row } from './report';

const loads = 3;
/** The phone and the slow 4G that Lighthouse simulates. */
const phone = {
  viewport: { width: 412, height: 823 },
  deviceScaleFactor: 1.75,
  isMobile: true,
  hasTouch: true,
};
const network = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const cpuSlowdown = 4;
/** Milliseconds, where the Core Web Vitals end their "good". */
const most = { paint: 2500, tap: 200 };
/** The browser reports no quicker tap. */
const quickestTap = 16;

const button = (page: Page, name: string | RegExp): Locator =>
  page.getByRole('button', { name }).first();

/** Every page also has its banner and its menu tapped. */
const ownTaps: Record<string, (page: Page) => Locator[]> = {
  home: (page) => [button(page, 'Next')],
  listing: (page) => [button(page, 'A-Z'), button(page, /^Filter/)],
  product: (page) => [button(page, 'Request a sample or advice')],
  contact: (page) => [page.getByLabel('Name', { exact: true }), page.locator('main [type=submit]')],
};

/** With an empty cache. The baseline is the same page with its script files withheld. */
async function visit(browser: Browser, url: string, hasScripts: boolean): Promise<Page> {
  const page = await browser.newPage(phone);
  const session = await page.context().newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', network);
  await session.send('Emulation.setCPUThrottlingRate', { rate: cpuSlowdown });
  if (!hasScripts) await session.send('Network.setBlockedURLs', { urls: ['*.js'] });
  await page.goto(url);
  if (hasScripts) await hydrated(page);
  return page;
}

async function largestPaint(page: Page): Promise<number> {
  // What hydration shows is painted a moment later.
  await page.waitForTimeout(200);
  const time = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'largest-contentful-paint', buffered: true });
    return observer.takeRecords().at(-1)?.startTime;
  });
  if (!time) throw new Error(`${page.url()} painted nothing.`);
  return time;
}

/** From a touch to the frame that answers it. */
async function slowestTap(page: Page, kind: string): Promise<number> {
  const delays = await page.evaluateHandle((durationThreshold) => {
    const seen: number[] = [];
    const options = { type: 'event', durationThreshold };
    new PerformanceObserver((list) => {
      const taps = list.getEntries().filter((entry) => Reflect.get(entry, 'interactionId'));
      seen.push(...taps.map(({ duration }) => duration));
    }).observe(options);
    return seen;
  }, quickestTap);
  const common = ['Decline', 'Open menu', 'Close menu'].map((name) => button(page, name));
  for (const control of [...common, ...(ownTaps[kind]?.(page) ?? [])]) await control.tap();
  await page.waitForTimeout(500);
  return Math.max(quickestTap, ...(await delays.jsonValue()));
}

async function rowsOf(browser: Browser, kind: string, url: string): Promise<Row[]> {
  // The first visit renders the page and resizes its pictures.
  const first = await browser.newPage(phone);
  await first.goto(url);
  await first.close();

  const bare = await visit(browser, url, false);
  const baseline = await largestPaint(bare);
  await bare.close();

  const paints: number[] = [];
  let tap = NaN;
  while (paints.length < loads) {
    const page = await visit(browser, url, true);
    paints.push(await largestPaint(page));
    if (paints.length === loads) tap = await slowestTap(page, kind);
    await page.close();
  }
  const paint = percentile(paints, 0.5);
  return [
    {
      ...amount(`Largest paint on a slow phone, ${kind}`, paint, 'ms', most.paint),
      ratio: times(paint, baseline, 'without scripts'),
    },
    amount(`Slowest tap on a slow phone, ${kind}`, tap, 'ms', most.tap),
  ];
}

export function measure(): Promise<Row[]> {
  return withDemoSite(async ({ origin }) => {
    const browser = await chromium.launch({ executablePath: findChromium() });
    try {
      const rows: Row[] = [];
      for (const [kind, path] of Object.entries(await pathsOf(origin))) {
        rows.push(...(await rowsOf(browser, kind, origin + path)));
      }
      return rows;
    } finally {
      await browser.close();
    }
  });
}
