// What the routes under /api/search answer.
import { log } from 'monomer/server';
import { messageOf } from 'monomer/shared';
import { z } from 'zod';
import type { MediaSite } from '../../media/cached-library';
import type { Results } from '../facets';
import { documentsByIds, searchDocuments } from './documents';
import { mediaByIds, searchMedia } from './media';
import { documentParameters, mediaParameters, productParameters, sentWith } from './parameters';
import { productsByIds, searchProducts } from './products';

async function answer<Query>(
  request: Request,
  schema: z.ZodType<Query>,
  find: (query: Query) => Promise<Results<unknown>>,
): Promise<Response> {
  const query = schema.safeParse(sentWith(request));
  if (!query.success) {
    return Response.json({ message: z.prettifyError(query.error) }, { status: 400 });
  }
  try {
    return Response.json(await find(query.data), { headers: { 'cache-control': 'no-cache' } });
  } catch (error) {
    log.error({ cause: messageOf(error) }, 'A search failed');
    return Response.json({ message: 'Search is unavailable. Try again.' }, { status: 503 });
  }
}

function whole<Item>(items: Item[]): Results<Item> {
  return { items, total: items.length };
}

export function serveProducts(request: Request): Promise<Response> {
  return answer(request, productParameters, ({ ids, ...query }) =>
    ids ? productsByIds(ids, query.locale).then(whole) : searchProducts(query),
  );
}

export function serveDocuments(request: Request): Promise<Response> {
  return answer(request, documentParameters, ({ ids, ...query }) =>
    ids ? documentsByIds(ids, query.locale).then(whole) : searchDocuments(query),
  );
}

export function serveMedia(request: Request, site: MediaSite): Promise<Response> {
  return answer(request, mediaParameters, async ({ ids, term = '', type, locale, ...window }) => {
    if (ids) return whole(await mediaByIds(site, ids, locale));
    const matches = await searchMedia(site, term, locale);
    const all = matches.filter((item) => !type || item.type === type);
    return { items: all.slice(window.offset, window.offset + window.length), total: all.length };
  });
}
