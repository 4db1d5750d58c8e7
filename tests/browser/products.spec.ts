// Products as editors publish them, on a site of its own.
import { link } from '../support/editor';
import { expect, test } from '../support/own-site';

test('a product has a page from the moment that it is published, wherever that moves', async ({
  site,
}) => {
  const { editor, get } = site;
  const answer = (path: string) => async () => {
    const { status, location } = await get(path);
    return location ?? status;
  };
  expect(await answer('/produtos/oleo-de-acai-p1')()).toBe(404);
  const productName = { 'pt-BR': 'Óleo de açaí', en: 'Açaí oil' };
  const oil = await editor.publish('product', { productType: 'Product', productName, sku: 'P1' });
  await expect.poll(answer('/produtos/oleo-de-acai-p1')).toBe(200);
  expect(await answer('/es/productos/oleo-de-acai-p1')()).toBe(200);
  expect((await get('/sitemap.xml')).html).toContain('/en/products/acai-oil-p1</loc>');

  await editor.change(oil, { slug: 'acai' });
  await expect.poll(answer('/en/products/acai-oil-p1')).toBe('/en/products/acai');

  const hero = await editor.publish('heroBanner', {
    variant: 'Banner with Contact Form',
    product: link(oil),
  });
  const composed = await editor.page([hero]);
  await editor.change(oil, { page: link(composed) });
  await expect.poll(answer('/produtos/acai')).toBe(composed.path);
  expect((await get(composed.path)).html).toMatch(
    /Óleo de açaí[^]*href="\/contato"[^>]*><span>Fale conosco/,
  );

  await editor.unpublish(composed);
  await expect.poll(answer('/produtos/acai')).toBe(200);
  await editor.unpublish(oil);
  await expect.poll(answer('/produtos/acai')).toBe(404);
});

test('a cached product page gains the formulations and documents that link to it', async ({
  site,
}) => {
  const { editor, get } = site;
  const product = (slug: string, fields = {}) =>
    editor.publish('product', { productType: 'Product', productName: slug, slug, ...fields });
  const html = (path: string) => async () => (await get(path)).html;
  const [gum] = [await product('gum'), await product('unrelated')];
  await site.settled();
  await Promise.all([get('/en/products/gum'), get('/en/products/unrelated')]);

  const line = await editor.publish('ingredientLine', { product: link(gum), percent: 1 });
  await product('jelly', { productType: 'Formulation', ingredients: [link(line)] });
  await expect.poll(html('/en/products/gum')).toContain('href="/en/products/jelly"');

  const file = await editor.publishAsset(
    await editor.upload('secret.pdf', 'application/pdf', Buffer.from('%PDF-1.4')),
  );
  const sheet = await editor.publish('document', {
    name: 'Gum sheet',
    kind: 'SDS',
    product: link(gum),
    files: [link(file)],
  });
  await expect.poll(html('/en/products/gum')).toContain('SDS · in Portuguese');
  expect((await get('/en/products/unrelated')).cache).toBe('HIT');

  // The product and its datasheet now link to each other.
  await editor.change(gum, { datasheet: link(sheet) });
  await expect.poll(html('/en/products/gum')).toContain('Datasheet, in Portuguese');
  expect(await html('/en/products/gum')()).not.toMatch(new RegExp(`secret\\.pdf|${file.sys.id}`));

  await editor.unpublish(sheet);
  await expect.poll(html('/en/products/gum')).not.toContain('Gum sheet');
});
