// What `init --from` keeps of a space: its locales' fallbacks, and what was and was not live.
import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { importFrom } from '../../scripts/lib/import-file';
import { settleEdits } from '../../scripts/lib/init/held-back';
import { proposeConfig } from '../../scripts/lib/init/propose';
import { spaceOf } from '../../scripts/lib/init/space';
import { matchingVariables } from '../../src/monomer/engine/content/entry-filter';
import { valueIn, withStoredTypes } from '../../src/monomer/engine/routing/entry-paths';
import { planLocales } from '../../src/monomer/model/migrations/locales';
import { settingsOf, startTestBackend } from '../support/backend';

const text = (id: string, localized: boolean) => ({ id, name: id, type: 'Symbol', localized });
const page = (id: string, version: number, fields: object) => ({
  sys: {
    id,
    version,
    publishedVersion: 1,
    contentType: { sys: { type: 'Link', linkType: 'ContentType', id: 'page' } },
  },
  fields,
});
const exported = {
  locales: [
    { code: 'de-CH', name: 'Swiss German', fallbackCode: 'de-DE' },
    { code: 'de-DE', name: 'German', fallbackCode: 'en-US' },
    { code: 'en-US', name: 'English', default: true },
    { code: 'fr-CA', name: 'Canadian French', fallbackCode: 'fr-FR' },
    { code: 'fr-FR', name: 'French', fallbackCode: null },
  ],
  contentTypes: [
    {
      sys: { id: 'page' },
      name: 'Page',
      fields: [text('slug', false), text('title', true), text('intro', true)],
    },
  ],
  entries: [
    page('about', 2, {
      slug: { 'en-US': 'about' },
      title: { 'en-US': 'About', 'de-DE': 'Über' },
      intro: { 'en-US': 'Hello', 'fr-FR': 'Salut' },
    }),
    page('news', 7, { slug: { 'en-US': 'news' } }),
  ],
};

async function started(json: unknown) {
  const backend = await startTestBackend();
  onTestFinished(() => backend.close());
  const space = spaceOf(json);
  const config = proposeConfig(space, 'Site');
  for (const step of await planLocales(backend.management, config.locales)) await step.apply();
  // As at a first start, the environment has entries already, and so keeps its locales.
  const own = { ...exported, locales: [], entries: [page('first', 2, {})] };
  const file = path.join(backend.dataDir, 'seed.json');
  for (const content of [own, json]) {
    await writeFile(file, JSON.stringify(content));
    await importFrom(file, settingsOf(backend));
  }
  return { ...backend, site: withStoredTypes(config, space.contentTypes) };
}

test('each locale keeps its fallback, or none, in the CMS and in what reads entries itself', async () => {
  const { graphql, management, site } = await started(exported);
  const entry = await management.entry.get({ entryId: 'about' });
  for (const [locale, title, intro] of [
    ['de-CH', 'Über', 'Hello'],
    ['fr-CA', null, 'Salut'],
    ['fr-FR', null, 'Salut'],
  ] as const) {
    const { data } = await graphql(
      `{ page(id: "about", locale: "${locale}") { slug title intro } }`,
    );
    expect(data.page).toEqual({ slug: 'about', title, intro });
    for (const [name, value] of Object.entries(data.page))
      expect(valueIn(entry, name, locale, site) ?? null).toBe(value);
  }
  const asked = matchingVariables({ having: 'title' }, 'fr-CA', site).map(({ locale }) => locale);
  expect(asked).toEqual(['fr-FR', 'fr-CA']);
  expect(await planLocales(management, site.locales)).toEqual([]);
});

test.each([false, true])(
  'edits that were not live are listed, and published if chosen: %s',
  async (isChosen) => {
    const log = vi.spyOn(console, 'log').mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    const { graphql } = await started(await settleEdits(exported, isChosen));
    expect(log.mock.calls.join('\n')).toMatch(/lacks what was:\n {2}page news: news\nThey/);
    const { data } = await graphql(
      '{ about: page(id: "about") { slug } news: page(id: "news") { slug } }',
    );
    expect(data).toEqual({ about: { slug: 'about' }, news: isChosen ? { slug: 'news' } : null });
  },
);
