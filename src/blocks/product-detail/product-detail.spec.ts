import {
  expect,
  knownAsVisitor,
  open,
  seriousAxeFindings,
  test,
} from '../../../tests/support/browser';

const emulsifier = '/en/products/quimulsa-l10-qm000101';

test('a product leads to its formulations, whose recipe leads back @full', async ({ page }) => {
  await open(page, emulsifier);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Quimulsa L10');
  await expect(page.getByRole('row', { name: /CAS number/ })).toContainText('34406-66-1');
  await expect(page.getByText(/SDS · Revised \d\d\/\d\d\/\d{4} · in Portuguese/)).toBeVisible();
  expect(await seriousAxeFindings(page)).toEqual([]);

  const data = (await page.locator('script[type="application/ld+json"]').allTextContents()).map(
    (json) => JSON.parse(json),
  );
  expect(data).toMatchObject([
    {
      '@type': 'BreadcrumbList',
      itemListElement: [{ name: 'Home' }, { name: 'Products' }, { item: page.url() }],
    },
    { '@type': 'Product', name: 'Quimulsa L10', sku: 'QM000101', url: page.url() },
  ]);

  await knownAsVisitor(page);
  await page.getByRole('link', { name: 'Datasheet' }).click();
  await expect(page.getByRole('dialog', { name: 'Sign in to access.' })).toBeVisible();
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'Cold-process body lotion' }).click();
  const phaseB = page.getByRole('rowgroup').filter({ hasText: 'Phase B' });
  await expect(phaseB.getByRole('link', { name: 'Quimulsa L10' })).toHaveAttribute(
    'href',
    emulsifier,
  );
  await expect(page.getByRole('row', { name: 'Total' })).toContainText('100.00');

  await page.emulateMedia({ media: 'print' });
  await expect(phaseB).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
  await expect(page.getByRole('contentinfo')).toBeHidden();
});

test('below 1200 px the picture or a button opens the form over a page that cannot scroll', async ({
  page,
}) => {
  await open(page, emulsifier, 1199);
  const form = page.getByRole('dialog', { name: 'Quimulsa L10' });
  await expect(form).toBeHidden();
  await page.getByRole('img', { name: /structure of Quimulsa L10/ }).click({ force: true });
  await expect(form).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('overflow', 'hidden');
  await page.keyboard.press('Escape');
  await expect(form).toBeHidden();

  await page.getByRole('button', { name: 'Request a sample or advice' }).click();
  await expect(form).toBeVisible();
  await page.setViewportSize({ width: 1200, height: 900 });
  await expect(page.locator('html')).toHaveCSS('overflow', 'visible');
  await expect(form).toBeVisible();
});
