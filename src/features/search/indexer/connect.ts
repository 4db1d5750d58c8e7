import { model } from '../../../../codegen/generated/model';
import { queries } from '../../../../codegen/generated/queries';
import { ContentClient } from '../../../monomer/engine/content/client';
import { RouteStore } from '../../../monomer/engine/routing/route-store';
import type { IndexingJob } from '../../../monomer/engine/search-client';
import config from '../../../site.config';
import type { Indexing } from './follow';

export const generated = { config, model, queries };

/** The client is the indexer's own, so that its bulk never displaces the pages' last good replies. */
export function connect(job: IndexingJob, routes?: RouteStore): Indexing {
  const { connection, deliveryToken } = job;
  const client = new ContentClient(connection, deliveryToken);
  routes ??= new RouteStore({ ...generated, connection, client });
  return { ...job, client, routes };
}
