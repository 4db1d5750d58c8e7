import type { Connection } from '../connection';
import type { SiteConfig } from '../site-config';
import type { ContentClient } from './client';
import type { ContentModel } from './model';
import type { ContentQueries } from './queries';

/** One site's CMS, and what codegen knows of it. */
export interface ContentSource {
  config: SiteConfig;
  model: ContentModel;
  queries: ContentQueries;
  connection: Connection;
  client: ContentClient;
}

/** The id of the content type behind a GraphQL type, unless it is newer than this code. */
export function contentTypeOf(model: ContentModel, typename: string): string | undefined {
  return Object.keys(model).find((id) => model[id]?.typename === typename);
}
