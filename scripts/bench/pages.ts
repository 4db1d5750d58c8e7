// What a page weighs, and how many cached pages a second the site sends.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import autocannon from 'autocannon';
import { weigh } from '../../tests/support/page-weight';
import { findChromium } from '../lib/chromium';
import { withPlainServer } from './baseline';
import { withDemoSite } from './demo-site';
import { amount, rounded, type Row } from './report';

const connections = 32;
const seconds = 10;
const leastShare = 0.33;
const pages = [
  { name: 'text page', path: '/en/privacy', kilobytes: 155 },
  { name: 'home', path: '/', kilobytes: 200 },
];

/** wrk where it is installed: autocannon is slow enough to hold the plain server back. */
async function load(url: string, duration: number): Promise<{ tool: string; rate: number }> {
  const options = ['-t1', `-c${connections}`, `-d${duration}`, '-H', 'accept-encoding: gzip'];
  const { stdout } = await promisify(execFile)('wrk', [...options, url]).catch(() => ({
    stdout: '',
  }));
  if (stdout.includes('Non-2xx')) throw new Error(`${url} failed under load.`);
  if (stdout) return { tool: 'wrk', rate: Number(/Requests\/sec: +([\d.]+)/.exec(stdout)?.[1]) };
  const headers = { 'accept-encoding': 'gzip' };
  const result = await autocannon({ url, connections, duration, headers });
  if (result.non2xx > 0) throw new Error(`${url} failed under load.`);
  return { tool: 'autocannon', rate: result.requests.average };
}

async function warmLoad(url: string): ReturnType<typeof load> {
  await load(url, 1);
  return load(url, seconds);
}

async function throughput(name: string, url: string): Promise<Row> {
  const plain = await withPlainServer(url, warmLoad);
  const { tool, rate } = await warmLoad(url);
  const share = rate / plain.rate;
  return {
    measure: `Cached ${name} with gzip, by ${tool}`,
    result: `${rounded(rate)} a second`,
    ratio: `${share.toFixed(3)} of plain server`,
    target: { text: String(leastShare), isMet: share >= leastShare },
  };
}

async function weights(origin: string): Promise<Row[]> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const rows: Row[] = [];
    for (const { name, path, kilobytes } of pages) {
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
    for (const { name, path } of pages) rows.push(await throughput(name, origin + path));
    return rows;
  });
}
