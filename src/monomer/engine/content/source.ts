import type { Connection } from '../connection';

import type { ContentClient } from './client';
import type { SiteModel } from './model';
import type { ContentQueries } from './queries';

/** One site's CMS, and what codegen knows of it. */
export interface ContentSource extends SiteModel {
  queries: ContentQueries;
  connection: Connection;
  client: Pick<ContentClient, 'query'>;
}
