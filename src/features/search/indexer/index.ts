// What the `monomer` command loads.
import { ContentClient } from '../../../monomer/engine/content/client';
import type { Indexer } from '../../../monomer/engine/search-client';
import { readPublications } from './publications';
import { areOurs, reflects } from './state';

export default {
  async isCurrent(job) {
    const client = new ContentClient(job.connection, job.deliveryToken);
    return (await areOurs(job)) && reflects(job, await readPublications(client));
  },
  // Loaded on use, so that the usual start does not wait for its libraries.
  async rebuild(job) {
    const [{ connect }, { rebuild }] = await Promise.all([
      import('./connect'),
      import('./rebuild'),
    ]);
    await rebuild(connect(job));
  },
} satisfies Indexer;
