import { Hono } from 'hono';
import { adminRoutes } from './admin-routes';
import { errorResponse, SearchError } from './errors';
import { queryRoutes } from './query-routes';
import type { SearchKeys } from './request';
import type { SearchService } from './service';

/** Algolia's search API, at its own paths. */
export function searchApi(service: SearchService, keys: SearchKeys): Hono {
  return new Hono()
    .route('/1/indexes', queryRoutes(service, keys))
    .route('/1/indexes', adminRoutes(service, keys))
    .all('/1/*', () => errorResponse(new SearchError('Path not supported', 404)))
    .onError(errorResponse);
}
