import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { hyperlink, paragraph, richDocument } from '../../src/monomer/engine/rich-text/build';
import { seriousAxeFindings } from '../support/browser';
import { expect, test } from '../support/composer-page';
import { openReview } from '../support/composing';
import { freshSlug } from '../support/editor';
import { colleague, startRelease, typeInto } from '../support/releasing';

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const saved = (page: Page) => expect(page.locator('[data-save-state=saved]')).toBeVisible();

/** Downloads from the open dialog, and gives what a translator who only shouts would send back. */
async function translated(page: Page) {
  const download = page.waitForEvent('download');
  await page.getByRole('dialog').getByRole('button', { name: 'Download' }).click();
  const file = await readFile(await (await download).path(), 'utf8');
  return file.replace(/<source>(.*)<\/source>/g, (whole, inner) => {
    const shouted = inner.replace(/(^|>)[^<]+/g, (words) => words.toUpperCase());
    return `${whole}<target>${shouted}</target>`;
  });
}

async function choose(page: Page, text: string) {
  const dialog = page.getByRole('dialog', { name: 'Import a translation' });
  const buffer = Buffer.from(`\ufeff${text}`, 'utf16le');
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'back.xlf', mimeType: 'text/xml', buffer });
  return dialog;
}

test('a changed source marks its translation, and the screen of translations leads to it', async ({
  site: { editor },
  page,
}) => {
  const word = freshSlug('mark');
  const card = await editor.publish('card', { title: { 'pt-BR': `${word} azul`, es: 'Azul' } });
  await editor.change(card, { title: { 'pt-BR': `${word} verde`, es: 'Azul' } });
  await page.goto(`/studio/upkeep/translations?q=${word}`);
  const rows = page.getByRole('list', { name: 'To translate' }).getByRole('listitem');
  await expect(rows).toHaveText([/Title \(es\).*Out of date/]);
  expect(await seriousAxeFindings(page)).toEqual([]);
  await rows.getByRole('link').click();

  const field = page.locator('[data-field=title]');
  await expect(field.getByRole('textbox')).toBeFocused();
  await expect(field.locator('del, ins')).toHaveText(['azul', 'verde']);
  await button(page, 'Still right').click();
  await expect(field.getByText('Out of date')).toBeHidden();
  await expect(page.getByText('Published', { exact: true })).toBeVisible();
  await page.getByRole('region', { name: 'Notifications' }).getByText('Undo').click();
  await expect(field.getByText('Out of date')).toBeVisible();
  await field.getByRole('textbox').fill('Verde');
  await expect(field.getByText('Out of date')).toBeHidden();
  await page.goBack();
  await expect(page.getByRole('searchbox')).toHaveValue(word);
  await expect(rows).toHaveCount(0);
});

test('typing a source marks its translation at once, and Undo clears that @full', async ({
  site: { editor },
  page,
}) => {
  const card = await editor.publish('card', { title: { 'pt-BR': 'Azul', es: 'Azul', en: 'Blue' } });
  await page.goto(`/studio/entries/${card.sys.id}?beside=en`);
  await page.locator('[data-field=title][data-locale=pt-BR]').getByRole('textbox').fill('Verde');
  const mark = page.locator('[data-field=title][data-locale=en]').getByText('Out of date');
  await expect(mark).toBeVisible();
  await saved(page);
  expect(await seriousAxeFindings(page)).toEqual([]);
  await button(page, 'Missing translations: 0. Out of date: 2').click();
  await expect(page.getByRole('menuitem', { name: /Title \(en\).*Out of date/ })).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, /^Undo/).click();
  await expect(mark).toBeHidden();
  await saved(page);
  await page.reload();
  await expect(button(page, /^Missing translations: 0$/)).toBeVisible();
});

test('a page goes to a translator, comes back as drafts, and that is undone @full', async ({
  site: { editor },
  composer,
  page,
}) => {
  const banner = await composer.banner('Olá');
  const text = richDocument(paragraph('Veja ', hyperlink('o guia', 'https://example.org/'), '.'));
  await composer.open(await editor.page([banner, await editor.textBlock(text)], { title: 'Guia' }));
  await page.getByLabel('Content language').selectOption('es');
  await button(page, 'Missing translations').click();
  await page.getByRole('menuitem', { name: 'Export for a translator' }).click();
  await page.getByLabel('Format').selectOption('2.0');
  await expect(page.getByText('Passages: 4.')).toBeVisible();
  expect(await seriousAxeFindings(page)).toEqual([]);
  const file = await translated(page);
  await editor.change(banner, { title: 'Olá, mundo' });

  await button(page, 'Missing translations').click();
  await page.getByRole('menuitem', { name: 'Import a translation' }).click();
  await expect((await choose(page, file.slice(0, -40))).getByRole('alert')).toContainText(
    'damaged',
  );
  const dialog = await choose(page, file.replace('PAGE-', 'x'.repeat(300)));
  await expect(dialog.getByRole('region', { name: 'Look at these first' })).toContainText(
    'The source changed after the export',
  );
  await expect(dialog.getByRole('region', { name: 'Cannot be imported' })).toContainText('Slug');
  expect(await seriousAxeFindings(page)).toEqual([]);
  await button(page, 'Import (3)').click();
  await expect(dialog.getByText('Translations imported: 3')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(composer.preview.getByRole('link', { name: 'O GUIA' })).toHaveAttribute(
    'href',
    'https://example.org/',
  );

  await page.reload();
  await button(page, /Out of date: 1/).click();
  await page.getByRole('menuitem', { name: 'Import a translation' }).click();
  await button(page, 'Undo this import').click();
  await expect(dialog.getByText('Translations taken back: 3')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(composer.preview.getByRole('link', { name: 'o guia', exact: true })).toBeVisible();
});

test("a release's file goes back into it, in the translator's language alone @full", async ({
  site,
  browser,
  page,
}) => {
  const card = await site.editor.publish('card', { title: { 'pt-BR': 'Velho', en: 'Old' } });
  const release = await startRelease(page, freshSlug('Spring'));
  await typeInto(page, card, 'Title', { 'pt-BR': 'Novo' });
  await page.goto(release);
  await expect(page.getByText('Its source has changed since this was translated.')).toBeVisible();
  await button(page, 'More actions').first().click();
  await page.getByRole('menuitem', { name: 'Export for a translator' }).click();
  const file = await translated(page);

  const { page: translator } = await colleague(browser, site, 'translator(es)');
  await translator.goto('/studio/upkeep/translations');
  await button(translator, 'Import a translation').click();
  const english = await choose(
    translator,
    file.replace('target-language="es"', 'target-language="EN-us"'),
  );
  await expect(english.getByText('Your roles do not let you')).toBeVisible();
  await expect(await choose(translator, file)).toContainText('go into the release');
  await button(translator, 'Import (1)').click();
  await expect(translator.getByText('Translations imported: 1')).toBeVisible();

  const path = `/api/studio/cma${release.replace('/studio', '')}/entries/${card.sys.id}`;
  const { sys, fields } = await (await translator.request.get(path)).json();
  expect(fields.title.es).toBe('NOVO');
  const draft = await site.editor.management.entry.get({ entryId: card.sys.id });
  expect(draft.fields.title.es).toBeUndefined();
  const vouch = (locale: string) =>
    translator.request.put(path, {
      data: { fields, translatedFrom: [{ field: 'title', locale, source: 'Novo' }] },
      headers: { 'x-contentful-version': String(sys.version), origin: site.origin },
    });
  expect([(await vouch('en')).status(), (await vouch('es')).status()]).toEqual([403, 200]);
});

test('the review of a publish counts the translations that are behind, and leads to them @full', async ({
  site: { editor },
  composer,
  page,
}) => {
  const title = { 'pt-BR': 'Azul', es: 'Azul', en: 'Blue' };
  const entry = await editor.page([], { title });
  const { management } = editor;
  const fields = { ...entry.fields, title: { 'pt-BR': 'Verde', es: 'Azul' } };
  await management.entry.update({ entryId: entry.sys.id }, { ...entry, fields });
  await composer.open(entry);
  const review = await openReview(page);
  await expect(review).toContainText(/their source has changed:1 in Español/);
  await expect(review).toContainText(/untranslated:.*\d in English/);
  await review.getByRole('button', { name: '1 in Español' }).first().click();
  await expect(page.locator('[data-field=title][data-locale=es]')).toContainText('Out of date');
});
