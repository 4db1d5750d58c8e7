// The records that an index would have in a future state of the site, where they may differ.
import { indexPrefix } from '../connection';
import type { ContentSource } from '../content/source';
import { frontDoor } from '../front-door';
import { log } from '../log';
import type { FutureSite, Overlay } from '../preview/previewed';
import type { RouteTable } from '../routing/route-table';
import { siteSearchClient } from '../search-client';
import { BulkClient } from './bulk-client';
import { namesOf, type DeclaredIndex } from './declaration';
import { dependants, writesFor } from './follow';
import { recordMaker } from './records';

/** An index of files is left as it is: which files are public is decided by what is published. */
export function overlaysOf(
  changed: string[],
  source: ContentSource,
  routes: RouteTable,
): FutureSite['overlay'] {
  const job = { search: siteSearchClient('ALGOLIA_ADMIN_KEY'), prefix: indexPrefix() };
  const run = { ...source, client: new BulkClient(source.client), routes };
  const made = new Map<DeclaredIndex, Promise<Overlay>>();

  async function make(index: DeclaredIndex): Promise<Overlay> {
    const ids = new Set([...changed, ...(await dependants(job, index.name, changed))]);
    const records = recordMaker(index, run, (line) => log.warn(line));
    const writes = [...(await writesFor(index, [...ids], records))];
    return Object.fromEntries(writes.map(([name, some]) => [job.prefix + name, some]));
  }

  return async (names) => {
    const asked = (frontDoor.indexes ?? []).filter(
      (index) =>
        'reads' in index &&
        [...namesOf(index), ...Object.keys(index.replicas ?? {})].some((name) =>
          names.includes(name),
        ),
    );
    const overlays = asked.map((index) => {
      const overlay = made.get(index) ?? make(index);
      made.set(index, overlay);
      return overlay;
    });
    return Object.fromEntries((await Promise.all(overlays)).flatMap((it) => Object.entries(it)));
  };
}
