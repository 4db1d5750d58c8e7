// What a page weighs, and how many cached pages a second the site sends.
import { chromium } from '@playwright/test';
import { scriptBudget, weigh } from '../../tests/support/page-weight';
import { findChromium } from '../lib/chromium';
import { withDemoSite } from './demo-site';
import { pathsOf } from './page-kinds';
import { amount, type Row } from './report';
import { throughput } from './throughput';

const pages = [
  { name: 'text page', path: '/en/privacy', kilobytes: 155 },
  { name: 'home', path: '/', kilobytes: scriptBudget },
];

async function weights(origin: string): Promise<Row[]> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const rows: Row[] = [];
    const { home, ...others } = await pathsOf(origin);
    const more = Object.entries({ ...others, login: '/en/login', 'sign-up': '/en/sign-up' });
    const all = [
      ...pages,
      ...more.map(([name, path]) => ({ name, path, kilobytes: scriptBudget })),
    ];
    for (const { name, path, kilobytes } of all) {
      const { javascript } = await weigh(await browser.newPage(), origin + path);
      rows.push(amount(`Gzipped JavaScript, ${name}`, javascript, 'KB', kilobytes));
    }
    return rows;
  } finally {
    await browser.close();
  }
}

export function measure(): Promise<Row[]> {
  return withDemoSite(async ({ origin }) => {
    const rows = await weights(origin);
    for (const { name, path } of pages) rows.push(await throughput(name, origin + path, 0.5));
    return rows;
  });
}
