import { isDeepStrictEqual } from 'node:util';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { ContentClient } from '../content/client';
import { readList, type RawNode } from '../content/replies';
import type { ContentSource } from '../content/source';
import { RouteTable } from './route-table';

const patienceMilliseconds = 2000;
/** A publish may reach the CMS's readers a little after a later one. */
const overlapMilliseconds = 5000;

const routeVersions = z.record(
  z.string(),
  z.object({
    total: z.number(),
    items: z.array(z.object({ sys: z.looseObject({ publishedAt: z.string() }) })),
  }),
);

type Version = z.infer<typeof routeVersions>[string];

export interface Routes {
  table: RouteTable;
  /** The CMS failed, so this is the table as last known. */
  isStale: boolean;
}

/**
 * Keeps the route table in memory. One small query tells whether it is current, so it needs no
 * webhook, and stays right in a process that none reaches.
 */
export class RouteStore {
  /** As last read, with no request. */
  known?: RouteTable;
  private readonly rows = new Map<string, RawNode[]>();
  private readonly versions = new Map<string, Version | undefined>();
  private running: Promise<unknown> = Promise.resolve();
  private waiting?: Promise<Routes>;

  constructor(private readonly source: ContentSource) {}

  /** Callers share one check, but never one that began before they asked. */
  current(): Promise<Routes> {
    this.waiting ??= this.running.then(() => {
      this.waiting = undefined;
      const check = this.check();
      this.running = check.catch(() => undefined);
      return check;
    });
    return this.waiting;
  }

  /** For answers that must not wait on a CMS that hangs: after a moment, the last table will do. */
  async soon(): Promise<Routes> {
    const check = this.current();
    const { known } = this;
    if (!known) return check;
    const stale = { table: known, isStale: true };
    return Promise.race([
      check.catch(() => stale),
      sleep(patienceMilliseconds, stale, { ref: false }),
    ]);
  }

  /** Makes the next check read everything again. */
  forget(): void {
    this.versions.clear();
  }

  private async check(): Promise<Routes> {
    const { client, config, model, queries } = this.source;
    const reply = await client.query(queries.routeVersions);
    const versions = routeVersions.parse(reply.data);
    const versionOf = (type: string): Version | undefined => versions[model[type]?.typename ?? ''];
    const routed = Object.keys(queries.types).filter((type) => queries.types[type]?.routes);
    const changed = routed.filter(
      (type) => !isDeepStrictEqual(versionOf(type), this.versions.get(type)),
    );
    if (this.known && changed.length === 0) return { table: this.known, isStale: !!reply.isStale };

    let isStale = !!reply.isStale;
    const query: typeof client.query = async (...request) => {
      const page = await client.query(...request);
      isStale ||= !!page.isStale;
      return page;
    };
    // Some rows link to pages, so a page that comes back changes them too.
    const toRead = routed.filter(
      (type) =>
        changed.includes(type) ||
        type === config.redirectType ||
        config.templates?.[type]?.replacedBy,
    );
    await Promise.all(
      toRead.map(async (type) =>
        this.rows.set(type, await this.read(type, versionOf(type), query)),
      ),
    );
    if (!isStale) for (const type of toRead) this.versions.set(type, versionOf(type));
    this.known = new RouteTable(config, this.rows);
    return { table: this.known, isStale };
  }

  /** Reads only what was published since the last check, where that accounts for the type's total. */
  private async read(
    type: string,
    version: Version | undefined,
    query: ContentClient['query'],
  ): Promise<RawNode[]> {
    const { routes, recentRoutes } = this.source.queries.types[type] ?? {};
    const newest = this.versions.get(type)?.items[0]?.sys.publishedAt;
    if (recentRoutes && newest) {
      const since = new Date(Date.parse(newest) - overlapMilliseconds).toISOString();
      const recent = await readList(query, recentRoutes, { since });
      const merged = new Map(
        [...(this.rows.get(type) ?? []), ...recent].map((row) => [row.sys.id, row]),
      );
      if (merged.size === version?.total) return [...merged.values()];
    }
    return routes ? readList(query, routes) : [];
  }
}
