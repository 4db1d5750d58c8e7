import { indexPrefix, requireVariable } from '../../../monomer/engine/connection';
import { cacheTags } from '../../../monomer/engine/content/cache-tags';
import { frontDoor } from '../../../monomer/engine/front-door';
import { log } from '../../../monomer/engine/log';
import { servicesOf } from '../../../monomer/engine/services';
import { processState } from '../../../monomer/engine/process-state';
import { siteSearchClient, type IndexingJob } from '../../../monomer/engine/search-client';
import { connect, generated } from './connect';
import { Follower } from './follower';

/** The process's one follower. */
export function siteFollower(): Follower {
  return processState('searchFollower', () => {
    const { source, routes } = servicesOf(generated);
    const job: IndexingJob = {
      search: siteSearchClient('ALGOLIA_ADMIN_KEY'),
      prefix: indexPrefix(),
      connection: source.connection,
      deliveryToken: requireVariable('CONTENTFUL_DELIVERY_TOKEN'),
      report: (line, level) => log[level ?? 'info'](line),
    };
    return new Follower(connect(job, routes), (indexes) => {
      if (indexes.length > 0) frontDoor.caches?.expire(indexes.map(cacheTags.searchIndex));
    });
  });
}

/** A site that was killed, or that missed a webhook, then catches up by itself. */
export function watchOnceOpen(): void {
  frontDoor.onOpen = () => void siteFollower().watch();
}
