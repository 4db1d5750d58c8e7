// Exports of real spaces, which lie outside the project. Without them these tests are skipped.
// Their locales and their `page` type differ from those of the site that serves the Studio.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { importFrom } from '../../scripts/lib/import-file';
import { newAccount, signIn } from '../support/accounts';
import { settingsOf } from '../support/backend';
import { expect, test } from '../support/browser';
import { startOwnSite } from '../support/own-site';

const folder = path.resolve(import.meta.dirname, '../../../shared/data/contentful');

test.skip(!existsSync(folder), 'The exports are not here.');

for (const environmentId of ['marketing', 'multi-brand', 'blog']) {
  test(`entries of ${environmentId} save with one field changed and all others identical @full`, async ({
    browser,
  }) => {
    test.setTimeout(600_000);
    const file = path.join(folder, `${environmentId}.export.json`);
    const { entries, contentTypes, locales } = JSON.parse(readFileSync(file, 'utf8'));
    const { code } = locales.find((locale) => locale.default);
    const typeIdOf = (entry) => entry.sys.contentType.sys.id;

    const site = await startOwnSite(environmentId);
    const page = await browser.newPage({ baseURL: site.origin, locale: 'en-US' });
    const crashes: string[] = [];
    page.on('pageerror', ({ message }) => crashes.push(message));
    // This site's views cannot show another model's pages, and the forms are what is tested.
    await page.route(`${site.origin}/preview/**`, (route) => route.abort());
    try {
      await importFrom(file, settingsOf(site.backend), { env: environmentId });
      await signIn(page.request, await newAccount(site.backend));

      for (const entry of entries) {
        const read = () =>
          site.backend.management.entry.get({ environmentId, entryId: entry.sys.id });
        const before = await read();
        const { displayField } = contentTypes.find(({ sys }) => sys.id === typeIdOf(entry));
        await page.goto(`/studio/entries/${entry.sys.id}`);
        const input = page.locator(`[data-field="${displayField}"]`).first().getByRole('textbox');
        await expect(input).toHaveValue(entry.fields[displayField]?.[code] ?? '');
        for (const more of await page.getByRole('button', { name: 'More fields' }).all())
          await more.click();
        await expect(page.locator('[data-field] .chakra-skeleton')).toHaveCount(0);

        await input.fill('Changed');
        await expect
          .poll(async () => (await read()).sys.version, { intervals: [100] })
          .toBe(before.sys.version + 1);
        const { fields, metadata } = await read();
        const changed = { ...entry.fields[displayField], [code]: 'Changed' };
        expect(fields).toEqual({ ...entry.fields, [displayField]: changed });
        expect(metadata).toEqual(before.metadata ?? { tags: [] });
        await expect(page.locator('[data-save-state]')).toHaveText('Saved');
      }
      expect(crashes).toEqual([]);
    } finally {
      await page.close();
      await site.server.stop();
      await site.close();
    }
  });
}
