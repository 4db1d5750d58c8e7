import type { Page } from '@playwright/test';
import { formulations, ranges } from '../../../content-model/demo/catalogue';
import { expect, open, openBlock, seriousAxeFindings, test } from '../../../tests/support/browser';

const results = (page: Page) => page.locator('[data-block="search-results"]');

test('a product is found by each thing that the hint lists', async ({ request }) => {
  const find = async (term: string) => {
    const reply = await request.get('/api/search/products', {
      params: { term, locale: 'en', length: 200 },
    });
    return (await reply.json()).items.map(({ id }) => id);
  };
  const withDcb = Object.values(ranges).find(({ dcb }) => dcb);
  const { name, inci, cas, dcb, sku, chemistry, entry } = withDcb;
  for (const term of [name, inci, cas, dcb, sku, chemistry.values.es.slice(0, 40)]) {
    expect(await find(term), term).toContain(entry.id);
  }
  for (const term of [
    'caprylyl glycol',
    '1117868',
    'conservante',
    'Personal Care',
    'fenoxietanol',
  ]) {
    expect(await find(term), term).toContain(ranges.pc.entry.id);
  }
  const [{ entry: recipe }] = formulations;
  expect(await find(recipe.fields.formulationCode)).toEqual([recipe.id]);
  const tooLong = await request.get(`/api/search/products?term=${'a'.repeat(101)}`);
  expect([tooLong.status(), (await tooLong.json()).message]).toEqual([
    400,
    expect.stringContaining('term'),
  ]);
});

test('the box suggests, clears, and opens a suggestion from the keyboard', async ({ page }) => {
  const block = await openBlock(page, 'search-bar');
  const box = block.getByRole('combobox');
  const options = block.getByRole('option');
  await box.fill('quimo');
  await expect(options).toHaveCount(10);
  expect((await block.getByRole('listbox').boundingBox()).height).toBeLessThanOrEqual(300);
  expect(await seriousAxeFindings(page)).toEqual([]);
  await box.press('Escape');
  await expect(box).toHaveAttribute('aria-expanded', 'false');
  await expect(box).toHaveValue('quimo');
  await box.press('ArrowDown');
  await expect(options).toHaveCount(10);
  await block.getByRole('button', { name: 'Clear the search' }).click();
  await expect(box).toHaveValue('');
  await expect(options).toHaveCount(0);

  await box.fill('9004-32-4');
  await expect(options).toHaveText([/^Quimogel CMC/]);
  await box.press('ArrowDown');
  await expect(box).toHaveAttribute('aria-activedescendant', await options.getAttribute('id'));
  await box.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Quimogel CMC');
});

test('results come in two counted tabs, and none leads on to suggested terms @full', async ({
  page,
}) => {
  await open(page, '/busca');
  const box = page.locator('main').getByRole('combobox', { name: 'Buscar produtos' });
  await box.fill('glycerin');
  await box.press('Enter');
  await expect(page).toHaveURL('/busca?term=glycerin');
  const tabs = results(page).getByRole('tab');
  await expect(tabs).toHaveText([/^Produto \([1-9]\d*\)$/, /^Formulação \([1-9]\d*\)$/]);
  const [products, recipes] = (await tabs.allInnerTexts()).map((text) => Number(/\d+/.exec(text)));
  await expect(results(page).getByRole('status')).toHaveText(
    `${products + recipes} resultado(s) de busca para “glycerin”`,
  );
  await expect(box).toHaveValue('glycerin');
  await tabs.first().press('ArrowRight');
  await expect(results(page).getByText('Ver formulação')).toHaveCount(Math.min(recipes, 12));
  expect(await seriousAxeFindings(page)).toEqual([]);

  await open(page, '/busca?term=<b>plutônio&businessUnit=home-care');
  await expect(results(page).getByRole('status')).toHaveText(
    '0 resultado(s) de busca para “<b>plutônio”',
  );
  await expect(page.getByRole('group', { name: 'Filtros ativos' })).toContainText(
    'Cuidados com a casa',
  );
  const suggested = results(page).locator('a[href^="/busca?term="]');
  await expect(suggested).toHaveCount(12);
  await suggested.first().click();
  await expect(results(page).locator('article').first()).toBeVisible();
});

test('media results start at three of a type, and grow by three', async ({ page }) => {
  const { total } = await (
    await page.request.get('/api/search/media?locale=en&type=News&term=a')
  ).json();
  expect(total).toBeGreaterThan(3);
  await open(page, '/en/search?term=a');
  const news = page.getByRole('group', { name: 'News' });
  await expect(news.locator('article')).toHaveCount(3);
  await news.getByRole('button', { name: 'View more' }).click();
  await expect(news.locator('article')).toHaveCount(Math.min(total, 6));
});
