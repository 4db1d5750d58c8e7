// Lighthouse's mobile audit of five kinds of page: of three runs, the middle one by performance.
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { freePort } from '../../tests/support/programs';
import { findChromium } from '../lib/chromium';
import { withDemoSite } from './demo-site';
import { pathsOf } from './page-kinds';
import type { Row } from './report';

const runs = 3;
const others = ['accessibility', 'best-practices', 'seo'];

interface Scores {
  performance: number;
  others: number[];
  shift: number;
  /** Lighthouse's own measure of the machine's speed. */
  cpuIndex: number;
}

/** Fetched on first use, since it is a seventh of all that a checkout would install. */
const lighthouse = 'lighthouse@12.8.2';

interface Report {
  runtimeError?: unknown;
  categories: Record<string, { score: number | null } | undefined>;
  audits: Record<string, { numericValue?: number } | undefined>;
  environment: { benchmarkIndex: number };
}

async function audit(url: string, port: number): Promise<Scores> {
  const flags = [`--port=${port}`, '--output=json', '--quiet', '--no-enable-error-reporting'];
  const call = ['--yes', '--prefer-offline', lighthouse, url, ...flags];
  const { stdout } = await promisify(execFile)('npx', call, { maxBuffer: 2 ** 26 });
  const report: Report = JSON.parse(stdout);
  if (report.runtimeError) throw new Error(`Lighthouse could not audit ${url}.`);
  const score = (category: string): number =>
    Math.round((report.categories[category]?.score ?? NaN) * 100);
  const shift = report.audits['cumulative-layout-shift']?.numericValue ?? NaN;
  const cpuIndex = report.environment.benchmarkIndex;
  return { performance: score('performance'), others: others.map(score), shift, cpuIndex };
}

function rowOf(name: string, all: Scores[]): Row {
  const middle = all.toSorted((one, other) => one.performance - other.performance)[(runs - 1) / 2];
  if (!middle) throw new Error('Lighthouse did not run.');
  const { performance, others, shift, cpuIndex } = middle;
  return {
    measure: `Lighthouse, ${name}`,
    result: `${[performance, ...others].join(' / ')}, shift ${shift.toFixed(3)}`,
    ratio: `at CPU index ${Math.round(cpuIndex)}`,
    target: {
      text: '95 / 100 / 100 / 100, 0.02',
      isMet: performance >= 95 && others.every((score) => score === 100) && shift < 0.02,
    },
  };
}

export function measure(): Promise<Row[]> {
  return withDemoSite(async ({ origin }) => {
    const port = await freePort();
    const args = [`--remote-debugging-port=${port}`];
    const browser = await chromium.launch({ executablePath: findChromium(), args });
    try {
      const rows: Row[] = [];
      for (const [name, path] of Object.entries(await pathsOf(origin))) {
        // The first visit renders the page and resizes its pictures.
        await audit(origin + path, port);
        const all: Scores[] = [];
        while (all.length < runs) all.push(await audit(origin + path, port));
        rows.push(rowOf(name, all));
      }
      return rows;
    } finally {
      await browser.close();
    }
  });
}
