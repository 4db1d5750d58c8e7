import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { init } from '../../scripts/commands/init';
import { proposeConfig } from '../../scripts/lib/init/propose';
import { spaceOf } from '../../scripts/lib/init/space';
import { starter } from '../../scripts/lib/init/starter';
import { tempFolder } from '../support/programs';
import { installed, run, startProject } from '../support/projects';

const folder = tempFolder();
// The full run leaves five sets of installed packages there.
afterAll(() => rmSync(folder, { recursive: true }), 600_000);

const whole = JSON.stringify(starter);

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

test('the page type is the one with a slug, else whatever nothing links to', () => {
  const space = spaceOf(starter);
  expect(proposeConfig(space, 'Site').routes).toMatchObject({
    page: { slugField: 'slug', homeSlug: 'home', blockFields: ['blocks'] },
  });
  const contentTypes = space.contentTypes.filter(({ sys }) =>
    ['hero', 'cardList', 'card'].includes(sys.id),
  );
  const { routes, templates } = proposeConfig({ ...space, contentTypes }, 'Site');
  expect(Object.keys({ ...routes, ...templates })).toEqual(['hero', 'cardList']);
});

// The last figure counts the pages, in all languages, that the export leaves without a section.
const rounds = [
  ['tarball', 'marketing', '/', 'We wanted banking to be simple', 0],
  ['git', 'blog', '/hello-world', 'Hello world', 0],
  ['tarball', 'multi-brand', '/contents', 'All pages', 4],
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
      await run(cwd, 'npx', 'tsc');
    },
    900_000,
  );
}
