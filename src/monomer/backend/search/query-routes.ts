// What the search key may do.
import { Hono, type Context } from 'hono';
import { z } from 'zod';
import { browse, retrieved, search, searchFacet } from './answers';
import { parsed, SearchError, searchLimits } from './errors';
import { overlaySchema } from './overlays';
import { readQuery } from './query';
import { bodyOf, isAdmin, nameOf, type SearchKeys } from './request';
import type { Asker, SearchService } from './service';
import { indexName } from './settings';

const queries = z.object({
  requests: z
    .array(z.looseObject({ indexName, facet: z.string().optional() }))
    .max(searchLimits.queriesPerRequest),
});

const objectRequest = z.object({
  indexName,
  objectID: z.string(),
  attributesToRetrieve: z.array(z.string()).optional(),
});
const objectRequests = z.object({ requests: z.array(objectRequest).max(searchLimits.hitsPerPage) });

const position = z.object({ query: z.looseObject({}), after: z.string() });

function readCursor(cursor: string): z.infer<typeof position> {
  try {
    return position.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw new SearchError('Cursor is not valid');
  }
}

/** Only the admin key may send an overlay, and is then answered as a visitor would be. */
async function overlaid(
  context: Context,
  keys: SearchKeys,
): Promise<{ asker: Asker; body: object }> {
  const admin = isAdmin(context, keys);
  const { overlay, ...body } = await bodyOf(
    context,
    admin ? searchLimits.writeRequestBytes : undefined,
  );
  if (overlay === undefined) return { asker: { isAdmin: admin }, body };
  if (!admin) throw new SearchError('An overlay needs the admin key', 403);
  return { asker: { isAdmin: false, overlay: parsed(overlaySchema, overlay) }, body };
}

export function queryRoutes(service: SearchService, keys: SearchKeys): Hono {
  const getObject = (sent: z.infer<typeof objectRequest>, asker: Asker): Promise<object | null> =>
    service.answer(sent.indexName, asker, async (index) => {
      const isThere = index.memory.slotOf.has(sent.objectID);
      const [record] = isThere ? await index.read([sent.objectID]) : [];
      return record ? retrieved(record, index, sent.attributesToRetrieve) : null;
    });

  return new Hono()
    .post('/:index/queries', async (context) => {
      const { asker, body } = await overlaid(context, keys);
      const results = [];
      for (const request of parsed(queries, body).requests) {
        const { facet } = request;
        const query = readQuery(request);
        const answer = service.answer(request.indexName, asker, (index) =>
          facet ? searchFacet(facet, query, index) : search(query, index),
        );
        results.push(await answer);
      }
      return Response.json({ results });
    })
    .post('/:index/objects', async (context) => {
      const { asker, body } = await overlaid(context, keys);
      const { requests } = parsed(objectRequests, body);
      const results = await Promise.all(requests.map((each) => getObject(each, asker)));
      return Response.json({ results });
    })
    .post('/:index/query', async (context) => {
      const asker = { isAdmin: isAdmin(context, keys) };
      const query = readQuery(await bodyOf(context));
      const answer = service.answer(nameOf(context), asker, (index) => search(query, index));
      return Response.json(await answer);
    })
    .post('/:index/facets/:facet/query', async (context) => {
      const asker = { isAdmin: isAdmin(context, keys) };
      const query = readQuery(await bodyOf(context));
      const answer = service.answer(nameOf(context), asker, (index) =>
        searchFacet(context.req.param('facet'), query, index),
      );
      return Response.json(await answer);
    })
    .post('/:index/browse', async (context) => {
      const asker = { isAdmin: isAdmin(context, keys) };
      const sent = readQuery(await bodyOf(context));
      const { query, after } = sent.cursor ? readCursor(sent.cursor) : { query: sent, after: '' };
      const answer = service.answer(nameOf(context), asker, (index) =>
        browse(readQuery(query), index, after),
      );
      return Response.json(await answer);
    })
    .get('/:index/:objectID', async (context, next) => {
      const objectID = context.req.param('objectID');
      if (objectID === 'settings') return next();
      const attributesToRetrieve = context.req.query('attributesToRetrieve')?.split(',');
      const request = { indexName: nameOf(context), objectID, attributesToRetrieve };
      const record = await getObject(request, { isAdmin: isAdmin(context, keys) });
      if (!record) throw new SearchError('ObjectID does not exist', 404);
      return Response.json(record);
    });
}
