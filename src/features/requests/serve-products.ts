import { log, type Site } from 'monomer/server';
import { messageOf } from 'monomer/shared';
import { z } from 'zod';
import type { Types } from '../../../codegen/generated/model';
import config from '../../site.config';
import { searchProducts } from '../search/queries/products';
import { sampleProductsOf } from './sample-product';

const offered = 12;
/** More than are offered, since some have no sku. */
const searched = 100;

const parameters = z.object({
  locale: z.enum(config.locales.map(({ code }) => code)),
  term: z.string().max(100).optional(),
});

/** The best matches that can be sampled. Search finds them, and the CMS knows their units. */
export async function serveSampleProducts(request: Request, site: Site<Types>): Promise<Response> {
  const query = parameters.safeParse(Object.fromEntries(new URL(request.url).searchParams));
  if (!query.success) {
    return Response.json({ message: z.prettifyError(query.error) }, { status: 400 });
  }
  const { locale, term } = query.data;
  try {
    const order = term ? undefined : 'asc';
    const window = { offset: 0, length: searched };
    const found = await searchProducts({ locale, term, order, type: 'Product', ...window });
    const ids = found.items.flatMap(({ id, sku }) => (sku ? id : []));
    const products = await site.read(locale, (content) =>
      content.byIds('product', ids.slice(0, offered)),
    );
    return Response.json({ items: sampleProductsOf(products), total: ids.length });
  } catch (error) {
    log.error({ cause: messageOf(error) }, 'The products to sample could not be loaded');
    return Response.json({ message: 'Search is unavailable. Try again.' }, { status: 503 });
  }
}
