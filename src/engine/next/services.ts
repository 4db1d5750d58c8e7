import { readConnection, requireVariable } from '../connection';
import { ContentClient } from '../content/client';
import type { ContentSource } from '../content/source';
import { processState } from '../process-state';
import { RouteStore } from '../routing/route-store';

type Generated = Pick<ContentSource, 'config' | 'model' | 'queries'>;

export interface Services {
  source: ContentSource;
  routes: RouteStore;
}

/** The process's one client and route table, made on first use. */
export function servicesOf({ config, model, queries }: Generated): Services {
  const { client, connection, routes } = processState('services', () => {
    const connection = readConnection();
    const client = new ContentClient(connection, requireVariable('CONTENTFUL_DELIVERY_TOKEN'));
    const routes = new RouteStore({ config, model, queries, connection, client });
    return { client, connection, routes };
  });
  return { source: { config, model, queries, connection, client }, routes };
}

/** The same CMS, showing drafts. */
export function previewSourceOf(generated: Generated): ContentSource {
  const { source } = servicesOf(generated);
  const client = processState('previewClient', () => {
    return new ContentClient(source.connection, requireVariable('CONTENTFUL_PREVIEW_TOKEN'), true);
  });
  return { ...source, client };
}
