// The engine, given another space's export, a site config and a small registry. It runs on Next
// alone, with no front server.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { generate } from '../../codegen/generate';
import { graphqlConfig } from '../../codegen/graphql-config';
import { writeFiles } from '../../codegen/output';
import { nextCommand } from '../../scripts/lib/build';
import config from '../sites/marketing/site.config';
import { searchVariables } from '../support/backend';
import { expect, open, test } from '../support/browser';
import { launch, monomer, ownVariables } from '../support/programs';

const exportFile = '../shared/data/contentful/marketing.export.json';
const folder = 'tests/sites/marketing';

test.skip(!existsSync(exportFile), `${exportFile} is absent`);

type Entry = {
  sys: { id: string; contentType: { sys: { id: string } } };
  fields: Record<string, Record<string, never>>;
};

let entries: Entry[];
let origin: string;
const programs: ReturnType<typeof launch>[] = [];
let dataDir: string;

async function succeed(program: ReturnType<typeof launch>) {
  expect(await program.ended, program.output).toBe(0);
}

test.beforeAll(async () => {
  test.setTimeout(400_000);
  const exported = JSON.parse(readFileSync(exportFile, 'utf8'));
  entries = exported.entries;
  const graphql = graphqlConfig({
    schema: `${folder}/generated/schema.graphql`,
    operations: `${folder}/generated/operations.graphql`,
    output: `${folder}/generated/documents.ts`,
  });
  await writeFiles(await generate({ contentTypes: exported.contentTypes, site: config, graphql }));

  const own = await ownVariables();
  dataDir = own.DATA_DIR;
  origin = `http://127.0.0.1:${own.PORT}`;
  const variables = {
    ...own,
    ...searchVariables,
    SITE_URL: origin,
    NEXT_TELEMETRY_DISABLED: '1',
    CONTENTFUL_SPACE_ID: 'local',
    CONTENTFUL_ENVIRONMENT: 'marketing',
    CONTENTFUL_DELIVERY_TOKEN: 'delivery',
    CONTENTFUL_PREVIEW_TOKEN: 'preview',
    CONTENTFUL_MANAGEMENT_TOKEN: 'management',
  };
  expect(await monomer(['import', exportFile, '--env', 'marketing'], variables)).toMatchObject({
    status: 0,
  });
  programs.push(launch(['--import', 'tsx', 'src/monomer/backend/main.ts'], variables));
  await succeed(launch([nextCommand, 'build', folder], variables));
  const site = launch([nextCommand, 'start', folder, '--hostname', '127.0.0.1'], variables);
  programs.push(site);
  await site.printed('Ready');
});

test.afterAll(async () => {
  await Promise.all(programs.map((program) => program.stop()));
  if (dataDir) rmSync(dataDir, { recursive: true });
});

const valueOf = (entry: Entry | undefined, field: string, locale: string) =>
  entry?.fields[field]?.[locale] ?? entry?.fields[field]?.['en-US'];

function linked(entry: Entry, field: string): Entry[] {
  const links: Entry[] = [valueOf(entry, field, 'en-US') ?? []].flat();
  return links.map((link) => entries.find(({ sys }) => sys.id === link.sys.id)!);
}

const headings: Record<string, string> = {
  componentHeroBanner: 'headline',
  componentDuplex: 'headline',
  componentCta: 'headline',
  topicBusinessInfo: 'name',
};

test('its registry type-checks against the generated types @full', async () => {
  test.slow();
  await succeed(launch(['node_modules/typescript/bin/tsc', '--project', folder]));
});

for (const { code, prefix } of config.locales) {
  test(`every page shows the file's ${code} values, and unknown blocks fall back`, async ({
    page,
  }) => {
    const pages = entries.filter(({ sys }) => sys.contentType.sys.id === 'page');
    expect(pages.length).toBeGreaterThan(5);
    page.on('request', (request) => expect(request.url()).toContain(origin));

    for (const entry of pages) {
      const slug = valueOf(entry, 'slug', code);
      await open(page, `${origin}/${[prefix, slug !== 'home' && slug].filter(Boolean).join('/')}`);
      await expect(page.locator('html')).toHaveAttribute('lang', code);
      await expect(page).toHaveTitle(
        valueOf(linked(entry, 'seo')[0], 'title', code) ?? valueOf(entry, 'pageName', code)!,
      );

      const blocks = config.routes.page.blockFields.flatMap((field) => linked(entry, field));
      const shown = page.locator('main > [data-block]');
      await expect(shown).toHaveCount(blocks.length);
      for (const [index, block] of blocks.entries()) {
        const type = block.sys.contentType.sys.id;
        const field = headings[type];
        await expect(shown.nth(index)).toHaveAttribute('data-block', field ? type : 'unknown');
        if (field) await expect(shown.nth(index)).toContainText(valueOf(block, field, code) ?? '');
      }
      for (const image of await page.locator('img[loading="eager"]').all()) {
        await expect(image).not.toHaveJSProperty('naturalWidth', 0);
      }
    }
  });
}

test('entries embedded in rich text render as blocks', async ({ page }) => {
  await open(page, `${origin}/about-us`);
  await expect(
    page.locator('[data-block="topicBusinessInfo"] [data-block="topicPerson"]').first(),
  ).toBeVisible();
});

test('an island that throws in the browser loses only its block', async ({
  page,
  consoleErrors,
}) => {
  await open(page, origin);
  const island = page.locator('[data-block="componentCta"]');
  await island.getByRole('button').click();
  await expect(island).toHaveText('This block failed.');
  await expect(page.locator('[data-block="componentHeroBanner"]')).toBeVisible();
  expect(consoleErrors.splice(0)).toEqual([expect.stringContaining('broken on purpose')]);
});

test('an island that throws on the server loses only its block', async ({
  page,
  consoleErrors,
}) => {
  const response = await page.goto(`${origin}/fragile`);
  expect(response!.status()).toBe(200);
  expect(await response!.text()).toMatch(/<h2[^>]*>Still here/);
  await expect(page.locator('[data-block="componentCta"]')).toHaveText('This block failed.');
  expect(consoleErrors.splice(0)).toContainEqual(expect.stringContaining('broken on purpose'));
});

test('an unknown path is a 404', async ({ request }) => {
  expect((await request.get(`${origin}/de/nirgends`)).status()).toBe(404);
});
