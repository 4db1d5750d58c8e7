import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { JSDOM } from 'jsdom';
import { afterAll, expect, test } from 'vitest';
import { init } from '../../scripts/commands/init';
import { typedLocales } from '../../scripts/lib/init/locales';
import { proposeConfig } from '../../scripts/lib/init/propose';
import { spaceOf } from '../../scripts/lib/init/space';
import { planStarter } from '../../scripts/lib/init/starter';
import { readConnection } from '../../src/monomer/engine/connection';
import { managementClient } from '../../src/monomer/engine/management';
import { signGrant } from '../../src/monomer/engine/preview/grants';
import { sitePreviewId, sitePreviewPath } from '../../src/monomer/shared/preview-links';
import { bakery, exportOf, to } from '../support/exports';
import { tempFolder } from '../support/programs';
import { installed, run, startProject } from '../support/projects';
import { makeRelease } from '../support/site-publishing';

const folder = tempFolder();
// The full run leaves five sets of installed packages there.
afterAll(() => rmSync(folder, { recursive: true }), 600_000);

const whole = JSON.stringify(bakery);

test.each([
  ['not JSON', 'sku,name', /JSON/],
  ['cut short', whole.slice(0, 900), /JSON/],
  ['no export', '{"name":"site"}', /no Contentful export/],
  [
    'of an unknown type',
    whole.replace('"ContentType","id":"hero"', '"ContentType","id":"gone"'),
    /gone/,
  ],
  ['empty', '{"contentTypes":[],"entries":[]}', /no content types/],
])('a file that is %s is refused with the cause, and leaves nothing', async (_, content, cause) => {
  const from = path.join(folder, 'export.json');
  writeFileSync(from, content);
  await expect(init(path.join(folder, 'new/site'), { from })).rejects.toThrow(cause);
  expect(readdirSync(folder)).toEqual(['export.json']);
});

test('a folder that holds anything is left alone', async () => {
  await expect(init('docs', {})).rejects.toThrow('docs is not an empty folder');
});

test.each([
  [{ locales: 'english' }, '"english" is no locale code'],
  [{ locales: 'en-US,' }, '"" is no locale code'],
  [{ locales: 'en,xx' }, '"xx" is no locale code'],
  [{ locales: 'de-XY' }, '"de-XY" is no locale code'],
  [{ locales: 'de-DE,de_de' }, 'names de-DE twice'],
  [{ locales: 'de', from: 'export.json' }, 'locales of its own'],
  [{ name: ' ' }, 'one line of up to 80'],
  [{ publishEdits: true }, 'needs --from'],
])('%j is refused with the cause, and leaves nothing', async (options, cause) => {
  await expect(init(path.join(folder, 'refused'), options)).rejects.toThrow(cause);
  expect(existsSync(path.join(folder, 'refused'))).toBe(false);
});

test('a locale has its own name, and a prefix that is as short as the others allow', () => {
  expect(typedLocales('fr-FR, en_us,de-DE,de-CH')).toEqual([
    { code: 'fr-FR', name: 'Français', prefix: '' },
    { code: 'en-US', name: 'English', prefix: 'en' },
    { code: 'de-DE', name: 'Deutsch (Deutschland)', prefix: 'de-de' },
    { code: 'de-CH', name: 'Deutsch (Schweiz)', prefix: 'de-ch' },
  ]);
});

test('the starter has copy in each language that it knows, and English as a default that it does not', async () => {
  const { seed, notes } = await planStarter('A $& Co', typedLocales('nl,de,ja'));
  const about = spaceOf({ ...seed, contentTypes: bakery.contentTypes }).entries.find(
    ({ sys }) => sys.id === 'about',
  )!;
  expect(about.fields.slug).toEqual({ nl: 'about', de: 'ueber-uns' });
  expect(about.fields.seoDescription!.de).toMatch(/^A \$& Co ist/);
  expect(notes.join()).toMatch(/into nl.*into ja/);
});

test('the page type is the one with a slug, else whatever nothing links to', () => {
  const parts = { hero: 'title summary:Text', cardList: 'title cards>>card', card: 'title' };
  const entries = {
    hero: { welcome: { title: 'Welcome' } },
    cardList: { steps: { title: 'Steps', cards: [to('edit')] } },
    card: { edit: { title: 'Edit' } },
  };
  const page = { home: { title: 'Home', slug: 'home', blocks: [to('welcome'), to('steps')] } };
  const whole = exportOf(
    { page: 'title slug blocks>>hero,cardList', ...parts },
    { page, ...entries },
  );
  expect(proposeConfig(spaceOf(whole), 'Site').routes).toMatchObject({
    page: { slugField: 'slug', homeSlug: 'home', blockFields: ['blocks'] },
  });
  const { routes, templates } = proposeConfig(spaceOf(exportOf(parts, entries)), 'Site');
  expect(Object.keys({ ...routes, ...templates })).toEqual(['hero', 'cardList']);
});

test.runIf(process.env.FULL_TESTS)(
  'a page builder’s space is a whole site, with each thing once and no name that is meant for editors',
  async () => {
    const home = await installed(folder, 'tarball');
    writeFileSync(path.join(home, 'bakery.json'), JSON.stringify(bakery));
    await run(home, 'npx', 'monomer', 'init', 'bakery', '--from', 'bakery.json');
    const cwd = path.join(home, 'bakery');
    const secrets = { CONTENTFUL_MANAGEMENT_TOKEN: 'management', NEXTAUTH_SECRET: 's'.repeat(64) };
    const { read, variables } = await startProject(cwd, secrets);
    const open = async (url: string) => new JSDOM(await read(url)).window.document;
    const texts = (page: Document, selector: string) =>
      [...page.querySelectorAll(selector)].map(({ textContent }) => textContent);

    const start = await open('/');
    expect(start.title).toBe('Crumb, a bakery');
    expect(start.querySelector('meta[name=description]')?.getAttribute('content')).toBe(
      'Sourdough, baked daily.',
    );
    expect(texts(start, 'main :is(h1, h2)')).toEqual([
      'Bread worth the walk',
      'Three ingredients',
      'From the bakehouse',
      'Good to know',
    ]);
    expect(texts(start, 'header nav a')).toEqual(['Our story', 'On rye']);
    expect(texts(start, 'footer nav a')).toEqual(['Jobs']);
    expect(texts(await open('/about-us'), 'h1')).toEqual(['One oven, since 1984']);
    expect(texts(await open('/search?q=wrapped'), 'main li a')).toEqual(['Bread worth the walk']);
    expect(texts(await open('/search?q=logos'), 'main li a')).toEqual([]);

    const management = managementClient(readConnection(variables), 'management');
    const release = await makeRelease(management, 'No story');
    await release.withdraw({ sys: { id: 'about' } });
    const grant = { entryId: sitePreviewId, release: release.id };
    const token = await signGrant(grant, 600, secrets.NEXTAUTH_SECRET);
    const preview = (path: string, query = '') => open(sitePreviewPath({ path, token }) + query);
    expect(texts(await preview('/'), 'h1')).toEqual(['Bread worth the walk']);
    expect(texts(await preview('/about-us'), 'h1')).toEqual(['No page here']);
    expect(texts(await open('/search?q=1984'), 'main li a')).toHaveLength(1);
    expect(texts(await preview('/search', '&q=1984'), 'main li a')).toEqual([]);
    expect(texts(await preview('/search', '&q=wrapped'), 'main li a')).toHaveLength(1);
    await release.publish();
    const visible = async () => [
      (await fetch(`http://127.0.0.1:${variables.PORT}/about-us`)).status,
      texts(await open('/search?q=1984'), 'main li a').length,
    ];
    await expect.poll(visible, { timeout: 10_000 }).toEqual([404, 0]);
    await (await release.revert()).publish();
    await expect.poll(visible, { timeout: 10_000 }).toEqual([200, 1]);
    await run(cwd, 'npm', 'test');
  },
  900_000,
);

// The last figure counts the pages, in all languages, that the export leaves without a section.
const rounds = [
  ['tarball', 'marketing', '/', 'We wanted banking to be simple', 0],
  ['git', 'blog', '/hello-world', 'Hello world', 0],
  ['tarball', 'multi-brand', '/contents', 'All pages', 2],
] as const;

for (const [source, name, address, text, emptyPages] of rounds) {
  const file = path.resolve(`../shared/data/contentful/${name}.export.json`);
  test.runIf(process.env.FULL_TESTS && existsSync(file))(
    `installed from a ${source}, it serves the ${name} space`,
    async () => {
      const home = await installed(folder, source);
      await run(home, 'npx', 'monomer', 'init', name, '--from', file);
      const cwd = path.join(home, name);
      const { dependencies } = JSON.parse(readFileSync(path.join(cwd, 'package.json'), 'utf8'));
      expect(dependencies.monomer).toMatch(source === 'git' ? /^git\+file:/ : /^file:vendor/);

      const { read } = await startProject(cwd);
      expect(await read(address)).toContain(text);
      const pages = [...(await read('/sitemap.xml')).matchAll(/<loc>(.*?)</g)];
      expect(pages.length).toBeGreaterThan(2);
      const withoutBlocks = [];
      for (const [, url] of pages) {
        const html = await read(url!);
        expect(html, url).not.toContain('data-block="unknown');
        if (!html.includes('data-block="')) withoutBlocks.push(url);
      }
      expect(withoutBlocks).toEqual(Array(emptyPages).fill(expect.stringContaining('/empty')));
      await Promise.all([read('/studio'), read('/blocks')]);
      await run(cwd, 'npm', 'test');
    },
    900_000,
  );
}
