import { log, type Site } from 'monomer/server';
import { messageOf } from 'monomer/shared';
import type { Types } from '../../../codegen/generated/model';
import config from '../../site.config';
import { comparedIds } from '../compare/comparison';
import { toCompared } from './compared';

/** The published products that a query names, in its order. */
export async function answerComparison(request: Request, site: Site<Types>): Promise<Response> {
  const query = new URL(request.url).searchParams;
  const locale = config.locales.find(({ code }) => code === query.get('locale'))?.code;
  if (!locale)
    return Response.json({ message: 'The locale is missing or unknown.' }, { status: 400 });
  try {
    const products = await site.read(locale, (content) =>
      content.byIds('product', comparedIds(query)),
    );
    return Response.json(products.map((product) => toCompared(product, locale)));
  } catch (error) {
    log.error({ cause: messageOf(error) }, 'A comparison could not be loaded');
    return Response.json({ message: 'The CMS does not answer.' }, { status: 503 });
  }
}
