// A webhook can arrive before the CMS's delivery network has the change that it announces.
import { parse, type DocumentNode } from 'graphql';
import { z } from 'zod';
import type { EnduringClient } from '../content/enduring-client';
import type { WebhookEvent } from './invalidation';

export interface Publication {
  entity: 'Entry' | 'Asset';
  id: string;
  /** Nothing, if the item was withdrawn. */
  publishedVersion?: number;
}

const versionQuery = (collection: string): DocumentNode =>
  parse(`query DeliveredVersion($id: String) {
    list: ${collection}(where: { sys: { id: $id } }, limit: 1) {
      items { sys { id publishedVersion } }
    }
  }`);

const queries = { Entry: versionQuery('entryCollection'), Asset: versionQuery('assetCollection') };

const reply = z.object({
  list: z.object({ items: z.array(z.object({ sys: z.object({ publishedVersion: z.number() }) })) }),
});

export function publicationOf({ topic, body: { sys } }: WebhookEvent): Publication | undefined {
  const [, entity, action] = topic.split('.');
  if (entity !== 'Entry' && entity !== 'Asset') return undefined;
  if (action === 'unpublish') return { entity, id: sys.id };
  return action === 'publish'
    ? { entity, id: sys.id, publishedVersion: sys.publishedVersion ?? 0 }
    : undefined;
}

/** Whether readers now get this publication, or a later one. False if the CMS cannot say. */
export async function isDelivered(
  { entity, id, publishedVersion }: Publication,
  client: Pick<EnduringClient, 'fresh'>,
): Promise<boolean> {
  const answer = await client.fresh(queries[entity], { id }).catch(() => undefined);
  const items = reply.safeParse(answer?.data).data?.list.items;
  if (publishedVersion === undefined) return items?.length === 0;
  return items?.some(({ sys }) => sys.publishedVersion >= publishedVersion) ?? false;
}
