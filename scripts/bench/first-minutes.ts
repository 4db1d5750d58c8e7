// What a newcomer waits for: a fresh clone's start, and a new project under `npm run dev`.
import { execFile } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { chromium } from '@playwright/test';
import { launch, ownVariables, tempFolder } from '../../tests/support/programs';
import { findChromium } from '../lib/chromium';
import { percentile, read, sample, timed } from './measure';
import { amount, times, timing, type Row } from './report';

const run = promisify(execFile);
const rounds = 5;

async function megabytesIn(clone: string): Promise<number> {
  return Number.parseInt((await run('du', ['-sm', 'node_modules'], { cwd: clone })).stdout);
}

interface Started {
  origin: string;
  printed: (text: string) => Promise<void>;
  /** Forgets what it has printed so far. */
  clear: () => void;
}

async function withScript<Result>(
  script: 'start' | 'dev',
  cwd: string,
  more: Record<string, string>,
  work: (site: Started) => Promise<Result>,
): Promise<Result> {
  const variables = await ownVariables();
  const program = launch(['run', script], { ...variables, ...more }, { cwd }, 'npm');
  try {
    const origin = `http://127.0.0.1:${variables.PORT}`;
    return await work({
      origin,
      printed: (text) => program.printed(text),
      clear: () => (program.output = ''),
    });
  } finally {
    await program.stop();
    rmSync(variables.DATA_DIR, { recursive: true, force: true });
  }
}

async function freshClone(folder: string): Promise<Row[]> {
  const [whole, clone] = [path.join(folder, 'whole'), path.join(folder, 'clone')];
  for (const each of [whole, clone]) await run('git', ['clone', '--quiet', '.', each]);
  const everything = ['ci', '--include=dev', '--no-audit', '--cache', `${whole}-cache`];
  const install = await timed(() => run('npm', everything, { cwd: whole }));
  const start = await withScript('start', clone, { npm_config_cache: `${clone}-cache` }, (site) =>
    timed(() => site.printed('Ready at')),
  );
  const size = await megabytesIn(clone);
  return [
    {
      ...amount('`npm start` in a fresh clone', start / 1000, 's', 60),
      ratio: times(start, install, '`npm ci`'),
    },
    {
      ...amount('The packages that it installs', size, 'MB', 600),
      ratio: times(size, await megabytesIn(whole), '`npm ci`'),
    },
  ];
}

async function savedViews(project: string, origin: string): Promise<number[]> {
  const file = path.join(project, 'src/blocks/hero/hero-view.tsx');
  const source = readFileSync(file, 'utf8');
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage();
    await page.goto(origin, { waitUntil: 'networkidle' });
    const samples: number[] = [];
    for (let round = 0; round < rounds; round++) {
      writeFileSync(file, source.replace('</Section>', `<p>Saved ${round}</p>$&`));
      const isShown = (text: string): boolean => document.body.innerText.includes(text);
      samples.push(await timed(() => page.waitForFunction(isShown, `Saved ${round}`)));
      await sleep(1000);
    }
    return samples;
  } finally {
    await browser.close();
  }
}

async function newMigrations(project: string, site: Started): Promise<[number[], number[]]> {
  const [typed, applied]: [number[], number[]] = [[], []];
  for (let round = 1; round <= rounds; round++) {
    site.clear();
    const field = `createField('added${round}', { name: 'Added ${round}', type: 'Symbol' })`;
    writeFileSync(
      path.join(project, `migrations/090${round}-field.ts`),
      `export default (migration) => void migration.editContentType('hero').${field};`,
    );
    const [types, effect] = await Promise.all(
      ['Wrote ', 'The change is in effect'].map((text) => timed(() => site.printed(text))),
    );
    typed.push(Number(types));
    applied.push(Number(effect));
  }
  return [typed, applied];
}

async function newProject(folder: string): Promise<Row[]> {
  const project = path.join(folder, 'project');
  const init = await timed(() => run(process.execPath, ['scripts/monomer.mjs', 'init', project]));
  return withScript('dev', project, {}, async (site) => {
    const first = await timed(() => site.printed('Ready at').then(() => read(site.origin)));
    const page = { name: 'a page under dev', samples: await sample(10, () => read(site.origin)) };
    const views = await savedViews(project, site.origin);
    const [typed, applied] = await newMigrations(project, site);
    return [
      {
        ...amount('From `init` to the first page under dev', (init + first) / 1000, 's'),
        ratio: times(init + first, percentile(page.samples, 0.5), page.name),
      },
      timing('A saved view to the browser', views, page),
      timing('A new migration to its types', typed, page),
      timing('The same to the running site', applied, page),
    ];
  });
}

export async function measure(): Promise<Row[]> {
  const folder = tempFolder();
  try {
    return [...(await freshClone(folder)), ...(await newProject(folder))];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
