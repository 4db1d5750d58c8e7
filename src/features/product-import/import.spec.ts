import { readFile } from 'node:fs/promises';
import { seriousAxeFindings } from '../../../tests/support/browser';
import { expect, test } from '../../../tests/support/studio';

test('an editor corrects a sheet, previews it, imports it and exports it again @full', async ({
  site,
  page,
  consoleErrors,
}) => {
  const send = (buffer: Buffer) =>
    page.locator('input[type=file]').setInputFiles({ name: 'list', mimeType: 'text/csv', buffer });
  const sheet = (cas: string) =>
    Buffer.from(`Código;Nome;CAS;Cor\r\nIMP-1;Loção;${cas};azul\r\n`, 'latin1');
  await page.goto('/studio');
  await page.getByRole('link', { name: 'Import' }).click();

  await send(sheet('56-81-6'));
  await expect(page.getByRole('row', { name: /Row 2 · CAS/ })).toContainText(
    'fails its check digit',
  );
  await expect(page.getByRole('button', { name: /^Import and publish/ })).toBeHidden();

  await send(sheet('56-81-5'));
  await expect(page.getByRole('row', { name: /Loção/ })).toContainText('CAS number: 56-81-5');
  await expect(page.getByRole('row', { name: /Row 1 · Cor/ })).toContainText('was ignored');
  expect(await seriousAxeFindings(page)).toEqual([]);

  // Someone else adds the product before the editor confirms.
  await site.editor.publish('product', {
    productType: 'Product',
    productName: 'Old',
    sku: 'IMP-1',
  });
  await page.getByRole('button', { name: 'Import and publish (1)' }).click();
  await expect(page.getByText('has changed since the preview')).toBeVisible();
  expect(consoleErrors.splice(0)).toEqual([expect.stringContaining('409')]);
  await expect(page.locator('del')).toHaveText('Old');
  await page.getByRole('button', { name: 'Import and publish (1)' }).click();
  await expect(page.getByText('The import is done.')).toBeVisible();
  await expect
    .poll(async () => (await site.get('/produtos/locao-imp-1')).html)
    .toContain('56-81-5');

  await send(Buffer.from('SKU,Product name\nIMP-1,Lotion'));
  await page
    .getByRole('group', { name: /Which language/ })
    .getByText('English')
    .click();
  await page.getByRole('button', { name: 'Import and publish (1)' }).click();
  await expect(page.getByText('The import is done.')).toBeVisible();
  const query = { content_type: 'product', 'fields.sku': 'IMP-1' };
  const [product] = (await site.backend.management.entry.getMany({ query })).items;
  expect(product!.fields.productName).toEqual({ 'pt-BR': 'Loção', en: 'Lotion' });

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'products.xlsx' }).click();
  await send(await readFile(await (await download).path()));
  await expect(page.getByText('already matches this file')).toBeVisible();
});
