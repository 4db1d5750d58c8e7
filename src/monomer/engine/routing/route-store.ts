import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { cacheTags } from '../content/cache-tags';
import type { ContentClient } from '../content/client';
import { readList, type RawNode } from '../content/replies';
import type { ContentSource } from '../content/source';
import { withWithheld } from './locales-out';
import { RouteTable, withheldField } from './route-table';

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
  /** By type, the tags of changes that its version may not show, as after a clock stepped back. */
  private readonly doubts = new Map<string, Set<string>>();
  /** The paths by locale that each entry had, before it last moved or left the table. */
  readonly formerPaths = new LRUCache<string, ReadonlyMap<string, string>>({ max: 10_000 });
  /** The entries of which a language came out or was withdrawn, until their webhook comes. */
  readonly relocalised = new LRUCache<string, true>({ max: 10_000 });
  private running: Promise<unknown> = Promise.resolve();
  private waiting?: Promise<Routes>;

  constructor(
    private readonly source: ContentSource,
    private readonly siteOrigin?: string,
  ) {}

  /** Callers share one check, but never one that began before they asked. */
  current(): Promise<Routes> {
    this.waiting ??= this.running.then(() => {
      this.waiting = undefined;
      const check = this.check().catch((error: unknown) => {
        if (!this.known) throw error;
        return { table: this.known, isStale: true };
      });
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
    return Promise.race([check, sleep(patienceMilliseconds, stale, { ref: false })]);
  }

  /** Reads every row, for a state of the content that is not kept up with. */
  async whole(): Promise<RouteTable> {
    const read = async (type: string): Promise<unknown> =>
      this.rows.set(type, await this.read(type, undefined));
    await Promise.all(this.routedTypes.map(read));
    return this.rebuild();
  }

  /** Hears the tags of a change, whose entries the next check then reads again. */
  hear(tags: readonly string[]): void {
    if (tags.includes(cacheTags.everything)) this.versions.clear();
    const heard = new Set(tags);
    const codes = tags.some((tag) => tag.startsWith('withheld:'))
      ? this.source.config.locales.map(({ code }) => code)
      : [];
    for (const type of this.routedTypes.filter((each) => tags.includes(cacheTags.type(each)))) {
      this.doubts.set(type, new Set([...(this.doubts.get(type) ?? []), ...tags]));
      // Should that check fail, the last table must not list what was withdrawn.
      const rows = this.rows.get(type) ?? [];
      const left = rows
        .filter(({ sys }) => !heard.has(cacheTags.withdrawn(sys.id)))
        .map((row) => {
          const withheld = codes.filter((code) => heard.has(cacheTags.withheld(row.sys.id, code)));
          return withheld.length > 0 ? { ...row, [withheldField]: withheld } : row;
        });
      if (rows.every((row, index) => row === left[index])) continue;
      this.rows.set(type, left);
      this.rebuild();
    }
  }

  private get routedTypes(): string[] {
    const { types } = this.source.queries;
    return Object.keys(types).filter((type) => types[type]?.routes);
  }

  /** A last good reply may be older than the table, so it counts as a failure. */
  private readonly query: ContentClient['query'] = async (...request) => {
    const reply = await this.source.client.query(...request);
    if (reply.isStale) throw new Error('The CMS cannot be reached.');
    return reply;
  };

  private async check(): Promise<Routes> {
    const { config, model, queries } = this.source;
    const doubts = new Map(this.doubts);
    const versions = routeVersions.parse((await this.query(queries.routeVersions)).data);
    const versionOf = (type: string): Version | undefined => versions[model[type]?.typename ?? ''];
    const changed = this.routedTypes.filter(
      (type) => doubts.has(type) || !isDeepStrictEqual(versionOf(type), this.versions.get(type)),
    );
    if (this.known && changed.length === 0) return { table: this.known, isStale: false };

    const { redirectType } = config;
    // Some rows link to pages, so a page that comes back changes them too.
    const pageTypes = changed.filter((type) => type !== redirectType);
    const linking = this.routedTypes.filter(
      (type) => pageTypes.length > 0 && config.templates?.[type]?.replacedBy,
    );
    const read = async (type: string): Promise<[string, RawNode[]]> => [
      type,
      await this.read(type, versionOf(type), doubts.get(type)),
    ];
    const lists = await Promise.all([...new Set([...pageTypes, ...linking])].map(read));
    const hasNewPage = lists.some(([, rows]) =>
      rows.some(({ sys }) => !this.known?.byId.has(sys.id)),
    );
    if (redirectType && this.routedTypes.includes(redirectType)) {
      if (hasNewPage) lists.push([redirectType, await this.read(redirectType, undefined)]);
      else if (changed.includes(redirectType)) lists.push(await read(redirectType));
    }
    for (const [type, rows] of lists) {
      this.rows.set(type, rows);
      this.versions.set(type, versionOf(type));
      if (this.doubts.get(type) === doubts.get(type)) this.doubts.delete(type);
    }
    return { table: this.rebuild(), isStale: false };
  }

  private rebuild(): RouteTable {
    const table = new RouteTable(this.source.config, new Map(this.rows), this.siteOrigin);
    for (const [id, { paths, withheld }] of this.known?.byId ?? []) {
      if (String(table.byId.get(id)?.withheld) !== String(withheld)) this.relocalised.set(id, true);
      const now = table.byId.get(id)?.paths;
      const left = [...paths].filter(
        ([code, path]) => now?.get(code) !== path && this.known?.byPath.get(path)?.id === id,
      );
      if (left.length > 0) this.formerPaths.set(id, new Map(left));
    }
    return (this.known = table);
  }

  /** Reads only what was published since the last check, where that accounts for every change. */
  private async read(
    type: string,
    version: Version | undefined,
    doubted: ReadonlySet<string> = new Set(),
  ): Promise<RawNode[]> {
    const { routes, recentRoutes } = this.source.queries.types[type] ?? {};
    const newest = this.versions.get(type)?.items[0]?.sys.publishedAt;
    const { config } = this.source;
    const noted = (rows: RawNode[], isWhole: boolean): Promise<RawNode[]> =>
      type === config.redirectType
        ? Promise.resolve(rows)
        : withWithheld(rows, { type, isWhole }, this.query, config);
    if (recentRoutes && newest && version) {
      const since = new Date(Date.parse(newest) - overlapMilliseconds).toISOString();
      const recent = await noted(await readList(this.query, recentRoutes, { since }), false);
      const fresh = new Map(recent.map((row) => [row.sys.id, row]));
      const held = this.rows.get(type) ?? [];
      const tagOf = type === config.redirectType ? cacheTags.entry : cacheTags.route;
      const isMissed = held.some(({ sys: { id } }) => doubted.has(tagOf(id)) && !fresh.has(id));
      const merged = new Map([...held.map((row) => [row.sys.id, row] as const), ...fresh]);
      if (!isMissed && merged.size === version.total) return [...merged.values()];
    }
    return routes ? noted(await readList(this.query, routes), true) : [];
  }
}
