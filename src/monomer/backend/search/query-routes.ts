// What the search key may do.
import { Hono } from 'hono';
import { z } from 'zod';
import { browse, retrieved, search, searchFacet } from './answers';
import { parsed, SearchError, searchLimits } from './errors';
import { readQuery } from './query';
import { bodyOf, isAdmin, nameOf, type SearchKeys } from './request';
import type { SearchService } from './service';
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

export function queryRoutes(service: SearchService, keys: SearchKeys): Hono {
  const getObject = (sent: z.infer<typeof objectRequest>, admin: boolean): Promise<object | null> =>
    service.answer(sent.indexName, admin, async (index) => {
      const isThere = index.memory.slotOf.has(sent.objectID);
      const [record] = isThere ? await index.read([sent.objectID]) : [];
      return record ? retrieved(record, index, sent.attributesToRetrieve) : null;
    });

  return new Hono()
    .post('/:index/queries', async (context) => {
      const admin = isAdmin(context, keys);
      const results = [];
      for (const request of parsed(queries, await bodyOf(context)).requests) {
        const { facet } = request;
        const query = readQuery(request);
        const answer = service.answer(request.indexName, admin, (index) =>
          facet ? searchFacet(facet, query, index) : search(query, index),
        );
        results.push(await answer);
      }
      return Response.json({ results });
    })
    .post('/:index/objects', async (context) => {
      const admin = isAdmin(context, keys);
      const { requests } = parsed(objectRequests, await bodyOf(context));
      const results = await Promise.all(requests.map((each) => getObject(each, admin)));
      return Response.json({ results });
    })
    .post('/:index/query', async (context) => {
      const admin = isAdmin(context, keys);
      const query = readQuery(await bodyOf(context));
      const answer = service.answer(nameOf(context), admin, (index) => search(query, index));
      return Response.json(await answer);
    })
    .post('/:index/facets/:facet/query', async (context) => {
      const admin = isAdmin(context, keys);
      const query = readQuery(await bodyOf(context));
      const answer = service.answer(nameOf(context), admin, (index) =>
        searchFacet(context.req.param('facet'), query, index),
      );
      return Response.json(await answer);
    })
    .post('/:index/browse', async (context) => {
      const admin = isAdmin(context, keys);
      const sent = readQuery(await bodyOf(context));
      const { query, after } = sent.cursor ? readCursor(sent.cursor) : { query: sent, after: '' };
      const answer = service.answer(nameOf(context), admin, (index) =>
        browse(readQuery(query), index, after),
      );
      return Response.json(await answer);
    })
    .get('/:index/:objectID', async (context, next) => {
      const objectID = context.req.param('objectID');
      if (objectID === 'settings') return next();
      const attributesToRetrieve = context.req.query('attributesToRetrieve')?.split(',');
      const request = { indexName: nameOf(context), objectID, attributesToRetrieve };
      const record = await getObject(request, isAdmin(context, keys));
      if (!record) throw new SearchError('ObjectID does not exist', 404);
      return Response.json(record);
    });
}
