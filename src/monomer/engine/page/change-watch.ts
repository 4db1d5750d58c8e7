// Finds the changes that no webhook announced: one that the CMS gave up on, an edit made past the
// alias, or one that went to another machine.
import { setTimeout as sleep } from 'node:timers/promises';
import { parse } from 'graphql';
import { z } from 'zod';
import { cacheTags } from '../content/cache-tags';
import type { EnduringClient } from '../content/enduring-client';

const recent = (
  collection: string,
): string => `${collection}(limit: 20, order: sys_publishedAt_DESC) {
  total items { sys { id publishedVersion publishedAt firstPublishedAt } }
}`;
const query = parse(`query RecentPublications {
  Entry: ${recent('entryCollection')} Asset: ${recent('assetCollection')}
}`);

const sys = z.object({
  id: z.string(),
  publishedVersion: z.number(),
  publishedAt: z.string(),
  firstPublishedAt: z.string(),
});
const recentList = z.object({ total: z.number(), items: z.array(z.object({ sys })) });
const publications = z.object({ Entry: recentList, Asset: recentList });

type Publications = z.infer<typeof publications>;

/** Whether the tags of the webhooks that came account for what differs. */
function isAnnounced(before: Publications, now: Publications, heard: ReadonlySet<string>): boolean {
  if (heard.has(cacheTags.everything)) return true;
  let withdrawn = 0;
  for (const entity of ['Entry', 'Asset'] as const) {
    const { total, items } = before[entity];
    const known = new Map(items.map(({ sys }) => [sys.id, sys.publishedVersion]));
    const newest = Date.parse(items[0]?.sys.publishedAt ?? '') || 0;
    // An older item moves up into the list when a newer one is withdrawn.
    const published = now[entity].items.filter(({ sys }) =>
      known.has(sys.id)
        ? known.get(sys.id) !== sys.publishedVersion
        : Date.parse(sys.publishedAt) > newest,
    );
    if (published.some(({ sys }) => !heard.has(cacheTags.link(entity, sys.id)))) return false;
    const added = published.filter(({ sys }) => Date.parse(sys.firstPublishedAt) > newest);
    withdrawn += Math.max(0, total + added.length - now[entity].total);
  }
  return withdrawn <= [...heard].filter((tag) => tag.startsWith(cacheTags.withdrawn(''))).length;
}

export interface Pace {
  everyMilliseconds: number;
  /** How long a change's webhook may take. */
  graceMilliseconds: number;
}

export class ChangeWatch {
  /** Each holds the tags that were heard since one look began. */
  private readonly listening = new Set<Set<string>>();
  private last?: { found: Publications; heard: Set<string> };

  constructor(
    private readonly client: Pick<EnduringClient, 'fresh'>,
    private readonly pace: Pace,
    private readonly onMissed: () => void,
  ) {}

  hear(tags: readonly string[]): void {
    for (const heard of this.listening) for (const tag of tags) heard.add(tag);
  }

  /** Looks until `signal` ends it. It keeps no process alive. */
  async run(signal?: AbortSignal): Promise<void> {
    while (!signal?.aborted) {
      await this.look();
      await sleep(this.pace.everyMilliseconds, undefined, { ref: false });
    }
  }

  private async look(): Promise<void> {
    const heard = new Set<string>();
    this.listening.add(heard);
    const reply = await this.client.fresh(query).catch(() => undefined);
    const found = publications.safeParse(reply?.data).data;
    if (!found) return void this.listening.delete(heard);

    const before = this.last;
    this.last = { found, heard };
    if (!before) return;
    void sleep(this.pace.graceMilliseconds, undefined, { ref: false }).then(() => {
      this.listening.delete(before.heard);
      if (!isAnnounced(before.found, found, before.heard)) this.onMissed();
    });
  }
}
