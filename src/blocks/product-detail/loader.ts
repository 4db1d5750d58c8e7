import { siteOrigin, type LoaderContext } from 'monomer/server';
import { summariseProduct, type ProductSummary } from '../../features/catalogue/product-summary';
import config from '../../site.config';
import { defineLoader, type ProductEntry, type Types } from '../kit';
import { productDetail } from '.';
import type { ProductDocument } from './related';

type Context = LoaderContext<Types>;

async function formulationsUsing(
  product: ProductEntry,
  { content, locale }: Context,
): Promise<ProductSummary[]> {
  const lines = await content.all('ingredientLine', {
    field: 'product',
    linkingTo: [product.sys.id],
  });
  const linkingTo = lines.map(({ sys }) => sys.id);
  const formulations = await content.all('product', { field: 'ingredients', linkingTo });
  return formulations
    .map(summariseProduct)
    .sort((one, other) => one.name.localeCompare(other.name, locale));
}

/** Newest first. A document with no file in this language or the default one is left out. */
async function documentsOf(
  product: ProductEntry,
  { content, locale }: Context,
): Promise<ProductDocument[]> {
  const linking = await content.all('document', { field: 'product', linkingTo: [product.sys.id] });
  const among = [...linking, product.datasheet ?? []].flat().map(({ sys }) => sys.id);
  const [available, translated] = await Promise.all([
    content.all('document', { having: 'filesCollection', among }),
    content.all('document', { translated: 'filesCollection', among }),
  ]);
  const [fallback] = config.locales;
  return available
    .map(({ sys: { id }, name = '', kind, revisionDate }) => {
      const isOwn = locale === fallback.code || translated.some(({ sys }) => sys.id === id);
      return { id, name, kind, revisionDate, otherLanguage: isOwn ? undefined : fallback.code };
    })
    .sort((one, other) => (other.revisionDate ?? '').localeCompare(one.revisionDate ?? ''));
}

export const productDetailLoader = defineLoader(productDetail, async ({ product }, context) => {
  const origin = siteOrigin();
  if (!product) return { origin, formulations: [], documents: [] };
  const [formulations, documents] = await Promise.all([
    formulationsUsing(product, context),
    documentsOf(product, context),
  ]);
  const chosen = documents.find(({ id }) => id === product.datasheet?.sys.id);
  return {
    origin,
    formulations,
    documents,
    datasheet: chosen ?? documents.find(({ kind }) => kind === 'TDS'),
  };
});
