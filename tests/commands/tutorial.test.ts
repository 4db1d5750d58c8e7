// The tutorial, from the tarball to production. What it asks of an editor goes through the API.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { expect, onTestFinished, test } from 'vitest';
import { findChromium } from '../../scripts/lib/chromium';
import { readConnection } from '../../src/monomer/engine/connection';
import { managementClient } from '../../src/monomer/engine/management';
import { link } from '../support/checkout';
import { freePort, tempFolder } from '../support/programs';
import { packInto } from '../support/projects';
import { Reader } from '../support/tutorial';

const ports = async () => ({ PORT: `${await freePort()}`, BACKEND_PORT: `${await freePort()}` });
const patiently = { timeout: 180_000, interval: 500 };
const author = { NAME: 'Reader', EMAIL: 'reader@example.com' };
const git = Object.fromEntries(
  ['AUTHOR', 'COMMITTER'].flatMap((role) =>
    Object.entries(author).map(([key, value]) => [`GIT_${role}_${key}`, value]),
  ),
);

/** npx keeps a whole installation for each tarball's path. */
function forgetNpx(home: string) {
  const cache = path.join(execSync('npm config get cache', { encoding: 'utf8' }).trim(), '_npx');
  for (const name of readdirSync(cache)) {
    const manifest = path.join(cache, name, 'package.json');
    if (existsSync(manifest) && readFileSync(manifest, 'utf8').includes(path.basename(home)))
      rmSync(path.dirname(manifest), { recursive: true });
  }
}

function siteIn(folder: string, variables: Record<string, string>) {
  const origin = `http://127.0.0.1:${variables.PORT}`;
  const entries = () => {
    const token = readFileSync(`${folder}/.data/secrets/CONTENTFUL_MANAGEMENT_TOKEN`, 'utf8');
    return managementClient(readConnection(variables), token).entry;
  };
  return {
    origin,
    read: (url: string) => fetch(origin + url).then((reply) => reply.text(), String),
    async publish(entryId: string, contentTypeId: string, values: object) {
      const fields = Object.fromEntries(
        Object.entries(values).map(([id, value]) => [id, { 'en-US': value }]),
      );
      const create = () => entries().createWithId({ entryId, contentTypeId }, { fields });
      // Until `dev` has applied the migration.
      await expect.poll(create, patiently).toBeDefined();
      await entries().publish({ entryId }, await entries().get({ entryId }));
    },
  };
}

test.runIf(process.env.FULL_TESTS)(
  'the tutorial can be followed to its end',
  { timeout: 40 * 60_000 },
  async () => {
    const home = tempFolder();
    onTestFinished(() => rmSync(home, { recursive: true }), 600_000);
    onTestFinished(() => forgetNpx(home), 600_000);
    await packInto(home);
    const API_PORT = `${await freePort()}`;
    const variables = {
      northwind: { ...(await ports()), ...git, REMOTE_URL: `http://127.0.0.1:${API_PORT}` },
      production: { ...(await ports()), API_PORT },
      teammate: await ports(),
    };
    const [laptop, production, teammate] = Object.entries(variables).map(([name, each]) =>
      siteIn(path.join(home, name), each),
    ) as [ReturnType<typeof siteIn>, ReturnType<typeof siteIn>, ReturnType<typeof siteIn>];
    const reader = new Reader(home, variables);
    const page = (slug: string, ...blocks: string[]) =>
      laptop.publish(slug, 'page', { title: slug, slug, blocks: blocks.map((id) => link(id)) });

    await reader.follow('Make the project');
    expect(await laptop.read('/de')).toContain('Northwind Tools');

    await reader.follow('pricing table');
    await laptop.publish('solo', 'plan', { name: 'Solo', price: 19, features: ['One seat'] });
    await laptop.publish('table', 'pricingTable', { variant: 'Default', plans: [link('solo')] });
    await reader.servers.northwind!.printed('The change is in effect');
    await page('pricing', 'table');
    await reader.follow('Tailwind');
    await reader.follow('interactive');
    await expect.poll(() => laptop.read('/pricing'), patiently).toContain('€19.00');

    await reader.follow('blog');
    await laptop.publish('list', 'postList', { variant: 'Default' });
    for (const day of [1, 2, 3, 4, 5, 6, 7])
      await laptop.publish(`post-${day}`, 'post', { title: `Day ${day}`, date: `2020-01-0${day}` });
    await expect.poll(() => laptop.read('/blog/day-1'), patiently).toContain('data-block="post"');
    await page('blog', 'list');

    await reader.follow('teammate');
    await reader.follow('Go to production');
    expect(reader.servers.production!.output).toContain('/studio?setup=');
    expect((await reader.run('git status --porcelain')).output).toBe('');
    expect(await production.read('/de/blog/page/2')).toMatch(/href="\/de\/blog\/day-1"/);
    expect(await production.read('/feed.xml')).toContain(
      'https://www.northwind.example/blog/day-7',
    );

    const browser = await chromium.launch({ executablePath: findChromium() });
    onTestFinished(() => browser.close());
    const tab = await browser.newPage();
    await tab.goto(`${production.origin}/pricing`, { waitUntil: 'networkidle' });
    await tab.getByLabel('Pay yearly').check();
    await tab.getByText('€190.00').waitFor({ state: 'visible' });
    await tab.goto(`${production.origin}/blog`);
    const layout = tab.locator('[data-block="post-list"] .gap-10');
    expect(await layout.evaluate((element) => getComputedStyle(element).gap)).toBe('40px');
    await tab.goto(`${production.origin}/studio`);
    const rules = await tab.evaluate(() =>
      [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)),
    );
    expect(rules.join()).toContain('--m-text');
    expect(rules.join()).not.toMatch(/gap-10|pricing-table/);

    await page('careers', 'home-hero');
    await production.publish('news', 'post', { title: 'From an editor', date: '2021-01-01' });
    await reader.follow('Move content');
    await expect.poll(() => production.read('/careers'), patiently).toContain('data-block="hero"');
    await expect.poll(() => laptop.read('/blog'), patiently).toContain('From an editor');

    await reader.follow('Rename a field');
    expect(await reader.run('npm test')).toEqual({
      status: 1,
      output: expect.stringContaining('pricing-table-view.tsx reads the field "price"'),
    });

    const seen = new Set<string>();
    let isOver = false;
    const polling = (async () => {
      while (!isOver) {
        const html = await production.read('/pricing');
        seen.add(
          html.includes('€19.00') && !html.includes('data-block="unknown"') ? 'whole' : html,
        );
        await sleep(50);
      }
    })();
    // As from CI: the model comes first, and the running build has to live with it.
    expect((await reader.run('npx monomer deploy-model --remote')).status).toBe(0);
    await reader.follow('Deploy it');
    await sleep(2000);
    isOver = true;
    await polling;
    expect([...seen]).toEqual(['whole']);
    expect(await production.read('/blocks/pricing-table')).toContain('Ten seats');
    expect(reader.left).toEqual([]);

    // A restart of code that is older than the model.
    await reader.run('git checkout HEAD~');
    await reader.servers.production!.stop();
    const older = reader.start('npm start');
    onTestFinished(async () => void (await older.stop()));
    await older.printed('Ready at');
    expect(await production.read('/pricing')).toContain('€19.00');

    // The seed is now a migration behind.
    const clone = path.join(home, 'teammate');
    await reader.run('git clone northwind teammate', home);
    const server = reader.start('npm run dev', clone);
    onTestFinished(async () => void (await server.stop()));
    await server.printed('Ready at');
    expect(await teammate.read('/pricing')).toContain('€19.00');
    expect(await reader.run('npx monomer doctor', clone)).toMatchObject({ status: 0 });
  },
);
