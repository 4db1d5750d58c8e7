// What a project of its own can do with the package. Each installs and builds, so all are slow.
import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { launch, tempFolder } from '../support/programs';
import { edit, installed, packInto, run, startProject } from '../support/projects';
import { storedBytes } from '../support/stores';

const folder = tempFolder();
afterAll(() => rmSync(folder, { recursive: true }), 600_000);

const isFull = Boolean(process.env.FULL_TESTS);
const headline = 'Good work, from first idea to daily use';
const release = '4a2a6f7';
const hasRelease = spawnSync('git', ['cat-file', '-e', release]).status === 0;

/** The example of a page of the manual that holds this text. */
function example(page: string, text: string) {
  const examples = readFileSync(`docs/${page}.md`, 'utf8').split(/^```\w*\n/m);
  return examples.find((each, index) => index % 2 === 1 && each.includes(text))!;
}

const extensions = {
  'src/indexes.ts': () => example('search', '// src/indexes.ts'),
  'src/app/api/find/route.ts': () => example('search', '// src/app/api/find/route.ts'),
  'src/guestbook/operations.ts': () => example('extending', 'satisfies Operations'),
  'src/guestbook/module.ts': () => example('extending', 'export default defineModule'),
};

const countingHero = `import type { ReactNode } from 'react';
  import { defineMessages } from '../../messages';
  import type { BlockProps } from '../kit';

  const messages = defineMessages({ 'en-US': { found: 'Found' }, fr: { found: 'Trouvé' } });

  export function HeroView({ entry, locale, data }: BlockProps<'hero', 'title', unknown, number>): ReactNode {
    return entry.title && <h1>{\`\${entry.title}. \${messages[locale].found}: \${data}\`}</h1>;
  }`;

const everyKind =
  `title:text intro:richText note:longText since:date seats:integer image:picture logos:[picture]
  termsUrl:address plans:[plan] cards:[card] plan.name:text plan.price:number plan.featured:boolean
  plan.period:choice=month,year plan.features:[text] plan.page:link plan.extra:extra extra.body:richText`.split(
    /\s+/,
  );

const loaders = `import { heroBlock } from './hero';
  import { defineLoader } from './kit';

  export const loaders = [defineLoader(heroBlock, async (_, { content }) => (await content.all('card')).length)];`;

for (const source of ['tarball', 'git'] as const) {
  test.runIf(isFull)(
    `a project from a ${source} has loaders, texts, indexes and backend modules`,
    async () => {
      const home = await installed(folder, source);
      await run(home, 'npx', 'monomer', 'init', 'site');
      const cwd = path.join(home, 'site');
      const plain = await startProject(cwd);
      expect(await plain.read('/')).toContain(headline);
      expect(await plain.read('/nowhere', 404)).toContain('Page not found');
      expect((await fetch(`${plain.origin}/elsewhere`)).headers.get('x-monomer-cache')).toBe('HIT');
      await plain.read('/api/account/Countries', 404);
      const { DATA_DIR } = plain.variables;
      expect(String(await storedBytes({ dataDir: DATA_DIR }))).not.toMatch(
        /favourites|\bshipments/,
      );
      const doctor = launch(['monomer', 'doctor'], plain.variables, { cwd }, 'npx');
      expect(await doctor.ended, doctor.output).toBe(0);
      await plain.program.stop();

      edit(cwd, {
        ...Object.fromEntries(Object.entries(extensions).map(([name, text]) => [name, text()])),
        'src/site.server.ts': (text) =>
          text.replace('indexes:', `modules: [() => import('./guestbook/module')], $&`),
        'src/site.config.ts': (text) =>
          text.replace(
            /(locales: \[[^\]]*?),?\s*\]/,
            `$1, { code: 'fr', name: 'Français', prefix: 'fr' }]`,
          ),
        'src/app/api/[...path]/route.ts': (text) =>
          `import { operations } from '../../../guestbook/operations';\n${text.replace('(site)', '(site, { operations })')}`,
        'src/blocks/hero/hero-view.tsx': countingHero,
        'src/blocks/hero/index.ts': (text) => text.replace('sample: example', '$&, sampleData: 1'),
      });
      await run(cwd, 'npx', 'monomer', 'codegen');
      const check = launch(['tsc'], {}, { cwd }, 'npx');
      await check.ended;
      expect(check.output).toContain("No loader gives data to variant 'Default' of hero");
      edit(cwd, { 'src/blocks/loaders.ts': loaders });
      await run(cwd, 'npm', 'test');

      const { read } = await startProject(cwd, { DATA_DIR });
      expect(await read('/')).toContain(`${headline}. Found: 6`);
      expect(await read('/fr')).toContain(`${headline}. Trouvé: 6`);
      expect(JSON.parse(await read('/api/find?q=about'))).toEqual([
        { title: 'About us', href: '/about' },
      ]);
      expect(JSON.parse(await read('/api/account/Notes'))).toEqual([]);
    },
    1_200_000,
  );
}

test.runIf(isFull)(
  'the starter is a whole site, leaves a clone clean, and its tests name a view that a migration breaks',
  async () => {
    const home = await installed(folder, 'tarball');
    await run(home, 'npx', 'monomer', 'init', 'made', '--name', 'Acme', '--locales', 'en-US,de-DE');
    const made = path.join(home, 'made');
    const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
    for (const step of [['init'], ['add', '.'], [...author, 'commit', '-m', 'Start']])
      await run(made, 'git', ...step);
    await run(home, 'git', 'clone', 'made', 'clone');
    const cwd = path.join(home, 'clone');

    const token = 'token-of-this-test';
    const { read, program, variables, origin } = await startProject(cwd, {
      CONTENTFUL_MANAGEMENT_TOKEN: token,
    });
    expect(program.output).not.toContain('EBADENGINE');
    expect(await read('/de')).toMatch(/href="\/de\/leistungen"[^]*Gute Arbeit[^]*<footer/);
    expect(await read('/about')).toMatch(/property="og:image" content="[^"]+arches/);
    expect(await read('/de/kontakt')).toContain('Ihr Name');
    expect(await read('/de/search?q=festpreis')).toMatch(
      /href="\/de\/leistungen">Leistungen<\/a><\/h2>/,
    );
    expect(await read('/search?q=festpreis')).toContain('No page has these words');
    expect(await read('/sitemap.xml')).toContain('/de/ueber-uns</loc>');
    expect(await read('/robots.txt')).toContain('sitemap.xml');

    const about = `http://127.0.0.1:${variables.BACKEND_PORT}/spaces/local/environments/master/entries/about`;
    const send = async (url: string, method: string, version = 0, body?: object) => {
      const headers = { authorization: `Bearer ${token}`, 'x-contentful-version': String(version) };
      return (await fetch(url, { method, headers, body: JSON.stringify(body) })).json();
    };
    const { sys, fields } = await send(about, 'GET');
    const slug = { ...fields.slug, 'en-US': 'company' };
    const saved = await send(about, 'PUT', sys.version, { fields: { ...fields, slug } });
    await send(`${about}/published`, 'PUT', saved.sys.version);
    const eventually = { timeout: 20_000 };
    await expect
      .poll(async () => (await fetch(`${origin}/about`)).url, eventually)
      .toBe(`${origin}/company`);
    await expect.poll(() => read('/contact'), eventually).toContain('href="/company"');
    await expect
      .poll(() => read('/search?q=independent'), eventually)
      .toContain('href="/company">About us</a></h2>');

    const doctor = launch(['monomer', 'doctor', '--strict'], variables, { cwd }, 'npx');
    expect(await doctor.ended, doctor.output).toBe(0);
    await program.stop();
    await run(cwd, 'npm', 'test');
    expect(await run(cwd, 'git', 'status', '--porcelain')).toBe('');

    await run(cwd, 'npx', 'monomer', 'block:new', 'pricingTable', ...everyKind);
    await run(cwd, 'npm', 'test');
    edit(cwd, {
      'migrations/0005-less.ts': `import type Migration from 'contentful-migration';
        export default function migrate(migration: Migration): void {
          migration.editContentType('hero').deleteField('summary');
          migration.editContentType('plan').deleteField('price');
        }`,
    });
    const failed = launch(['test'], {}, { cwd }, 'npm');
    expect(await failed.ended).toBe(1);
    expect(failed.output).toContain('Run "npx monomer codegen"');
    expect(failed.output).toContain(
      'The view src/blocks/hero/hero-view.tsx reads the field "summary"',
    );
    expect(failed.output).toContain('pricing-table-view.tsx reads the field "price"');
  },
  1_200_000,
);

test.runIf(isFull && hasRelease)(
  `a project that ${release} made starts with its content, as it is and after the changelog's steps`,
  async () => {
    const old = path.join(folder, 'old');
    mkdirSync(old);
    await run('.', 'sh', '-c', `git archive ${release} | tar -x -C ${old}`);
    await run(old, 'npm', 'ci', '--prefer-offline', '--no-audit');
    await run(old, 'node', '--import', 'tsx', 'scripts/cli.ts', 'init', '../older');
    const cwd = path.join(folder, 'older');
    const before = await startProject(cwd, { DEMO_PASSWORD: 'Kept-password-1' });
    await before.program.stop();
    // Only the store can now give the page its words.
    rmSync(path.join(cwd, 'content-model/seed'), { recursive: true });

    await run(cwd, 'npm', 'install', '--prefer-offline', await packInto(path.join(cwd, 'vendor')));
    const { DATA_DIR } = before.variables;
    const upgraded = await startProject(cwd, { DATA_DIR });
    expect(await upgraded.read('/')).toContain('Your site is running');
    for (const address of ['/contents', '/blocks', '/studio']) await upgraded.read(address);
    await upgraded.program.stop();

    for (const name of ['app', 'frame.tsx', 'frame.module.css', 'contents.tsx'])
      rmSync(path.join(cwd, 'src', name), { recursive: true });
    cpSync(path.join(cwd, 'node_modules/monomer/template/src'), path.join(cwd, 'src'), {
      recursive: true,
    });
    const fieldsOf = (block: string) =>
      /const fields = \[(.*)\]/.exec(
        readFileSync(path.join(cwd, 'src/blocks', block, 'index.ts'), 'utf8'),
      )![1]!;
    for (const block of ['page', 'hero', 'text-section', 'card-list', 'card']) {
      const fields = fieldsOf(block).replaceAll(',', ' |') || 'never';
      edit(cwd, {
        [`src/blocks/${block}/view.tsx`]: (text) =>
          text.replace(/BlockProps<'\w+'/, `$&, ${fields}`),
      });
    }
    edit(cwd, {
      'src/site.config.ts': (text) => text.replace('locales:', `contentsSlug: 'contents', $&`),
      'src/shell/load-menus.ts': `export const loadMenus = async () => ({ header: [], footer: [] });`,
    });
    for (const name of ['template/next.config.ts', 'template-parts/starter/src/indexes.ts'])
      cpSync(
        path.join(cwd, 'node_modules/monomer', name),
        path.join(cwd, name.replace(/^template(-parts.starter)?/, '')),
      );
    await run(cwd, 'npx', 'monomer', 'codegen');
    const renewed = await startProject(cwd, { DATA_DIR });
    expect(await renewed.read('/search?q=running')).toContain('<mark>running</mark>');
    expect(await renewed.read('/contents')).toContain('All pages');
    expect(await renewed.read('/nowhere', 404)).toContain('Page not found');
    await run(cwd, 'npx', 'tsc');
  },
  1_200_000,
);
