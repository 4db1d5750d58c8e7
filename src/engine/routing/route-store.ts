import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { readList, type RawNode } from '../content/replies';
import type { ContentSource } from '../content/source';
import { RouteTable } from './route-table';

const patienceMilliseconds = 2000;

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
  private readonly versions = new Map<string, string>();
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
    const versions = z.record(z.string(), z.unknown()).parse(reply.data);
    const versionOf = (type: string): string =>
      JSON.stringify(versions[model[type]?.typename ?? '']);
    const routed = Object.entries(queries.types).flatMap(([type, { routes }]) =>
      routes ? { type, routes } : [],
    );
    const changed = routed.filter(({ type }) => versionOf(type) !== this.versions.get(type));
    if (this.known && changed.length === 0) return { table: this.known, isStale: !!reply.isStale };

    let isStale = !!reply.isStale;
    const query: typeof client.query = async (...request) => {
      const page = await client.query(...request);
      isStale ||= !!page.isStale;
      return page;
    };
    // Redirects link to pages, so a page that comes back changes their rows too.
    const toRead = routed.filter(
      (each) => changed.includes(each) || each.type === config.redirectType,
    );
    await Promise.all(
      toRead.map(async ({ type, routes }) => this.rows.set(type, await readList(query, routes))),
    );
    if (!isStale) for (const { type } of toRead) this.versions.set(type, versionOf(type));
    this.known = new RouteTable(config, this.rows);
    return { table: this.known, isStale };
  }
}
