import type { Connection } from '../connection';
import { BuildClient } from '../content/build-client';
import type { ContentSource } from '../content/source';
import { RouteStore } from '../routing/route-store';
import type { SearchClient } from '../search-client';
import type { Generated } from '../services';
import type { DeclaredIndex } from './declaration';

/** What the command and the site give the indexer. */
export interface IndexingJob extends Generated {
  indexes: readonly DeclaredIndex[];
  search: SearchClient;
  /** It goes before the name of every index. */
  prefix: string;
  connection: Connection;
  deliveryToken: string;
  /** If it is not in the environment. */
  managementToken?: string;
  report: (line: string, level?: 'error') => void;
}

export interface Indexing extends IndexingJob, ContentSource {
  routes: RouteStore;
}

/** The topic by which a rebuild tells the running site to refresh its listings. */
export const rebuiltTopic = 'Monomer.Search.rebuilt';

/** The client is the indexer's own, so that its bulk never displaces the pages' last good replies. */
export function connect(job: IndexingJob, routes?: RouteStore): Indexing {
  const client = new BuildClient(job.connection, job.deliveryToken, false, job.managementToken);
  const source = { ...job, client };
  return { ...source, routes: routes ?? new RouteStore(source) };
}
